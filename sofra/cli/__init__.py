"""The `sofra` command. Each command imports what it needs, so that the small ones start at once."""

import sys
from typing import Annotated

import typer

from sofra import secret_files
from sofra.cli import bookings, misunderstood, privacy, serving, staff, venues
from sofra.errors import SofraError
from sofra.settings import LOOPBACK

app = typer.Typer(help="A Turkish assistant that finds a place to eat.", no_args_is_help=True, add_completion=False)
app.add_typer(serving.commands)
app.add_typer(venues.commands, name="venues")
app.add_typer(bookings.commands, name="bookings")
app.add_typer(staff.commands, name="staff")
app.add_typer(privacy.commands, name="privacy")
app.command()(misunderstood.misunderstood)


@app.command()
def up(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The webhook's port; 0 picks a free one.")] = 5005,
    host: Annotated[str, typer.Option(help="The address to listen on; another needs SOFRA_SECRET.")] = LOOPBACK,
) -> None:
    """Start the assistant and its webhook, training it first if need be."""
    from sofra.launch import signals, up

    signals.run_until_stopped(up.up(host, port))


@app.command()
def shell() -> None:
    """Talk to the assistant in the Rasa shell."""
    from sofra.launch import shell, signals

    signals.run_until_stopped(shell.shell())


def main() -> None:
    if sys.version_info[:2] != (3, 10):  # uv installs a package whatever upper bound it sets.
        sys.exit(f"sofra: Rasa 3.6 needs Python 3.10, and this is {sys.version.split()[0]}; install Sofra there")
    try:
        secret_files.load()
        app()
    except (SofraError, OSError) as error:
        sys.exit(f"sofra: {error}")
