"""`corpus.json`: which slots a sentence quotes, and how their values are spoken."""

import re
from dataclasses import dataclass

import msgspec

from nlg_server.text.language import Language, language_of
from nlg_server.text.tokens import Tokens, placeholder, tokenize
from sofra.acts import Act, SlotValue, items

PLURAL = "<plural>"


class Wording(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """How the values of one verbatim slot are spoken."""

    placeholder: str | None = None  # Another slot's, when the same sentences suit both. Its own items come first.
    conjunction: str | None = None  # Before the last item of a list; by default the language's "and".
    nested: bool = False  # The items run from the smallest to the largest, and are spoken the other way round.
    common: bool = False  # Common nouns take no apostrophe, and a capital at the start of a sentence.
    phrases: dict[str, str] = {}  # What is said for a value, or for "type:value" in acts of one type.


@dataclass(frozen=True)
class Value:
    """What fills a placeholder."""

    items: tuple[str, ...]
    text: str
    common: bool


@dataclass(frozen=True)
class Shape:
    """An act without the values of its placeholders. Acts of one shape share their sentences."""

    type: str
    fields: tuple[tuple[str, Tokens], ...]  # What the network reads: each slot with its words.
    placeholders: frozenset[str]  # What it must quote.
    facts: frozenset[str]  # What it must put in its own words, such as "price=cheap".


class Scheme(msgspec.Struct, frozen=True, omit_defaults=True):
    language: str = "tr"
    verbatim: tuple[str, ...] = ()  # The slots whose values a sentence quotes.
    spelled: tuple[str, ...] = ()  # Those of them that the network writes word by word, with no placeholder.
    context: tuple[str, ...] = ()  # The slots that a sentence answers and does not state.
    plural: tuple[str, ...] | None = None  # The lists whose number the network is told; by default all.
    capitalized: str | None = None  # A pattern for the common nouns that always take a capital.
    wording: dict[str, Wording] = {}

    @property
    def grammar(self) -> Language:
        return language_of(self.language)

    def delexicalize(self, act: Act) -> tuple[Shape, dict[str, Value]]:
        """The act's shape, and the values of its verbatim slots by placeholder."""
        fields: dict[str, Tokens] = {}
        values: dict[str, Value] = {}
        placeholders: set[str] = set()
        facts: set[str] = set()
        for slot, given in act.slots.items():
            if is_blank(given):
                continue
            if slot in self.verbatim:
                field = self.wording.get(slot, _AS_GIVEN).placeholder or slot
                values[field] = value = self._quoted(act, field)
                if slot in self.spelled:
                    fields[field] = tokenize(value.text, self.grammar)
                    continue
                several = len(value.items) > 1 and (self.plural is None or slot in self.plural)
                fields[field] = (placeholder(field), PLURAL) if several else (placeholder(field),)
                placeholders.add(field)
            else:
                labels = sorted(map(self._label, items(given)))
                fields[slot] = tokenize(" , ".join(labels), self.grammar)
                if slot not in self.context:
                    # Two levels are more than each of them: "ucuz ya da pahalı" is not "ucuz, pahalı".
                    facts.update(f"{slot}={label}" for label in (*labels, *[PLURAL] * (len(labels) > 1)))
        return Shape(act.type, tuple(sorted(fields.items())), frozenset(placeholders), frozenset(facts)), values

    def spoken(self, act_type: str, slot: str, given: SlotValue) -> Value:
        wording = self.wording.get(slot, _AS_GIVEN)
        said = [self._phrase(act_type, self._label(item), wording) for item in items(given)]
        if wording.nested:
            said = list(dict.fromkeys(reversed(said)))  # A district may bear its neighbourhood's name.
            return Value(tuple(said), " ".join(said), wording.common)
        return Value(tuple(said), _join(said, wording.conjunction or self.grammar.conjunction), wording.common)

    def _quoted(self, act: Act, field: str) -> Value:
        """The values of all the slots that share a placeholder, as one list."""
        sharing = [slot for slot, wording in self.wording.items() if wording.placeholder == field]
        given = [slot for slot in dict.fromkeys((field, *sharing)) if not is_blank(act.slots.get(slot, ""))]
        first, *others = (self.spoken(act.type, slot, act.slots[slot]) for slot in given)
        said = [item for value in (first, *others) for item in value.items]
        return Value(tuple(said), _join(said, self.grammar.conjunction), first.common) if others else first

    def _label(self, item: str | float | bool) -> str:
        if isinstance(item, bool):
            return str(item).lower()
        if isinstance(item, float):
            return f"{item:g}".replace(".", self.grammar.decimal_mark)
        return str(item).strip()

    def _phrase(self, act_type: str, label: str, wording: Wording) -> str:
        phrase = wording.phrases.get(f"{act_type}:{label}") or wording.phrases.get(label, label)
        if wording.common and self.capitalized and re.fullmatch(self.capitalized, phrase):
            return self.grammar.capitalize(phrase)
        return phrase


_AS_GIVEN = Wording()


def is_blank(given: SlotValue) -> bool:
    """Some corpora keep the slots that an act does not use."""
    return not any(str(item).strip() for item in items(given))


def _join(said: list[str], conjunction: str) -> str:
    return f"{', '.join(said[:-1])} {conjunction} {said[-1]}" if len(said) > 1 else "".join(said)
