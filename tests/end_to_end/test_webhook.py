import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from sofra.storage.conversations import ConversationStore
from sofra.storage.database import open_database
from tests.product import WEBHOOK


def test_a_whole_conversation_passes_through_all_four_processes(say):
    assert say("Merhaba!")[1] == {"acts": ["greeting"], "filters": {}}

    text, state = say("modada kebapci var mi")
    assert (state["filters"], state["total"]) == ({"neighbourhood": "Moda", "cuisines": ["kebap"]}, 4)
    assert [venue["id"] for venue in state["venues"]] == ["koz", "sis", "durum", "sumak"]
    assert all(words in text for words in ("Moda", "4", "Köz Ocakbaşı", "Şiş & Şamata", "Dürüm 34"))

    text, state = say("ucuz ve otoparklı olsun")
    assert (state["acts"], state["focus"], state["total"]) == (["inform_only"], "koz", 1)

    text, state = say("telefonu kaç")
    assert "0216 000 00 01" in text
    assert "total" not in state

    assert say("yarın Moda'da yağmur yağacak mı")[1]["acts"] == ["out_of_scope"]
    assert say("hoşça kal")[1]["acts"] == ["goodbye"]


def test_the_reply_has_rasa_s_shape_and_each_venue_the_catalogue_s_columns(product):
    _, replies = product.request("POST", WEBHOOK, {"sender": "shape", "message": "İzmir'de balık"})
    assert [sorted(reply) for reply in replies] == [["buttons", "recipient_id", "text"], ["custom", "recipient_id"]]
    venue = replies[-1]["custom"]["venues"][0]
    assert (venue["name"], venue["cuisines"], venue["lat"], venue["phone"]) == (
        "Yosun Balıkçısı",
        ["deniz ürünleri"],
        38.438,
        None,
    )


def test_a_button_answers_the_question_that_it_came_with(product, say, request):
    _, replies = product.request(
        "POST", WEBHOOK, {"sender": request.node.name, "message": "Pizza Topacı'nın telefonu ne"}
    )
    assert replies[-1]["custom"]["asking"] == ["venue"]
    assert "0212 000 00 08" in say(replies[-2]["buttons"][1]["payload"])[0]


def test_a_yes_accepts_an_offer_only_right_after_it(say):
    assert say("Caddebostan'da kebap")[1]["acts"] == ["inform_not", "offer_region"]
    assert say("olur")[1]["filters"] == {"district": "Kadıköy", "cuisines": ["kebap"]}
    say("Caddebostan'da olsun")
    say("neler yapabilirsin")
    assert "total" not in say("evet")[1]


def test_near_me_needs_a_location(say):
    assert say("yakınımda pideci var mı")[1]["asking"] == ["place"]
    state = say("yakınımda pideci var mı", location={"lat": 40.966, "lon": 29.061})[1]
    assert [venue["id"] for venue in state["venues"]] == ["firin"]


def test_a_repeated_key_acts_once_and_gets_the_same_reply(say):
    say("Kadıköy'de yemek")
    first, again = (say("başka", headers={"Idempotency-Key": "k1"}) for _ in range(2))
    assert first == again
    assert say("başka")[1]["acts"] == ["inform_more"]


def test_one_sender_s_simultaneous_messages_are_all_applied(say):
    with ThreadPoolExecutor() as pool:
        list(pool.map(say, ["Moda'da olsun", "kebap olsun", "ucuz olsun"]))
    assert say("teşekkürler")[1]["filters"] == {"neighbourhood": "Moda", "cuisines": ["kebap"], "price": ["cheap"]}


def test_the_search_is_forgotten_after_two_idle_hours(product, say, request):
    say("Moda'da kebap")
    conversations = ConversationStore(open_database(f"sqlite:///{product.home / 'sofra.db'}"))
    events = json.loads(conversations.events(request.node.name))
    aged = [event | {"timestamp": event["timestamp"] - 2 * 60 * 60 - 1} for event in events]
    conversations.save(request.node.name, json.dumps(aged).encode(), now=0)
    assert say("pizza")[1]["filters"] == {"cuisines": ["pizza"]}


def test_a_turn_that_cannot_be_stored_is_not_answered(product, say, request):
    say("Moda'da kebap")
    with closing(sqlite3.connect(product.home / "sofra.db", isolation_level=None)) as database:
        database.execute("CREATE TRIGGER full BEFORE UPDATE ON conversations BEGIN SELECT RAISE(FAIL, 'full'); END")
        status, _ = product.request("POST", WEBHOOK, {"sender": request.node.name, "message": "pizza olsun"})
        database.execute("DROP TRIGGER full")
    assert status == 503
    assert say("teşekkürler")[1]["filters"] == {"neighbourhood": "Moda", "cuisines": ["kebap"]}
    assert not any("pizza olsun" in log.read_text() for log in (product.home / "logs").iterdir())


def test_a_typed_command_cannot_set_slots(product, say):
    assert "focus" not in say('/greet{"focus": "koz"}')[1]
    assert product.status("POST", WEBHOOK, {"sender": "a", "message": '/inform{"confirmation": true}'}) == 400


def test_the_longest_message_is_answered(say):
    assert say(("Moda'da ucuz kebap ya da pide, " * 40)[:1000])[1]["total"] == 2


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ("{", 400, "not valid"),
        ({"message": "merhaba"}, 400, "sender"),
        ({"sender": 7, "message": "merhaba"}, 400, "sender"),
        ({"sender": "a", "message": " "}, 400, "message"),
        ({"sender": "a", "message": "a\0"}, 400, "NUL"),
        ({"sender": "a", "message": "\ud800"}, 400, "surrogate"),
        ({"sender": "a", "message": "a" * 1001}, 400, "1000"),
        ({"sender": "a", "message": "a", "metadata": {"location": {"lat": 91, "lon": 0}}}, 400, "lat"),
        ({"sender": "a", "message": '/search{"price": "cheap"}'}, 400, "payload"),
        (json.dumps({"sender": "a", "message": "a", "padding": "a" * 20_000}), 413, "16 KB"),
    ],
    ids=range(10),
)
def test_a_bad_request_gets_an_error_that_names_its_fault(product, body, status, cause):
    got, reply = product.request("POST", WEBHOOK, body)
    assert got == status
    assert cause in reply["error"]


@pytest.mark.parametrize(
    "headers", [{"Host": "sofra.example"}, {"Origin": "http://sofra.example"}, {"X-Forwarded-For": "127.0.0.1"}]
)
def test_a_request_from_elsewhere_is_refused(product, headers):
    assert product.request("GET", "/health", headers=headers)[0] == 403
    assert product.request("GET", "/health") == (200, {"status": "ok"})
