"""`sofra venues`: load and save the catalogue."""

import sys
from pathlib import Path
from typing import Annotated

import typer

commands = typer.Typer(help="Load and save the catalogue.", no_args_is_help=True)


@commands.command("import")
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


@commands.command("export")
def export_venues() -> None:
    """Write the catalogue to standard output as CSV."""
    from sofra.importing.csv_file import write_csv
    from sofra.storage.venues import shared_store

    catalogue = shared_store().catalogue()
    if catalogue.is_demo:
        print("This is the demo catalogue: its venues are fictional.", file=sys.stderr)
    with open(sys.stdout.fileno(), "w", encoding="utf-8", newline="", closefd=False) as output:
        write_csv(sorted(catalogue.venues, key=lambda venue: venue.id), output)
