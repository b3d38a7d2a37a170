"""The checker must catch a booking sentence that is fluent and wrong."""

from itertools import combinations

import pytest

from benchmarks.generator.bookings import BOOKING_ACTS
from benchmarks.generator.checker import check
from benchmarks.generator.random_acts import random_acts
from nlg_server.corpus import read_pairs
from nlg_server.fallback import OWN_CORPUS, fallback, own_scheme
from sofra.acts import SIGNATURES, Act

VISIT = {"name": "Nar", "date": "5 Mart Cuma", "time": "20:00", "party_size": 4}
READ_BACK = Act("confirm_booking", VISIT | {"guest": "Cem", "phone": "0216 000 11 22"})
TABLE = "Nar'da 5 Mart Cuma, saat 20:00 için Cem adına 4 kişilik masa"


@pytest.mark.parametrize(
    ("ending", "faults"),
    [
        ("ayıracağım. Telefonunuz 0216 000 11 22. Onaylıyor musunuz?", set()),
        ("ayırdım. Telefonunuz 0216 000 11 22. Onaylıyor musunuz?", {"claim: made", "claim: will book"}),
        ("ayıracağım. Telefonunuz 0216 000 11 22.", {"polarity: question"}),
        ("ayıracağım. Kodunuz 0216 000 11 22. Onaylıyor musunuz?", {"missing phone"}),
    ],
)
def test_a_read_back_asks_and_does_not_sound_done(ending, faults):
    assert set(check(READ_BACK, f"{TABLE} {ending}").faults) == faults


def test_a_sentence_does_not_pass_for_another_act_with_the_same_slots():
    pairs = [pair for pair in read_pairs(OWN_CORPUS, "train") if pair.act.type in BOOKING_ACTS and pair.act.slots]
    passed = [
        (other, pair.text)
        for pair in pairs
        for other in BOOKING_ACTS
        if other != pair.act.type
        and SIGNATURES[other] == SIGNATURES[pair.act.type]
        and not check(Act(other, pair.act.slots), pair.text).faults
    ]
    assert passed == []


@pytest.mark.parametrize("act_type", ["confirm_booking", "booked", "refuse_full_day", "refuse_closed_time"])
def test_a_value_in_another_role_is_a_fault(act_type):
    act = next(random_acts((act_type,), 1, seed=1, filters=True))
    for one, other in combinations(act.slots, 2):
        swapped = Act(act_type, act.slots | {one: act.slots[other], other: act.slots[one]})
        assert check(swapped, fallback(act, own_scheme())).faults
