from datetime import date, datetime, time, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sofra.turkish import When, parse_when
from sofra.turkish.when import spoken_date

NOW = datetime(2027, 3, 4, 14, 0)  # A Thursday.


def rows(table):
    """Each line is a value, then the texts that mean it."""
    lines = (line.strip().split(" ", 1) for line in table.strip().splitlines())
    return [(text.strip(), value) for value, texts in lines for text in texts.split("|")]


DAYS = """
    2027-03-04 bugün | BUGÜN İÇİN | bu akşam | bu gece | buaksam | perşembe
    2027-03-05 yarın | yrn | YARINA | cuma | bu cuma | Cuma günü | önümüzdeki cuma | 5.3 | 05/03/2027 | 2027-03-05
    2027-03-05 beş mart | 5mart | martın beşinde | 5 Mart Cuma | cuma 05.03 | 5-6 mart | 5 3 2027 | ertesi gün
    2027-03-06 öbür gün | yarından sonra | hafta sonu | haftasonuna | cmt | cumartsi | cumratesi günü | iki gün sonra
    2027-03-07 3 gün sonra | pazar kahvaltısı | pazara | hafta sonu pazar
    2027-03-11 haftaya | haftaya bugün | bir hafta sonra | önümüzdeki perşembe
    2027-03-12 haftaya cuma | gelecek cuma | gelecek hafta cuma | cuma haftaya | bu cuma değil haftaya | haftaya yarın
    2027-03-13 gelecek hafta sonu | haftaya cumartesi
    2027-03-15 ayın 15'i | ayın on beşinde | 15'inde | 15 inde | onbeş mart
    2027-03-20 20.03 | 20/3 | 20.03'te | 20.03 saat 20.30
    2027-04-03 gelecek ayın 3'ü | ayın üçü | 3 nisan | 2 nisan değil 3
    2027-03-31 ayın son günü
    2027-08-01 ağustosun ilk günü | 1 ağustso | bir ağustosta
    2027-12-31 yılbaşı gecesi | yılbaşında | 31 aralık
    2028-02-14 sevgililer günü | Sevgililer Günü'nde | 14 şubat
    2027-05-09 anneler gününde
    2027-03-03 dün | dün akşam | geçen çarşamba
    2026-03-05 5 Mart 2026
"""
HOURS = """
    20:00 sekizde | 8de | 8'de | 8 de | saat 8 | saat de sekiz olsun | saat20 | akşam 8 | yarın 8
    20:00 20.00 | 20:00'ye | yirmi sıfır sıfır
    20:00 sekiz dokuz gibi | 8-9 arası | 8 ile 9 arası | 8'den 10'a kadar | 8 gibi
    20:00 7'de, pardon 8'de | sekize yer var mı
    20:30 sekiz buçukta | sekizbuçuk | 8 buçuk | 8:30 | 8.30 | 20.30 | 2030 | yirmi otuz | 20 30
    20:30 5 mart 2030 | 20,30'da
    19:45 sekize çeyrek var | 8e çeyrek kala | on dokuz kırk beşte | sekize on beş dakika kala
    20:10 sekizi on geçe | sekizi on gece | yarın 20.10 | saat 20.10
    19:30 yedi buçuk sekiz gibi | 19.30-20.00 arası
    13:00 birde | saat bir | öğlen bir gibi
    12:30 yarımda | saat yarım
    12:45 bire çeyrek var
    12:00 on ikide | öğlen 12 | öğlen civarı
    23:00 on birde | gece 11
    22:00 saat onda | akşam ona
    08:30 08:30 | sabah 8.30 | sıfır sekiz otuz
    09:00 kahvaltıya dokuzda | sabah dokuz
    14:30 yarım saat sonra | 30 dk içinde | yarım saate oradayız
    15:30 bir buçuk saat sonra | 1 saat 30 dakika sonra
    14:00 hemen geliyoruz | şimdi için | hemen şimdi
"""


@pytest.mark.parametrize(("text", "day"), rows(DAYS))
def test_a_day_is_read(text, day):
    assert parse_when(text, NOW).date == date.fromisoformat(day)


@pytest.mark.parametrize(("text", "hour"), rows(HOURS))
def test_an_hour_is_read(text, hour):
    assert parse_when(text, NOW).time == time.fromisoformat(hour)


@pytest.mark.parametrize(
    ("text", "when"),
    [
        ("sekizde", When(time=time(20), ambiguous_hour=True)),
        ("bu akşam", When(date(2027, 3, 4), daypart="evening")),
        ("öğle yemeği", When(daypart="noon")),
        ("gece yarısı", When(time=time(0), daypart="night", after_midnight=True)),
        ("gece on ikide", When(time=time(0), daypart="night", after_midnight=True)),
        ("gece on ikiye çeyrek var", When(time=time(23, 45), daypart="night")),
        ("cuma gece birde", When(date(2027, 3, 6), time(1), daypart="night", after_midnight=True, by_weekday=True)),
        ("yarın 01:00", When(date(2027, 3, 5), time(1))),
        ("perşembe 13:00", When(date(2027, 3, 11), time(13), by_weekday=True)),
        ("30 Şubat'ta", When(impossible_date="30 Şubat")),
        ("31.04.2027'de", When(impossible_date="31.04.2027")),
        ("yarın 25:00'te", When(date(2027, 3, 5), impossible_time="25:00")),
        ("bir saat sonra", When(date(2027, 3, 4), time(15))),
        ("bir saat sonraya", When(date(2027, 3, 4), time(15), shift_minutes=60)),
        ("bir hafta sonraya", When(date(2027, 3, 11), shift_minutes=7 * 1440)),
        ("yarım saat erken olsun", When(shift_minutes=-30)),
        ("yarım saat geç olsun", When(shift_minutes=30)),
        ("bir saat ileri al", When(shift_minutes=60)),
        ("bir saat gecikeceğiz", When(shift_minutes=60)),
        ("bir gün ertele", When(shift_minutes=1440)),
        ("bir gün öne çek", When(shift_minutes=-1440)),
    ],
)
def test_a_phrase_sets_its_own_fields_and_no_others(text, when):
    assert parse_when(text, NOW) == when


def test_an_earlier_daypart_settles_a_bare_hour_unless_the_text_has_its_own():
    assert parse_when("dokuzda", NOW, daypart="morning") == When(time=time(9))
    assert parse_when("akşam dokuzda", NOW, daypart="morning").time == time(21)


def test_after_midnight_tonight_is_the_night_that_is_going_on():
    assert parse_when("bu gece birde", datetime(2027, 3, 5, 0, 10)).date == date(2027, 3, 5)


def test_an_aware_now_is_read_in_istanbul():
    assert parse_when("bugün", datetime(2027, 3, 4, 22, tzinfo=timezone.utc)).date == date(2027, 3, 5)


def test_the_year_is_spoken_only_outside_the_coming_months():
    assert spoken_date(date(2027, 3, 5), NOW.date()) == "5 Mart Cuma"
    assert spoken_date(date(2028, 1, 5), NOW.date()) == "5 Ocak Çarşamba"
    assert spoken_date(date(2026, 3, 5), NOW.date()) == "5 Mart 2026 Perşembe"


@given(st.dates(date(2020, 1, 1), date(2040, 1, 1)), st.integers(-800, 800))
def test_a_spoken_date_reads_back(today, days_ahead):
    day = today + timedelta(days_ahead)
    assert parse_when(spoken_date(day, today), datetime.combine(today, time(12))).date == day
