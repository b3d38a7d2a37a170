"""Two copies and their database: kills their processes, and watches their memory."""

import os
import signal
import time
from collections import defaultdict
from random import Random

from benchmarks.processes import resident_megabytes
from sofra.services import Service
from tests.postgres import Postgres
from tests.product import Product, start

WARM_UP_SECONDS = 20


class Fleet:
    def __init__(self, copies: list[Product], postgres: Postgres) -> None:
        self._copies, self._postgres = copies, postgres
        self._samples: dict[tuple[str, int], list[tuple[float, int]]] = defaultdict(list)

    def kill_one(self, random: Random) -> str:
        """Only `sofra up` itself and PostgreSQL are started again from here, as systemd or Docker would."""
        victim = random.choice([*self._processes(self._copies), None])
        if victim is None:
            self._postgres.stop()
            self._postgres.start()
            return "postgres"
        copy, service, pid = victim
        os.kill(pid, signal.SIGKILL)
        if service == "gateway":
            copy.process.wait()
            copy.process = start(copy.home, copy.settings, copy.port)
        return service

    def sample_memory(self) -> None:
        for _, service, pid in self._processes([copy for copy in self._copies if copy.is_healthy()]):
            if megabytes := int(resident_megabytes(pid)):
                self._samples[service, pid].append((time.monotonic(), megabytes))

    def longest_lives(self) -> dict[str, tuple[float, int, int]]:
        """For each kind of server: the seconds that it was watched once warm, and its megabytes before and after."""
        lives: dict[str, tuple[float, int, int]] = {}
        for (service, _), samples in self._samples.items():
            if warm := [sample for sample in samples if sample[0] > samples[0][0] + WARM_UP_SECONDS]:
                life = warm[-1][0] - warm[0][0], warm[0][1], warm[-1][1]
                lives[service] = max(life, lives.get(service, life))
        return lives

    def stop(self) -> None:
        for copy in self._copies:
            copy.process.terminate()
            copy.process.wait()

    def _processes(self, copies: list[Product]) -> list[tuple[Product, str, int]]:
        return [(copy, each.value, pid) for copy in copies for each in Service if (pid := copy.pid(each.value))]
