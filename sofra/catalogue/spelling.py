"""Brings the filters that an app wrote to the catalogue's own spelling."""

from collections.abc import Iterable
from functools import lru_cache

from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.cuisines import label_for, words_for
from sofra.catalogue.filters import FIELDS_OF, Filters
from sofra.catalogue.places import nicknames, turkiye
from sofra.catalogue.venue import PLACE_LEVELS
from sofra.turkish.letters import name_key


def respelled(catalogue: Catalogue, filters: Filters) -> Filters:
    """`kadikoy` becomes `Kadıköy`, and `seafood` `deniz ürünleri`. What nobody knows stays, and matches nothing."""
    places = {level: _place(catalogue, level, name) for level in PLACE_LEVELS if (name := getattr(filters, level))}
    cuisines = {field: _cuisines(catalogue, getattr(filters, field)) for field in FIELDS_OF["cuisine"]}
    return filters.but(**places, **cuisines)


def _place(catalogue: Catalogue, level: str, written: str) -> str:
    official = [place for nickname, place in nicknames().items() if name_key(nickname) == name_key(written)]
    known = (atlas.spelling(level, name) for atlas in (catalogue.atlas, turkiye()) for name in (written, *official))
    return next(filter(None, known), written)


def _cuisines(catalogue: Catalogue, written: Iterable[str]) -> tuple[str, ...]:
    labels = _labels_by_key(tuple(catalogue.index.values("cuisines")))
    meant = (labels.get(name_key(word)) or labels.get(name_key(label_for(word))) or label_for(word) for word in written)
    return tuple(dict.fromkeys(meant))


@lru_cache(maxsize=1)
def _labels_by_key(served: tuple[str, ...]) -> dict[str, str]:
    return {name_key(word): label for word, label in [*words_for(served).items(), *zip(served, served, strict=True)]}
