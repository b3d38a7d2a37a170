"""Whether a loose number is a day, an hour or a party: by its ending, its neighbours and the question asked."""

from msgspec import Struct

from sofra.turkish.grammar.dates import Day
from sofra.turkish.grammar.hours import PARTS, Clock, Part
from sofra.turkish.grammar.party import Party
from sofra.turkish.grammar.rules import Finding, Scene
from sofra.turkish.grammar.tokens import Token

_ASKED: dict[str | None, type] = {"date": Day, "time": Clock, "party_size": Party}
_ENDS_AN_ANSWER = ("edge", "stop", "comma", "choose", "come", "move", "instead", "for", "resize", "between")


class Loose(Struct, frozen=True):
    token: Token


def role_of(scene: Scene, token: Token, beside: list[Finding], taken: set[type]) -> type | None:
    asked = _ASKED.get(scene.expecting)
    near = {type(other.meaning) for other in beside} & {Day, Clock, Part, Party}
    is_answer = scene.after.kind in _ENDS_AN_ANSWER or scene.tokens[scene.last] is not token
    # Bir, ona, onda, biri and ikisi are everyday words.
    is_everyday = token.spelled and (
        token.value in (1, 10, 100, 1000) or (token.form.startswith("poss") and token.value < 4)
    )
    if token.form in ("gen", "sized", "with", "ordinal", "we", "our") or (token.spelled and token.value >= 100):
        return None
    if token.is_article and not (is_answer and (asked or scene.before.kind in PARTS)):
        return None
    if token.form.startswith("poss") or token.form == "acc":
        is_day = (
            (asked is Day and (is_answer or not is_everyday))
            or Day in near
            or (not token.spelled and token.value > 12 and token.value < 32)
        )
        if token.form.startswith("poss_") and not is_day:
            is_day = bool(near) or not is_everyday
        return Day if is_day else None
    if is_everyday and not (near or (is_answer and (asked or token.form == "loc"))):
        return None
    if rival := _rival(scene, token, beside):
        return rival if rival is not Loose else Party if "resize" in scene.kinds else asked or Clock
    if scene.before.kind in PARTS and Clock not in taken:
        return Clock
    if token.case in ("loc", "ki") and not (asked is Party and scene.after.text == "olur"):
        return Day if asked is Day and not near and token.value > 12 else Clock
    if scene.after.kind == "resize" or scene.after.text == "olduk":
        return Party
    if asked and asked not in taken and not (asked is Party and token.form == "dat" and near):
        return asked
    if _stands_as_hour(scene, token):
        return Clock
    if Clock in taken:
        return Party if Party not in taken and Clock in near and token.form == "bare" and is_answer else None
    if near & {Day, Part, Party}:
        return (
            Clock if token.form != "bare" or scene.after.kind != "word" or Part in near or not token.spelled else None
        )
    return None


def role_in_booking(scene: Scene, token: Token, previous: Finding) -> type | None:
    """`Dört kişilik rezervasyonumu altı yap` changes what it names the booking by."""
    is_change = scene.before.kind in ("booking", "my_booking") and scene.after.kind == "choose"
    return type(previous.meaning) if is_change and previous.last == scene.first - 2 and token.form == "bare" else None


def _stands_as_hour(scene: Scene, token: Token) -> bool:
    """`8 gibi`, `dokuza alalım`, `sekizden sonra`, `2030`."""
    if len(token.text) > 2:
        return len(token.text) == 4 and token.value % 100 in (15, 30, 45) and "price" not in scene.kinds
    if token.form == "dat":
        return (
            not scene.kinds.isdisjoint(("move", "shift", "booking", "my_booking"))
            or scene.after.kind in _ENDS_AN_ANSWER
        )
    if token.form == "abl":
        return scene.after.kind in ("after", "before")
    return scene.tokens[scene.last].kind == "about" and "score" not in scene.kinds


def _rival(scene: Scene, token: Token, beside: list[Finding]) -> type | None:
    """The kind of the value that this number replaces, is replaced by, or makes a range with."""
    for other in beside:
        is_later, kind = other.first > scene.last, type(other.meaning)
        left, right = (scene.last, other.first) if is_later else (other.last, scene.first)
        link = scene.token(left + 1).kind if right > left + 1 else None
        if kind is Part:
            continue
        if link == "instead" or (scene.token(left).case == "abl" and scene.token(right).kind == "number"):
            return kind if kind is not Day or scene.expecting == "date" or scene.token(left).kind == "month" else None
        rises = 0 < scene.token(right).value - scene.token(left).value < 3 or scene.token(left).kind != "number"
        if kind is Clock and (
            link in ("dash", "or", "with") or (link is None and rises and _ends_a_range(scene, other))
        ):
            return Clock
        if kind is Loose and is_later and rises and _ends_a_range(scene, other) and "score" not in scene.kinds:
            return Loose if scene.expecting == "party_size" else Clock
    return None


def _ends_a_range(scene: Scene, other: Finding) -> bool:
    last = max(scene.last, other.last)
    return (
        scene.token(last).kind == "about" or scene.token(last).form == "loc" or scene.token(last + 1).kind == "between"
    )
