import json
import shutil
import socket
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from benchmarks.generator.speed import post, running_server
from nlg_server.cli import app
from nlg_server.errors import NlgError
from nlg_server.model import Mode, Model

GREETING = json.dumps({"act": {"type": "greeting"}})


def run(*arguments, options=(), lines=""):
    command = [sys.executable, *options, "-m", "nlg_server", *arguments]
    return subprocess.run(command, input=lines, capture_output=True, text=True, timeout=60, check=False)


def test_say_keeps_its_lines_in_step_and_fails_if_one_did():
    result = CliRunner().invoke(app, ["say"], input=f'{GREETING}\n{{"act": {{"type": "inform"}}}}\n\n{GREETING}\n')
    first, second, third = (json.loads(line) for line in result.stdout.splitlines() if line.startswith("{"))
    assert (result.exit_code, first["source"], second, third) == (
        1,
        "neural",
        {"error": "inform needs the slot 'name'"},
        first,
    )


def test_the_setting_picks_the_mode():
    result = CliRunner().invoke(app, ["say"], input=GREETING, env={"SOFRA_NLG_MODE": "tsdg"})
    assert "content_words" in json.loads(result.stdout)


def test_speaking_imports_neither_torch_nor_zeyrek():
    result = run("say", "--mode", "tsdg", options=["-X", "importtime"], lines=GREETING)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert json.loads(result.stdout)["source"] == "neural"
    assert {"onnxruntime", "nlg_server.server", "torch", "zeyrek"} & imported == {"onnxruntime", "nlg_server.server"}


def test_the_server_answers_on_one_connection_and_logs_nothing(capfd):
    with running_server() as (_, connection):
        opened = connection.sock
        for _ in range(3):
            post(connection, "/nlg", {"response": "utter_greeting"})
        assert connection.sock is opened
    assert tuple(capfd.readouterr()) == ("", "")


def test_a_taken_port_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--port", str(port))
    assert (result.returncode, result.stderr) == (
        1,
        f"sofra-nlg: cannot listen on 127.0.0.1:{port}: Address already in use\n",
    )


def test_a_missing_model_is_one_line(tmp_path):
    result = run("serve", "--model", str(tmp_path))
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert f"no model in {tmp_path}" in result.stderr


@pytest.mark.parametrize("name", ["model.json", "usage.json", "reader.onnx", "sentence_step.onnx"])
def test_a_damaged_model_is_called_so(tmp_path, name):
    folder = shutil.copytree(Mode.SEQ2SEQ.folder, tmp_path / "model")
    (folder / name).write_bytes((folder / name).read_bytes()[:100])
    with pytest.raises(NlgError, match="damaged"):
        Model.load(folder)
