"""A booking as the slots of a dialog act."""

from datetime import date, datetime

from sofra.acts import SIGNATURES, SlotValue
from sofra.booking.booking import Booking
from sofra.dialogue.turn import Turn
from sofra.turkish.phones import spoken_phone
from sofra.turkish.when import spoken_date


def say_booking(turn: Turn, act_type: str, booking: Booking) -> None:
    """With those of the booking's values that the act states."""
    venue = turn.catalogue.venue(booking.venue_id)
    slots: dict[str, SlotValue | None] = {
        "name": turn.name(venue) if venue else booking.venue_name,
        "date": day_of(turn, booking.starts_at),
        "time": clock(booking.starts_at),
        "party_size": booking.party_size,
        "guest": booking.name,
        "phone": booking.phone and spoken_phone(booking.phone),
        "code": booking.code,
    }
    turn.say(act_type, **{name: slots[name] for name in SIGNATURES[act_type].required})


def label(turn: Turn, booking: Booking) -> str:
    return f"{booking.venue_name} ({day_of(turn, booking.starts_at)} {clock(booking.starts_at)})"


def day_of(turn: Turn, at: date) -> str:
    return spoken_date(at, turn.now.date())


def clock(at: datetime) -> str:
    return f"{at:%H:%M}"
