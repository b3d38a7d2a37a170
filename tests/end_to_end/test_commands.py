import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.product import environment, running, sofra, until
from tests.terminal import shell

PATIENCE = 300


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return bool(state.strip()) and not state.strip().startswith("Z")


def assert_one_line(result, cause):
    errors = [line for line in result.stderr.splitlines() if not re.search(r"\.\.\.$|: done in", line)]
    assert result.returncode == 1
    assert len(errors) == 1
    assert cause in errors[0]


def test_a_taken_port_is_told_in_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_one_line(sofra(tmp_path, "up", "--port", taken.getsockname()[1]), "already in use")


def test_another_host_is_refused(tmp_path):
    assert_one_line(sofra(tmp_path, "up", "--host", "0.0.0.0"), "this machine alone")


def test_a_missing_file_is_told_in_one_line(tmp_path):
    assert_one_line(sofra(tmp_path, "venues", "import", tmp_path / "absent.csv"), "absent.csv: No such file")


def test_a_server_that_cannot_start_is_told_in_one_line(server, tmp_path, monkeypatch):
    monkeypatch.setenv("SOFRA_NLG_MODE", "morse")
    result = sofra(tmp_path, "up", "--port", 0)
    assert_one_line(result, "the NLG server stopped")
    assert "morse" in result.stderr


def test_small_commands_load_no_large_library(tmp_path, venues_csv):
    command = [sys.executable, "-X", "importtime", "-m", "sofra", "venues", "import", venues_csv]
    result = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True)
    assert result.stdout == "10 added, 0 changed, 0 unchanged, 0 retired\n"
    assert not re.search(r"\| +(rasa|tensorflow|torch|zeyrek)$", result.stderr, re.MULTILINE)
    assert sofra(tmp_path, "venues", "export").stdout.count("\n") == 11


def test_a_second_copy_trains_nothing_and_stops_cleanly_and_the_next_remembers(server, tmp_path):
    with running(tmp_path) as product:
        children = product.children()
        text, state = product.say("ada", "Ankara'da kebap")
        product.process.send_signal(signal.SIGINT)
        assert product.process.wait(PATIENCE) == 0
    assert (state["demo"], "demo" in text.lower()) == (True, True)
    assert "Training" not in (tmp_path / "stderr.txt").read_text()
    assert (len(children), any(map(is_running, children))) == (3, False)
    assert not any("Ankara" in log.read_text() for log in (tmp_path / "logs").iterdir())

    with running(tmp_path) as product:
        assert product.say("ada", "ucuz olsun")[1]["filters"] == state["filters"] | {"price": ["cheap"]}


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc, and only Linux ends children with their parent")
def test_everything_listens_on_loopback_and_ends_with_a_killed_parent(server, tmp_path):
    with running(tmp_path) as product:
        children = product.children()
        sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
        listening = {f"socket:[{row[9]}]": row[1].split(":")[0] for row in sockets if row[3] == "0A"}
        for pid in [product.process.pid, *children]:
            files = {str(link.resolve().name) for link in Path(f"/proc/{pid}/fd").iterdir()}
            assert {listening[name] for name in files & listening.keys()} == {"0100007F"}
        product.process.kill()
    assert until(lambda: not any(map(is_running, children)))


def test_the_shell_talks_without_json_menus_or_warnings(product):
    with shell(product.home) as terminal:
        terminal.say("bebekte pizza var mı")
        terminal.type("/stop")
        assert terminal.process.wait(PATIENCE) == 0
    assert "Sır Mutfak".encode() in terminal.screen
    assert not re.search(rb"Custom json|Warning|/ask_venue", terminal.screen)
