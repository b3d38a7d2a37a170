import json
import logging
import sqlite3
from contextvars import copy_context

import pytest

from sofra.logs import JsonLines, request_id


@pytest.fixture
def record():
    """Of a library that quotes a diner, both in its words and in its error."""
    try:
        try:
            raise sqlite3.OperationalError("database is locked")
        except sqlite3.Error as cause:
            raise ValueError("Ece Ak \ud800") from cause
    except ValueError as error:
        return logging.LogRecord("rasa.core", logging.ERROR, "a/b.py", 7, "of %s", ("Ece",), (None, error, None), "run")


def test_a_library_s_error_is_logged_by_its_place_and_type_without_its_words(record):
    context = copy_context()
    context.run(request_id.set, "r1")
    text = context.run(JsonLines().format, record)
    line = json.loads(text)
    assert "Ece" not in text
    assert (line["request_id"], line["level"], line["at"]) == ("r1", "error", "b.py:7 run")
    assert [(error["type"], error.get("message")) for error in line["errors"]] == [
        ("ValueError", None),
        ("OperationalError", "database is locked"),
    ]


def test_the_operator_can_ask_for_the_words(record, monkeypatch):
    monkeypatch.setenv("SOFRA_LOG_DETAILS", "1")
    line = json.loads(JsonLines().format(record))
    assert (line["message"], line["errors"][0]["message"]) == ("of Ece", "Ece Ak ?")
