"""`sofra serve`: one server alone, for a supervisor such as Docker to start, stop and multiply."""

import asyncio
import logging
import os

from sofra.launch import commands, signals
from sofra.launch.model import trained_model
from sofra.services import Peers, Service, peers_from_settings
from sofra.settings import RASA_PROJECT, is_public
from sofra.storage.database import open_database

logger = logging.getLogger(__name__)


def serve(service: Service, host: str, port: int) -> None:
    peers = peers_from_settings()
    if service is not Service.NLG:  # So that a bad secret or database is told now, and in one line.
        is_public()
        open_database().dispose()
    match service:
        case Service.GATEWAY:
            signals.run_until_stopped(_gateway(host, port, peers))
        case Service.RASA:
            _become(commands.rasa(host, port, asyncio.run(trained_model()), peers))
        case Service.ACTIONS:
            _become(commands.actions(host, port))
        case Service.NLG:
            _become(commands.nlg(host, port))


async def _gateway(host: str, port: int, peers: Peers) -> None:
    from sofra.launch.gateway import address, listen, serving

    with listen(host, port) as listener:
        async with serving(peers, listener):
            logger.info("Listening at %s", address(listener))
            await asyncio.Event().wait()


def _become(command: commands.Command) -> None:
    """The supervisor's signals then reach the server itself."""
    os.chdir(RASA_PROJECT)
    os.execve(command.line[0], command.line, command.environment)
