"""Holds the database against the venues' seats, and against what the diners were told."""

from collections import Counter, defaultdict

from sqlalchemy import text
from sqlalchemy.engine import Engine

from benchmarks.soak.diner import TOLD, VENUES, Diner

# Most guests are seated at the moment when some party arrives.
_SEATED = text("""
    SELECT a.code, a.venue_id, sum(b.party_size) AS guests FROM bookings a JOIN bookings b
    ON b.venue_id = a.venue_id AND b.starts_at <= a.starts_at AND a.starts_at < b.ends_at
    WHERE a.status = 'confirmed' AND b.status = 'confirmed' GROUP BY a.code
""")
_BOOKINGS = text("""
    SELECT code, phone, status, venue_id, party_size,
    to_char(starts_at, 'YYYY-MM-DD') AS date, to_char(starts_at, 'HH24:MI') AS time FROM bookings
""")


def overbooked(database: Engine) -> set[str]:
    """The codes of the bookings that now find too few seats."""
    return {row.code for row in database.execute(_SEATED) if row.guests > VENUES[row.venue_id]}


def mismatches(database: Engine, diners: list[Diner]) -> Counter[str]:
    """Each diner asked for one booking, under a phone number of their own."""
    stored = defaultdict(dict)
    for row in database.execute(_BOOKINGS):
        stored[row.phone][row.code] = {key: row[key] for key in TOLD}
    found = Counter[str]()
    for diner in diners:
        theirs, told = stored[diner.phone], diner.beliefs
        found["lost"] += len(told.keys() - theirs.keys())
        found["doubled"] += len(theirs) > 1
        found["made but never told"] += len(theirs.keys() - told.keys())
        found["stored otherwise than told"] += sum(theirs[code] != told[code] for code in theirs.keys() & told.keys())
    return found
