"""Scripted conversations and real data, played with the reference data's own checker."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from sofra.settings import ROOT
from tests.product import Product


def play(shared, product, scripts, venues, at_least):
    product.load(venues)
    with closing(sqlite3.connect(product.home / "sofra.db")) as database, database:
        database.execute("DELETE FROM bookings")  # Two batches may give their small venues the same id.
    command = [sys.executable, shared / "acceptance/converse.py", scripts, "--venues", venues]
    options = ["--port", str(product.port), "--at-least", str(at_least)]
    played = subprocess.run([*command, *options], capture_output=True, text=True)
    assert played.returncode == 0, played.stdout + played.stderr


@pytest.mark.parametrize(
    "kinds", [("book", "repair", "manage"), ("search", "refine", "venue", "compare", "chat")], ids="-".join
)
def test_the_acceptance_conversations_pass(shared, server, tmp_path, kinds):
    lines = (shared / "acceptance/conversations.jsonl").read_text(encoding="utf-8").splitlines()
    chosen = [line for line in lines if json.loads(line)["id"].startswith(kinds)]
    (tmp_path / "scripts.jsonl").write_text("\n".join(chosen), encoding="utf-8")
    play(shared, server, tmp_path / "scripts.jsonl", shared / "acceptance/venues.csv", at_least=98)


@pytest.mark.parametrize(
    "venues", sorted(ROOT.glob("tests/conversations/*/venues.csv")), ids=lambda path: path.parent.name
)
def test_our_own_conversations_pass(shared, server, venues):
    play(shared, server, venues.with_name("conversations.jsonl"), venues, at_least=92)


def test_other_assistants_requests_start_nothing_and_restaurant_ones_do(shared, product):
    conll = (shared / "data/xsid_tr_valid.conll").read_text(encoding="utf-8")
    started = {True: [], False: []}
    for number, (text, intent) in enumerate(re.findall(r"# text = (.*)\n# intent = (.*)", conll)):
        state = product.say(f"xsid-{number}", text)[1]
        started[intent == "BookRestaurant"].append("total" in state or "booking" in state)
    assert sum(started[False]) <= 0.1 * len(started[False])
    assert sum(started[True]) >= 0.85 * len(started[True])


def test_imported_places_are_found_at_once_with_nothing_made_up(shared, server):
    osm = shared / "data/osm"
    server.load(osm / "kadikoy_restaurants.geojson", "--areas", osm / "istanbul_districts.geojson")
    places = [
        feature["properties"] for feature in json.loads((osm / "kadikoy_restaurants.geojson").read_bytes())["features"]
    ]
    pizza = [place["name"] for place in places if place["name"] and "pizza" in (place["cuisine"] or "")]

    text, state = server.say("osm", "kadıköyde pizza yiyebileceğim bir yer var mı")
    assert sorted(venue["name"] for venue in state["venues"]) == sorted(pizza)
    nlg_port = next(command.split()[-1] for command in server.children().values() if "nlg_server" in command)
    names = [venue["name"] for venue in state["venues"][:3]]
    slots = {"other_names": names, "total": len(pizza), "region": ["Kadıköy"], "cuisine": ["pizza"]}
    requests = ({"act": {"type": "inform_all", "slots": slots}, "seed": seed} for seed in range(50))
    replies = [Product(None, None, int(nlg_port)).request("POST", "/generate", body)[1] for body in requests]
    assert any(text.startswith(reply["text"]) for reply in replies if reply["source"] == "neural")

    description, _ = server.say("osm", "ilki nasıl bir yer")
    assert state["venues"][0]["name"] in description
    assert not re.search("puan|fiyat|ucuz|pahalı|hesaplı", text + description)
