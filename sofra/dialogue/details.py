"""Reads a message's day, hour, party, phone number and code, in the light of the question that was asked."""

import datetime as dt
import re
from collections.abc import Mapping, Sequence
from typing import Any

from sofra.booking.visit import Visit
from sofra.dialogue.booking import cues
from sofra.dialogue.memory import Memory
from sofra.dialogue.request import Request, read_request, without_details
from sofra.turkish.details import Details, read_details
from sofra.turkish.letters import folded_words
from sofra.turkish.phones import read_phone
from sofra.turkish.when import When

Entity = Mapping[str, Any]

_LONGEST_CORRECTION = 6  # In words.
_NAMES = ("venue", "place", "guest", "note", "min_rating")  # `Dürüm 34` has no number in it, and `Nisan Ak` no month.


def request_in(text: str, entities: Sequence[Entity], memory: Memory, now: dt.datetime) -> Request:
    if text.startswith("/"):
        return read_request(text, entities, _details_in_payload(entities))
    visit = memory.draft.visit if memory.draft else memory.visit or Visit()
    details, others = _details_in_text(text, entities, now, memory.requested_slot, visit)
    return read_request(text, others, details)


def _details_in_text(
    text: str, entities: Sequence[Entity], now: dt.datetime, asked: str | None, visit: Visit
) -> tuple[Details, list[Entity]]:
    """The details, and the entities that turn out not to be details: asked how many, `2` is not the second venue."""
    entities = [entity for entity in entities if entity["entity"] != "note" or _has_news(entity["value"], now)]
    is_short_answer = asked in ("date", "time", "party_size")
    for entity in entities:
        start, end = entity["start"], entity["end"]
        is_name = entity["entity"] in _NAMES and entity.get("names", True)
        if is_name and (" " in text[start:end] or not is_short_answer):
            text = text[:start] + "x" * (end - start) + text[end:]
    for clause in (
        re.split(r"[,;!?]|\. ", text) if visit.party_size else ()
    ):  # `Bir kişinin alerjisi var` is no new party.
        if cues.NEEDS(clause) and not cues.PARTY(clause):
            text = text.replace(clause, "x" * len(clause))
    details = read_details(text, now, expecting=asked, daypart=visit.daypart)
    if asked and cues.INSTEAD(text):
        details = _of_the_value_named(text, now, visit) or details
    if not details.spans and (asked in ("confirmation", "change") or (asked == "name" and cues.DOUBT(text))):
        details = _bare_number(text, now, visit)
    others = [
        entity
        for entity in entities
        if entity["entity"] in ("cuisine", "topic", "open_now")
        or not any(start <= entity["start"] and entity["end"] <= end for _, start, end in details.spans)
    ]
    return details, others


def _details_in_payload(entities: Sequence[Entity]) -> Details:
    given = {entity["entity"]: entity["value"] for entity in entities}
    date, time, phone = given.get("date"), given.get("time"), read_phone(given.get("phone", ""))
    return Details(
        when=When(date and dt.date.fromisoformat(date), time and dt.time.fromisoformat(time)),
        party_size=given.get("party_size"),
        phone=phone,
        bad_phone="phone" in given and phone is None,
        code=given.get("code", "").strip().upper() or None,
    )


def _has_news(note: str, now: dt.datetime) -> bool:
    """`İki kişilik masamız olsun` has the form of a note, and is only the booking again."""
    rest = without_details(note, read_details(note, now))
    return not all(cues.NAME_CARRIERS(word) or cues.BOOKING(word) for word in folded_words(rest))


def _of_the_value_named(text: str, now: dt.datetime, visit: Visit) -> Details | None:
    """Whatever was asked, `4 değil 3` corrects the value that is 4."""
    hour = read_details(text, now, expecting="time", daypart=visit.daypart)
    if hour.former.time is None or not hour.former.ambiguous_hour:
        return None
    if hour.former.time == visit.time:
        return hour
    is_party = hour.former.time.hour % 12 == (visit.party_size or 0) % 12 and not cues.FIELDS["time"](text)
    return Details(party_size=hour.when.time.hour % 12 or 12, spans=hour.spans) if is_party and hour.when.time else None


def _bare_number(text: str, now: dt.datetime, visit: Visit) -> Details:
    """`Hayır, 9 olsun` corrects the hour or the party, whichever it is nearer to. A read-back follows."""
    words = text.split()
    if chosen := [at for at, word in enumerate(words) if at and cues.CHOOSES(word)]:  # `Sekiz geç olur, yedi yapalım.`
        first = max(chosen[-1] - 2, 0)
        text = " ".join(["x" * len(word) for word in words[:first]] + words[first:])
    party, hour = (read_details(text, now, expecting=field, daypart=visit.daypart) for field in ("party_size", "time"))
    if (
        (len(text.split()) > _LONGEST_CORRECTION and not cues.CHOOSES(text))
        or hour.when.date
        or not (hour.when.time or hour.when.impossible_time)
    ):
        return Details()
    if hour.when.time is None or visit.time is None:
        return party
    if party.party_size is None or visit.party_size is None:
        return hour
    return hour if abs(hour.when.time.hour - visit.time.hour) <= abs(party.party_size - visit.party_size) else party
