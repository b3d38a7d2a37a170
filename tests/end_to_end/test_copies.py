"""Two `sofra up` on one database."""

import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, repeat

import pytest

from tests.alternating import alternating
from tests.product import Product, running, side_by_side


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def copies(request, server, tmp_path_factory):
    home = tmp_path_factory.mktemp("copies")
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else ""
    with side_by_side(2, home, {"SOFRA_DATABASE_URL": url}) as copies:
        yield copies


def test_one_sender_s_simultaneous_messages_to_both_copies_are_all_applied(copies, venues_csv):
    copies[0].load(venues_csv)
    messages = ["Moda'da olsun", "kebap olsun", "ucuz olsun", "otoparklı olsun"]
    filters = {"neighbourhood": "Moda", "cuisines": ["kebap"], "price": ["cheap"], "features": ["parking"]}
    for sender in ("ada", "can", "ece"):
        with ThreadPoolExecutor() as pool:
            list(pool.map(Product.say, cycle(copies), repeat(sender), messages))
        assert copies[1].say(sender, "teşekkürler")[1]["filters"] == filters


def test_a_key_sent_to_both_copies_at_once_acts_once(copies, venues_csv):
    copies[0].load(venues_csv)
    copies[0].say("keyed", "Kadıköy'de yemek")
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda copy: copy.say("keyed", "başka", {"Idempotency-Key": "k"}), copies)
    assert first == second
    assert copies[1].say("keyed", "başka")[1]["acts"] == ["inform_more"]


def test_a_turn_that_the_gateway_gave_up_on_does_not_overwrite_a_later_one(copies, venues_csv):
    copies[0].load(venues_csv)
    copies[0].say("late", "Moda'da kebap")
    rasa = Product(None, None, copies[0].inner_port("rasa"))
    body = {"sender": "late", "message": "pizza olsun"}
    assert rasa.status("POST", "/webhooks/gateway/turn", body, {"X-Deadline": str(time.time() - 1)}) == 503
    assert copies[1].say("late", "teşekkürler")[1]["filters"]["cuisines"] == ["kebap"]


@pytest.mark.parametrize("copies", ["postgresql"], indirect=True)
def test_the_acceptance_conversations_pass_as_well_on_alternating_copies_as_on_sqlite(shared, copies, tmp_path):
    scripts, venues = shared / "acceptance/conversations.jsonl", shared / "acceptance/venues.csv"

    def failures(port):
        command = [sys.executable, shared / "acceptance/converse.py", scripts, "--venues", venues, "--port", str(port)]
        played = subprocess.run(command, capture_output=True, text=True)
        assert played.returncode in (0, 1), played.stderr
        print(played.stdout.splitlines()[-1])
        return set(re.findall(r"^FAIL (\S+):", played.stdout, re.MULTILINE))

    with running(tmp_path) as alone:
        alone.load(venues)
        expected = failures(alone.port)
    copies[0].load(venues)
    with alternating(copies) as port:
        assert failures(port) <= expected
