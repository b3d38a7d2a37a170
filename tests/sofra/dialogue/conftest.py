import msgspec
import pytest

from sofra.dialogue.memory import Memory
from sofra.dialogue.request import Mention, Request
from sofra.dialogue.turn import Turn
from sofra.storage.bookings import BookingStore
from sofra.storage.database import open_database
from sofra.storage.desk import Desk


class Dialogue:
    """Takes steps as the actions do, with the memory passing through JSON slots between them."""

    def __init__(self, catalogue, database, now):
        self.catalogue, self.now, self.slots = catalogue, now, {}
        self.stores = BookingStore(database), Desk(database)

    @property
    def memory(self):
        return Memory.from_slots(self.slots)

    def take(self, step, *venues, **request):
        """A venue is a name, or a reference such as `#2`. Returns each act's type and slots."""
        mentions = tuple(Mention(reference=v[1:]) if v[0] == "#" else Mention(said=v, names=(v,)) for v in venues)
        self.turn = Turn(
            self.catalogue, *self.stores, "ada", self.now, self.memory, Request(mentions=mentions, **request)
        )
        step(self.turn)
        self.slots |= msgspec.json.decode(msgspec.json.encode(self.turn.memory.changes_since(self.memory)))
        return [(act.type, act.slots) for act in self.turn.acts]


@pytest.fixture
def dialogue(catalogue, monday_noon, tmp_path):
    return Dialogue(catalogue, open_database(f"sqlite:///{tmp_path / 'dialogue.db'}"), monday_noon)
