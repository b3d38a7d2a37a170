from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_project.nlu.tokenizer import split
from rasa_project.nlu.words import plain_form


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("KADIKÖY’DE ucuz, İYİ yer?", ["kadikoyde", "ucuz", "", "iyi", "yer", ""]),
        ("4,5'ten yüksek", ["45ten", "yuksek"]),
        ("Moda dan 2. sinin", ["modadan", "2sinin"]),
        ("pide de olur ya da mantı", ["pide", "de", "olur", "ya", "da", "manti"]),
        ("çoook açım 🍕", ["cok", "acim"]),
    ],
)
def test_a_word_keeps_its_suffix_however_it_is_typed(text, words):
    assert [plain_form(token.text) for token in split(text)] == words


@given(st.text())
def test_tokens_are_pieces_of_the_text_in_order(text):
    tokens = split(text)
    assert all(text[token.start : token.end] == token.text for token in tokens)
    assert all(before.end <= after.start for before, after in pairwise(tokens))
