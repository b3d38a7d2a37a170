"""`sofra bookings`: see and cancel the bookings, whoever made them."""

from datetime import date
from typing import Annotated
from uuid import uuid4

import typer

from sofra.cli.output import utf8_output
from sofra.errors import SofraError

commands = typer.Typer(help="See and cancel the bookings.", no_args_is_help=True)


@commands.command("list")
def list_bookings(
    venue_id: Annotated[str | None, typer.Option("--venue", metavar="ID", help="Only this venue's.")] = None,
    day: Annotated[str | None, typer.Option("--date", metavar="YYYY-MM-DD", help="Only those on this date.")] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Write CSV instead of a table.")] = False,
) -> None:
    """List the bookings by their time, cancelled ones too."""
    from sofra.booking.listing import write_csv, write_table
    from sofra.storage.bookings import shared_bookings
    from sofra.storage.hosts import shared_hosts

    store = shared_bookings()
    bookings = store.listed(venue_id) if day is None else store.on_date(_date(day), venue_id)
    if venue_id is not None and not (venue_id and bookings):  # Only then is it worth reading the whole catalogue.
        shared_hosts().require(venue_id)
    with utf8_output() as output:
        (write_csv if as_csv else write_table)(bookings, output)


@commands.command("cancel")
def cancel_booking(code: Annotated[str, typer.Argument(help="The booking's code.")]) -> None:
    """Cancel a booking. Its guest is told at their next message."""
    from sofra.booking.listing import summary
    from sofra.catalogue.hours import istanbul_now
    from sofra.storage.bookings import shared_bookings
    from sofra.storage.desk import shared_desk

    booking, now = shared_bookings().find(code.strip().upper()) if code.isprintable() else None, istanbul_now()
    if booking is None:
        raise SofraError(f"no booking has the code {code!r}")
    if not booking.is_upcoming(now):
        state = "cancelled" if booking.status == "cancelled" else "over"
        raise SofraError(f"{summary(booking)} is already {state}")
    cancelled = shared_desk().cancel(booking.code, None, uuid4().hex, now)
    with utf8_output() as output:
        print(f"Cancelled {summary(cancelled)}.", file=output)


def _date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = date.max
    if day == date.max:  # No midnight follows it.
        raise SofraError(f"--date needs a date such as 2027-03-05, and {text!r} is none")
    return day
