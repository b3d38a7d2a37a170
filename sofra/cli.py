"""The `sofra` command. Each command imports what it needs, so that the small ones start at once."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from sofra.errors import SofraError
from sofra.settings import LOOPBACK

app = typer.Typer(help="A Turkish assistant that finds a place to eat.", no_args_is_help=True, add_completion=False)
venues = typer.Typer(help="Load and save the catalogue.", no_args_is_help=True)
app.add_typer(venues, name="venues")


@app.command()
def up(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The webhook's port; 0 picks a free one.")] = 5005,
    host: Annotated[str, typer.Option(help="Only this machine's own address is allowed.")] = LOOPBACK,
) -> None:
    """Start the assistant and its webhook, training it first if need be."""
    from sofra.launch import signals, up

    signals.run_until_stopped(up.up(host, port))


@app.command()
def shell() -> None:
    """Talk to the assistant in the Rasa shell."""
    from sofra.launch import shell, signals

    signals.run_until_stopped(shell.shell())


@venues.command("import")
def import_venues(
    files: Annotated[list[Path], typer.Argument(help="Sofra's CSV, or OpenStreetMap GeoJSON.")],
    replace: Annotated[bool, typer.Option("--replace", help="Retire the venues that the files do not list.")] = False,
    areas: Annotated[Path | None, typer.Option(help="GeoJSON boundaries that fill in missing districts.")] = None,
) -> None:
    """Add or update venues. Running servers use them from their next turn on."""
    from sofra.importing.importer import import_files
    from sofra.progress import step
    from sofra.storage.venues import shared_store

    with step("Importing"):
        report = import_files(shared_store(), files, areas, replace)
    print(f"{report.added} added, {report.changed} changed, {report.unchanged} unchanged, {report.retired} retired")
    for remark, count in report.remarks.items():
        print(f"{count} {remark}")


@venues.command("export")
def export_venues() -> None:
    """Write the catalogue to standard output as CSV."""
    from sofra.importing.csv_file import write_csv
    from sofra.storage.venues import shared_store

    catalogue = shared_store().catalogue()
    if catalogue.is_demo:
        print("This is the demo catalogue: its venues are fictional.", file=sys.stderr)
    with open(sys.stdout.fileno(), "w", encoding="utf-8", newline="", closefd=False) as output:
        write_csv(sorted(catalogue.venues, key=lambda venue: venue.id), output)


def main() -> None:
    try:
        app()
    except (SofraError, OSError) as error:
        sys.exit(f"sofra: {error}")
