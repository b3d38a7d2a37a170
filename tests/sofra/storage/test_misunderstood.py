from datetime import date

from sofra.storage import misunderstood
from sofra.storage.misunderstood import keep, most_frequent

MONDAY, TUESDAY = date(2027, 3, 1), date(2027, 3, 2)


def test_the_most_frequent_comes_first_however_and_whenever_it_was_typed(database):
    for message in ("acaba", "Çay var mı 5?", "cay var mi 6", "???", "uzun " * 100):
        keep(database, message, MONDAY)
    keep(database, "Çay  var mı 7?", TUESDAY)
    assert most_frequent(database) == [("Çay var mı #?", 3), ("acaba", 1)]


def test_a_full_day_takes_no_new_message_but_counts_on(database, monkeypatch):
    monkeypatch.setattr(misunderstood, "MOST_IN_A_DAY", 1)
    for message, day in (("elma", MONDAY), ("armut", MONDAY), ("elma", MONDAY), ("ayva", TUESDAY)):
        keep(database, message, day)
    assert most_frequent(database) == [("elma", 2), ("ayva", 1)]
