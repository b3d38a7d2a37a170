"""Sofra as its users run it, for the end-to-end tests and the benchmarks."""

import http.client
import json
import os
import re
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

SOFRA = str(Path(sys.executable).with_name("sofra"))
WEBHOOK = "/webhooks/rest/webhook"


def environment(home):
    return os.environ | {"SOFRA_HOME": str(home)}


def sofra(home, *arguments, **options):
    command = [SOFRA, *map(str, arguments)]
    return subprocess.run(command, env=environment(home), capture_output=True, text=True, **options)


class Product:
    def __init__(self, home, process, port):
        self.home, self.process, self.port = home, process, port

    def load(self, *arguments):
        sofra(self.home, "venues", "import", "--replace", *arguments, check=True)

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


@contextmanager
def running(home):
    """`sofra up` on a free port, once it says that it is ready."""
    with (home / "stderr.txt").open("w") as errors:
        command = [SOFRA, "up", "--port", "0"]
        process = subprocess.Popen(command, env=environment(home), stdout=subprocess.PIPE, stderr=errors, text=True)
    with process:
        try:
            ready = re.search(r"ready at http://127\.0\.0\.1:(\d+)", process.stdout.readline())
            assert ready, (home / "stderr.txt").read_text()
            yield Product(home, process, int(ready[1]))
        finally:
            process.terminate()
