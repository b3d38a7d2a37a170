import pytest

from rasa_project.nlu.cues import cues_of
from rasa_project.nlu.words import Reader, Vocabulary

VOCABULARY = Vocabulary({"onayliyorum": "onayla", "olmasin": "ol", "fiyatli": "fiyat"}, frozenset({"kabak", "fiyat"}))


@pytest.mark.parametrize(
    ("typed", "plain"),
    [("olmasn", "olmasin"), ("kadikyde", "kadikoyde"), ("kabak", "kabak"), ("onaylamıyorum", "onaylamiyorum")],
)
def test_typos_are_mended_but_real_and_negative_words_are_not(catalogue, typed, plain):
    assert Reader(VOCABULARY).read([typed], catalogue.gazetteer)[0].plain == plain


def test_an_unseen_word_gets_its_root_from_the_dictionary():
    assert VOCABULARY.stem("fiyatlandirmasi") == "fiyat"


def test_a_verbal_noun_is_not_a_negation():
    words = ["olmasin", "sevmiyorum", "olmayan", "degil", "olmasi", "olmasina", "yemek"]
    assert ["negative" in cues_of(word) for word in words] == [True] * 4 + [False] * 3
