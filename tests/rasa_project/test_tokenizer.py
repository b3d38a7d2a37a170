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


TYPED = st.text(st.characters(exclude_categories=())) | st.text("modaİıIn 24.,:'’_?\u0307\0")


@given(TYPED)
def test_no_letter_or_digit_is_lost_and_no_token_is_blank(text):
    words = [token.text for token in split(text)]
    assert list(filter(str.isalnum, "".join(words))) == list(filter(str.isalnum, text))
    assert all(word and word == word.strip() for word in words)


@given(TYPED, TYPED)
def test_a_line_is_split_the_same_whatever_stands_on_the_next(first, second):
    apart = [token.text for line in (first, second) for token in split(line)]
    assert [token.text for token in split(f"{first}\n{second}")] == apart
