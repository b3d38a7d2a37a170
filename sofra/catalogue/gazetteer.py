"""The names that a diner may use: Türkiye's places, known cuisines, and whatever a catalogue adds."""

from collections.abc import Iterable, Sequence

from sofra import lexicon
from sofra.catalogue import cuisines as cuisine_words
from sofra.catalogue.names import LONGEST_NAME, Correction, Names
from sofra.catalogue.places import nicknames, turkiye
from sofra.turkish.bases import bases
from sofra.turkish.letters import folded_words, name_key


class Gazetteer:
    """Every query is a list of folded words."""

    def __init__(self, places: Iterable[str], cuisines: Iterable[str], venues: Iterable[str]) -> None:
        served = {name_key(place): place for place in places}
        spellings = turkiye().spellings | served
        everyday = {key: place for name, place in nicknames().items() if (key := name_key(name)) not in spellings}
        names = list(dict.fromkeys(venues))
        self._places = Names((spellings | everyday).items())
        self._served = set(served.values())
        self._cuisines = Names(cuisine_words.words_for(cuisines).items())
        self._venue_kinds = Names((row["word"], row["word"]) for row in lexicon.rows("venue_kinds"))
        words = {name: folded_words(name) for name in names}
        whole = [("".join(words[name]), name) for name in names]
        whole += [(name.replace("&", " ve "), name) for name in names if "&" in name]
        taken = {key for key, _ in whole}
        short = [(said, name) for name in names if (said := self._short_name(words[name])) and said not in taken]
        self._venues = Names(whole + short)
        self._venue_words = Names((word, name) for name in names for word in words[name])

    def _short_name(self, words: list[str]) -> str | None:
        """`Sarı Kedi Meyhanesi` is also `Sarı Kedi`, but `Moda Balık Lokantası` is not `Moda balık`, a search."""
        if len(words) < 3 or not self._venue_kinds.has(words[-1]):
            return None
        is_search = any(self._places.has(word) or self._cuisines.has(word) for word in words[:-1])
        return None if is_search else "".join(words[:-1])

    def tags(self, words: Sequence[str]) -> list[list[str]]:
        """For each word, the kinds of name that it is in, and where in the name it stands."""
        tags: list[list[str]] = [[] for _ in words]
        for kind, names in (("place", self._places), ("cuisine", self._cuisines), ("venue", self._venues)):
            for span in names.spans(words):
                for at in span:
                    position = "whole" if len(span) == 1 else {span[0]: "first", span[-1]: "last"}.get(at, "inner")
                    tags[at].append(f"{kind}:{position}")
                    # Many districts are also ordinary words (`Of`, `Orta`); one with venues is likelier meant.
                    if kind == "place" and names.exact(words[span.start : span.stop])[0] in self._served:
                        tags[at].append("served")
        for word, own in zip(words, tags, strict=True):
            if self._venue_kinds.has(word):
                own.append("venue:kind")
            elif self._venue_words.has(word):
                own.append("venue:word")
        return tags

    def nearest(self, word: str) -> Correction | None:
        """The place, cuisine or word of a venue's name that this word is a typo away from."""
        tables = (self._places, self._cuisines, self._venue_words)
        return min(filter(None, (names.nearest([word]) for names in tables)), default=None)

    def places(self, words: Sequence[str]) -> list[str]:
        """The places that the words name: usually one, but `kadıköy moda` names two."""
        return _find(self._places, words)

    def cuisines(self, words: Sequence[str]) -> list[str]:
        return _find(self._cuisines, words)

    def is_venue(self, words: Sequence[str]) -> bool:
        return bool(self._venues.exact(words))

    def begins_a_venue(self, words: Sequence[str]) -> bool:
        return any(folded_words(name)[0] in bases(words[0]) for name in self._with_all(words))

    def venues(self, words: Sequence[str]) -> list[str]:
        """The names of the venues that the words may mean: a whole name, else a part of one, else a misspelt one."""
        if len(words) > LONGEST_NAME:
            return []
        # People add or change the kind of a venue freely: `Ilgaz restoranı` for `Ilgaz Lokantası`.
        telling = [word for word in words if not self._venue_kinds.has(word)]
        return (
            self._venues.exact(words)
            or self._with_all(words)
            or self._venues.close(words)
            or self._venues.exact(telling)
            or self._with_all(telling)
            or self._with_all(words, typos=True)
            or self._with_all(telling, typos=True)
        )

    def _with_all(self, words: Sequence[str], typos: bool = False) -> list[str]:
        def holders(word: str) -> set[str]:
            # With no other word to rule them out, a word's shorter readings would only add strangers.
            found = self._venue_words.every(word) if len(words) > 1 else set(self._venue_words.exact([word]))
            return found or set(self._venue_words.close([word]) if typos else ())

        return sorted(set.intersection(*map(holders, words))) if words else []


def _find(names: Names, words: Sequence[str]) -> list[str]:
    whole = names.exact(words) or names.close(words)
    return whole[:1] or [names.exact(words[span.start : span.stop])[0] for span in names.spans(words)]
