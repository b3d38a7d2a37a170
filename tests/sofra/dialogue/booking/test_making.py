import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


def test_only_what_is_missing_is_asked_for_in_any_order(diner):
    assert diner.say("dört kişilik masa", "book")["asking"] == ["venue"]
    assert diner.say("sekizde")["asking"] == ["venue"]
    assert diner.say("[Köz](venue)", "ask_venue")["asking"] == ["date"]
    assert diner.say("cuma")["asking"] == ["name"]
    assert diner.say("0532 555 01 02")["asking"] == ["name"]
    assert diner.say("ada ak", "out_of_scope")["confirm_booking"] == {
        "name": "Köz",
        "date": "5 Mart Cuma",
        "time": "20:00",
        "party_size": 4,
        "guest": "Ada Ak",
        "phone": "0532 555 01 02",
    }


def test_the_next_booking_remembers_the_guest_and_nothing_else(diner):
    diner.book("Köz", "yarın 20:00 4 kişi, [fıstık alerjim var](note),")
    booking = diner.say("[Baykuş](venue) masa", "book")["booking"]
    assert booking.keys() == {"status", "venue_id", "venue_name", "name", "phone"}


@pytest.mark.parametrize(
    ("answer", "intent", "name"),
    [
        ("Cuma Yıldız", "inform", "Cuma Yıldız"),
        ("tabii, ismail er adına olsun", "inform", "İsmail Er"),
        ("Zümrüdüanka Okyanusoğlu", "search", "Zümrüdüanka Okyanusoğlu"),
        ("Sean O'Neil", "out_of_scope", "Sean O'Neil"),
        ("adim [omer faruk](guest) sen", "inform", "Omer Faruk Sen"),
        ("Hovsep [Terziyan](guest) diye not alın", "inform", "Hovsep Terziyan"),
        ("ben Satılmış Özdoğan evladım", "nlu_fallback", "Satılmış Özdoğan"),
        ("yağmur şen", "inform", "Yağmur Şen"),
        ("babamın adına olsun, cemil kal", "inform", "Cemil Kal"),
        ("bilmiyorum", "nlu_fallback", None),
        ("cuma olsun", "inform", None),
        ("adresi ne", "ask_venue", None),
        ("teşekkürler", "thanks", None),
    ],
)
def test_an_answer_is_the_name_only_if_it_looks_like_one(diner, answer, intent, name):
    diner.say("[Köz](venue) yarın sekizde dört kişi", "book")
    assert diner.say(answer, intent)["booking"].get("name") == name


@pytest.mark.parametrize(
    ("correction", "changed"),
    [
        ("evet ama dokuzda", {"time": "21:00"}),
        ("hayır 9 olsun", {"time": "21:00"}),
        ("hayır 5 olsun", {"party_size": 5}),
        ("bir kişi daha geliyor", {"party_size": 5}),
        ("4 değil 3", {"party_size": 3}),
        ("sekiz değil yedi", {"time": "19:00"}),
        ("kişi sayısını da altı yapın", {"party_size": 6}),
        ("sekiz çok geç oluyor, yedi yapalım", {"time": "19:00"}),
        ("bi hafta sonraya al", {"date": "2027-03-09"}),
        ("yarım saat erken olsun", {"time": "19:30"}),
        ("yarın değil cuma", {"date": "2027-03-05"}),
        ("[Doğrusu](guest) 0532 555 01 03", {"phone": "0532 555 01 03"}),
        ("bir kişinin fıstık alerjisi var", {"note": "bir kişinin fıstık alerjisi var"}),
        ("bebek arabasıyla geleceğiz", {"note": "bebek arabasıyla geleceğiz"}),
    ],
)
def test_a_correction_changes_its_value_alone_and_is_read_back(read_back, correction, changed):
    before = read_back.say("merhaba", "greet")["booking"]
    state = read_back.say(correction)
    assert (state["booking"], state["asking"]) == (before | changed, ["confirmation"])


@pytest.mark.parametrize(
    ("reply", "intent", "is_booked"),
    [
        ("evet, sorun yok", "affirm", True),
        ("tamamdır çok sağ ol", "thanks", True),
        ("şimdi oldu", "nlu_fallback", True),
        ("👍", "nlu_fallback", True),
        ("evet [tatlım](cuisine)", "search", True),
        ("ayırt", "book", True),
        ("başka bir yere ayırt", "book", False),
        ("tamam kardeşim", "affirm", True),
        ("evet yarın sekizde", "inform", True),
        ("teşekkürler", "thanks", False),
        ("tamam düşüneyim", "affirm", False),
        ("tamam eşime sorup döneyim", "affirm", False),
        ("evet ama bir dakika", "affirm", False),
        ("onaylamıyorum", "affirm", False),
        ("tamam da pahalı mı", "ask_venue", False),
    ],
)
def test_only_a_plain_yes_books(read_back, reply, intent, is_booked):
    read_back.say(reply, intent)
    assert len(read_back.bookings.upcoming("ada", read_back.now)) == is_booked


