from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActiveLoop, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_project.core.tracker_store import decode, encode, tail
from sofra.dialogue.memory import Memory
from sofra.settings import RASA_PROJECT

DOMAIN = Domain.load(RASA_PROJECT / "domain.yml")


def after_turns(count):
    """A conversation that is stored and read back after every turn, as the server's are."""
    events = [ActionExecuted("action_listen")]
    for turn in range(count):
        said = [ActiveLoop("booking"), SlotSet("results", ["first"])] if turn == 0 else [SlotSet("focus", str(turn))]
        events += [UserUttered(str(turn), {"name": "search"}), ActionExecuted("action_search"), *said]
        tracker = DialogueStateTracker.from_events("ada", [*events, ActionExecuted("action_listen")], DOMAIN.slots)
        events = decode(encode(tail(tracker)))
    return DialogueStateTracker.from_events("ada", events, DOMAIN.slots)


def test_a_long_conversation_stores_no_more_than_a_short_one():
    assert len(after_turns(200).events) == len(after_turns(4).events)


def test_the_slots_and_the_form_outlive_the_turns_that_set_them():
    tracker = after_turns(20)
    assert (tracker.get_slot("results"), tracker.get_slot("focus")) == (["first"], "19")
    assert (tracker.active_loop_name, tracker.latest_message.text) == ("booking", "19")


def test_the_domain_has_a_slot_for_everything_that_is_remembered():
    assert set(Memory.__struct_fields__) == {*DOMAIN.as_dict()["slots"], "requested_slot"}  # Rasa adds it.
