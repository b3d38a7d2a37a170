import pytest

from sofra.importing.everyday_hours import opening_hours


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("09:00-22:00", "09:00-22:00"),
        ("Her gün 10.00 - 23.00", "Mo-Su 10:00-23:00"),
        ("10.00–02.00 arası, her gün", "10:00-02:00"),
        ("9-22", "09:00-22:00"),
        ("7/24", "24/7"),
        ("Her gün 24 saat açık", "24/7"),
        ("Hafta içi 09:00-18:00, hafta sonu 10:00-16:00", "Mo-Fr 09:00-18:00; Sa-Su 10:00-16:00"),
        ("Pzt-Cmt 12:00-15:00 ve 18:00-23:00 / Pazar kapalı", "Mo-Sa 12:00-15:00,18:00-23:00"),
        ("12:00-23:00 (Pazartesi kapalı)", "Tu-Su 12:00-23:00"),
        ("Pazartesi hariç her gün 12-23", "Tu-Su 12:00-23:00"),
        ("Pazar 10-20, her gün 9-22", "Mo-Sa 09:00-22:00; Su 10:00-20:00"),
        ("SALI - PAZAR: 12:00 - 23:00", "Tu-Su 12:00-23:00"),
        ("Cuma, Cumartesi 20:00-04:00", "Fr-Sa 20:00-04:00"),
        ("Monday: Closed | Tuesday: 5:30 – 11:00 PM | Wed: 11 AM to 12 AM", "Tu 17:30-23:00; We 11:00-00:00"),
    ],
)
def test_everyday_hours_become_openstreetmap_s(text, hours):
    assert opening_hours(text) == hours


@pytest.mark.parametrize(
    "text",
    [
        "9-5",
        "7-24",
        "2000-2300",
        "Mo-Fr",
        '"telefonla sorun: 10:00"',
        "25:00-26:00",
        "10:00",
        "yazın 10:00-22:00",
        "10-22 hafta içi, hafta sonu 11-23",
        "10:00-22:00 hafta içi",
        "Pazar kapalı",
    ],
)
def test_hours_that_could_be_misread_are_refused(text):
    with pytest.raises(ValueError, match="cannot be read"):
        opening_hours(text)
