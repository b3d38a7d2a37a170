"""Singles out one of the venues on the table: the best, the cheapest, the nearest, or the one with a property."""

from collections.abc import Sequence

from sofra.acts import PRICES
from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.filters import NO_FILTERS
from sofra.catalogue.search import centre_of, search
from sofra.catalogue.venue import Venue, distance_km
from sofra.dialogue.mentions import in_places
from sofra.dialogue.refining import refined
from sofra.dialogue.turn import Turn

ATTRIBUTE_OF = {"best": "rating", "cheapest": "price", "nearest": "distance"}


def leader(turn: Turn, venues: Sequence[Venue], reason: str) -> Venue | None:
    """The venue of which the reason is true; None when the value is known for none. Ratings break ties."""
    by_rating = sorted(venues, key=lambda venue: -(venue.rating or 0))
    if reason == "nearest":
        centre = centre_of(turn.catalogue, turn.memory.search.filters) or turn.memory.location
        return min(by_rating, key=lambda venue: distance_km(venue, centre), default=None) if centre else None
    if reason == "cheapest":
        return next((venue for price in PRICES for venue in by_rating if venue.price == price), None)
    return next((venue for venue in by_rating if venue.rating is not None), None)


def contenders(turn: Turn, reason: str) -> list[Venue]:
    """The compared venues, or else the search's first in that order, since it may lie beyond those named."""
    memory = turn.memory
    if memory.compared:
        return turn.catalogue.among(memory.compared)
    ordered = memory.search.filters.but(sort=reason, origin=memory.location)
    return turn.search(ordered, limit=1).venues


def the_one_that_fits(turn: Turn) -> Venue | None:
    """The one venue, of those just named, that has the request's properties: `bahçeli olan`, `Moda'daki`."""
    request, named = turn.request, turn.catalogue.among(turn.memory.named)
    on_the_table = Catalogue(in_places(named, request.places))
    fitting = search(on_the_table, refined(NO_FILTERS, request), turn.now).venues
    if len(fitting) == 1:
        return fitting[0]
    # Between two venues, "the cheap one" is the cheaper, whatever its level.
    prices = sorted((venue for venue in named if venue.price), key=lambda venue: PRICES.index(venue.price or ""))
    if request.prices and len({venue.price for venue in prices}) > 1 and not fitting:
        return prices[-1] if request.prices[0] in ("expensive", "pricier") else prices[0]
    return leader(turn, fitting or named, "best") if request.ratings == ("high",) else None
