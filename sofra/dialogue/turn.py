"""One step of a conversation: what it starts from, and what it says and remembers."""

from dataclasses import dataclass, field
from datetime import datetime

from sofra.acts import MAX_ITEMS, Act, SlotValue, items, validate
from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.filters import Filters
from sofra.catalogue.search import MOST_LISTED, Found
from sofra.catalogue.venue import Venue
from sofra.dialogue.buttons import Button
from sofra.dialogue.memory import Memory, Pending
from sofra.dialogue.request import Request
from sofra.storage.bookings import BookingStore
from sofra.storage.desk import Desk

_NAMING_SLOTS = frozenset({"name", "other_names", "options"})


@dataclass
class Turn:
    catalogue: Catalogue
    bookings: BookingStore
    desk: Desk
    sender: str
    now: datetime
    memory: Memory
    request: Request
    text: str = ""
    intent: str = ""
    confidence: float = 1
    guesses: tuple[str, ...] = ()  # The intents that the message may have, likeliest first.
    acts: list[Act] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    pronunciations: dict[str, str] = field(default_factory=dict)
    awaited: str | None = field(init=False)
    pending: Pending = field(init=False)

    def __post_init__(self) -> None:
        # A question stays open for one step only, whether or not that step answers it.
        self.awaited, self.pending = self.memory.awaiting, self.memory.pending
        self.remember(awaiting=None, pending=Pending())
        if self.awaited == "intent" and self.pending.request and self.is_payload and self.request == Request():
            self.request = self.pending.request

    @property
    def is_payload(self) -> bool:
        return self.text.startswith("/")

    def search(self, filters: Filters, limit: int = MOST_LISTED) -> Found:
        return self.bookings.search(self.catalogue, filters, self.now, limit)

    def say(self, act_type: str, **slots: SlotValue | None) -> None:
        """Add an act, without the slots that have no value."""
        given = {name: value for name, value in slots.items() if value not in (None, []) and value is not False}
        act = Act(act_type, given)
        validate(act)
        self.acts.append(act)

    def say_unknown(self, name: str, *attributes: str) -> None:
        """All that is unknown of one venue goes into one sentence."""
        said = next((act for act in self.acts if act.type == "inform_unknown" and act.slots["name"] == name), None)
        if said is None:
            self.say("inform_unknown", name=name, attribute=list(attributes))
        else:
            said.slots["attribute"] = list(dict.fromkeys([*map(str, items(said.slots["attribute"])), *attributes]))

    def say_unknown_wishes(self) -> None:
        """A condition that the catalogue cannot check is never dropped in silence."""
        if self.request.wishes:
            self.say("cannot_filter", wish=list(self.request.wishes[:MAX_ITEMS]))

    def own_up_to_demo(self) -> None:
        """Before the first venue of a conversation is named, say that the demo's are invented."""
        names_venues = any(act.type == "greeting" or act.slots.keys() & _NAMING_SLOTS for act in self.acts)
        if self.catalogue.is_demo and names_venues and not self.memory.told_demo:
            self.acts.insert(int(self.acts[0].type == "greeting"), Act("demo_notice"))
            self.remember(told_demo=True)

    def name(self, venue: Venue) -> str:
        """A venue's name for an act. Its pronunciation goes along, for the generator to choose suffixes by."""
        if venue.pronunciation:
            self.pronunciations[venue.name] = venue.pronunciation
        return venue.name

    def remember(self, **changes: object) -> None:
        self.memory = self.memory.but(**changes)

    def give_up_draft(self) -> None:
        """The diner must not leave believing that it took effect."""
        if draft := self.memory.draft:
            self.say("draft_dropped" if draft.purpose == "make" else "booking_kept" if draft.code else "acknowledge")
            self.close_draft()

    def close_draft(self) -> None:
        self.remember(draft=None, requested_slot=None, confirmation=None)

    def expect(self, awaiting: str, pending: Pending, buttons: list[Button] | None = None) -> None:
        self.remember(awaiting=awaiting, pending=pending)
        self.buttons = buttons or []
