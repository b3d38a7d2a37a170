"""Marks the values that are being replaced, or that point at an existing booking."""

from sofra.turkish.grammar.dates import Day
from sofra.turkish.grammar.hours import Clock, Part
from sofra.turkish.grammar.loose import are_adjacent
from sofra.turkish.grammar.party import Party
from sofra.turkish.grammar.rules import Finding, Scene

_WHEN = {Day, Clock, Part}


def mark_former(scene: Scene, findings: list[Finding]) -> None:
    """From right to left, since a marker follows its phrase and reaches back over the phrases that touch it."""
    later: set[type] = set()
    reach, following = None, None
    for found in reversed(findings):
        kind = type(found.meaning)
        touches = following is not None and are_adjacent(scene, found, following)
        if _points_at_booking(scene, found, kind in later):
            found.former, reach = True, "booking"
        elif _is_refused(scene, found, later):
            found.former, reach = True, "refusal"
        elif touches and reach and kind in _WHEN:
            # "Yarın 8 değil 9" keeps its day; "yarın akşam olmaz" does not.
            found.former = reach == "booking" or kind in later or not later & _WHEN
        else:
            reach = None
        if not found.former:
            later.add(kind)
        following = found


def _points_at_booking(scene: Scene, found: Finding, is_replaced: bool) -> bool:
    last, after = scene.token(found.last), scene.token(found.last + 1)
    changes = not scene.kinds.isdisjoint(("move", "shift", "cancel"))
    if last.case == "ki":
        return is_replaced or changes or after.kind == "booking" or "my_booking" in scene.kinds
    if last.case == "dat" or (isinstance(found.meaning, Party) and last.form != "sized"):
        return False
    is_wished = scene.token(found.last + 2).text.startswith(("olsun", "olur", "olabil"))  # "İki kişilik yerimiz olsun".
    return (after.kind == "my_booking" and not is_wished) or (after.kind == "booking" and is_replaced and changes)


def _is_refused(scene: Scene, found: Finding, later: set[type]) -> bool:
    last, after = scene.token(found.last), scene.token(found.last + 1)
    if after.kind == "instead":
        return True
    is_range = "between" in scene.kinds or after.kind in ("after", "before")
    is_moved = last.case == "abl" or (
        last.case == "acc" and "move" in scene.kinds and last.kind in ("weekday", "near_day")
    )
    return is_moved and not is_range and type(found.meaning) in later
