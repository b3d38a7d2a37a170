import msgspec
import pytest

from sofra.dialogue.memory import Memory
from sofra.dialogue.request import Mention, Request
from sofra.dialogue.turn import Turn


class Dialogue:
    """Takes steps as the actions do, with the memory passing through JSON slots between them."""

    def __init__(self, catalogue, now):
        self.catalogue, self.now, self.slots = catalogue, now, {}

    @property
    def memory(self):
        return Memory.from_slots(self.slots)

    def take(self, step, *venues, **request):
        """A venue is a name, or a reference such as `#2`. Returns each act's type and slots."""
        mentions = tuple(Mention(reference=v[1:]) if v[0] == "#" else Mention(said=v, names=(v,)) for v in venues)
        self.turn = Turn(self.catalogue, self.now, self.memory, Request(mentions=mentions, **request))
        step(self.turn)
        self.slots |= msgspec.json.decode(msgspec.json.encode(self.turn.memory.changes_since(self.memory)))
        return [(act.type, act.slots) for act in self.turn.acts]


@pytest.fixture
def dialogue(catalogue, monday_noon):
    return Dialogue(catalogue, monday_noon)
