"""The commands that an image is built and run with."""

import http.client
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from sofra import secret_files
from sofra.errors import SofraError
from sofra.services import Service
from sofra.settings import LOOPBACK

commands = typer.Typer()

Port = Annotated[int | None, typer.Option(min=1, max=65535, help="By default 5005, 5054, 5055 or 5056.")]
PANEL = "One server at a time"


@commands.command(rich_help_panel=PANEL)
def serve(
    service: Service,
    host: Annotated[str, typer.Option(help="Only the gateway may be open to strangers.")] = LOOPBACK,
    port: Port = None,
) -> None:
    """Run one server. SOFRA_RASA_URL, SOFRA_ACTIONS_URL and SOFRA_NLG_URL say where the others are."""
    from sofra.launch import serve

    serve.serve(service, host, port or service.default_port)


@commands.command(rich_help_panel=PANEL)
def health(service: Service, port: Port = None) -> None:
    """End with status 0 if this machine's server can do its part of a turn."""
    try:
        with closing(http.client.HTTPConnection(LOOPBACK, port or service.default_port, timeout=5)) as connection:
            connection.request("GET", service.health_path)
            response = connection.getresponse()
            if response.status != 200:
                raise SofraError(f"{service.label} answers {response.status} {response.read(200).decode()}")
    except (OSError, http.client.HTTPException) as error:
        raise SofraError(f"{service.label} does not answer: {error}") from error


@commands.command(rich_help_panel=PANEL)
def train() -> None:
    """Train the Rasa model unless it is cached, and print its path."""
    import asyncio

    from sofra.launch.model import trained_model

    print(asyncio.run(trained_model()))


@commands.command(rich_help_panel=PANEL)
def secrets(folder: Path) -> None:
    """Make the files `secret` and `database_password` in a folder, unless they are there."""
    secret_files.make(folder)
