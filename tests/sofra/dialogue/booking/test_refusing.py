import pytest

GUEST = "[Ada Ak](guest) 0532 555 01 02"


@pytest.mark.parametrize(
    ("venue", "details", "refusal", "dropped", "offer"),
    [
        ("Köz", "bugün 20:00 4 kişi", "refuse_closed_day", "date", ("offer_date", {"date": "2 Mart Salı"})),
        ("Köz", "dün 20:00 4 kişi", "refuse_past_date", "date", ("offer_date", {"date": "2 Mart Salı"})),
        ("Köz", "1 Eylül 20:00 4 kişi", "refuse_far_date", "date", ("offer_date", {"date": "30 Mayıs Pazar"})),
        ("Köz", "30 Şubat 20:00 4 kişi", "refuse_no_such_date", "date", ("refuse_no_such_date", {"date": "30 Şubat"})),
        (
            "Köz",
            "yarın 22:45 4 kişi",
            "refuse_near_closing",
            "time",
            ("offer_times", {"times": ["21:30", "22:00", "22:30"]}),
        ),
        ("Seher", "bugün 11:00 4 kişi", "refuse_past_time", "time", ("offer_times", {"times": ["13:00", "13:30"]})),
        (
            "Seher",
            "yarın dokuzda 4 kişi",
            "refuse_closed_time",
            "time",
            ("offer_times", {"times": ["08:30", "09:00", "09:30"]}),
        ),
        ("Köz", "yarın 20:00 25 kişi", "refuse_party", "party_size", ("refuse_party", {"count": 20})),
        (
            "Tabure",
            "yarın 20:00 6 kişi",
            "refuse_party",
            "party_size",
            ("offer_venue", {"name": "Köz", "time": "20:00"}),
        ),
    ],
)
def test_only_the_value_at_fault_is_dropped_with_its_reason_and_an_offer(
    diner, venue, details, refusal, dropped, offer
):
    state = diner.say(f"[{venue}](venue) {details} {GUEST}", "book")
    assert refusal in state
    assert state[offer[0]] == offer[1]
    assert state["asking"] == [dropped]
    assert {"date", "time", "party_size", "name", "phone"} - state["booking"].keys() == {dropped}


@pytest.mark.parametrize(
    ("reply", "intent", "time"),
    [("olur", "affirm", "22:30"), ("[ilki](reference:1)", "ask_venue", "21:30"), ("erken olanı", "pick", "21:30")],
)
def test_an_offered_time_is_taken_by_a_yes_or_its_place_and_then_read_back(diner, reply, intent, time):
    diner.say(f"[Köz](venue) yarın 22:45 4 kişi {GUEST}", "book")
    state = diner.say(reply, intent)
    assert (state["booking"]["time"], state["asking"]) == (time, ["confirmation"])


def test_a_full_venue_offers_a_similar_one_with_the_same_table(diner):
    diner.another().book("Tabure", "yarın 19:30 4 kişi")
    assert "refuse_full_time" in diner.say(f"[Tabure](venue) yarın 20:00 2 kişi {GUEST}", "book")
    booking = diner.say("olur", "affirm")["booking"]
    assert (booking["venue_id"], booking["time"], booking["party_size"]) == ("koz", "20:00", 2)


def test_a_day_with_no_table_is_refused_before_a_time_is_asked(diner):
    diner.another().book("Tabure", "yarın 19:30 4 kişi")
    state = diner.say("[Tabure](venue) yarın 2 kişi", "book")
    assert (state["acts"], state["offer_date"]) == (["refuse_full_day", "offer_date"], {"date": "3 Mart Çarşamba"})


def test_a_table_that_goes_between_the_yes_and_the_write_is_refused(diner):
    diner.say(f"[Tabure](venue) yarın 20:00 2 kişi {GUEST}", "book")
    diner.before_submitting = lambda: diner.another().book("Tabure", "yarın 19:30 4 kişi")
    state = diner.say("evet", "affirm")
    assert (state["acts"][0], state["booking"]["status"]) == ("refuse_full_time", "draft")


def test_a_venue_without_seats_gets_its_phone_and_the_visit_is_kept_for_the_next(diner):
    assert diner.say("[Büfe 8](venue) yarın 20:00 4 kişi", "book")["acts"] == ["cannot_book", "inform_phone"]
    assert diner.say("[Köz](venue) ayırt o zaman", "book")["asking"] == ["name"]


def test_a_kind_of_venue_is_searched_among_those_with_the_table(diner):
    state = diner.say("[kebapçıda](cuisine:kebap) yarın 13:00 2 kişi", "book")
    assert state["filters"]["table"] == {"date": "2027-03-02", "time": "13:00", "party_size": 2}
    assert (state["total"], state["booking"]["venue_id"]) == (1, "koz")
