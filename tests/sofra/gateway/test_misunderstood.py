import pytest

from sofra.gateway import misunderstood
from sofra.storage.misunderstood import most_frequent
from tests.guarded import Echo, client, gateway
from tests.product import WEBHOOK


@pytest.mark.parametrize(
    ("state", "message", "kept"),
    [
        ({"acts": ["not_understood"]}, "hımm 0532 555 01 02", [("hımm #", 1)]),
        ({"acts": ["inform_demo", "ask_intent"], "asking": ["date"]}, "hımm", [("hımm", 1)]),
        ({"acts": ["greeting"], "venues": ["not_understood"]}, '"acts":["not_understood"]', []),
        ({"acts": ["not_understood", "ask_name"], "asking": ["name"]}, "Zeynep Işık", []),
        ({"acts": ["not_understood"]}, "/affirm", []),
    ],
)
def test_only_a_diner_s_own_words_that_were_not_understood_are_kept(monkeypatch, database, state, message, kept):
    monkeypatch.setattr(misunderstood, "shared_database", lambda: database)
    reply = client(gateway(monkeypatch, Echo(**state))).post(WEBHOOK, json={"sender": "a", "message": message})
    assert (reply.status_code, most_frequent(database)) == (200, kept)


def test_a_failure_to_keep_one_is_logged_without_the_message(monkeypatch, database, caplog):
    monkeypatch.setattr(misunderstood, "shared_database", lambda: database)
    database.execute("DROP TABLE misunderstood")
    browser = client(gateway(monkeypatch, Echo(acts=["not_understood"])))
    assert browser.post(WEBHOOK, json={"sender": "a", "message": "hımm"}).status_code == 200
    assert "could not be kept" in caplog.text
    assert "hımm" not in caplog.text
