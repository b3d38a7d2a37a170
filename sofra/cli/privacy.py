"""`sofra privacy`: honour a person's wish to be forgotten."""

from typing import Annotated

import typer

from sofra.errors import SofraError

commands = typer.Typer(help="Erase a person's data.", no_args_is_help=True)


@commands.command()
def erase(
    sender: Annotated[str | None, typer.Option(help="The sender whose data goes.")] = None,
    phone: Annotated[str | None, typer.Option(help="The guest's phone number, however it is written.")] = None,
) -> None:
    """Erase the conversations and guest details of a sender or a phone number. Bookings still to come are cancelled."""
    from sofra.catalogue.hours import istanbul_now
    from sofra.storage.database import shared_database
    from sofra.storage.erasure import erase_phone, erase_sender
    from sofra.storage.scrubbing import rewrite_file
    from sofra.turkish.phones import read_phone

    if sender and not phone:
        erased = erase_sender(shared_database(), sender, istanbul_now())
    elif phone and not sender:
        if (number := read_phone(phone)) is None:
            raise SofraError(f"{phone!r} is no valid phone number")
        erased = erase_phone(shared_database(), number, istanbul_now())
    else:
        raise SofraError("give either --sender or --phone")
    rewrite_file(shared_database())
    print(f"Conversations erased: {erased.conversations}. Bookings whose guest was erased: {len(erased.bookings)}.")
    for booking in erased.bookings:
        fate = ", now cancelled" if booking.code in erased.cancelled else ""
        print(f"{booking.code}  {booking.starts_at:%Y-%m-%d %H:%M}  {booking.venue_name}{fate}")
