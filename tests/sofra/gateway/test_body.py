import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sofra.gateway.app import create_app
from tests.guarded import Echo, client
from tests.product import WEBHOOK


@pytest.fixture(scope="module")
def post():
    with client(create_app(Echo())) as browser:
        yield lambda body: browser.post(WEBHOOK, content=body)


def message(**fields):
    return json.dumps({"sender": "a", "message": "merhaba"} | fields)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ("", 400, "truncated"),
        ("{'sender': 1}", 400, "malformed"),
        ("[]", 400, "Expected `object`"),
        (b'{"sender": "a", "message": "\xff"}', 400, "UTF-8"),
        ('{"message": "merhaba"}', 400, "sender"),
        (message(message=["a"]), 400, "$.message"),
        (message(metadata={"location": {"lat": "41", "lon": 29}}), 400, "$.metadata.location.lat"),
        (message(sender="a\0"), 400, "`$.sender` holds a NUL"),
        (message(message=r'/ask_venue{"venue_id": "a\u0000"}'), 400, "payload"),
        (message(metadata={"\0": 1}), 400, "`$.metadata` holds a NUL"),
        (message(message="\ud800"), 400, "lone surrogate"),
        (message(unknown="🍕\udc00"), 400, "lone surrogate"),
        (b'{"sender": "\xed\xa0\x80", "message": "a"}', 400, "lone surrogate"),
        (message(message="🍕 \\ud800", sender=1), 400, "$.sender"),
        (message(metadata={"a": json.loads("[" * 20 + "]" * 20)}), 400, "nested"),
        ("[" * 16_000, 400, "nested"),
        (message(padding="a" * 2**20), 413, "16 KB"),
        ([b" " * 10_000] * 2, 413, "16 KB"),
    ],
    ids=range(18),
)
def test_a_bad_body_gets_an_error_that_names_its_fault(post, body, status, cause):
    reply = post(body)
    assert reply.status_code == status
    assert cause in reply.json()["error"]


TEXTS = st.text(st.characters(exclude_categories=()))
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_subnormal=False)
    | TEXTS,  # The ML libraries turn subnormals off.
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["location", "lat", "lon"]) | TEXTS, inner),
    max_leaves=5,
)


@given(st.fixed_dictionaries({"sender": TEXTS | VALUES, "message": TEXTS | VALUES}, optional={"metadata": VALUES}))
def test_any_json_is_either_answered_or_refused_with_a_reason(post, body):
    reply = post(json.dumps(body))
    assert reply.status_code == 200 or (reply.status_code == 400 and reply.json()["error"])
