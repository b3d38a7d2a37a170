import pytest

from sofra.dialogue.buttons import for_intent, for_place, for_venue, guarded
from sofra.errors import SofraError


@pytest.mark.parametrize("button", [for_intent("more"), for_place("Çeşme"), for_venue("A", 'a"}{b')])
def test_what_a_button_sends_passes(button):
    assert guarded(button["payload"]) == button["payload"]


@pytest.mark.parametrize(
    "message", ["/restart", " /session_start", "/ /greet", '/inform{"focus": "x"}', "/more@0.1", "/"]
)
def test_any_other_command_becomes_plain_text(message):
    assert not guarded(message).strip().startswith("/")


@pytest.mark.parametrize(
    "message", ['/more{"place": "x"}', '/search{"place": 1}', '/search{"place": "x", "price": "y"}', "/search{"]
)
def test_a_payload_with_other_arguments_is_refused(message):
    with pytest.raises(SofraError, match="payload"):
        guarded(message)
