import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_project.importer import read_examples
from rasa_project.nlu.entity_extractor import CrfEntityExtractor
from rasa_project.nlu.tagging import tokens_in
from rasa_project.nlu.tokenizer import split
from sofra.acts import FEATURES
from sofra.dialogue.details import request_in
from sofra.dialogue.memory import Memory
from sofra.dialogue.request import Request
from sofra.settings import DATA
from sofra.turkish.letters import folded_words
from tests.bookings import NOW

VALUES = {
    "price": {"cheap", "average", "expensive", "not_expensive", "not_cheap", "cheaper", "pricier"},
    "rating": {"low", "average", "high", "not_low"},
    "feature": set(FEATURES),
    "drop": {"price", "rating", "cuisine", "place", "open_now", *FEATURES},
    "sort": {"best", "cheapest", "nearest"},
    "reference": {*"12345", "last", "focus", "first_two", "all"},
    "topic": {"price", "rating", "cuisine", "address", "phone", "hours", "features"},
}


def examples(folder):
    return read_examples(map(str, sorted((DATA / folder).glob("*.yml")))).training_examples


def parse(agent, text):
    return asyncio.run(agent.parse_message(text))


def test_every_label_is_one_that_the_actions_understand():
    assert set(CrfEntityExtractor.get_default_config()["closed_entities"]) == set(VALUES)
    for example in examples("nlu"):
        for entity in example.get("entities", []):
            assert entity["value"] in VALUES.get(entity["entity"], {entity["value"]}), example.get("text")
            assert tokens_in(split(example.get("text")), entity).stop, example.get("text")


def test_no_test_sentence_is_trained_on():
    def texts(folder):
        return {" ".join(folded_words(example.get("text"))) or example.get("text") for example in examples(folder)}

    assert not texts("nlu") & texts("nlu_test")


@pytest.mark.parametrize(
    ("text", "request_"),
    [
        ("ÜSKÜDARDA BALIKÇI LAZIM", Request(places=("Üsküdar",), cuisines=("deniz ürünleri",))),
        ("beyoglnda lahmcun", Request(places=("Beyoğlu",), cuisines=("lahmacun",))),
        ("Sivas'ta pahalı olmayan bir yer", Request(places=("Sivas",), prices=("not_expensive",))),
        ("mantı ve pide olmasın", Request(not_cuisines=("mantı", "pide"))),
        ("kahvaltı veren bir kafe bul", Request(cuisines=("kahvaltı",))),
        ("puanı en az 4,3 olsun", Request(min_rating=4.3)),
        ("Lizbon'da pizzacı arıyorum", Request(places=("Lizbon",), cuisines=("pizza",))),
        ("orta fiyatlı ve otoparklı olsun", Request(prices=("average",), features=("parking",))),
    ],
)
def test_a_search_is_understood(agent, text, request_):
    parsed = parse(agent, text)
    assert (
        parsed["intent"]["name"],
        request_in(text, parsed["entities"], Memory(), NOW).but(rest="", details=None),
    ) == (
        "search",
        request_,
    )


def test_a_message_without_words_is_not_guessed_at(agent):
    assert parse(agent, "🙃🙃")["intent"]["name"] == "nlu_fallback"


@settings(max_examples=200)
@given(st.text(min_size=1).filter(str.strip) | st.text("aeıkldn'’ .,4?", min_size=1).filter(str.strip))
def test_any_text_is_parsed_into_a_request(agent, text):
    parsed = parse(agent, text)
    assert isinstance(request_in(parsed["text"], parsed["entities"], Memory(), NOW), Request)
