import re

import msgspec
import pytest

from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.venue import Venue
from sofra.dialogue.booking import finding, form, routing, submitting
from sofra.dialogue.booking.news import tell_news
from sofra.dialogue.details import request_in
from sofra.dialogue.memory import Memory
from sofra.dialogue.state import app_state
from sofra.dialogue.turn import Turn
from sofra.storage.bookings import BookingStore
from sofra.storage.database import open_database
from sofra.storage.desk import Desk

HERE = {"lat": 41.0, "lon": 29.0, "cuisines": ("kebap",), "phone": "0216 000 00 01"}
VENUES = Catalogue(
    [
        Venue(id="koz", name="Köz", seats=40, opening_hours="Tu-Su 12:00-23:00", **HERE),
        Venue(id="tabure", name="Tabure", seats=4, opening_hours="Mo-Su 19:00-21:00", **HERE),
        Venue(
            id="baykus", name="Baykuş", seats=40, opening_hours="Mo-Su 18:00-02:00", **HERE | {"cuisines": ("meze",)}
        ),
        Venue(id="seher", name="Seher", seats=40, opening_hours="Mo-Su 07:00-14:00", **HERE | {"cuisines": ("çorba",)}),
        Venue(id="bufe", name="Büfe 8", **HERE),
    ]
)
_MARKED = re.compile(r"\[(.*?)]\((\w+)(?::(\w+))?\)")


class Diner:
    """Speaks to the form with the intent and entities given, so that each rule is tested apart from the models."""

    def __init__(self, database, now, sender="ada"):
        self.database, self.now, self.sender, self.slots = database, now, sender, {}
        self.bookings, self.desk = BookingStore(database), Desk(database)

    def another(self):
        return Diner(self.database, self.now, "bora")

    def say(self, marked, intent="inform"):
        """Entities are marked as in the NLU's examples. Gives the state, with each act's slots by its type."""
        self._text, self._entities, self._intent, self._acts = *_unmarked(marked), intent, []
        if intent == "list_bookings":
            self._take(finding.list_bookings)
        elif not self.slots.get("draft") or routing.concerns_draft(self._turn()):
            self._take(form.take)
        else:
            self._take(lambda turn: turn.say("acknowledge"))
            self._take(form.resume)
        if self.slots.get("confirmation"):
            self.before_submitting()
            self._take(submitting.submit)
            if self.slots.get("draft"):
                self._take(form.resume)
        acts = {act.type: act.slots for act in self._acts}
        memory = Memory.from_slots(self.slots)
        return msgspec.to_builtins(app_state(VENUES, self.bookings, self.sender, memory, list(acts), self.now)) | acts

    def before_submitting(self):
        pass

    def book(self, venue, details):
        self.say(f"[{venue}](venue) {details} [Ada Ak](guest) 0532 555 01 02", "book")
        return self.say("evet", "affirm")["booking"]

    def _turn(self):
        memory = Memory.from_slots(self.slots)
        request = request_in(self._text, self._entities, memory, self.now)
        return Turn(VENUES, self.bookings, self.desk, self.sender, self.now, memory, request, self._text, self._intent)

    def _take(self, step):
        before, turn = Memory.from_slots(self.slots), self._turn()
        tell_news(turn)
        step(turn)
        self._acts += turn.acts
        self.slots |= msgspec.json.decode(msgspec.json.encode(turn.memory.changes_since(before)))


def _unmarked(marked):
    entities = []
    while match := _MARKED.search(marked):
        said, kind, value = match.groups()
        entity = {"entity": kind, "value": value or said, "start": match.start(), "end": match.start() + len(said)}
        entities.append(entity | ({"names": [said]} if kind == "venue" else {}))
        marked = marked.replace(match[0], said, 1)
    return marked, entities


@pytest.fixture
def new_diner(tmp_path_factory, monday_noon):
    return lambda: Diner(open_database(f"sqlite:///{tmp_path_factory.mktemp('diner') / 'test.db'}"), monday_noon)


@pytest.fixture
def diner(new_diner):
    return new_diner()


@pytest.fixture
def read_back(diner):
    """A diner who has just heard Tuesday at eight for four read back."""
    assert diner.say("[Köz](venue) yarın sekizde dört kişi [Ada Ak](guest) 0532 555 01 02", "book")["confirm_booking"]
    return diner
