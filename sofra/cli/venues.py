"""`sofra venues`: load and save the catalogue."""

import sys
import time
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from sofra.cli.output import utf8_output
from sofra.importing.options import NO_OPTIONS, Options
from sofra.importing.report import Report

commands = typer.Typer(help="Load and save the catalogue.", no_args_is_help=True)

DryRun = Annotated[bool, typer.Option("--dry-run", help="Only report; store nothing.")]
Verbose = Annotated[bool, typer.Option("--verbose", help="Report every row, not the first few of each kind.")]


@commands.command("import")
def import_venues(
    files: Annotated[list[Path], typer.Argument(help="CSV, XLSX or GeoJSON.")],
    replace: Annotated[bool, typer.Option("--replace", help="Retire the venues that the files do not list.")] = False,
    areas: Annotated[Path | None, typer.Option(help="GeoJSON boundaries that fill in missing districts.")] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN=TITLE", help="A column's title, as in name=Ünvan; price= passes prices over."),
    ] = None,
    default: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN=VALUE", help="For venues that lack it, as in city=Ankara.")
    ] = None,
    encoding: Annotated[
        str, typer.Option(show_default="UTF-8", help="The files' encoding; Turkish Windows uses cp1254.")
    ] = NO_OPTIONS.encoding,
    sheet: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A workbook's sheet to read.")] = None,
    rating_scale: Annotated[int, typer.Option(min=1, help="The files' best rating.")] = NO_OPTIONS.rating_scale,
    skip_faults: Annotated[
        bool, typer.Option("--skip-faults", help="Pass over the values and rows that cannot be read.")
    ] = False,
    dry_run: DryRun = False,
    verbose: Verbose = False,
) -> None:
    """Add or update venues. Running servers use them from their next turn on."""
    from sofra.importing.importer import import_files
    from sofra.progress import step
    from sofra.storage.venues import shared_store

    columns, defaults = _pairs("--column", column), _pairs("--default", default)
    options = Options(encoding, columns, defaults, tuple(sheet or ()), rating_scale, skip_faults)
    was_demo = shared_store().is_demo()
    with step("Importing"):
        report = import_files(shared_store(), files, areas, replace, dry_run, options)
    _show(report, was_demo, dry_run, verbose)


@commands.command("fetch")
def fetch_venues(
    area: Annotated[str, typer.Argument(help="A city, district or neighbourhood: 'Kadıköy', 'Yenişehir, Mersin'.")],
    dry_run: DryRun = False,
    verbose: Verbose = False,
) -> None:
    """Import an area's venues from OpenStreetMap, through the Overpass server at SOFRA_OVERPASS_URL."""
    from sofra.catalogue.catalogue import OSM_ATTRIBUTION
    from sofra.importing import overpass
    from sofra.importing.fetch import fetch_area
    from sofra.progress import step
    from sofra.storage.venues import shared_store

    was_demo = shared_store().is_demo()
    with step("Fetching"):
        report = fetch_area(shared_store(), area, partial(overpass.ask, overpass.server_url(), wait=_wait), dry_run)
    _show(report, was_demo, dry_run, verbose)
    print(OSM_ATTRIBUTION)


@commands.command("export")
def export_venues() -> None:
    """Write the catalogue to standard output as CSV."""
    from sofra.importing.csv_file import write_csv
    from sofra.storage.venues import shared_store

    catalogue = shared_store().catalogue()
    if catalogue.is_demo:
        print("This is the demo catalogue: its venues are fictional.", file=sys.stderr)
    with utf8_output() as output:
        write_csv(sorted(catalogue.venues, key=lambda venue: venue.id), output)


def _show(report: Report, was_demo: bool, dry_run: bool, verbose: bool) -> None:
    for line in report.lines(verbose):
        print(line)
    _show_upset_bookings(report, was_demo)
    if dry_run:
        print("This was a dry run: nothing was stored.")


def _show_upset_bookings(report: Report, was_demo: bool) -> None:
    from sofra.booking.listing import summary
    from sofra.booking.upsets import upsets
    from sofra.catalogue.hours import istanbul_now
    from sofra.storage.bookings import shared_bookings

    upcoming = shared_bookings().all_upcoming(istanbul_now())
    demo_ids = [booking.venue_id for booking in upcoming] if was_demo and report.added else []
    gone = dict.fromkeys([*demo_ids, *(venue.id for venue in report.retired)])
    if upset := list(upsets(upcoming, gone | {venue.id: venue for venue in (*report.added, *report.changed)})):
        print(f"Affected bookings: {len(upset)}. Each stands until `sofra bookings cancel CODE`.")
    for booking, cause in upset:
        print(f"  {summary(booking)}: {cause}")


def _pairs(option: str, given: list[str] | None) -> dict[str, str]:
    pairs = [text.partition("=") for text in given or ()]
    if not all(equals for _, equals, _ in pairs):
        raise typer.BadParameter("needs a column's name, '=' and a text", param_hint=option)
    return {column.strip().lower(): text.strip() for column, _, text in pairs}


def _wait(seconds: int) -> None:
    print(f"Overpass is busy; trying again in {seconds} s", file=sys.stderr)
    time.sleep(seconds)
