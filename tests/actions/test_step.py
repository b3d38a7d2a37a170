import asyncio

import pytest
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from actions import step
from actions.search import Search
from sofra.importing.importer import import_files
from sofra.storage.bookings import BookingStore
from sofra.storage.desk import Desk


@pytest.fixture
def search_for_meze(store, database, venues_csv, monkeypatch):
    import_files(store, [venues_csv])
    monkeypatch.setattr(step, "shared_store", lambda: store)
    monkeypatch.setattr(step, "shared_bookings", lambda: BookingStore(database))
    monkeypatch.setattr(step, "shared_desk", lambda: Desk(database))

    def run(channel):
        message = {"text": "meze", "entities": [{"entity": "cuisine", "value": "meze", "start": 0, "end": 4}]}
        message["intent"] = {"name": "search", "confidence": 1.0}
        events = [{"event": "user", "input_channel": channel}]
        tracker = Tracker.from_dict({"sender_id": "ada", "latest_message": message, "events": events})
        dispatcher = CollectingDispatcher()
        return asyncio.run(Search().run(dispatcher, tracker, {})), dispatcher.messages

    return run


def test_an_action_emits_an_act_and_no_sentence(search_for_meze):
    events, [message] = search_for_meze("gateway")
    assert (message["text"], message["response"]) == (None, "utter_inform_only")
    assert message["slots"] == {"name": "Blue Plate", "cuisine": ["meze"]}
    assert message["pronunciations"] == {"Blue Plate": "blu pleyt"}
    assert [event["name"] for event in events] == ["search", "results", "focus", "action_listen"]


@pytest.mark.parametrize(("channel", "count"), [("gateway", 1), ("cmdline", 0)])
def test_the_shell_gets_no_buttons(search_for_meze, channel, count):
    assert len(search_for_meze(channel)[1][0]["buttons"]) == count
