"""Random sequences of operations, against a count of the guests in every minute that shares no code with the desk."""

from collections import Counter
from datetime import timedelta

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    Bundle,
    RuleBasedStateMachine,
    initialize,
    invariant,
    multiple,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace

from sofra.booking.refusal import Reason, Refused
from sofra.storage.tables import metadata
from tests.bookings import KOZ, at, draft, order

SEATS = 6
MINUTE = timedelta(minutes=1)
DAWN = at("05:00")  # Where the service day turns, so that stays reach from one into the next.
STARTS = st.builds(
    lambda halves, off: DAWN + (30 * halves + off) * MINUTE, st.integers(-4, 4), st.sampled_from([0, 0, -1, 1])
)
VENUES = st.builds(  # An import may change the stay between any two operations.
    lambda venue_id, stay: replace(KOZ, id=venue_id, opening_hours="24/7", seats=SEATS, stay_minutes=stay),
    st.sampled_from(["koz", "koz", "koz", "sis"]),
    st.sampled_from([90, 90, 30, 240]),
)
ORDERS = st.builds(order, STARTS, st.integers(1, SEATS), VENUES)


def minutes(venue_id, start, end):
    return [(venue_id, start + MINUTE * number) for number in range((end - start) // MINUTE)]


def guests_by_minute(stays):
    count = Counter()
    for *stay, guests in stays:
        count.update(dict.fromkeys(minutes(*stay), guests))
    return count


def stay_of(wanted):
    return wanted.venue.id, wanted.starts_at, wanted.starts_at + wanted.venue.stay_minutes * MINUTE, wanted.party_size


class Night(RuleBasedStateMachine):
    made = Bundle("made")

    def __init__(self, database, desk, bookings, seen):
        super().__init__()
        with database.begin() as connection:
            for name in ("bookings", "holders", "notices", "closed_days", "outbox"):
                connection.execute(metadata.tables[name].delete())
        self.desk, self.bookings, self.seen = desk, bookings, seen
        self.now, self.stays, self.closed = DAWN - 125 * MINUTE, {}, set()

    def may_have(self, wanted, but=None):
        others = guests_by_minute(stay for code, stay in self.stays.items() if code != but)
        fits = all(others[minute] + wanted.party_size <= SEATS for minute in minutes(*stay_of(wanted)[:3]))
        is_closed = (wanted.venue.id, wanted.starts_at >= DAWN) in self.closed
        return fits and not is_closed and wanted.starts_at > self.now

    def is_upcoming(self, code):
        return code in self.stays and self.stays[code][2] > self.now

    def attempt(self, is_allowed, operation, *arguments):
        try:
            booking = operation(*arguments, self.now)
        except Refused as refusal:
            booking = None
            self.seen.add((operation.__name__, refusal.reason))
        assert (booking is not None) == is_allowed
        return booking

    @initialize(target=made, orders=st.lists(ORDERS, min_size=6, max_size=6))
    def start_busy(self, orders):
        return multiple(*(made for wanted in orders for made in self.make(wanted, "ayşe")))

    @rule(target=made, wanted=ORDERS, sender=st.sampled_from(["ayşe", None]))
    def make(self, wanted, sender):
        draft_id = draft()
        if not (booking := self.attempt(self.may_have(wanted), self.desk.make, wanted, sender, draft_id)):
            return multiple()
        self.stays[booking.code] = stay_of(wanted)
        return multiple((booking.code, wanted, sender, draft_id))

    @rule(made=made)
    def repeat(self, made):
        code, *request = made
        assert self.desk.make(*request, self.now).code == code

    @rule(made=made, wanted=ORDERS, stays_put=st.booleans())
    def change(self, made, wanted, stays_put):
        code, first, sender, _ = made
        wanted = replace(wanted, starts_at=first.starts_at) if stays_put else wanted
        old, new = self.stays.get(code), stay_of(wanted)
        shrinks = old is not None and old[:2] == new[:2] and new[3] <= old[3]
        is_allowed = sender is not None and self.is_upcoming(code) and (shrinks or self.may_have(wanted, code))
        if self.attempt(is_allowed, self.desk.change, code, wanted, "ayşe", draft()):
            self.stays[code] = (*old[:3], new[3]) if shrinks else new

    @rule(made=made)
    def cancel(self, made):
        code, _, sender, _ = made
        if self.attempt(self.is_upcoming(code), self.desk.cancel, code, sender, draft()):
            del self.stays[code]

    @rule(made=made)
    def mark_no_show(self, made):
        code = made[0]
        if self.attempt(code in self.stays and self.stays[code][1] <= self.now, self.desk.mark_no_show, code):
            del self.stays[code]

    @rule(is_second_day=st.booleans(), is_closed=st.sampled_from([False, False, True]))
    def set_closed(self, is_second_day, is_closed):
        self.desk.set_closed("koz", at("12:00", int(is_second_day)).date(), is_closed)
        (self.closed.add if is_closed else self.closed.discard)(("koz", is_second_day))

    @rule(count=st.integers(1, 45))
    def wait(self, count):
        self.now += count * MINUTE

    @invariant()
    def the_store_holds_what_was_promised_and_no_minute_is_overbooked(self):
        confirmed = [booking for booking in self.bookings.listed() if booking.status == "confirmed"]
        stored = {one.code: (one.venue_id, one.starts_at, one.ends_at, one.party_size) for one in confirmed}
        assert stored == self.stays
        assert max(guests_by_minute(stored.values()).values(), default=0) <= SEATS


def test_no_sequence_of_operations_overbooks_or_refuses_seats_that_are_free(database, desk, bookings):
    seen = set()
    options = settings(max_examples=50, stateful_step_count=25)
    run_state_machine_as_test(lambda: Night(database, desk, bookings, seen), settings=options)
    assert {("make", Reason.FULL), ("change", Reason.FULL), ("make", Reason.CLOSED_DAY)} <= seen
