"""Refuses what cannot be booked, before the read-back. Only the value at fault is dropped."""

from datetime import date

from sofra.booking.booking import Booking
from sofra.booking.refusal import Reason
from sofra.booking.schedule import DAWN, DAYS_AHEAD, LARGEST_PARTY, date_refusal
from sofra.booking.seating import Seating, largest_party
from sofra.catalogue.venue import Venue
from sofra.dialogue.booking.alternatives import other_day, other_times, similar_venue
from sofra.dialogue.booking.draft import Draft
from sofra.dialogue.booking.speech import clock, day_of
from sofra.dialogue.turn import Turn

_TIME_ACTS = {
    Reason.PAST_TIME: "refuse_past_time",
    Reason.CLOSED_TIME: "refuse_closed_time",
    Reason.NEAR_CLOSING: "refuse_near_closing",
    Reason.FULL: "refuse_full_time",
}


def checked(turn: Turn, draft: Draft, old: Booking | None) -> Draft:
    """`old` is the booking that the draft would change."""
    venue = turn.catalogue.venue(draft.venue_id or "")
    if old and old.covers(draft.venue_id, draft.visit.start, draft.visit.party_size):
        return draft
    draft = _with_party(turn, draft, venue)
    day, calendar_date = draft.visit.day, draft.visit.date
    if day is None or calendar_date is None:
        return draft
    if reason := date_refusal(calendar_date, turn.now):
        if reason is Reason.PAST_DATE:
            turn.say("refuse_past_date", date=day_of(turn, calendar_date))
        else:
            turn.say("refuse_far_date", count=DAYS_AHEAD)
        return draft.visiting(day=None).but(offers=other_day(turn, draft, venue) if venue else ())
    return _with_seating(turn, draft, turn.bookings.seating(venue, day, but=draft.code), day) if venue else draft


def _with_party(turn: Turn, draft: Draft, venue: Venue | None) -> Draft:
    party_size, most = draft.visit.party_size, largest_party(venue) if venue else LARGEST_PARTY
    if party_size is None or 1 <= party_size <= most:
        return draft
    turn.say("refuse_party", count=most)
    offers = similar_venue(turn, draft, venue) if venue and 1 <= party_size <= LARGEST_PARTY else ()
    if venue and venue.phone and party_size > most and not offers:
        turn.say("inform_phone", name=turn.name(venue), phone=venue.phone)
    return draft.visiting(party_size=None).but(offers=offers)


def _with_seating(turn: Turn, draft: Draft, seating: Seating, day: date) -> Draft:
    venue, start, party_size = seating.venue, draft.visit.start, draft.visit.party_size
    if not seating.starts(day):
        turn.say("refuse_closed_day", name=turn.name(venue), date=day_of(turn, day))
        return draft.visiting(day=None).but(offers=other_day(turn, draft, venue))
    if start is None:
        refusals = {seating.refusal(at, party_size, turn.now) for at in seating.starts(day)} if party_size else {None}
        if None in refusals or Reason.FULL not in refusals or draft.offers:
            return draft
        turn.say("refuse_full_day", name=turn.name(venue), date=day_of(turn, day), party_size=party_size)
        return draft.visiting(day=None).but(offers=other_day(turn, draft, venue))
    reason = seating.refusal(start, party_size or 1, turn.now)
    if reason not in _TIME_ACTS:
        return draft
    name = None if reason is Reason.PAST_TIME else turn.name(venue)
    turn.say(_TIME_ACTS[reason], name=name, time=clock(start), party_size=reason is Reason.FULL and (party_size or 1))
    has_late_table = any(abs(free - start) <= DAWN / 2 for free in seating.free_starts(day, party_size or 1, turn.now))
    if start.date() != day and not has_late_table and (day < turn.now.date() or draft.visit.daypart is None):
        draft = draft.visiting(day=start.date())  # With the night out of the question, the date stands as it was given.
        seating = turn.bookings.seating(venue, start.date(), but=draft.code)
    offers = other_times(turn, draft, seating) or similar_venue(turn, draft, venue) or other_day(turn, draft, venue)
    return draft.visiting(time=None, refused_time=start.time()).but(offers=offers)
