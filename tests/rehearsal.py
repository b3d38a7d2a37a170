"""Runs the services of docker-compose.yml as local processes: its own commands, settings and health checks.

Only what a container would give them differs: each has a free port of loopback, and the volume is a folder.
"""

import subprocess
from contextlib import ExitStack, contextmanager

import yaml

from sofra.settings import ROOT
from tests.postgres import throwaway_postgres
from tests.product import SOFRA, Product, environment, free_port, until

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_bytes())["services"]
SERVERS = {"gateway": 5005, "rasa": 5054, "actions": 5055, "nlg": 5056}


class Rehearsal:
    def __init__(self, home, stack):
        self.home, self._stack, self.processes = home, stack, {}
        self.ports = {name: free_port() for name in (*SERVERS, "metrics")}
        self._local = {"/secrets": str(home / "secrets"), "0.0.0.0": "127.0.0.1", "9464": str(self.ports["metrics"])}
        self._local |= {f"//{name}:{port}": f"//localhost:{self.ports[name]}" for name, port in SERVERS.items()}
        (home / "logs").mkdir()
        (home / "stderr.txt").touch()
        assert self.run("secrets", SERVICES["secrets"]["command"]).returncode == 0
        self.password = (home / "secrets/database_password").read_text()
        self.postgres = stack.enter_context(throwaway_postgres(self.password))
        self.postgres.execute("CREATE DATABASE sofra")
        self._local["@postgres:5432"] = f"@127.0.0.1:{self.postgres.port}"
        self.gateway = Product(home, None, self.ports["gateway"], self.settings("gateway"))

    def settings(self, name):
        return {key: self._localized(value) for key, value in SERVICES[name].get("environment", {}).items()}

    def run(self, name, command):
        """As `docker compose exec` would."""
        variables = environment(self.home, self.settings(name))
        return subprocess.run(self._line(command), env=variables, capture_output=True, text=True)

    def start(self, name):
        line = self._line([*SERVICES[name]["command"], "--port", str(self.ports[name])])
        with (self.home / f"logs/{name}.log").open("ab") as log:
            process = subprocess.Popen(line, env=environment(self.home, self.settings(name)), stdout=log, stderr=log)
        self.processes[name] = self._stack.enter_context(process)
        self._stack.callback(process.terminate)

    def passes_health_check(self, name):
        return (
            self.run(name, [*SERVICES[name]["healthcheck"]["test"][1:], "--port", str(self.ports[name])]).returncode
            == 0
        )

    def wait(self):
        def is_up():
            assert all(process.poll() is None for process in self.processes.values()), self.gateway.logs()
            return self.gateway.is_healthy()

        until(is_up)

    def _line(self, command):
        assert command[0] == "sofra"
        return [SOFRA, *map(self._localized, command[1:])]

    def _localized(self, text):
        return next((text.replace(there, here) for there, here in self._local.items() if there in text), text)


@contextmanager
def rehearsal(home):
    """The servers start all at once, on an empty database."""
    with ExitStack() as stack:
        services = Rehearsal(home, stack)
        for name in SERVERS:
            services.start(name)
        services.wait()
        yield services
