"""Whatever the NLU finds and the policy picks, a step says something valid."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sofra.acts import FEATURES
from sofra.catalogue.catalogue import Catalogue
from sofra.dialogue import answering, comparing, searching, small_talk

STEPS = [
    searching.find,
    searching.start_over,
    searching.show_more,
    searching.accept_offer,
    answering.answer,
    answering.pick,
    comparing.compare,
    small_talk.clarify,
]


def some(*values):
    return st.lists(st.sampled_from(values), min_size=1, max_size=3, unique=True).map(tuple)


VENUES = some("Pizza Topacı", "Sır Mutfak", "Blue Plate", "Zümrüt", "#1", "#5", "#last", "#focus", "#all", "#first_two")
FIELDS = {
    "places": some("Moda", "Bebek", "Kadıköy", "İzmir", "Paris"),
    "cuisines": some("kebap", "pizza", "suşi"),
    "not_cuisines": some("kebap", "pizza"),
    "prices": some("cheap", "expensive", "not_expensive", "cheaper", "pricier"),
    "ratings": some("high", "low", "not_low"),
    "min_rating": st.sampled_from([0.0, 4.5]),
    "features": some(*FEATURES),
    "sort": st.sampled_from(["best", "cheapest", "nearest"]),
    "dropped": some("place", "cuisine", "price", "hours", "view"),
    "topics": some("price", "rating", "cuisine", "address", "phone", "hours", "features"),
    "wishes": some("wifi"),
    **dict.fromkeys(("open_now", "near_me", "nearby", "echoes", "adds", "any_will_do"), st.just(True)),
}
REQUESTS = st.lists(st.sampled_from(list(FIELDS)), max_size=3).flatmap(
    lambda names: st.fixed_dictionaries({name: FIELDS[name] for name in names})
)
MOVES = st.tuples(st.sampled_from(STEPS), st.just(()) | VENUES, REQUESTS)


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(MOVES, min_size=3, max_size=8), st.sampled_from([None, {"lat": 40.98, "lon": 29.03}]), st.integers(2, 9)
)
def test_every_step_speaks_even_when_venues_are_retired_midway(dialogue, catalogue, moves, location, retire_at):
    dialogue.catalogue, dialogue.slots = catalogue, {"location": location}
    for number, (step, venues, request) in enumerate(moves):
        if number == retire_at:
            dialogue.catalogue = Catalogue(catalogue.venues[5:])
        assert dialogue.take(step, *venues, **request)


def test_the_demo_owns_up_once_before_its_first_venue(dialogue, catalogue):
    def search_in_demo(turn):
        searching.find(turn)
        turn.own_up_to_demo()

    dialogue.catalogue = Catalogue(catalogue.venues, is_demo=True)
    assert [kind for kind, _ in dialogue.take(search_in_demo, places=("Moda",))] == ["demo_notice", "inform_all"]
    assert [kind for kind, _ in dialogue.take(search_in_demo, places=("Bebek",))] == ["inform_all"]
