"""Bookings as text, in which nothing that a guest wrote can act on a terminal or a spreadsheet."""

import re
from collections.abc import Iterable, Sequence
from typing import TextIO

from msgspec.structs import astuple

from sofra.booking.booking import Booking, Shown
from sofra.spreadsheet import write_rows

# Control characters, line breaks, and the marks that turn the direction of writing.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]+")
_TABLE = ("date", "time", "code", "status", "venue_name", "party_size", "name", "phone", "note")


def write_csv(bookings: Iterable[Booking], file: TextIO) -> None:
    write_rows(Shown.__struct_fields__, (map(_inert, astuple(booking.shown())) for booking in bookings), file)


def write_table(bookings: Sequence[Booking], file: TextIO) -> None:
    """A line a booking, so that it can be searched with grep."""
    shown = map(Booking.shown, bookings)
    rows = [_TABLE, *([str(_inert(getattr(one, column)) or "") for column in _TABLE] for one in shown)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)
    file.writelines(lines if bookings else ["No bookings.\n"])


def summary(booking: Booking) -> str:
    when = f"{booking.starts_at:%Y-%m-%d %H:%M}"
    return f"{booking.code} ({_inert(booking.venue_name)}, {when}, party of {booking.party_size})"


def _inert(value: object) -> object:
    return _ACTIVE.sub(" ", value) if isinstance(value, str) else value
