"""`sofra shell` on a pseudo-terminal, for its test and its benchmark."""

import os
import pty
import select
import subprocess
from contextlib import contextmanager

from tests.product import SOFRA, environment

PATIENCE = 300
PROMPT = b"Your input ->"


class Terminal:
    def __init__(self, descriptor, process):
        self._descriptor, self.process, self.screen = descriptor, process, b""

    def type(self, line):
        os.write(self._descriptor, line.encode() + b"\r")

    def wait_for(self, text):
        """Returns once it has been printed anew, and the prompt after it."""
        start = len(self.screen)
        while PROMPT not in self.screen[start:].partition(text)[2]:
            assert select.select([self._descriptor], [], [], PATIENCE)[0], self.screen
            self.screen += (printed := os.read(self._descriptor, 65536))
            os.write(self._descriptor, b"\x1b[1;1R" * printed.count(b"\x1b[6n"))  # The prompt asks where the cursor is.

    def say(self, message):
        self.type(message)
        self.wait_for(b"\x1b[94m")  # Rasa prints the assistant's words in blue.


@contextmanager
def shell(home):
    outside, inside = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), inside)
    with subprocess.Popen([SOFRA, "shell"], env=environment(home), **streams) as process:
        try:
            terminal = Terminal(outside, process)
            terminal.wait_for(b"Bot loaded")
            yield terminal
        finally:
            process.terminate()
            os.close(outside)
            os.close(inside)
