"""How each inner server is run, whether by `sofra up`, `sofra shell` or `sofra serve`."""

import os
import socket
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from sofra import logs
from sofra.services import INNER, Peers, Service, local_url
from sofra.settings import LOOPBACK, home
from sofra.storage.database import database_url

ENVIRONMENT = {
    "RASA_TELEMETRY_ENABLED": "false",
    "SANIC_HOST": LOOPBACK,
    "SANIC_KEEP_ALIVE_TIMEOUT": "120",  # Longer than Rasa keeps an idle connection, or a call could meet its closing.
    "RASA_MAX_CACHE_SIZE": "0",  # Whole models are cached instead, outside the project.
    "LOG_LEVEL": "ERROR",  # Lower levels log what diners write.
    "PYTHONWARNINGS": "ignore",
    "TYPER_USE_RICH": "0",  # An error is then the last line of the log, not the inside of a box.
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "OMP_NUM_THREADS": "1",  # The matrices are tiny, and idle threads would spin on the other servers' cores.
    "OPENBLAS_NUM_THREADS": "1",
}


class Command:
    """`python -m ARGUMENTS`, to be run in the Rasa project's folder."""

    def __init__(self, label: str, arguments: Sequence[object], environment: dict[str, str] | None = None) -> None:
        self.label, self.line = label, [sys.executable, "-m", *map(str, arguments)]
        places = {"SOFRA_HOME": str(home())}
        if os.environ.get("SOFRA_DATABASE_URL"):
            places["SOFRA_DATABASE_URL"] = database_url().render_as_string(hide_password=False)
        self.environment = os.environ | ENVIRONMENT | places | (environment or {})


def nlg(host: str, port: int) -> Command:
    return Command(Service.NLG.label, ["nlg_server", "serve", "--logging", logs.CONFIG, "--host", host, "--port", port])


def actions(host: str, port: int) -> Command:
    arguments = ["rasa_sdk", "--actions", "actions", "--logging-config_file", logs.CONFIG, "--port", port, "--cors"]
    return Command(Service.ACTIONS.label, arguments, {"SANIC_HOST": host})


def rasa(host: str, port: int, model: Path, peers: Peers, shell: bool = False) -> Command:
    options = ["--model", model, "--endpoints", "endpoints_served.yml", "--interface", host, "--port", port]
    environment = {service.url_setting: url for service, url in peers.items()}
    if shell:  # The gateway's channel is what keeps messages out of Rasa's errors, and the shell runs without it.
        environment["LOG_LEVEL"] = "CRITICAL"
    return Command(Service.RASA.label, ["rasa", "shell" if shell else "run", *options], environment)


class Loopback:
    """The three inner servers on free ports of this machine."""

    def __init__(self) -> None:
        with ExitStack() as stack:
            sockets = {service: stack.enter_context(socket.create_server((LOOPBACK, 0))) for service in INNER}
            self.ports = {service: bound.getsockname()[1] for service, bound in sockets.items()}
        self.peers = {service: local_url(port) for service, port in self.ports.items()}

    def commands(self, model: Path, shell: bool = False) -> dict[Service, Command]:
        return {
            Service.NLG: nlg(LOOPBACK, self.ports[Service.NLG]),
            Service.ACTIONS: actions(LOOPBACK, self.ports[Service.ACTIONS]),
            Service.RASA: rasa(LOOPBACK, self.ports[Service.RASA], model, self.peers, shell),
        }


def log_file(copy: object, service: Service) -> Path:
    """`copy` keeps the logs of two copies apart."""
    folder = home() / "logs"
    folder.mkdir(exist_ok=True)
    return folder / f"{copy}-{service.value}.log"
