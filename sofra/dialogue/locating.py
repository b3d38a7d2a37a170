"""Settles where a search looks: in a place, near a venue, or near the diner."""

from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.filters import NO_FILTERS, Filters
from sofra.catalogue.places import Area, turkiye
from sofra.dialogue import buttons
from sofra.dialogue.memory import Pending, Search
from sofra.dialogue.mentions import MOST_OPTIONS, venues_meant
from sofra.dialogue.refining import anywhere
from sofra.dialogue.request import THERE
from sofra.dialogue.turn import Turn


def located(turn: Turn, filters: Filters) -> Filters | None:
    """The filters with the request's place, which replaces the whole old one; None once the turn has had to ask."""
    request, memory = turn.request, turn.memory
    landmarks = tuple(mention for mention in request.mentions if mention != THERE and not mention.is_plural)
    # Beside a place, `orası` is no landmark (`orası uzak, Bebek'e bak`); with no venue about, `yakında` is here.
    says_there = THERE in request.mentions and not request.places and not request.near_me
    is_there = bool(memory.focus or memory.named) if says_there else request.nearby and bool(memory.focus)
    if landmarks or (is_there and (says_there or memory.location is None)):
        turn.request = request.but(mentions=landmarks or (THERE,))
        venues = venues_meant(turn)
        if venues is None and turn.memory.awaiting is None:  # A landmark that the catalogue does not list.
            turn.say("ask_search")
            _await_place(turn, anywhere(filters), [])
        if not (landmarks or request.but(nearby=False).has_conditions):
            filters = NO_FILTERS  # `Yakınında ne var?` asks about the venue, not for more of the same.
        return anywhere(filters).but(near=venues[0].id, sort=request.sort) if venues else None
    if request.places:
        return _in_place(turn, filters)
    wants_near = request.near_me or request.nearby or says_there
    if not wants_near and (request.sort != "nearest" or filters.near):
        return filters
    if memory.location is None:
        turn.say("ask_place")
        _await_place(turn, anywhere(filters).but(sort=None), [])
        return None
    if wants_near or not filters.places:
        return anywhere(filters).but(near=memory.location, sort=request.sort)
    return filters.but(origin=memory.location)


def _in_place(turn: Turn, filters: Filters) -> Filters | None:
    request = turn.request
    if area := _area_named(turn.catalogue, request.places):
        origin = turn.memory.location if request.sort == "nearest" else None
        return anywhere(filters).but(**area._asdict(), origin=origin)
    options = list(request.places[:MOST_OPTIONS])
    turn.say("ask_which", options=options)
    _await_place(turn, filters, [buttons.for_place(place) for place in options])
    return None


def _area_named(catalogue: Catalogue, names: tuple[str, ...]) -> Area | None:
    """The one place that the names mean together, or None when they are alternatives (`Moda ya da Bebek`)."""
    atlases = (catalogue.atlas, turkiye())
    if area := next(filter(None, (atlas.nest(names) for atlas in atlases)), None):
        return area
    # Names of different levels that do not nest, or that nobody knows, still constrain: they match nothing.
    levels = [(atlases[0].levels(name) or atlases[1].levels(name) or ["neighbourhood"])[0] for name in names]
    return Area(**dict(zip(levels, names, strict=True))) if len(set(levels)) == len(names) else None


def _await_place(turn: Turn, filters: Filters, choices: list[buttons.Button]) -> None:
    """The other conditions are kept, so that the answer only has to add the place."""
    turn.remember(search=Search(filters), results=(), compared=())
    turn.expect("place", Pending(), choices)
