import subprocess
import sys

from sofra.settings import RASA_PROJECT


def test_plain_rasa_finds_the_data_and_no_fault_in_it():
    config = (RASA_PROJECT / "config.yml").read_bytes()
    command = [sys.executable, "-m", "rasa", "data", "validate", "--fail-on-warnings"]
    validated = subprocess.run(command, cwd=RASA_PROJECT, capture_output=True, text=True)
    assert validated.returncode == 0, validated.stderr[-2000:]
    assert "No story structure conflicts found" in validated.stderr
    assert (RASA_PROJECT / "config.yml").read_bytes() == config
