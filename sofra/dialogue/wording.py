"""A search and a venue as the slots of a dialog act, for the chat and the app alike."""

from sofra.acts import MAX_ITEMS, SlotValue
from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.filters import Filters, Table
from sofra.catalogue.hours import istanbul_now
from sofra.catalogue.venue import Location, Venue
from sofra.turkish.when import spoken_date


def filter_slots(catalogue: Catalogue, filters: Filters) -> dict[str, SlotValue]:
    """Every filter is spoken, since "the only one" is false without any one of them."""
    near = catalogue.venue(filters.near) if isinstance(filters.near, str) else None
    either = [" ya da ".join(filters.any_cuisine)] if filters.any_cuisine else []
    slots = {
        "region": filters.places,
        "near": [near.name] if near else None,
        "near_user": isinstance(filters.near, Location),
        "cuisine": [*filters.cuisines[: MAX_ITEMS - 1], *either] if filters.cuisines else None,
        "any_cuisine": None if filters.cuisines else list(filters.any_cuisine[:MAX_ITEMS]),
        "not_cuisine": list(filters.not_cuisines[:MAX_ITEMS]),
        "features": list(filters.features),
        "price": list(filters.price),
        "rating": list(filters.rating),
        "min_rating": filters.min_rating,
        "open_now": filters.open_now,
        "table": filters.table and _spoken_table(filters.table),
    }
    return {name: value for name, value in slots.items() if value}


def description_slots(venue: Venue) -> dict[str, SlotValue]:
    """For `inform`: only what the catalogue knows."""
    slots = {
        "name": venue.name,
        "region": region_of(venue),
        "cuisine": list(venue.cuisines[:MAX_ITEMS]),
        "price": venue.price,
        "score": venue.rating,
    }
    return {name: value for name, value in slots.items() if value is not None and value != []}


def _spoken_table(table: Table) -> str:
    day = spoken_date(table.date, istanbul_now().date()) if table.date else None
    when = " ".join(filter(None, (day, table.time)))
    return f"{when} için " * bool(when) + f"{table.party_size} kişilik " * bool(table.party_size) + "boş masası"


def region_of(venue: Venue) -> list[str]:
    """The two smallest places, which is how people say where something is."""
    return list(dict.fromkeys(place for place in (venue.neighbourhood, venue.district, venue.city) if place))[:2]
