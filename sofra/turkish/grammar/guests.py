"""Adds up a party from the people that a message lists."""

import re

from msgspec.structs import replace

from sofra.turkish.grammar.party import Members, Party
from sofra.turkish.grammar.rules import Finding, Scene
from sofra.turkish.grammar.tokens import Token

_LINKS = ("and", "with", "comma", "plus")
_MINE = re.compile(r"\w{2,}(?<!yor)(?<!eceg|acag)[aeiu]m$")


def with_companions(tokens: list[Token]) -> list[Token]:
    """No list has everyone: in "müdürüm ve ben", a word for "my ..." that is joined to "ben" is a guest."""
    tokens = list(tokens)
    for at in (at for at, token in enumerate(tokens) if token.kind == "me"):
        for link, other in ((at - 1, at - 2), (at + 1, at + 2)):
            is_joined = 0 <= other < len(tokens) and tokens[link].kind in ("and", "with")
            if is_joined and tokens[other].kind in ("word", "adult") and _MINE.match(tokens[other].text):
                tokens[other] = replace(tokens[other], kind="companion")
    return tokens


def party_size(scene: Scene, findings: list[Finding]) -> tuple[int | None, list[Finding]]:
    """The size of the party, and the findings that gave it."""
    totals = [found for found in findings if isinstance(found.meaning, Party) and not found.former]
    some = [found for found in findings if isinstance(found.meaning, Members) and _is_listed(scene, found)]
    if totals:
        extra = _besides(scene, totals[-1], some)
        return totals[-1].meaning.size + sum(found.meaning.count for found in extra), extra
    kinds = {found.meaning.kind for found in some}
    count = sum(found.meaning.count for found in some)
    is_asked = scene.expecting == "party_size"
    if not some or ("crowd" in scene.kinds and "crowd" not in kinds) or (kinds <= {"me"} and not is_asked):
        return None, []
    comes_along = any(
        scene.token(found.last).form == "with" or scene.token(found.last + 1).kind == "with" for found in some
    )
    if "me" not in kinds and "adult" not in kinds and "couple" not in kinds:
        return (count + 1, some) if comes_along or (is_asked and "companion" in kinds) else (None, [])
    return count + (comes_along and len(some) == 1 and "me" not in kinds), some


def _is_listed(scene: Scene, found: Finding) -> bool:
    """`Ben` counts in "ben ve eşim", not in "ben iki yetişkin için soruyorum"."""
    if found.former or found.meaning.kind != "me":
        return not found.former
    beside = {scene.token(found.first - 1).kind, scene.token(found.last + 1).kind}
    return beside == {"edge"} or "companion" in scene.kinds or not beside.isdisjoint((*_LINKS, "besides"))


def _besides(scene: Scene, total: Finding, some: list[Finding]) -> list[Finding]:
    """Those who come on top of a count of people: `ben ve üç kişi`, `dört kişi bir de bebek`."""
    if scene.token(total.last).form != "bare" or any(found.meaning.kind == "adult" for found in some):
        return []
    is_added = scene.token(total.first - 1).kind in ("and", "plus", "besides")
    before = [found for found in some if is_added and found.last == total.first - 2]
    following = total.last + 1 + (scene.token(total.last + 1).kind in _LINKS)
    return before + [found for found in some if found.meaning.kind == "child" and found.first == following]
