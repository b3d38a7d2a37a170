"""Phone numbers, typed or dictated. `phonenumbers` is slow to load, so it is imported on first use."""

from collections.abc import Iterator
from typing import NamedTuple

from sofra.turkish.grammar.numerals import join_numerals
from sofra.turkish.grammar.tokens import EDGE, Token, tokenize

_NATIONAL_DIGITS = 10
_MOST_DIGITS = 17  # E.164's 15, after 00.
_FEWEST_MEANT = 7
_JOINERS = ("dash", "stop", "comma")


class Phone(NamedTuple):
    number: str | None  # None when the digits were meant as a phone number but are none.
    start: int
    end: int


def read_phone(text: str) -> str | None:
    """The phone number in a text, in E.164."""
    phone = find_phone(join_numerals(tokenize(text)), is_expected=True)
    return phone.number if phone else None


def spoken_phone(e164: str) -> str:
    """`0532 555 01 02`; a foreign number in the international format."""
    import phonenumbers

    if e164.startswith("+90"):
        return f"0{e164[3:6]} {e164[6:9]} {e164[9:11]} {e164[11:]}"
    return phonenumbers.format_number(phonenumbers.parse(e164), phonenumbers.PhoneNumberFormat.INTERNATIONAL)


def find_phone(tokens: list[Token], is_expected: bool) -> Phone | None:
    """The last phone number, or else the last try at one."""
    is_expected = is_expected or any(token.kind == "phone" for token in tokens)
    found = [phone for run, after in _runs(tokens) if (phone := _in_run(run, after, is_expected))]
    return max(reversed(found), key=lambda phone: phone.number is not None, default=None)


def _runs(tokens: list[Token]) -> Iterator[tuple[list[Token], Token]]:
    """Each row of digit groups, and the token after it."""
    run: list[Token] = []
    for token in (*tokens, EDGE):
        is_group = token.kind == "number" or (token.kind == "pair" and "." in token.text)
        if run and (run[-1].form != "bare" or not (is_group or token.kind in _JOINERS or token.kind == "couple")):
            yield run, token
            run = []
        if is_group or token.kind == "plus" or (run and token.kind == "couple"):
            run.append(token)


def _digits(groups: list[Token]) -> str:
    """`Çift sıfır` is 00."""
    doubled = [False, *(group.kind == "couple" for group in groups)]
    texts = ["+" if group.kind == "plus" else "" if group.kind == "couple" else group.text for group in groups]
    return "".join(text[:1] * twice + text for text, twice in zip(texts, doubled, strict=False)).replace(".", "")


def _in_run(run: list[Token], after: Token, is_expected: bool) -> Phone | None:
    """Other numbers may stand at either end: `4 0532 555 01 02 20.30`."""
    if len(run) > 1 and after.kind in ("people", "adult", "month"):
        run = run[:-1]
    digits = _digits(run)
    if len(digits) < (3 if is_expected else _FEWEST_MEANT):
        return None
    starts = [at for at, group in enumerate(run) if at == 0 or len(group.text) > 2 or group.text in ("0", "05")]
    for first in sorted(starts, key=lambda at: not _digits(run[at : at + 1]).startswith(("0", "+"))):
        for last in reversed(range(first, min(first + _MOST_DIGITS, len(run)))):
            rest = run[last + 1 : last + 3]
            is_overlong = (
                len(rest) == 1 and rest[0].kind == "number" and rest[0].form == "bare" and after.kind == "edge"
            )
            if not is_overlong and (number := _e164(_digits(run[first : last + 1]))):
                return Phone(number, run[first].start, run[last].end)
    if number := _with_round_hundred(run):
        return Phone(number, run[0].start, run[-1].end)
    is_shaped = (digits.startswith(("0", "+")) and len(run[0].text) != 2 and run[0].kind != "pair") or len(
        run[0].text
    ) >= _NATIONAL_DIGITS - 1
    is_long = len(digits) >= _FEWEST_MEANT and all(group.kind != "pair" for group in run)
    is_begun = run[0].kind == "number" and run[0].form == "bare" and digits.startswith(("05", "5", "123"))
    is_meant = (is_shaped and len(digits) >= _FEWEST_MEANT) or (is_expected and (is_long or is_begun))
    return Phone(None, run[0].start, run[-1].end) if is_meant else None


def _with_round_hundred(run: list[Token]) -> str | None:
    """`Dört yüz on iki` is 412, unless the number is then two digits short: 400 12."""
    hundreds = [at for at, group in enumerate(run) if group.spelled and len(group.text) == 3 and group.value % 100]
    if not hundreds:
        return None
    head, tail = _digits(run[: hundreds[-1]]), _digits(run[hundreds[-1] :])
    return _e164(f"{head}{tail[0]}00{tail[1:]}") if len(tail) == 5 else None


def _e164(digits: str) -> str | None:
    is_foreign = (
        digits.startswith(("+", "00")) and not digits.startswith("000") and _FEWEST_MEANT < len(digits) <= _MOST_DIGITS
    )
    if (not is_foreign and digits[:-_NATIONAL_DIGITS] not in ("", "0", "90", "090")) or len(digits) < 8:
        return None
    if not is_foreign and digits[-_NATIONAL_DIGITS:].startswith("0"):
        return None
    import phonenumbers

    try:
        number = phonenumbers.parse(digits if is_foreign else digits[-_NATIONAL_DIGITS:], "TR")
    except phonenumbers.NumberParseException:
        return None
    is_valid = phonenumbers.is_valid_number(number)
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164) if is_valid else None
