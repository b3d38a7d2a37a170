import pytest


@pytest.fixture
def codes(diner):
    return [diner.book("Köz", "yarın 20:00 4 kişi")["code"], diner.book("Baykuş", "cuma 21:00 2 kişi")["code"]]


@pytest.mark.parametrize(
    "answer", ["[ikincisi](reference:2)", "cuma günkü", "[Baykuş](venue)", "baykuştaki", "dokuzdaki"]
)
def test_of_two_bookings_the_diner_is_asked_which(diner, codes, answer):
    assert diner.say("iptal et", "cancel_booking")["asking"] == ["booking"]
    booking = diner.say(answer)["booking"]
    assert (booking["code"], booking["status"]) == (codes[1], "confirmed")
    assert diner.say("evet", "affirm")["booking"]["status"] == "cancelled"


def test_a_change_waits_for_the_answer_to_which(diner, codes):
    assert diner.say("rezervasyonu 6 kişi yap", "change_booking")["asking"] == ["booking"]
    booking = diner.say("yarınki")["booking"]
    assert (booking["code"], booking["party_size"], booking["time"]) == (codes[0], 6, "20:00")


def test_a_day_points_at_the_booking_that_has_it_and_else_is_the_new_day(diner, codes):
    booking = diner.say("cuma rezervasyonumu pazara al", "change_booking")["booking"]
    assert (booking["code"], booking["date"]) == (codes[1], "2027-03-07")


def test_a_cancellation_that_fits_no_booking_is_not_read_back_for_another(diner):
    diner.book("Köz", "yarın 20:00 4 kişi")
    assert diner.say("pazar günkü rezervasyonu iptal et", "cancel_booking")["asking"] == ["booking"]


def test_all_are_cancelled_one_read_back_at_a_time(diner, codes):
    diner.say("hepsini iptal et", "cancel_booking")
    assert diner.say("evet", "affirm")["acts"] == ["cancelled", "confirm_cancel"]
    assert "booking_kept" in diner.say("hayır", "deny")
    assert [booking["code"] for booking in diner.say("listele", "list_bookings")["bookings"]] == codes[1:]


def test_a_change_that_cannot_be_had_leaves_the_booking(diner):
    old = diner.book("Tabure", "yarın 19:00 2 kişi")
    assert "refuse_closed_time" in diner.say("saat 22:00 yap", "change_booking")
    diner.say("boş ver", "give_up")
    assert diner.say("listele", "list_bookings")["bookings"] == [old]


def test_a_change_does_not_turn_one_booking_into_a_copy_of_another(diner):
    mine = [diner.book("Köz", f"{day} 20:00 4 kişi") for day in ("yarın", "cuma")]
    diner.say("cuma rezervasyonumu değiştir", "change_booking")
    assert diner.say("yarın olsun")["acts"] == ["already_booked", "ask_change"]
    assert diner.say("listele", "list_bookings")["bookings"] == mine
    booking = diner.say("cumartesi olsun")["booking"]
    assert (booking["code"], booking["date"]) == (mine[1]["code"], "2027-03-06")


def test_a_booking_s_own_seats_do_not_stand_in_the_way_of_its_change(diner):
    diner.book("Tabure", "yarın 19:00 4 kişi")
    diner.say("yarım saat ertele", "change_booking")
    assert diner.say("evet", "affirm")["booking"]["time"] == "19:30"


def test_a_correction_just_after_booking_changes_that_booking(diner):
    code = diner.book("Köz", "yarın 20:00 4 kişi")["code"]
    assert diner.say("pardon beş kişiyiz")["booking"]["code"] == code


def test_another_s_code_does_nothing_without_their_phone(diner, codes):
    stranger = diner.another()
    state = stranger.say(f"{codes[0]} iptal et", "cancel_booking")
    assert (state["asking"], state.get("booking")) == (["phone"], None)
    assert stranger.say("0532 555 99 99")["acts"] == ["booking_not_found"]
    stranger.say(f"{codes[0].lower()} iptal et", "cancel_booking")
    assert stranger.say("0532 555 01 02")["acts"] == ["booking_found", "confirm_cancel"]


def test_a_booking_that_the_restaurant_cancels_ends_its_change(diner, codes):
    diner.say("yarınki rezervasyonu 6 kişi yap", "change_booking")
    diner.desk.cancel(codes[0], None, "", diner.now)
    assert diner.say("listele", "list_bookings")["acts"] == ["cancelled_by_venue", "inform_booking"]
    assert not diner.slots["draft"]


@pytest.mark.parametrize(
    ("reply", "intent", "act"),
    [
        ("değiştir", "change_booking", "changed"),
        ("değiştirmek istediğim şey başka", "change_booking", "ask_change"),
        ("iptal", "cancel_booking", "booking_kept"),
        ("iptal edelim en iyisi", "cancel_booking", "confirm_cancel"),
    ],
)
def test_a_reply_to_a_change_s_read_back(diner, reply, intent, act):
    diner.book("Köz", "yarın 20:00 4 kişi")
    diner.say("saat 21:00 yap", "change_booking")
    assert diner.say(reply, intent)["acts"] == [act]


def test_the_answer_to_which_may_give_the_new_value(diner, codes):
    diner.say("saatini değiştirmek istiyorum", "change_booking")
    booking = diner.say("[Baykuş](venue) olanı 19:00 yapalım")["booking"]
    assert (booking["code"], booking["time"]) == (codes[1], "19:00")


@pytest.mark.parametrize(
    ("reply", "intent"),
    [
        *(
            (text, "cancel_booking")
            for text in ("saat 20:00 olanı iptal et", "akşamkini iptal et", "diğerini iptal et")
        ),
        *((text, "cancel_booking") for text in ("[ikincisini](reference:2) iptal et", "nasıl iptal ederim")),
        *((text, "cancel_booking") for text in ("pazar günküyü iptal et", "bir kişiyi iptal et", "hepsini iptal et")),
        ("[Seher](venue) rezervasyonunu iptal et", "cancel_booking"),
        ("evet dokuza alalım", "inform"),
        ("tamam 3 kişi olsun", "inform"),
    ],
)
def test_nothing_but_a_yes_to_this_very_booking_cancels_it(diner, reply, intent):
    code = diner.book("Köz", "yarın 13:00 4 kişi")["code"]
    diner.book("Köz", "yarın 20:00 4 kişi")
    diner.say(f"{code} iptal", "cancel_booking")
    diner.say(reply, intent)
    assert len(diner.bookings.upcoming("ada", diner.now)) == 2


@pytest.mark.parametrize(("message", "intent"), [("iptal et", "cancel_booking"), ("6 kişi yap", "change_booking")])
def test_a_yes_does_not_act_on_a_booking_that_another_device_has_changed_since(diner, message, intent):
    code, other = diner.book("Köz", "yarın 20:00 4 kişi")["code"], diner.another()
    diner.say(message, intent)
    other.say(f"{code} 0532 555 01 02 saat 21:00 yap", "change_booking")
    changed = other.say("evet", "affirm")["booking"]
    state = diner.say("evet", "affirm")
    assert (state["inform_booking"]["time"], state["bookings"]) == ("21:00", [changed])
