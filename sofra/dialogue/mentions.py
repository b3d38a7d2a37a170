"""Works out which venues a message speaks of, and asks when it cannot."""

from collections import Counter
from collections.abc import Sequence

from sofra.catalogue.venue import Venue, distance_km
from sofra.dialogue import buttons
from sofra.dialogue.memory import Pending
from sofra.dialogue.request import THERE, Mention
from sofra.dialogue.turn import Turn
from sofra.turkish.letters import name_key

MOST_OPTIONS = 4
MOST_VENUES = 5
MOST_CANDIDATES = 200  # They are kept in the tracker until the question is answered.


def resume(turn: Turn) -> None:
    """If the message answers "which venue?", make the turn's request the one that was waiting, with the answer."""
    earlier, answer = turn.pending.request, turn.request
    if turn.awaited != "venue" or earlier is None:
        return
    mentions = [*earlier.mentions]
    unclear = next((at for at, mention in enumerate(mentions) if len(mention.ids) > 1), None)
    if unclear is None:
        mentions += answer.mentions
    elif chosen := chosen_among(turn, mentions[unclear].ids, turn.pending.options):
        mentions[unclear] = Mention(ids=tuple(venue.id for venue in chosen))
        answer = answer.but(places=(), sort=None)
    elif answer.mentions:
        mentions[unclear : unclear + 1] = answer.mentions
    elif answer.has_conditions:
        return  # A new subject.
    turn.request = answer.completing(earlier).but(mentions=tuple(mentions))


def venues_meant(turn: Turn) -> list[Venue] | None:
    """The venues of the request's mentions; None once the turn has had to ask, or to say that it knows none."""
    mentions = [one for mention in turn.request.mentions[:MOST_VENUES] for one in _separate(turn, mention)]
    if not (turn.memory.focus or turn.memory.named):  # `Köz diye bir yer varmış, orası nerede?`
        mentions = [mention for mention in mentions if mention != THERE] or mentions
    candidates = [candidates_for(turn, mention) for mention in mentions]
    for mention, venues in zip(mentions, candidates, strict=True):
        if not venues and mention.said:
            turn.say("unknown_venue", name=mention.said)
            return None
    known = tuple(Mention(ids=tuple(venue.id for venue in venues[:MOST_CANDIDATES])) for venues in candidates if venues)
    waiting = turn.request.but(mentions=known)
    if several := next((venues for venues in candidates if len(venues) > 1), None):
        options = several[:MOST_OPTIONS]
        titles = labels(turn, options)
        turn.say("ask_which", options=titles)
        choices = [buttons.for_venue(title, venue.id) for title, venue in zip(titles, options, strict=True)]
        turn.expect("venue", Pending(waiting, tuple(venue.id for venue in options)), choices)
        return None
    if not all(candidates):
        turn.say("ask_venue")
        turn.expect("venue", Pending(waiting))
        return None
    return list(dict.fromkeys(venues[0] for venues in candidates))


def labels(turn: Turn, venues: Sequence[Venue]) -> list[str]:
    """Their names, and for those that share one, the first detail that tells them apart."""
    shared = Counter(venue.name for venue in venues)

    def label(venue: Venue) -> str:
        namesakes = [other for other in venues if other.name == venue.name]
        for field in ("neighbourhood", "district", "city", "address"):
            detail = getattr(venue, field)
            if detail and sum(getattr(other, field) == detail for other in namesakes) == 1:
                return f"{venue.name} ({detail})"
        return f"{venue.name} ({namesakes.index(venue) + 1}.)"

    return [label(venue) if shared[venue.name] > 1 else turn.name(venue) for venue in venues]


def _separate(turn: Turn, mention: Mention) -> list[Mention]:
    """`Bunlar` and `ilk ikisi` are a mention of each venue."""
    if not mention.is_plural:
        return [mention]
    ids = turn.memory.named if mention.reference == "all" else (turn.memory.compared or turn.memory.results)[:2]
    return [Mention(ids=(venue_id,)) for venue_id in ids] or [THERE]


def candidates_for(turn: Turn, mention: Mention) -> list[Venue]:
    catalogue, memory = turn.catalogue, turn.memory
    if mention.ids:
        return catalogue.among(mention.ids)
    if mention.reference == "focus":
        return catalogue.among([memory.focus] if memory.focus else memory.named)
    if mention.reference:
        return catalogue.among(counted(mention.reference, memory.results or memory.compared, memory.named))
    venues = catalogue.named(mention.names)
    venues = in_places(venues, turn.request.places or tuple(memory.search.filters.places)) or venues
    # Of the venues with a name, the diner means the one just spoken of, or else one just listed.
    for ids in ((memory.focus,), memory.named):
        if recent := [venue for venue in venues if venue.id in ids]:
            return recent
    if location := memory.location:
        venues.sort(key=lambda venue: distance_km(venue, location))
    return venues


def chosen_among(turn: Turn, candidates: tuple[str, ...], options: tuple[str, ...]) -> list[Venue]:
    """The candidates that the answer picks: by their turn in the question, their name or their place."""
    answer, venues = turn.request, turn.catalogue.among(candidates)
    if not (answer.mentions or answer.places):
        return []
    for mention in answer.mentions[:1]:
        ids = counted(mention.reference, options, options) if mention.reference else mention.ids
        venues = [venue for venue in venues if venue.id in ids or venue.name in mention.names]
    return in_places(venues, answer.places)


def counted(reference: str, listed: tuple[str, ...], named: tuple[str, ...]) -> tuple[str, ...]:
    if reference.isdigit():
        return listed[int(reference) - 1 : int(reference)]
    return named[-1:] if reference == "last" else named


def in_places(venues: list[Venue], places: tuple[str, ...]) -> list[Venue]:
    wanted = set(map(name_key, places))
    return [
        venue
        for venue in venues
        if wanted <= {name_key(place) for place in (venue.city, venue.district, venue.neighbourhood) if place}
    ]
