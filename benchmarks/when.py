"""Scores the reader of booking details on the reference phrases and on our own, and times it."""

import json
import sys
import timeit
from datetime import datetime, timedelta
from pathlib import Path

from sofra.settings import ROOT
from sofra.turkish.details import parse_when, read_details

REFERENCE = ROOT.parent / "shared" / "data" / "when.jsonl"
PHRASES = sorted((ROOT / "tests" / "sofra" / "turkish").glob("booking_phrases_*.jsonl"))
NOW = datetime(2027, 3, 4, 14, 0)
TIMED = {
    "no details": "Moda'da bahçeli, ucuz bir kebapçı var mı?",
    "a whole booking": "yarın akşam sekiz buçukta dört kişi, 0532 555 01 02",
    "1,000 characters": "yarın 8 de 4 kişi 5 " * 50,
    "1,000 of digits": "5 3 2 0 " * 125,
}


def cases(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def reference_cases(path: Path) -> list[dict]:
    return [case for case in cases(path) if case["kind"] in ("date", "time", "datetime")]


def reads_reference(case: dict) -> bool:
    """Where a day is expected of an hour alone, it is the next on which the hour comes."""
    now = datetime.fromisoformat(case["reference_time"]) if case["reference_time"] else NOW
    when = parse_when(case["input"], now)
    if case["kind"] == "date":
        return str(when.date) in case["expected"]
    if when.time is None:
        return False
    day = when.date or now.date() + timedelta(when.time < now.time())
    hours = (when.time.hour, (when.time.hour + 12) % 24) if case.get("note") == "ampm_open" else (when.time.hour,)
    prefix = f"{day}T" if case["kind"] == "datetime" else ""
    return any(f"{prefix}{hour:02}:{when.time.minute:02}" in case["expected"] for hour in hours)


def reads_phrase(case: dict) -> bool:
    """Every field must be right, the absent ones too."""
    details = read_details(case["text"], datetime.fromisoformat(case["now"]), expecting=case.get("expecting"))
    when = details.when
    found = {
        "date": when.date and when.date.isoformat(),
        "time": when.time and when.time.isoformat("minutes"),
        "party_size": details.party_size,
        "phone": details.phone,
    }
    is_impossible = bool(when.impossible_date or when.impossible_time)
    return all(value == case.get(key) for key, value in found.items()) and is_impossible == bool(case.get("impossible"))


def main() -> None:
    sets = [(path, cases(path), reads_phrase) for path in PHRASES]
    if REFERENCE.exists():
        sets.append((REFERENCE, reference_cases(REFERENCE), reads_reference))
    for path, all_cases, reads in sets:
        missed = [case for case in all_cases if not reads(case)]
        right = len(all_cases) - len(missed)
        print(f"{path.name}: {right} of {len(all_cases)} ({right / len(all_cases):.1%})")
        for case in missed if "--misses" in sys.argv else ():
            print("   ", case.get("input") or case)
    for name, text in TIMED.items():
        seconds = min(timeit.repeat(lambda text=text: read_details(text, NOW), number=20, repeat=15)) / 20
        print(f"{name}: {seconds * 1e6:.0f} µs")


if __name__ == "__main__":
    main()
