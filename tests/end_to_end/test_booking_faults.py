"""A process ends between a booking's write and its reply. A frozen NLG server holds the turn at that very point."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from sofra.catalogue.hours import istanbul_now
from sofra.storage.bookings import BookingStore
from sofra.storage.database import open_database
from tests.booking_talk import GUEST, book, load_venues
from tests.product import WEBHOOK, frozen, running, until


def database_of(product):
    return open_database(f"sqlite:///{product.home / 'sofra.db'}")


def codes_of(product, sender):
    return [booking.code for booking in BookingStore(database_of(product)).upcoming(sender, istanbul_now())]


@contextmanager
def written_but_not_told(product, sender):
    """Gives the future of the yes's status and replies."""
    load_venues(product)
    assert "confirmation" in product.say(sender, book())[1]["asking"]
    with ThreadPoolExecutor() as pool, frozen(product.pid("nlg")):
        yes = pool.submit(product.request, "POST", WEBHOOK, {"sender": sender, "message": "evet"})
        until(lambda: codes_of(product, sender))
        yield yes


@pytest.mark.parametrize(("victim", "next_message"), [("nlg", "evet"), ("nlg", "alo orada mısın"), ("rasa", "evet")])
def test_the_diner_ends_with_one_booking_and_hears_of_it_whatever_they_say_next(server, victim, next_message, request):
    sender = request.node.name
    with written_but_not_told(server, sender) as yes:
        os.kill(server.pid(victim), signal.SIGKILL)
        assert yes.result()[0] == 503
    until(server.is_healthy)
    text, state = server.say(sender, next_message)
    [code] = codes_of(server, sender)
    assert (state["booking"]["status"], state["booking"]["code"], code in text) == ("confirmed", code, True)
    server.say(sender, "evet")
    assert codes_of(server, sender) == [code]


def test_stopping_lets_a_running_turn_finish(server, tmp_path):
    with running(tmp_path) as product:
        with written_but_not_told(product, "ada") as yes:
            product.process.terminate()
            until(lambda: not product.is_listening())
        status, replies = yes.result()
        assert (status, replies[-1]["custom"]["booking"]["status"]) == (200, "confirmed")
        assert product.process.wait(300) == 0


def test_a_failed_action_is_logged_under_the_request_s_id_without_a_word_of_the_diner_s(server, request):
    sender, database = request.node.name, database_of(server)
    load_venues(server)
    server.say(sender, book())
    # An error that quotes the guest, as PostgreSQL's do.
    database.execute(f"CREATE TRIGGER no BEFORE INSERT ON bookings BEGIN SELECT RAISE(FAIL, '{GUEST['name']}'); END")
    try:
        with server.response("POST", WEBHOOK, {"sender": sender, "message": "evet onaylıyorum"}) as response:
            status, identifier = response.status, response.headers["X-Request-Id"]
    finally:
        database.execute("DROP TRIGGER no")
    assert (status, codes_of(server, sender)) == (503, [])
    logs = server.logs()
    loggers = {json.loads(line)["logger"].partition(".")[0] for line in logs.splitlines() if identifier in line}
    assert loggers == {"sofra", "rasa", "rasa_project", "rasa_sdk"}
    assert "IntegrityError" in logs
    theirs = ("Ayşe", "Ay\\u015f", "5550102", "555 01", "pencere", "onayl", sender)
    assert [word for word in theirs if word in logs] == []
