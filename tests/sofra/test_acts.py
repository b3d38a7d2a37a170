import pytest

from sofra.acts import Act, InvalidAct, validate

PAIR = {"name": "A", "other_names": ["B"]}


@pytest.mark.parametrize(
    ("act_type", "slots", "named"),
    [
        ("sing", {}, "sing"),
        ("inform", {}, "name"),
        ("inform", {"name": " "}, "name"),
        ("inform", {"name": ["A", "B"]}, "name"),
        ("inform", {"name": "A", "colour": "red"}, "colour"),
        ("inform", {"name": "A", "price": "free"}, "price"),
        ("inform", {"name": "A", "score": 7}, "score"),
        ("inform", {"name": "A", "region": []}, "region"),
        ("inform_not", {}, "region"),
        ("inform_not", {"open_now": False}, "open_now"),
        ("inform_not", {"near": "A", "near_user": True}, "near_user"),
        ("inform_all", {"other_names": ["A", "B"], "count": 3}, "count"),
        ("inform_all", {"other_names": ["A", "B"], "total": 2}, "total"),
        ("cancelled", {"name": "A", "date": "5 Mart Cuma"}, "time"),
        ("refuse_full_time", {"name": "A", "time": "20:00", "party_size": 0}, "party_size"),
        ("offer_times", {"times": ["18:00", "18:30", "19:00", "19:30", "20:00"]}, "times"),
        ("compare", PAIR | {"price": "cheap"}, "other_price"),
        ("compare", PAIR | {"price": "cheap", "other_rating": "low"}, "rating"),
        ("compare_only", PAIR | {"price": "cheap", "other_price": "cheap"}, "other_price"),
    ],
)
def test_an_invalid_act_is_refused_by_the_name_of_its_fault(act_type, slots, named):
    with pytest.raises(InvalidAct, match=named):
        validate(Act(act_type, slots))
