from itertools import islice

import pytest
from starlette.testclient import TestClient

from nlg_server.model import Mode
from nlg_server.server import MAX_BODY, create_app
from nlg_server.service import Service

SLOTS = {"name": "Chez Luc", "region": ["Moda"], "price": "cheap"}
ACT = {"type": "inform", "slots": SLOTS}


@pytest.fixture(scope="module")
def client():
    return TestClient(create_app(Service()))


def test_rasa_gets_varied_sentences_whatever_else_it_sends(client):
    arguments = {"slots": SLOTS, "buttons": [{"title": "Evet"}], "response_id": None}
    body = {"response": "utter_inform", "id": None, "arguments": arguments, "tracker": {}, "channel": {"name": "rest"}}
    replies = [client.post("/nlg", json=body).json() for _ in range(40)]
    assert all(reply.keys() == {"text", "source"} and "Chez Luc" in reply["text"] for reply in replies)
    assert len({reply["text"] for reply in replies}) > 1


def test_an_act_without_slots_needs_no_arguments(client):
    assert client.post("/nlg", json={"response": "utter_ask_place"}).json()["source"] == "neural"


def test_both_routes_use_pronunciations(client):
    slots, sounds = {"near": ["Chez Luc"]}, {"Chez Luc": "şe lük"}
    texts = set()
    for seed in range(5):
        asked = {"seed": seed, "pronunciations": sounds}
        texts.add(
            client.post("/nlg", json={"response": "utter_inform_not", "arguments": {"slots": slots, **asked}}).text
        )
        texts.add(client.post("/generate", json={"act": {"type": "inform_not", "slots": slots}, **asked}).text)
    assert any("Luc'e" in text or "Luc'ün" in text for text in texts)
    assert not any("Luc'a" in text or "Luc'un" in text for text in texts)


def test_a_request_picks_its_mode_and_the_setting_picks_the_default(client):
    assert "content_words" not in client.post("/generate", json={"act": ACT}).json()
    assert client.post("/generate", json={"act": ACT, "mode": "tsdg"}).json()["content_words"]
    other = TestClient(create_app(Service(Mode.TSDG)))
    assert other.get("/health").json() == {"status": "ok", "mode": "tsdg"}
    assert other.post("/nlg", json={"response": "utter_inform", "arguments": {"slots": SLOTS}}).json()["content_words"]


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"act": {"type": "inform"}}, "'name'"),
        ({"act": {"type": "inform", "slots": SLOTS | {"price": "free"}}}, "'price'"),
        ({"act": {"type": "inform", "slots": SLOTS | {"region": [1]}}}, "'region'"),
        ({"act": {"type": "inform", "slots": SLOTS | {"near": None}}}, "'near'"),
        ({"act": {"type": "inform", "slots": SLOTS | {"colour": "red"}}}, "'colour'"),
        ({"act": {"type": "sing"}}, "'sing'"),
        ({"act": ACT, "mode": "gpt"}, "mode"),
        ({"act": ACT, "seed": "one"}, "seed"),
        ({"act": ACT, "content_words": ["yer"] * 99}, "content_words"),
        ({}, "act"),
    ],
)
def test_an_invalid_request_is_refused_by_name(client, body, named):
    response = client.post("/generate", json=body)
    assert response.status_code == 422
    assert named in response.json()["error"]


@pytest.mark.parametrize("path", ["/nlg", "/generate"])
@pytest.mark.parametrize(
    ("content", "status"),
    [(b"{", 400), (b"", 400), (b'{"response": "\xff"}', 400), (b"[]", 422), (b" " * (MAX_BODY + 1), 413)],
    ids=["truncated", "empty", "not UTF-8", "not an object", "too large"],
)
def test_an_unreadable_body_is_refused(client, path, content, status):
    response = client.post(path, content=content)
    assert (response.status_code, list(response.json())) == (status, ["error"])


def test_rehearsing_begins_with_the_simplest_acts():
    replies = list(islice(Service().rehearse(), 30))
    assert all(reply.source == "neural" and not any(map(str.isdigit, reply.text)) for reply in replies)
