"""A dull sentence that is true of the act."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from nlg_server.corpus import read_scheme
from nlg_server.templates import CLAUSES, OR, TEMPLATES
from nlg_server.text.relexicalize import relexicalize
from nlg_server.text.scheme import Scheme
from nlg_server.text.tokens import parse_template
from sofra.acts import Act, InvalidAct, items, validate

OWN_CORPUS = Path(__file__).parents[1] / "data" / "nlg" / "corpus"


def fallback(act: Act, scheme: Scheme, pronunciations: Mapping[str, str] | None = None) -> str:
    """Sofra's template if it is one of Sofra's acts; for another corpus's act, its slots as a list."""
    if scheme.language == own_scheme().language and is_own(act):
        shape, values = own_scheme().delexicalize(act)
        clauses = {slot: _clause(act, slot) for slot in CLAUSES if slot in dict(shape.fields)}
        traits = {act.type, *act.slots, *shape.facts, *(["properties"] if clauses else [])}
        template = next(template for key, template in TEMPLATES.items() if traits.issuperset(key.split()))
        clauses["properties"] = ", ".join(clauses.values())
        sentence = re.sub(r"\[(\w+)]", lambda match: clauses[match[1]], template)
        return relexicalize(parse_template(sentence), values, own_scheme().grammar, pronunciations)
    stated = [slot for slot in act.slots if slot not in scheme.context]
    listed = [f"{slot}: {scheme.spoken(act.type, slot, act.slots[slot]).text}" for slot in stated]
    return "; ".join([act.type, *listed])


def is_own(act: Act) -> bool:
    try:
        validate(act)
    except InvalidAct:
        return False
    return True


@cache
def own_scheme() -> Scheme:
    return read_scheme(OWN_CORPUS)


def _clause(act: Act, slot: str) -> str:
    clause = CLAUSES[slot]
    if isinstance(clause, str):
        return clause
    return OR.join(words for level, words in clause.items() if level in items(act.slots[slot]))
