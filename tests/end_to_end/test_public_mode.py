from datetime import timedelta

import pytest
import requests
from rasa.shared.nlu.training_data.formats.rasa_yaml import RasaYAMLReader

from sofra.catalogue.hours import istanbul_now
from sofra.gateway.limits import MESSAGES
from sofra.storage.bookings import BookingStore
from sofra.storage.database import open_database
from sofra.storage.misunderstood import keep
from tests.guarded import SECRET, bearer
from tests.guests import ALI, AYSE, book, stored, traces
from tests.product import WEBHOOK, running, sofra


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOFRA_SECRET", SECRET)
        with running(tmp_path_factory.mktemp("public")) as product:
            yield product


@pytest.fixture(scope="module")
def records(public):
    return open_database(f"sqlite:///{public.home / 'sofra.db'}")


def session(product):
    _, given = product.request("POST", "/api/session")
    return given["sender"], bearer(given["token"])


def booked(records, sender, guest):
    now = istanbul_now()
    start = now.replace(hour=20, minute=0, second=0, microsecond=0) + timedelta(days=2)
    return book(records, sender, guest, start, now)


def test_nobody_can_speak_as_another_sender(public):
    (ayse, hers), (_, his) = session(public), session(public)
    public.say(ayse, "Moda'da kebap", hers)
    message = {"sender": ayse, "message": "pizza olsun"}
    assert [public.request("POST", WEBHOOK, message, headers)[0] for headers in ({}, his)] == [401, 403]
    assert public.say(ayse, "teşekkürler", hers)[1]["filters"]["cuisines"] == ["kebap"]


def test_nobody_can_read_or_erase_another_s_booking(public, records):
    (ali, his), (other, theirs) = session(public), session(public)
    code = booked(records, ali, ALI).code
    calendar = f"/api/bookings/{code}/calendar.ics"
    for method, path in (("GET", "/api/bookings"), ("GET", calendar), ("DELETE", "/api/session")):
        statuses = [public.request(method, f"{path}?sender={ali}", None, headers)[0] for headers in ({}, theirs)]
        assert statuses == [401, 403]
    assert public.request("GET", f"{calendar}?sender={other}", None, theirs)[0] == 404
    assert public.request("GET", f"/api/bookings?sender={ali}", None, his)[1]["bookings"][0]["code"] == code


def test_a_diner_erases_their_data_while_the_servers_run(public, records):
    ayse, hers = session(public)
    code = booked(records, ayse, AYSE).code
    url = f"http://127.0.0.1:{public.port}/api/session"
    assert requests.delete(url, headers=hers).status_code == 400
    assert requests.delete(url, params={"sender": ayse}, headers=hers).status_code == 204
    assert BookingStore(records).find(code).status == "cancelled"
    assert traces(AYSE, stored(records)) == []
    assert public.say(ayse, "merhaba", hers)[1]["acts"][0] == "greeting"


def test_the_operator_erases_a_phone_number(public, records):
    guest = ("Can Er", "+905055550177", "doğum günü")
    code = booked(records, "can", guest).code
    assert "no valid phone number" in sofra(public.home, "privacy", "erase", "--phone", "555").stderr
    assert "either --sender or --phone" in sofra(public.home, "privacy", "erase").stderr
    told = sofra(public.home, "privacy", "erase", "--phone", "0505 555 01 77", check=True).stdout.splitlines()[-1]
    assert (told.split()[0], told.endswith("now cancelled")) == (code, True)
    assert traces(guest, stored(records)) == []


def test_what_was_not_understood_comes_out_as_training_data(public, records):
    def is_puzzling(message):
        sender, headers = session(public)
        return {"not_understood", "ask_intent"} & set(public.say(sender, message, headers)[1]["acts"])

    puzzling = next(filter(is_puzzling, ("şey yani", "qwrtp", "hımm şu", "o zaman şöyle", "ya ama", "mavi", "ki", "x")))
    assert is_puzzling(puzzling)
    keep(records, '[Moda](place) {"a": b} 48: ', istanbul_now().date())
    assert sofra(public.home, "misunderstood", "--limit", 1).stdout == f"    2  {puzzling}\n"
    examples = RasaYAMLReader().reads(sofra(public.home, "misunderstood", "--yaml").stdout).training_examples
    assert [(example.get("text"), example.get("entities")) for example in examples] == [
        (puzzling, None),
        ('(Moda)(place) ("a": b) #:', None),
    ]


def test_a_sender_who_floods_is_refused_and_another_is_served(public):
    (flooder, theirs), (ayse, hers) = session(public), session(public)
    message = {"sender": flooder, "message": " "}
    assert 429 in (public.request("POST", WEBHOOK, message, theirs)[0] for _ in range(3 * MESSAGES.at_once))
    assert public.say(ayse, "merhaba", hers)[1]["acts"][0] == "greeting"
