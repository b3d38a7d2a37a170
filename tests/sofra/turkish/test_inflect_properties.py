from hypothesis import given
from hypothesis import strategies as st

from sofra.turkish import CASES, inflect

VOWELS = "aeıioöuü"
SYLLABLES = st.tuples(st.sampled_from("bçdgklmnprsştvyz"), st.sampled_from(VOWELS)).map("".join)
WORDS = st.lists(SYLLABLES, min_size=1, max_size=4).map("".join)
NAMES = st.text(st.characters(exclude_categories=()), min_size=1).filter(str.strip) | WORDS


def ending(name, case):
    return inflect(name, case).removeprefix(name.strip()).lstrip("'")


@given(NAMES, st.sampled_from(CASES))
def test_the_name_is_kept_as_it_is_and_gets_a_short_suffix(name, case):
    assert inflect(name, case).startswith(name.strip())
    assert 1 <= len(ending(name, case)) <= 4
    assert set(ending(name, case)) <= set(VOWELS + "dtnyl")


@given(NAMES)
def test_all_the_cases_of_a_name_agree_on_how_it_ends(name):
    assert ending(name, "abl") == ending(name, "loc") + "n"
    assert len({bool(set(ending(name, case)) & set("eiü")) for case in CASES}) == 1


@given(NAMES, st.sampled_from(CASES))
def test_space_around_a_name_changes_nothing(name, case):
    assert inflect(f" {name}\n", case) == inflect(name, case)