def test_a_no_asks_what_to_change_and_a_second_gives_up(read_back):
    assert "ask_change" in read_back.say("hayır", "deny")
    assert read_back.say("saati")["asking"] == ["time"]
    read_back.say("dokuz")
    read_back.say("hayır", "deny")
    assert "draft_dropped" in read_back.say("hayır", "deny")


@pytest.mark.parametrize(("reply", "intent"), [("vazgeçtik, evde yeriz", "search"), ("iptal et", "cancel_booking")])
def test_giving_up_leaves_nothing(read_back, reply, intent):
    state = read_back.say(reply, intent)
    assert "draft_dropped" in state
    assert "booking" not in state


def test_a_side_question_may_answer_too_but_its_own_day_is_no_answer(diner):
    diner.say("[Köz](venue) masa", "book")
    assert diner.say("pazar [açık mı](topic:hours)", "ask_venue")["asking"] == ["date"]
    assert diner.say("cuma olsun, [adresi](topic:address) ne", "ask_venue")["booking"]["date"] == "2027-03-05"


def test_a_night_belongs_to_the_day_that_was_named(diner):
    diner.say("[Baykuş](venue) cuma iki kişi", "book")
    assert diner.say("gece birde")["booking"]["date"] == "2027-03-06"
    assert diner.say("akşam dokuz olsun")["booking"]["date"] == "2027-03-05"


def test_a_note_that_was_asked_for_changes_nothing_else(read_back):
    assert read_back.say("not eklemek istiyorum")["asking"] == ["note"]
    booking = read_back.say("saat 21:30 gibi iki kişiye [pasta](cuisine) gelsin")["booking"]
    assert (booking["time"], booking["party_size"], booking["note"]) == (
        "20:00",
        4,
        "saat 21:30 gibi iki kişiye pasta gelsin",
    )


@pytest.mark.parametrize("messages", [("16 Mart", "01:00"), ("01:00", "16 Mart"), ("16 Mart 01:00",)])
def test_a_date_and_a_clock_time_mean_the_same_in_any_order(diner, messages):
    diner.say("[Baykuş](venue) iki kişi", "book")
    states = [diner.say(message) for message in messages]
    assert (states[-1]["booking"]["date"], states[-1]["booking"]["time"]) == ("2027-03-16", "01:00")


def test_the_same_table_is_not_booked_twice_by_mistake(diner):
    diner.book("Köz", "yarın 20:00 4 kişi")
    assert "already_booked" in diner.say("[Köz](venue) yarın 20:00 4 kişi", "book")


MESSAGES = [
    *((f"[{name}](venue) masa", "book") for name in ("Köz", "Tabure", "Baykuş", "Büfe 8", "Yok Öyle")),
    *((text, "inform") for text in ("yarın", "dün", "30 şubat", "gece birde", "sekizde")),
    *((text, "inform") for text in ("4", "30 kişi", "0 kişi", "beş kişi eksik")),
    *((text, "inform") for text in ("Ada Ak", "0532 555 01 02", "KM7P2X", "bir gün ertele", "saati değiştir", "not")),
    *[("[Tabure](venue) yarın 19:00 3 kişi [Ada Ak](guest) 0532 555 01 02", "book"), ("evet", "affirm")] * 6,
    ("[ikincisi](reference:2)", "ask_venue"), ("[kebapçıda](cuisine:kebap) yer", "book"), ("hayır", "deny"),
    ("iptal et", "cancel_booking"), ("hepsini iptal et", "cancel_booking"), ("cumaya al", "change_booking"),
    ("boş ver", "give_up"), ("rezervasyonlarım", "list_bookings"), ("selam", "greet"), ("?", "nlu_fallback"),
]  # fmt: skip


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(MESSAGES), min_size=6, max_size=16))
def test_bookings_change_only_by_a_yes_to_a_read_back_of_those_values(new_diner, messages):
    diner, state = new_diner(), {}
    for text, intent in messages:
        heard, before = state, diner.bookings.listed()
        state = diner.say(text, intent)
        assert state["acts"]
        if changed := [booking for booking in diner.bookings.listed() if booking not in before]:
            [booking] = changed
            assert heard["asking"] == ["confirmation"]
            assert intent in ("affirm", "cancel_booking")
            assert all(
                getattr(booking.shown(), key) == value for key, value in heard["booking"].items() if key != "status"
            )
