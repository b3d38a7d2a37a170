"""Sofra as its users run it, for the end-to-end tests and the benchmarks."""

import http.client
import json
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

SOFRA = str(Path(sys.executable).with_name("sofra"))
WEBHOOK = "/webhooks/rest/webhook"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def environment(home, settings=None):
    return os.environ | {"SOFRA_HOME": str(home)} | (settings or {})


def until(condition, seconds=300):
    """What `condition` returns, once that is true."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def sofra(home, *arguments, settings=None, **options):
    command = [SOFRA, *map(str, arguments)]
    return subprocess.run(command, env=environment(home, settings), capture_output=True, text=True, **options)


class Product:
    def __init__(self, home, process, port, settings=None):
        self.home, self.process, self.port, self.settings = home, process, port, settings

    def load(self, *arguments):
        sofra(self.home, "venues", "import", "--replace", *arguments, settings=self.settings, check=True)

    def request(self, method, path, body=None, headers=None):
        """The status and the JSON of the reply."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers or {})
            response = connection.getresponse()
            return response.status, json.load(response)

    def say(self, sender, message, headers=None, **metadata):
        """The reply's text and its `custom` state."""
        body = {"sender": sender, "message": message, "metadata": metadata}
        status, replies = self.request("POST", WEBHOOK, body, headers)
        assert status == 200, replies
        return " ".join(reply["text"] for reply in replies[:-1]), replies[-1]["custom"]

    def children(self):
        """The inner servers' process ids and command lines."""
        table = subprocess.check_output(["ps", "-Aww", "-o", "ppid=,pid=,args="], text=True)
        rows = (line.split(maxsplit=2) for line in table.splitlines())
        return {int(pid): command for parent, pid, command in rows if int(parent) == self.process.pid}

    def pid(self, service):
        if service == "gateway":
            return self.process.pid
        module = {"rasa": "rasa", "actions": "rasa_sdk", "nlg": "nlg_server"}[service]
        return next((pid for pid, command in self.children().items() if f" -m {module} " in command), None)

    def is_healthy(self):
        try:
            return self.request("GET", "/health")[0] == 200
        except (OSError, http.client.HTTPException):
            return False

    def logs(self):
        """All that the home's copies have logged."""
        return "".join(log.read_text() for log in [*(self.home / "logs").iterdir(), self.home / "stderr.txt"])


@contextmanager
def running(home, settings=None):
    """`sofra up` on a free port, once it says that it is ready."""
    with (home / "stderr.txt").open("w") as errors:
        command, variables = [SOFRA, "up", "--port", "0"], environment(home, settings)
        process = subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=errors, text=True)
    with process:
        try:
            ready = re.search(r"ready at http://127\.0\.0\.1:(\d+)", process.stdout.readline())
            assert ready, (home / "stderr.txt").read_text()
            yield Product(home, process, int(ready[1]), settings)
        finally:
            process.terminate()
