"""The steps that weigh venues against each other: a comparison, and picking one of the results."""

from collections import defaultdict

from sofra.acts import PRICES, RATINGS
from sofra.catalogue.search import centre_of, search
from sofra.catalogue.venue import Venue, distance_km
from sofra.dialogue.describing import describe, tell, topics_of
from sofra.dialogue.memory import Pending
from sofra.dialogue.mentions import labels, resume, venues_meant
from sofra.dialogue.request import Mention, Request
from sofra.dialogue.searching import filters_wanted, find, present
from sofra.dialogue.turn import Turn

# For each property: the venue's field, and its levels from the one that diners prefer.
SCALES = {"price": ("price", PRICES), "rating": ("rating_level", RATINGS[::-1])}


def compare(turn: Turn) -> None:
    resume(turn)
    if not turn.request.mentions and turn.memory.named:
        turn.request = turn.request.but(mentions=(Mention(reference="all"),))
    venues = venues_meant(turn)
    if venues is None:
        return
    if len(venues) == 1:
        venues = list(dict.fromkeys(turn.catalogue.among([turn.memory.focus or ""]) + venues))
    if len(venues) < 2:
        turn.say("ask_venues")
        turn.expect("venue", Pending(turn.request.but(mentions=tuple(Mention(ids=(venue.id,)) for venue in venues))))
        return
    turn.remember(compared=tuple(venue.id for venue in venues), focus=None)
    request = turn.request
    if request.sort == "nearest":
        _recommend(turn, venues, "nearest")
        return
    topics = topics_of(request)
    others = Request(topics=tuple(topic for topic in topics if topic not in SCALES), features=request.features)
    if others != Request():
        for venue in venues:
            tell(turn, venue, others)
    for topic in SCALES:
        if topic in topics or (not topics and others == Request()):
            _compare_on(turn, venues, topic)


def pick(turn: Turn) -> None:
    """`Hangisini önerirsin?`, `ucuz olanı`, `bahçeli olanı`: one of the venues on the table."""
    request, memory = turn.request, turn.memory
    if not (memory.results or memory.compared):
        find(turn)
    elif request.has_conditions:
        _pick_matching(turn)
    else:
        reason = request.sort or "best"
        # The first of the search in that order, since the best may lie beyond the venues that were listed.
        ordered = memory.search.filters.but(sort=reason, origin=memory.location)
        pool = turn.catalogue.among(memory.compared) or search(turn.catalogue, ordered, turn.now, limit=1).venues
        if venue := _recommend(turn, pool, reason):
            describe(turn, venue)


def _pick_matching(turn: Turn) -> None:
    named = turn.memory.named
    filters = filters_wanted(turn)
    if filters is None:
        return
    fitting = [venue for venue in search(turn.catalogue, filters, turn.now).venues if venue.id in named]
    if len(fitting) == 1:
        describe(turn, fitting[0])
        turn.remember(focus=fitting[0].id)
    else:
        present(turn, filters)


def _recommend(turn: Turn, venues: list[Venue], reason: str) -> Venue | None:
    """Recommend a venue for a reason that is true of it, or say what is not known."""
    centre = centre_of(turn.catalogue, turn.memory.search.filters) or turn.memory.location
    if not venues:
        turn.say("no_more")
        return None
    if reason == "nearest":
        if centre is None:
            turn.say("ask_place")
            return None
        venue = min(venues, key=lambda venue: distance_km(venue, centre))
    else:
        attribute = "price" if reason == "cheapest" else "rating"
        known = [venue for venue in venues if getattr(venue, attribute) is not None]
        if not known:
            turn.say("inform_unknown", name=turn.name(venues[0]), attribute=attribute)
            turn.remember(focus=venues[0].id)
            return venues[0]
        by_rating = sorted(known, key=lambda venue: -(venue.rating or 0))
        venue = (
            min(by_rating, key=lambda venue: PRICES.index(venue.price or "")) if reason == "cheapest" else by_rating[0]
        )
    turn.say("recommend", name=turn.name(venue), reason=reason)
    turn.remember(focus=venue.id)
    return venue


def _compare_on(turn: Turn, venues: list[Venue], topic: str) -> None:
    field, scale = SCALES[topic]
    names: dict[str | None, list[str]] = defaultdict(list)
    for venue, label in zip(venues, labels(venues), strict=True):
        turn.name(venue)
        names[getattr(venue, field)].append(label)
    levels = [level for level in scale if level in names]
    if levels:
        _say_levels(turn, topic, {level: names[level] for level in levels})
        rated = [venue for venue in venues if venue.rating is not None]
        # Levels hide who is ahead when the best share one.
        if topic == "rating" and len(names[levels[0]]) > 1 and len({venue.rating for venue in rated}) > 1:
            _recommend(turn, rated, "best")
    for name in names[None]:
        turn.say("inform_unknown", name=name, attribute=topic)


def _say_levels(turn: Turn, topic: str, names: dict[str, list[str]]) -> None:
    """`names` has the venues at each level, from the preferred one."""
    (best, (leader, *peers)), *rest = names.items()
    behind = [name for _, group in rest for name in group]
    if peers:
        turn.say("compare", name=leader, other_names=peers, **{topic: best, f"other_{topic}": best})
    if not peers and len(behind) > 1:
        others = rest[0][0] if len(rest) == 1 else None
        turn.say("compare_only", name=leader, other_names=behind, **{topic: best, f"other_{topic}": others})
    elif not peers and not behind:
        turn.say("inform", name=leader, **{topic: best})
    else:
        for level, group in rest:
            turn.say("compare", name=leader, other_names=group, **{topic: best, f"other_{topic}": level})
