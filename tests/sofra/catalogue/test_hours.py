from datetime import date, datetime

import pytest

from sofra.catalogue.hours import is_open, spoken_week


@pytest.mark.parametrize(
    ("hours", "spoken"),
    [
        ("Mo-Su 09:00-24:00", "her gün 09:00-24:00"),
        ("Tu-Su 18:00-02:00", "pazartesi kapalı, salı-pazar 18:00-02:00"),
        ("Mo-Fr 12:00-15:00,18:00-22:00", "pazartesi-cuma 12:00-15:00 ve 18:00-22:00, cumartesi-pazar kapalı"),
        ("24/7", "her gün 24 saat"),
    ],
)
def test_a_week_is_spoken_from_monday(hours, spoken):
    assert spoken_week(hours, date(2027, 2, 3)) == spoken


def test_a_night_runs_into_a_closed_day():
    assert is_open("Tu-Su 18:00-02:00", datetime(2027, 3, 1, 1, 0))
    assert not is_open("Tu-Su 18:00-02:00", datetime(2027, 3, 1, 19, 0))
