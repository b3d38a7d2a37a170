import unicodedata

import pytest

from sofra.turkish.letters import capitalize, fold, lower, name_key, upper


def test_dotted_and_dotless_i_keep_their_own_case():
    assert lower("IŞIK İZMİR") == "ışık izmir"
    assert upper("ışık izmir") == "IŞIK İZMİR"
    assert capitalize("italyan Mutfağı") == "İtalyan Mutfağı"


@pytest.mark.parametrize(
    "typed",
    ["Kadıköy'de", "KADIKÖY’DE", "kadikoyde", "Kadıköy´de", "KADİKOYDE", unicodedata.normalize("NFD", "Kadıköy'de")],
)
def test_every_way_of_typing_a_word_folds_alike(typed):
    assert fold(typed) == "kadikoyde"


def test_a_name_key_ignores_spacing_and_punctuation():
    assert name_key("Rumeli Hisarı") == name_key("rumeli-hisari") == "rumelihisari"
