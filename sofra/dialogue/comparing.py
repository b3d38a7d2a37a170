"""Weighs venues against each other."""

from collections import defaultdict

from sofra.acts import PRICES, RATINGS
from sofra.catalogue.venue import Venue
from sofra.dialogue.choosing import leader
from sofra.dialogue.describing import tell, topics_of
from sofra.dialogue.memory import Pending
from sofra.dialogue.mentions import labels, resume, venues_meant
from sofra.dialogue.request import THERE, Mention, Request
from sofra.dialogue.turn import Turn

# For each property: the venue's field, and its levels from the one that diners prefer.
SCALES = {"price": ("price", PRICES), "rating": ("rating_level", RATINGS[::-1])}


def compare(turn: Turn) -> None:
    resume(turn)
    if len(turn.memory.named) > 1 and set(turn.request.mentions) <= {THERE}:
        turn.request = turn.request.but(mentions=(Mention(reference="all"),))
    venues = venues_meant(turn)
    if venues is None:
        return
    if len(venues) == 1:
        venues = list(dict.fromkeys(turn.catalogue.among([turn.memory.focus or ""]) + venues))
    if len(venues) > 1:
        weigh(turn, venues)
    else:
        turn.say("ask_venues")
        turn.expect("venue", Pending(turn.request.but(mentions=tuple(Mention(ids=(venue.id,)) for venue in venues))))


def weigh(turn: Turn, venues: list[Venue]) -> None:
    """Compare them on what was asked, and by default on price and rating."""
    request, topics = turn.request, topics_of(turn.request)
    turn.remember(compared=tuple(venue.id for venue in venues), focus=None)
    if request.sort == "nearest" and (nearest := leader(turn, venues, "nearest")):
        _recommend(turn, nearest, "nearest")
        return
    unscaled = tuple(topic for topic in topics if topic not in SCALES) + ("address",) * (request.sort == "nearest")
    others = Request(topics=unscaled, features=request.features, cuisines=request.cuisines)
    if others != Request():
        for venue in venues:
            tell(turn, venue, others)
    turn.say_unknown_wishes()
    for topic in SCALES:
        if topic in topics or not (topics or request.features):
            _compare_on(turn, venues, topic)
    if request.sort and (first := leader(turn, venues, request.sort)):
        turn.remember(focus=first.id)


def _compare_on(turn: Turn, venues: list[Venue], topic: str) -> None:
    field, scale = SCALES[topic]
    names: dict[str | None, list[str]] = defaultdict(list)
    for venue, label in zip(venues, labels(turn, venues), strict=True):
        names[getattr(venue, field)].append(label)
    if known := {level: names[level] for level in scale if level in names}:
        _say_levels(turn, topic, known)
    # Levels hide who is ahead when the best share one.
    shared = topic == "rating" and len(next(iter(known.values()), [])) > 1
    if shared and len({venue.rating for venue in venues} - {None}) > 1 and (best := leader(turn, venues, "best")):
        _recommend(turn, best, "best")
    for name in names[None]:
        turn.say_unknown(name, topic)


def _say_levels(turn: Turn, topic: str, names: dict[str, list[str]]) -> None:
    """`names` has the venues at each level, from the preferred one."""

    def say(act_type: str, name: str, level: str, others: list[str], their_level: str | None) -> None:
        turn.say(act_type, name=name, other_names=others, **{topic: level, f"other_{topic}": their_level})

    (best, (first, *peers)), *rest = names.items()
    behind = [name for _, group in rest for name in group]
    if not peers and not behind:
        turn.say("inform", name=first, **{topic: best})
    elif not peers and len(behind) > 1:
        say("compare_only", first, best, behind, rest[0][0] if len(rest) == 1 else None)
    elif not behind:
        say("compare", first, best, peers, best)
    elif not peers:
        say("compare", first, best, behind, rest[0][0])
    else:
        for level, group in rest:
            for name in group:
                say("compare", name, level, [first, *peers], best)


def _recommend(turn: Turn, venue: Venue, reason: str) -> None:
    turn.say("recommend", name=turn.name(venue), reason=reason)
    turn.remember(focus=venue.id)
