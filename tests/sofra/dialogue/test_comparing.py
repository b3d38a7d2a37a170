import pytest

from sofra.dialogue.answering import answer, pick
from sofra.dialogue.comparing import compare
from sofra.dialogue.searching import find

KOZ, SIS, DURUM, SUMAK, PLATE = "Köz Ocakbaşı", "Şiş & Şamata", "Dürüm 34", "Sumak Sofrası", "Blue Plate"


def test_two_venues_are_compared_on_price_and_rating(dialogue):
    assert dialogue.take(compare, SUMAK, DURUM) == [
        ("compare", {"name": DURUM, "other_names": [SUMAK], "price": "cheap", "other_price": "expensive"}),
        ("compare", {"name": DURUM, "other_names": [SUMAK], "rating": "average", "other_rating": "low"}),
    ]


def test_one_that_stands_alone_among_several_is_the_only_one(dialogue):
    assert dialogue.take(compare, SUMAK, KOZ, PLATE, topics=("price",)) == [
        ("compare_only", {"name": KOZ, "other_names": [SUMAK, PLATE], "price": "cheap", "other_price": "expensive"})
    ]


def test_equal_levels_are_told_apart_by_their_ratings(dialogue):
    assert dialogue.take(compare, SIS, KOZ, topics=("rating",)) == [
        ("compare", {"name": SIS, "other_names": [KOZ], "rating": "high", "other_rating": "high"}),
        ("recommend", {"name": KOZ, "reason": "best"}),
    ]


def test_an_unknown_value_is_not_compared(dialogue):
    assert dialogue.take(compare, KOZ, "Sır Mutfak", topics=("price",)) == [
        ("inform", {"name": KOZ, "price": "cheap"}),
        ("inform_unknown", {"name": "Sır Mutfak", "attribute": ["price"]}),
    ]


def test_a_comparison_with_one_venue_waits_for_the_other(dialogue):
    assert dialogue.take(compare, KOZ, topics=("price",)) == [("ask_venues", {})]
    assert dialogue.take(compare, SIS) == [
        ("compare", {"name": KOZ, "other_names": [SIS], "price": "cheap", "other_price": "average"})
    ]


def test_a_pick_says_why(dialogue):
    dialogue.take(find, places=("Moda",))
    assert dialogue.take(pick)[0] == ("recommend", {"name": PLATE, "reason": "best"})
    assert dialogue.take(pick, sort="cheapest")[0] == ("recommend", {"name": KOZ, "reason": "cheapest"})


def test_a_pick_by_a_feature_keeps_the_search(dialogue):
    dialogue.take(find, cuisines=("kebap",))
    dialogue.take(pick, features=("alcohol",))
    assert (dialogue.memory.focus, dialogue.memory.search.total) == ("sis", 4)


@pytest.mark.parametrize(
    ("singling_out", "focus"),
    [({"sort": "cheapest"}, "sis"), ({"prices": ("cheap",)}, "sis"), ({"prices": ("expensive",)}, "sumak")],
)
def test_a_question_may_single_out_a_compared_venue_by_its_property(dialogue, singling_out, focus):
    dialogue.take(compare, SUMAK, SIS)
    dialogue.take(answer, topics=("hours",), **singling_out)
    assert dialogue.memory.focus == focus


def test_two_that_share_the_best_level_stand_together(dialogue):
    assert dialogue.take(compare, KOZ, DURUM, SIS, topics=("price",)) == [
        ("compare", {"name": SIS, "other_names": [KOZ, DURUM], "price": "average", "other_price": "cheap"})
    ]


def test_all_that_is_unknown_of_a_venue_is_said_at_once(dialogue):
    assert ("inform_unknown", {"name": "Sır Mutfak", "attribute": ["price", "rating"]}) in dialogue.take(
        compare, KOZ, "Sır Mutfak"
    )


def test_picking_by_an_ordinal_describes_that_venue(dialogue):
    dialogue.take(find, cuisines=("kebap",))
    assert [(kind, slots["name"]) for kind, slots in dialogue.take(pick, "#2")] == [("inform", SIS)]
