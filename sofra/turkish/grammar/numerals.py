"""Joins number words into numbers: `beş yüz otuz iki` is one, `yirmi otuz` two."""

from msgspec.structs import replace

from sofra.turkish.grammar.tokens import EDGE, Token


def join_numerals(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    for at, token in enumerate(tokens):
        if token.spelled and joined and joined[-1].spelled and joined[-1].form == "bare":
            before = joined[-2] if len(joined) > 1 else EDGE
            after = tokens[at + 1] if at + 1 < len(tokens) else EDGE
            digits = _digits(joined[-1], token, after)
            if digits and not (after.kind == "people" and _ends_an_hour(before, joined[-1])):
                joined[-1] = replace(token, text=digits, value=int(digits), start=joined[-1].start)
                continue
        joined.append(token)
    return joined


def _digits(head: Token, word: Token, after: Token) -> str | None:
    """The number that `word` makes of `head`, if it goes on with it."""
    if head.text == "0":
        return f"0{word.value}" if word.value < 10 and not (word.value and after.value == 100) else None
    if head.text.startswith("0") or not word.value:
        return None
    if word.value >= 100 and 1 < head.value < 10:
        return str(head.value * word.value)
    if word.value < 10 and after.spelled and after.value == 100 and head.value < 100:
        return None
    return str(head.value + word.value) if head.value % 10 ** len(word.text) == 0 else None


def _ends_an_hour(before: Token, tens: Token) -> bool:
    """`saat on | iki kişi` and `yirmi otuz | altı kişi`, but `saat sekiz | on iki kişi`."""
    if before.form != "bare":
        return False
    return before.kind == "hour" or (before.kind == "number" and before.value < 24 and 30 <= tens.value < 60)
