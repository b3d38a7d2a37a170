"""How a request changes the search in force."""

from collections.abc import Iterable

from sofra.acts import FEATURES, PRICES, RATINGS
from sofra.catalogue.filters import Filters
from sofra.dialogue.request import Request


def refined(filters: Filters, request: Request, price_in_mind: str | None = None) -> Filters:
    """A new value replaces the old one of its kind and the others stay. Where to search is settled by the caller."""
    filters = filters.but(left_out=False, sort=request.sort or filters.sort)
    for attribute in request.dropped:
        filters = anywhere(filters) if attribute == "place" else filters.without(attribute)
    filters = _with_cuisines(filters, request)
    if request.prices:
        present = filters.price or ((price_in_mind,) if price_in_mind else ())
        wanted = _combined([_price_levels(word, present) for word in request.prices], request.any_level)
        filters = filters.but(price=_levels(PRICES, wanted, filters.price if request.adds else ()))
    if request.min_rating is not None:
        filters = filters.but(rating=(), min_rating=request.min_rating)
    elif request.ratings:
        wanted = _combined([_named_levels(word, RATINGS) for word in request.ratings], request.any_level)
        filters = filters.but(rating=_levels(RATINGS, wanted, filters.rating if request.adds else ()), min_rating=None)
    if request.features:
        kept = filters.features if request.adds else ()
        filters = filters.but(features=tuple(name for name in FEATURES if name in kept + request.features))
    return filters.but(open_now=filters.open_now or request.open_now)


def anywhere(filters: Filters) -> Filters:
    return filters.without("place").without("distance").but(origin=None)


def _with_cuisines(filters: Filters, request: Request) -> Filters:
    every, some = filters.cuisines, filters.any_cuisine
    if request.cuisines:
        before = every + some if request.adds else ()
        wanted = tuple(dict.fromkeys(before + request.cuisines))
        every, some = ((), wanted) if request.any_will_do or request.adds else (wanted, ())
    still_excluded = (name for name in filters.not_cuisines if name not in request.cuisines)
    excluded = tuple(dict.fromkeys([*still_excluded, *request.not_cuisines]))
    every, some = (tuple(name for name in names if name not in excluded) for names in (every, some))
    if len(some) == 1:
        every, some = some, ()
    return filters.but(cuisines=every, any_cuisine=some, not_cuisines=excluded)


def _price_levels(word: str, present: tuple[str, ...]) -> tuple[str, ...]:
    ranks = [PRICES.index(level) for level in present]
    if word == "cheaper":
        return PRICES[: max(ranks, default=0) or 1]
    if word == "pricier":
        return PRICES[min(ranks, default=1) + 1 :] or PRICES[-1:]
    return _named_levels(word, PRICES)


def _named_levels(word: str, scale: tuple[str, ...]) -> tuple[str, ...]:
    """`cheap` is that level, and `not_expensive` is every other."""
    return tuple(level for level in scale if word == level or (word.startswith("not_") and word != f"not_{level}"))


def _combined(levels: list[tuple[str, ...]], any_will_do: bool) -> set[str]:
    """`Ucuz ya da orta` allows both. Otherwise each narrows or corrects the one before: `pahalıymış, ucuz olsun`."""
    each = [set(allowed) for allowed in levels]
    return set.union(*each) if any_will_do else set.intersection(*each) or each[-1]


def _levels(scale: tuple[str, ...], wanted: Iterable[str], kept: tuple[str, ...]) -> tuple[str, ...]:
    allowed = {*wanted, *kept}
    return () if allowed == set(scale) else tuple(level for level in scale if level in allowed)
