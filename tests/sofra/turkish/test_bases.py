import pytest

from sofra.turkish.bases import bases


@pytest.mark.parametrize(
    ("word", "base"),
    [
        ("kadikoyde", "kadikoy"),
        ("beyoglundakilerden", "beyoglu"),
        ("modadayim", "moda"),
        ("bebege", "bebek"),
        ("kebabi", "kebap"),
        ("kebapcilari", "kebap"),
        ("lokantasininki", "lokantasi"),
    ],
)
def test_a_base_is_found_under_its_suffixes(word, base):
    assert base in bases(word)


def test_an_ending_that_is_no_suffix_stays():
    assert "van" not in bases("vanilya")
    assert "kars" not in bases("karsiya")
