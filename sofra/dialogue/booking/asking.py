"""The form's next question: the first value that is missing, or else the read-back."""

from sofra.booking.booking import Booking, Order
from sofra.catalogue.venue import Venue
from sofra.dialogue import buttons
from sofra.dialogue.booking.alternatives import other_times
from sofra.dialogue.booking.checking import checked
from sofra.dialogue.booking.draft import Draft, Offer
from sofra.dialogue.booking.speech import clock, day_of, label, say_booking
from sofra.dialogue.mentions import MOST_OPTIONS, labels
from sofra.dialogue.turn import Turn

MOST_CHOICES = 10


def ask(turn: Turn, draft: Draft, wanted: str | None = None) -> None:
    """Leaves the draft in the memory, or closes it if it has come to nothing. `wanted` is `change` or `note`."""
    old = turn.bookings.held(turn.sender, draft.code) if draft.code else None
    venue = turn.catalogue.venue(draft.venue_id or "")
    if draft.lacks_booking:
        _request(turn, draft, _ask_which_booking(turn, draft))
    elif draft.code and not (old and old.is_upcoming(turn.now)):
        turn.say("booking_not_found")
        turn.close_draft()
    elif old and old.revision != draft.revision:  # Start again from what it has become.
        say_booking(turn, "inform_booking", old)
        ask(turn, draft.about(old))
    elif old and draft.purpose == "cancel":
        _read_back(turn, draft, "confirm_cancel", old)
    elif (venue and not venue.seats) or (old and draft.venue_id and not venue):
        _offer_phone(turn, draft, venue, old)
    else:
        _ask_for_values(turn, draft if venue else draft.but(venue_id=None), venue, old, wanted)


def _ask_for_values(turn: Turn, said: Draft, venue: Venue | None, old: Booking | None, wanted: str | None) -> None:
    draft = checked(turn, said, old)
    # A value that was just refused is asked for before those that were never given.
    missing = sorted(
        (field for field, value in draft.values.items() if value is None), key=lambda f: said.values[f] is None
    )
    order = draft.order(venue)
    if turn.memory.awaiting:  # The search for a venue has asked something.
        _request(turn, draft, "aside")
    elif wanted or (order and old and draft.about(old) == draft):
        turn.say(f"ask_{wanted or 'change'}")
        _request(turn, draft, wanted or "change")
    elif order:
        _read_back_order(turn, draft, order, old)
    else:
        _ask_for(turn, draft, missing[0], venue)


def _ask_for(turn: Turn, draft: Draft, field: str, venue: Venue | None) -> None:
    times: tuple[Offer, ...] = ()
    if field == "time" and venue and draft.visit.day and not draft.offers:
        times = other_times(turn, draft, turn.bookings.seating(venue, draft.visit.day, but=draft.code))
        draft = draft.but(offers=times) if turn.request.wants_table else draft
    if draft.offers:
        _offer(turn, draft)
    elif field == "venue":
        _ask_where(turn, draft)
    else:
        turn.say(f"ask_{field}")
        turn.buttons = buttons.for_times([offer.visit.start for offer in times if offer.visit.start])
    _request(turn, draft, field)


def _offer(turn: Turn, draft: Draft) -> None:
    best, starts = draft.offers[0], sorted(offer.visit.start for offer in draft.offers if offer.visit.start)
    other = turn.catalogue.venue(best.venue_id) if best.venue_id != draft.venue_id else None
    turn.buttons = buttons.YES_OR_NO
    if other:
        turn.say("offer_venue", name=turn.name(other), time=clock(starts[0]))
    elif best.visit.day and best.visit.day != draft.visit.day:
        turn.say("offer_date", date=day_of(turn, best.visit.day))
    else:
        turn.say("offer_times", times=list(map(clock, starts)))
        turn.buttons = buttons.for_times(starts)


def _ask_where(turn: Turn, draft: Draft) -> None:
    options = turn.catalogue.among(draft.options[:MOST_OPTIONS])
    if len(options) > 1:
        turn.say("ask_which", options=labels(turn, options))
    else:
        turn.say("ask_booking_venue")
        options = turn.catalogue.among(turn.memory.named)
    turn.buttons = [
        buttons.for_draft(title, venue_id=venue.id) for title, venue in zip(labels(turn, options), options, strict=True)
    ]


def _ask_which_booking(turn: Turn, draft: Draft) -> str:
    mine = turn.bookings.upcoming(turn.sender, turn.now)
    options = [booking for booking in mine if booking.code in draft.options][:MOST_CHOICES]
    if not options:
        has_code = draft.waiting and draft.waiting.details and draft.waiting.details.code
        turn.say("ask_phone" if has_code else "ask_code")
        return "phone" if has_code else "booking"
    turn.say("ask_booking", options=[label(turn, booking) for booking in options])
    turn.buttons = [buttons.for_draft(label(turn, booking), code=booking.code) for booking in options]
    return "booking"


def _read_back_order(turn: Turn, draft: Draft, order: Order, old: Booking | None) -> None:
    mine = [] if old and old.repeats(order) else turn.bookings.upcoming(turn.sender, turn.now)
    if same := next((booking for booking in mine if booking.repeats(order)), None):
        say_booking(turn, "already_booked", same)
        if old:
            ask(turn, draft.about(old), "change")
        else:
            _keep_or_amend(turn, same, order)
        return
    if order.note:
        turn.say("inform_note", note=order.note)
    _read_back(turn, draft, "confirm_change" if draft.code else "confirm_booking", Booking.of(order, ""))


def _keep_or_amend(turn: Turn, booking: Booking, order: Order) -> None:
    """The same table under another name, phone or note is a change to the booking that holds it."""
    unchanged = Draft.new("change").about(booking)
    change = unchanged.but(name=order.name, phone=order.phone, note=order.note or booking.note)
    if change != unchanged:
        ask(turn, change)
    else:
        turn.remember(bookings=(booking.code,))
        turn.close_draft()


def _read_back(turn: Turn, draft: Draft, act_type: str, booking: Booking) -> None:
    say_booking(turn, act_type, booking)
    turn.buttons = buttons.YES_OR_NO
    _request(turn, draft, "confirmation")


def _offer_phone(turn: Turn, draft: Draft, venue: Venue | None, old: Booking | None) -> None:
    """The day, hour and party are kept for the next venue that the diner tries."""
    turn.say("cannot_book", name=turn.name(venue) if venue else old.venue_name if old else None)
    if venue and venue.phone:
        turn.say("inform_phone", name=turn.name(venue), phone=venue.phone)
    if old:
        turn.say("booking_kept")
    turn.close_draft()
    turn.remember(visit=draft.visit if draft.visit.table.is_given and not old else None)


def _request(turn: Turn, draft: Draft, field: str) -> None:
    turn.remember(draft=draft, requested_slot=field, visit=None)
