"""Sofra as its users run it, for the end-to-end tests and the benchmarks."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager, suppress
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


@contextmanager
def frozen(pid):
    """A server then takes requests and answers none."""
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGCONT)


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
        with self.response(method, path, body, headers) as response:
            return response.status, json.load(response)

    def status(self, method, path, body=None, headers=None):
        with self.response(method, path, body, headers) as response:
            return response.status

    @contextmanager
    def response(self, method, path, body=None, headers=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers or {})
            yield connection.getresponse()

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

    def inner_port(self, service):
        return int(re.search(r"--port (\d+)", self.children()[self.pid(service)])[1])

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def is_healthy(self):
        try:
            return self.status("GET", "/health") == 200
        except (OSError, http.client.HTTPException):
            return False

    def logs(self):
        """All that the home's copies have logged."""
        return "".join(log.read_text() for log in [*(self.home / "logs").iterdir(), self.home / "stderr.txt"])


@contextmanager
def running(home, settings=None, port=0):
    """`sofra up`, once it says that it is ready."""
    with side_by_side(1, home, settings, port) as [product]:
        yield product


@contextmanager
def side_by_side(count, home, settings=None, port=0):
    """Copies that start at the same moment."""
    with ExitStack() as stack:
        processes = [stack.enter_context(start(home, settings, port)) for _ in range(count)]
        for process in processes:
            stack.callback(process.terminate)
        yield [Product(home, process, _port_once_ready(home, process), settings) for process in processes]


def start(home, settings, port):
    with (home / "stderr.txt").open("a") as errors:
        command, variables = [SOFRA, "up", "--port", str(port)], environment(home, settings)
        return subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=errors, text=True)


def _port_once_ready(home, process):
    ready = re.search(r"ready at http://127\.0\.0\.1:(\d+)", process.stdout.readline())
    assert ready, (home / "stderr.txt").read_text()
    return int(ready[1])
