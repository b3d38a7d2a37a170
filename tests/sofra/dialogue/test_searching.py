from sofra.catalogue.filters import Filters
from sofra.dialogue.searching import accept_offer, find, show_more, start_over

KEBAP = {"cuisines": ("kebap",)}


def test_several_matches_are_counted_and_the_first_three_named(dialogue):
    names = ["Köz Ocakbaşı", "Şiş & Şamata", "Dürüm 34"]
    assert dialogue.take(find, places=("Moda",), **KEBAP) == [
        ("inform_all", {"other_names": names, "total": 4, "region": ["Moda"], "cuisine": ["kebap"]})
    ]
    assert [button["title"] for button in dialogue.turn.buttons] == [*names, "Başka"]


def test_the_only_match_is_spoken_with_every_filter_and_becomes_the_focus(dialogue):
    dialogue.take(find, **KEBAP)
    assert dialogue.take(find, features=("parking",)) == [
        ("inform_only", {"name": "Köz Ocakbaşı", "cuisine": ["kebap"], "features": ["parking"]})
    ]
    assert dialogue.memory.focus == "koz"


def test_a_new_place_replaces_the_whole_old_place(dialogue):
    dialogue.take(find, places=("Kadıköy", "Moda"))
    dialogue.take(find, places=("İzmir",))
    assert dialogue.memory.search.filters == Filters(city="İzmir")


def test_two_places_get_a_question_and_the_rest_is_kept(dialogue):
    assert dialogue.take(find, places=("Moda", "Bebek"), **KEBAP) == [("ask_which", {"options": ["Moda", "Bebek"]})]
    dialogue.take(find, places=("Moda",))
    assert dialogue.memory.search.filters == Filters(neighbourhood="Moda", **KEBAP)


def test_a_place_that_the_catalogue_lacks_matches_nothing(dialogue):
    assert dialogue.take(find, places=("Paris",), **KEBAP) == [
        ("inform_not", {"region": ["Paris"], "cuisine": ["kebap"]}),
        ("offer_without", {"count": 4, "attribute": ["place"]}),
    ]


def test_a_detail_is_given_up_before_the_place(dialogue):
    acts = dialogue.take(find, places=("Caddebostan",), cuisines=("pide",), prices=("cheap",))
    assert acts[1] == ("offer_without", {"count": 1, "attribute": ["price"]})
    assert dialogue.take(accept_offer)[0][1]["name"] == "Taş Fırın"


def test_an_empty_neighbourhood_is_widened_to_its_district(dialogue):
    assert dialogue.take(find, places=("Caddebostan",), **KEBAP)[1] == (
        "offer_region",
        {"count": 4, "region": ["Kadıköy"]},
    )
    dialogue.take(accept_offer)
    assert dialogue.memory.search.filters == Filters(district="Kadıköy", **KEBAP)


def test_venues_left_out_for_an_unknown_value_are_offered_with_no_claim(dialogue):
    acts = dialogue.take(find, places=("Bebek",), prices=("cheap",))
    assert acts[1] == ("offer_unknown", {"count": 1, "attribute": ["price"]})
    assert dialogue.take(accept_offer) == [("inform_more", {"other_names": ["Sır Mutfak"]})]


def test_more_names_the_next_venues_and_then_says_there_are_none(dialogue):
    dialogue.take(find, **KEBAP)
    assert dialogue.take(show_more) == [("inform_more", {"other_names": ["Sumak Sofrası"]})]
    assert dialogue.memory.results == ("sumak", "koz", "sis", "durum")
    assert dialogue.take(show_more) == [("no_more", {})]


def test_near_me_with_no_location_asks_for_a_place(dialogue):
    assert dialogue.take(find, near_me=True, **KEBAP) == [("ask_place", {})]


def test_near_a_venue_carries_its_pronunciation(dialogue):
    [(_, slots)] = dialogue.take(find, "Blue Plate", prices=("cheap",))
    assert (slots["near"], slots["other_names"]) == (["Blue Plate"], ["Dürüm 34", "Köz Ocakbaşı"])
    assert dialogue.turn.pronunciations == {"Blue Plate": "blu pleyt"}


def test_a_wish_that_cannot_be_checked_is_told(dialogue):
    acts = dialogue.take(find, wishes=("canlı müzik",), **KEBAP)
    assert [kind for kind, _ in acts] == ["cannot_filter", "inform_all"]


def test_starting_over_forgets_the_search(dialogue):
    dialogue.take(find, places=("Moda",), prices=("cheap",))
    dialogue.take(start_over, cuisines=("pizza",))
    assert dialogue.memory.search.filters == Filters(cuisines=("pizza",))


def test_nearby_is_around_the_venue_in_focus_when_the_diner_s_location_is_unknown(dialogue):
    dialogue.take(find, cuisines=("meze",))
    dialogue.take(find, nearby=True)
    assert dialogue.memory.search.filters == Filters(near="plate")


def test_an_unknown_landmark_is_told_and_the_rest_is_kept(dialogue):
    assert dialogue.take(find, "Saat Kulesi", **KEBAP) == [
        ("unknown_venue", {"name": "Saat Kulesi"}),
        ("ask_search", {}),
    ]
    assert dialogue.memory.search.filters == Filters(**KEBAP)
