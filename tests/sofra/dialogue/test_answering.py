import pytest

from sofra.dialogue.answering import answer
from sofra.dialogue.searching import find


@pytest.mark.parametrize(("reference", "focus"), [("#1", "koz"), ("#4", "sumak"), ("#last", "durum")])
def test_an_ordinal_counts_in_the_list_and_last_is_the_last_one_named(dialogue, reference, focus):
    dialogue.take(find, cuisines=("kebap",))
    dialogue.take(answer, reference)
    assert dialogue.memory.focus == focus


def test_a_description_claims_only_what_is_known(dialogue):
    assert dialogue.take(answer, "Sır Mutfak") == [
        ("inform", {"name": "Sır Mutfak", "region": ["Bebek", "Beşiktaş"], "cuisine": ["pizza"]})
    ]
    assert dialogue.take(answer, topics=("price",)) == [
        ("inform_unknown", {"name": "Sır Mutfak", "attribute": ["price"]})
    ]


def test_hours_come_with_whether_it_is_open_now(dialogue):
    assert dialogue.take(answer, "Şiş & Şamata", topics=("hours",)) == [
        ("inform_hours", {"name": "Şiş & Şamata", "hours": "pazartesi kapalı, salı-pazar 18:00-02:00"}),
        ("inform_closed", {"name": "Şiş & Şamata"}),
    ]


def test_features_are_told_apart_as_listed_or_not(dialogue):
    assert dialogue.take(answer, "Köz Ocakbaşı", features=("parking", "view")) == [
        ("inform", {"name": "Köz Ocakbaşı", "features": ["parking"]}),
        ("inform_unlisted", {"name": "Köz Ocakbaşı", "features": ["view"]}),
    ]


@pytest.mark.parametrize(("venues", "places"), [(["#2"], ()), ([], ("Bebek",)), (["Pizza Topacı"], ("Beşiktaş",))])
def test_a_shared_name_gets_a_question_whose_answer_resumes_the_request(dialogue, venues, places):
    options = ["Pizza Topacı (Caddebostan)", "Pizza Topacı (Bebek)"]
    assert dialogue.take(answer, "Pizza Topacı", topics=("phone",)) == [("ask_which", {"options": options})]
    assert dialogue.take(answer, *venues, places=places) == [
        ("inform_phone", {"name": "Pizza Topacı", "phone": "0212 000 00 08"})
    ]


def test_a_question_with_no_venue_waits_for_one(dialogue):
    assert dialogue.take(answer, topics=("rating",)) == [("ask_venue", {})]
    assert dialogue.take(answer, "Taş Fırın") == [("inform", {"name": "Taş Fırın", "score": 3.9})]


def test_an_unknown_name_is_not_taken_for_the_venue_in_focus(dialogue):
    dialogue.take(answer, "Taş Fırın")
    assert dialogue.take(answer, "Zümrüt", topics=("phone",)) == [("unknown_venue", {"name": "Zümrüt"})]


def test_an_echo_asks_the_last_question_of_another_venue(dialogue):
    dialogue.take(answer, "Köz Ocakbaşı", topics=("price",))
    assert dialogue.take(answer, "Taş Fırın", echoes=True) == [("inform", {"name": "Taş Fırın", "price": "average"})]
