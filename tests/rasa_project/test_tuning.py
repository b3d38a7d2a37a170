import jsonschema
import pytest
from rasa.core.actions.action import RemoteAction

from rasa_project.core.tuning import validate

SLOT = {"event": "slot", "name": "focus", "value": None, "timestamp": None}


@pytest.mark.parametrize(
    "reply",
    [
        {"events": [SLOT, {"event": "followup", "name": "booking_form"}], "responses": [{}]},
        {"events": [{"event": "slot", "name": "focus"}]},
        {"events": [{"event": "unheard_of"}]},
        {"events": SLOT},
        {"responses": ["text"]},
    ],
)
def test_the_compiled_schema_judges_an_action_s_reply_as_jsonschema_does(reply):
    def passes(check):
        try:
            check(reply, RemoteAction.action_response_format_spec())
        except jsonschema.ValidationError:
            return False
        return True

    assert passes(validate) == passes(jsonschema.validate)
