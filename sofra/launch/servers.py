"""Starts Rasa beside the action and NLG servers, on free ports of the loopback address."""

import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from sofra import settings
from sofra.gateway.assistant import Ports
from sofra.launch.children import Child, running
from sofra.settings import LOOPBACK, RASA_PROJECT


def free_ports() -> Ports:
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server((LOOPBACK, 0))) for _ in range(3)]
        return Ports(*(bound.getsockname()[1] for bound in sockets))


@asynccontextmanager
async def servers(model: Path, ports: Ports, label: str, shell: bool = False) -> AsyncIterator[list[Child]]:
    """Rasa comes last in the list, and stops first. `label` keeps the logs of two copies apart."""
    logs = settings.home() / "logs"
    logs.mkdir(exist_ok=True)
    async with AsyncExitStack() as stack:
        endpoints = Path(stack.enter_context(TemporaryDirectory(prefix="sofra-"))) / "endpoints.yml"
        endpoints.write_text(_endpoints(ports))
        rasa = ["--model", model, "--endpoints", endpoints, "--interface", LOOPBACK, "--port", ports.rasa]
        commands = {
            "the NLG server": ["nlg_server", "serve", "--port", ports.nlg],
            "the action server": ["rasa_sdk", "--actions", "actions", "--port", ports.actions, "--cors"],
            "Rasa": ["rasa", "shell" if shell else "run", *rasa],
        }
        children = []
        for name, command in commands.items():
            log, on_terminal = logs / f"{label}-{command[0]}.log", shell and name == "Rasa"
            children.append(await stack.enter_async_context(running(name, command, log, on_terminal)))
        yield children


def _endpoints(ports: Ports) -> str:
    endpoints = yaml.safe_load((RASA_PROJECT / "endpoints.yml").read_text(encoding="utf-8"))
    endpoints["action_endpoint"]["url"] = f"http://{LOOPBACK}:{ports.actions}/webhook"
    endpoints["nlg"]["url"] = f"http://{LOOPBACK}:{ports.nlg}/nlg"
    return yaml.safe_dump(endpoints)
