import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlg_server.fallback import own_scheme
from nlg_server.text.delexicalize import delexicalize
from nlg_server.text.language import PLAIN, TURKISH
from nlg_server.text.relexicalize import relexicalize
from nlg_server.text.tokens import parse_template, slots_in, tokenize
from sofra.acts import Act


def values_of(slots, act_type="inform_all"):
    return own_scheme().delexicalize(Act(act_type, slots))[1]


@pytest.mark.parametrize(
    ("template", "slots", "text"),
    [
        ("{region:loc} var.", {"region": ["Moda", "Kadıköy"]}, "Kadıköy Moda'da var."),
        ("{region:ki} yer", {"region": ["Beyoğlu", "Beyoğlu"]}, "Beyoğlu'ndaki yer"),
        ("{other_names:too} var.", {"other_names": ["Nar", "Dut", "Kekik"]}, "Nar, Dut ve Kekik de var."),
        ("{near:dat} yakın", {"near": ["Durak 34"]}, "Durak 34'e yakın"),
        ("{near:dat} yakın", {"near_user": True}, "Bulunduğunuz yere yakın"),
        (
            "işte {cuisine}",
            {"any_cuisine": ["italyan mutfağı", "dünya mutfağı"]},
            "İşte İtalyan mutfağı ya da dünya mutfağı",
        ),
        ("{features} var", {"features": ["outdoor", "view"]}, "Açık alanı ve manzarası var"),
        ("{min_rating}, {score}", {"min_rating": 4.0, "score": 4.5}, "4, 4,5"),
        ("{name} açık. {name} iyi.", {"name": "iskele"}, "iskele açık. iskele iyi."),
        ("{name}, {region}", {"name": "{region}", "region": ["{name}"]}, "{region}, {name}"),
        ("tek yer {name}.", {"name": "Lezzet A.Ş."}, "Tek yer Lezzet A.Ş."),
        ("not: {note}.", {"note": "cam kenarı olur mu?"}, "Not: cam kenarı olur mu?"),
        ("{times} boş", {"times": ["19:00", "19:30", "21:00"]}, "19:00, 19:30 ya da 21:00 boş"),
        ("{features} var", {"table": "boş masası"}, "Boş masası var"),
        ("{features}", {"table": "boş masası", "features": ["view", "parking"]}, "Manzarası, otoparkı ve boş masası"),
    ],
)
def test_values_are_spoken_with_their_suffixes(template, slots, text):
    assert relexicalize(parse_template(template), values_of(slots), TURKISH) == text


@pytest.mark.parametrize(
    ("time", "endings"),
    [
        ("20:00", "de deki ye"),
        ("20:30", "da daki a"),
        ("19:15", "te teki e"),
        ("16:00", "da daki ya"),
        ("19:40", "ta taki a"),
        ("00:00", "da daki a"),
    ],
)
def test_a_clock_time_takes_the_suffix_of_its_last_spoken_word(time, endings):
    text = relexicalize(["{time:loc}", "{time:ki}", "{time:dat}"], values_of({"time": time}), TURKISH)
    assert text.split() == [f"{time}'{ending}" for ending in endings.split()]


def test_a_pronunciation_decides_the_suffix():
    values = values_of({"name": "Chez Luc"})
    assert relexicalize(["{name:loc}"], values, TURKISH, {"Chez Luc": "şe lük"}) == "Chez Luc'te"


def test_the_diner_speaks_of_their_own_place():
    assert values_of({"near_user": True}, "request")["near"].text == "bulunduğum yer"


def test_acts_that_differ_only_in_values_and_order_have_one_shape():
    one = Act("inform_not", {"near": ["A", "B"], "cuisine": ["pide"], "price": ["cheap", "average"]})
    other = Act("inform_not", {"price": ["average", "cheap"], "any_cuisine": ["çay", "tost"], "near_user": True})
    shape = own_scheme().delexicalize(one)[0]
    assert shape == own_scheme().delexicalize(other)[0]
    assert (shape.placeholders, shape.facts) == (
        {"near", "cuisine"},
        {"price=average", "price=cheap", "price=<plural>"},
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Moda Köftecisi Kadıköy Moda'da.", "{name} {region:loc} ."),
        ("moda koftecisinin yeri kadıköyde", "{name:gen} yeri {region:loc}"),
        ("Moda Köftecsi’ne Kadıköy'ün Moda semtinde", "{name:dat} {region} semtinde"),
        ("Moda, Kadıköy' deki MODA KÖFTECİSİ de", "{region:ki} {name:too}"),
        ("Pide ile ayrıca kebap mı?", "{cuisine:question} ?"),
        ("Kadıköy'dekiler", "{region} <unk>"),
        ("Bebek'te {name}", "bebek 'te { name }"),
    ],
)
def test_values_are_found_as_people_write_them(text, expected):
    values = values_of({"name": "Moda Köftecisi", "region": ["Moda", "Kadıköy"], "cuisine": ["kebap", "pide"]})
    assert " ".join(delexicalize(tokenize(text, TURKISH), values, TURKISH)) == expected


def test_a_model_must_write_the_whole_value():
    values = values_of({"cuisine": ["kebap", "pide"], "name": "Harman"})
    assert slots_in(delexicalize(tokenize("Harmen kebap sunar", TURKISH), values, TURKISH, exact=True)) == []


def test_a_rating_is_not_taken_for_a_count():
    values = values_of({"min_rating": 4.2, "total": 42})
    assert slots_in(delexicalize(tokenize("4,2 puanlı 42 yer", TURKISH), values, TURKISH)) == ["min_rating", "total"]


def test_english_comes_back_as_it_was_written():
    text = "It's family-friendly (and £20-25), isn't it? Yes."
    assert relexicalize(tokenize(text, PLAIN), {}, PLAIN) == text


@given(st.text())
def test_no_text_reads_as_a_placeholder(text):
    assert slots_in(tokenize(text, TURKISH)) == []
