"""Rules over tokens.

A pattern is a row of places: `number:bare|dat and_half?` is a number in one of two forms, then perhaps `buçuk`.
Its function gets the scene and a token (or None) for each place, and returns what they mean, or None to pass.
"""

from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import product
from typing import Any

from msgspec import Struct

from sofra.turkish.grammar.tokens import EDGE, Token

Reader = Callable[..., Any]
_COUNTED = ("people", "adult", "month", "measure", "score", "minute")


class Scene(Struct):
    """A message, and the stretch of its tokens that is being read."""

    text: str
    tokens: list[Token]
    now: datetime
    expecting: str | None
    kinds: frozenset[str]
    first: int = 0
    last: int = 0

    def token(self, index: int) -> Token:
        return self.tokens[index] if 0 <= index < len(self.tokens) else EDGE

    @property
    def before(self) -> Token:
        return self.token(self.first - 1)

    @property
    def after(self) -> Token:
        return self.token(self.last + 1)

    def words(self, first: Token, last: Token) -> str:
        """As the diner wrote them, less the ending."""
        return self.text[first.start : last.stem_end]


class Finding(Struct):
    meaning: Any
    first: int
    last: int
    former: bool = False


class _Node:
    def __init__(self) -> None:
        self.branches: dict[tuple[str, str], _Node] = {}
        self.readers: list[tuple[Reader, list[bool]]] = []


class Grammar:
    """The patterns as a tree, so that a token costs the same however many rules there are."""

    def __init__(self, *parts: "Rules") -> None:
        self._root = _Node()
        for pattern, reader in (rule for part in parts for rule in part.rules):
            for row in product(*map(_choices, pattern.split())):
                node = self._root
                for key in filter(None, row):
                    node = node.branches.get(key) or node.branches.setdefault(key, _Node())
                node.readers.append((reader, [key is not None for key in row]))
        self._openers = {kind for kind, _ in self._root.branches}

    def find(self, scene: Scene) -> list[Finding]:
        """From left to right, the longest phrase that a rule accepts."""
        found: list[Finding] = []
        for at, token in enumerate(scene.tokens):
            if token.kind in self._openers and (not found or at > found[-1].last):
                scene.first = at
                found += self._longest(scene)
        return found

    def _longest(self, scene: Scene) -> list[Finding]:
        for last, node in sorted(_walk(self._root, scene, scene.first), key=lambda match: -match[0]):
            scene.last, end = last, scene.tokens[last]
            if end.kind == "number" and end.form == "bare" and scene.after.kind in _COUNTED:
                continue  # The number belongs to the next word: "saat 8 | 10 kişi".
            for reader, filled in node.readers:
                tokens = iter(scene.tokens[scene.first : scene.last + 1])
                if (meaning := reader(scene, *(next(tokens) if full else None for full in filled))) is not None:
                    return [Finding(meaning, scene.first, scene.last)]
        return []


class Rules:
    """A decorator that collects a module's rules."""

    def __init__(self) -> None:
        self.rules: list[tuple[str, Reader]] = []

    def __call__(self, pattern: str) -> Callable[[Reader], Reader]:
        def add(reader: Reader) -> Reader:
            self.rules.append((pattern, reader))
            return reader

        return add


def _choices(place: str) -> list[tuple[str, str] | None]:
    kinds, _, forms = place.rstrip("?").partition(":")
    return [*product(kinds.split("|"), forms.split("|")), *([None] if place.endswith("?") else [])]


def _walk(node: _Node, scene: Scene, at: int) -> Iterator[tuple[int, _Node]]:
    token = scene.token(at)
    for form in (token.form, ""):
        if branch := node.branches.get((token.kind, form)):
            if branch.readers:
                yield at, branch
            yield from _walk(branch, scene, at + 1)
