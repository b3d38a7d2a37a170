import pytest

from sofra.turkish.numbers import read_rating


@pytest.mark.parametrize(
    ("text", "rating"),
    [("4,5", 4.5), ("4.25", 4.25), ("4'ten", 4), ("dördün", 4), ("Üç buçuğun", 3.5), ("dört nokta iki", 4.2)],
)
def test_a_rating_is_read_from_digits_or_words(text, rating):
    assert read_rating(text) == rating


@pytest.mark.parametrize("text", ["8", "45", "yüksek", ""])
def test_what_is_no_rating_is_not_guessed(text):
    assert read_rating(text) is None
