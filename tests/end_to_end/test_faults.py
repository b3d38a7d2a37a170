"""What Rasa would hide, and what happens when a process dies."""

import json
import os
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.product import WEBHOOK, Product, frozen, until

SEARCH = {"neighbourhood": "Moda", "cuisines": ["kebap"]}


def test_a_turn_that_a_silent_server_fails_is_a_503_and_changes_nothing(product, say, request):
    say("Moda'da kebap")
    with frozen(product.pid("nlg")), ThreadPoolExecutor() as pool:
        turn = pool.submit(product.status, "POST", WEBHOOK, {"sender": request.node.name, "message": "pizza olsun"})
        assert product.request("GET", "/health") == (503, {"error": "not ready: nlg"})
        assert turn.result() == 503
    assert say("teşekkürler")[1]["filters"] == SEARCH


def test_a_killed_action_server_fails_a_turn_whole_and_alone_is_started_again(product, say, request):
    say("Moda'da kebap")
    others = {service: product.pid(service) for service in ("rasa", "nlg")}
    os.kill(product.pid("actions"), signal.SIGKILL)
    assert product.status("POST", WEBHOOK, {"sender": request.node.name, "message": "pizza olsun"}) == 503
    until(product.is_healthy)
    assert say("teşekkürler")[1]["filters"] == SEARCH
    assert {service: product.pid(service) for service in others} == others
    assert "Restarting: the action server was killed by SIGKILL" in product.logs()


def test_a_conversation_that_cannot_be_read_is_not_begun_anew(product, say, request):
    say("Moda'da kebap")
    with closing(sqlite3.connect(product.home / "sofra.db", isolation_level=None)) as database:
        database.execute("ALTER TABLE conversations RENAME COLUMN events TO hidden")
        status = product.status("POST", WEBHOOK, {"sender": request.node.name, "message": "pizza olsun"})
        database.execute("ALTER TABLE conversations RENAME COLUMN hidden TO events")
    assert status == 503
    assert say("teşekkürler")[1]["filters"] == SEARCH


def test_rasa_s_own_api_and_rest_channel_are_off(product):
    rasa = Product(None, None, product.inner_port("rasa"))
    assert [rasa.status("GET", path) for path in ("/status", "/conversations/ada/tracker")] == [404, 404]
    assert rasa.status("POST", WEBHOOK, {"message": "merhaba"}) == 404


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_rasa_is_told_to_send_no_telemetry(product):
    assert b"RASA_TELEMETRY_ENABLED=false" in Path(f"/proc/{product.pid('rasa')}/environ").read_bytes().split(b"\0")


def test_a_request_is_logged_under_its_id_by_its_route_and_not_its_address(product):
    with product.response("GET", "/api/venues/koz?sender=ece-ak") as response:
        identifier = response.headers["X-Request-Id"]
    [line] = until(lambda: [json.loads(line) for line in product.logs().splitlines() if identifier in line])
    assert (line["method"], line["status"], "koz" in line["route"]) == ("GET", response.status, False)
    assert "ece-ak" not in product.logs()
