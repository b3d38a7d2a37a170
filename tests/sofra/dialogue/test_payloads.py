from datetime import datetime

import pytest

from sofra.dialogue.buttons import for_draft, for_intent, for_place, for_times, for_venue
from sofra.dialogue.payloads import guarded
from sofra.errors import SofraError

BUTTONS = [for_intent("more"), for_place("Çeşme"), for_venue("A", 'a"}{b'), for_draft("A", code="KM7P2X")]


@pytest.mark.parametrize("button", [*BUTTONS, *for_times([datetime(2027, 3, 5, 20, 30)])])
def test_what_a_button_sends_passes(button):
    assert guarded(button["payload"]) == button["payload"]


@pytest.mark.parametrize(
    "message", ["/restart", " /session_start", "/ /greet", '/greet{"focus": "x"}', "/more@0.1", "/"]
)
def test_any_other_command_becomes_plain_text(message):
    assert not guarded(message).strip().startswith("/")


@pytest.mark.parametrize(
    ("message", "fault"),
    [
        ('/more{"place": "x"}', "place"),
        ('/search{"place": 1}', "place"),
        ('/search{"place": " "}', "place"),
        ("/search{", "truncated"),
        ('/inform{"confirmation": true}', "confirmation"),
        ('/affirm{"draft": {}}', "draft"),
        ('/book{"date": "2027-02-30"}', "date"),
        ('/book{"time": "25:00"}', "time"),
        ('/book{"name": "A\\nB"}', "name"),
        ('/book{"note": "\\u0000"}', "note"),
        ('/set_filters{"filters": {"price": ["free"]}}', "price"),
        ('/set_filters{"filters": {"colour": "red"}}', "colour"),
        ('/set_filters{"filters": {"cuisines": [""]}}', "cuisines"),
        ("/set_filters", "filters"),
    ],
)
def test_a_payload_with_other_arguments_is_refused_by_name(message, fault):
    with pytest.raises(SofraError, match=fault):
        guarded(message)


def test_a_search_with_no_filter_keeps_its_arguments():
    assert guarded('/set_filters{"filters": {}}') == '/set_filters{"filters":{}}'
