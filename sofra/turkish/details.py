"""Reads the details of a booking in a diner's message: day, hour, party, phone number and code."""

from datetime import datetime
from functools import cache

from msgspec import Struct

from sofra.turkish.codes import CODE_DIGITS, CODE_LENGTH, CODE_LETTERS, find_code
from sofra.turkish.grammar import dates, days, guests, hours, loose, offsets, party
from sofra.turkish.grammar.former import mark_former
from sofra.turkish.grammar.moment import moment
from sofra.turkish.grammar.numerals import join_numerals
from sofra.turkish.grammar.rules import Finding, Grammar, Scene
from sofra.turkish.grammar.tokens import Token, tokenize
from sofra.turkish.phones import find_phone
from sofra.turkish.when import ISTANBUL, Daypart, When

__all__ = ["CODE_DIGITS", "CODE_LENGTH", "CODE_LETTERS", "Details", "parse_when", "read_details"]

Span = tuple[str, int, int]
_SPAN_KINDS: dict[type, str] = {
    dates.Day: "date",
    party.Party: "party_size",
    party.Members: "party_size",
    party.Change: "party_size",
}


class Details(Struct, frozen=True, omit_defaults=True):
    when: When = When()
    former: When = When()  # What is being replaced, or what points at an existing booking.
    party_size: int | None = None
    party_change: int = 0
    phone: str | None = None  # E.164.
    bad_phone: bool = False
    code: str | None = None
    spans: tuple[Span, ...] = ()  # Kind, start and end in the text.


def parse_when(text: str, now: datetime, *, expecting: str | None = None, daypart: Daypart | None = None) -> When:
    """The day and hour in a text; see `read_details`."""
    return read_details(text, now, expecting=expecting, daypart=daypart).when


def read_details(text: str, now: datetime, *, expecting: str | None = None, daypart: Daypart | None = None) -> Details:
    """`expecting` is the field just asked for, and `daypart` one said earlier; both settle a bare number."""
    if now.tzinfo:
        now = now.astimezone(ISTANBUL).replace(tzinfo=None)
    tokens, spans = guests.with_companions(join_numerals(tokenize(text))), []
    if code := find_code(text, is_expected=expecting == "booking"):
        spans.append(("code", *code[1:]))
        tokens = _blanked(tokens, spans[-1])
    if phone := find_phone(tokens, is_expected=expecting == "phone"):
        spans.append(("phone", phone.start, phone.end))
        tokens = _blanked(tokens, spans[-1])
    scene = Scene(text, tokens, now, expecting, frozenset(token.kind for token in tokens))
    findings = _grammar().find(scene)
    if not findings and not spans:
        return Details()
    findings = loose.settle(scene, findings)
    mark_former(scene, findings)
    size, counted = guests.party_size(scene, findings)
    used = [found for found in findings if not isinstance(found.meaning, party.Members)] + counted
    return Details(
        when=moment(scene, findings, daypart, former=False),
        former=moment(scene, findings, daypart, former=True),
        party_size=size,
        party_change=sum(found.meaning.guests for found in findings if isinstance(found.meaning, party.Change)),
        phone=phone.number if phone else None,
        bad_phone=phone is not None and phone.number is None,
        code=code[0] if code else None,
        spans=tuple(sorted(spans + [_span(tokens, found) for found in used], key=lambda span: span[1])),
    )


@cache
def _grammar() -> Grammar:
    return Grammar(days.rule, offsets.rule, party.rule, hours.rule, loose.rule)


def _blanked(tokens: list[Token], span: Span) -> list[Token]:
    _, start, end = span
    return [Token("stop") if token.start < end and token.end > start else token for token in tokens]


def _span(tokens: list[Token], found: Finding) -> Span:
    in_days = isinstance(found.meaning, offsets.Offset) and found.meaning.in_days
    kind = "date" if in_days else _SPAN_KINDS.get(type(found.meaning), "time")
    return kind, tokens[found.first].start, tokens[found.last].end
