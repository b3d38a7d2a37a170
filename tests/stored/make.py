"""`python -m tests.stored.make NAME` dumps a small database of today's format, for later versions to open."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.booking_talk import book, load_venues
from tests.postgres import programs, throwaway_postgres
from tests.product import running, sofra


def fill(home, url):
    """Ada has a booking and is in the middle of another. Can has yet to hear that the staff cancelled theirs."""
    with running(home, {"SOFRA_DATABASE_URL": url}) as product:
        load_venues(product)
        for message in (book(), "evet", "Kadıköy'de kebap"):
            product.say("ada", message)
        product.say("ada", book(days_ahead=8, party_size=5), {"Idempotency-Key": "key"})
        product.say("can", book(time="21:00", name="Can Er", phone="0532 555 01 03"))
        code = product.say("can", "evet")[1]["booking"]["code"]
        sofra(home, "bookings", "cancel", code, settings=product.settings, check=True)


def main(name):
    with TemporaryDirectory() as folder, throwaway_postgres() as postgres:
        home, url = Path(folder), postgres.new_database()
        fill(home, "")
        with closing(sqlite3.connect(home / "sofra.db")) as database:
            dumps = {"sqlite": "\n".join(database.iterdump())}
        fill(home, url)
        dump = subprocess.check_output([programs() / "pg_dump", "--inserts", "--no-owner", url], text=True)
    # Without psql's own commands and the session's settings, any client can load it.
    dumps["postgresql"] = re.sub(r"(?m)^(--|\\|SET |SELECT pg_catalog.set_config|$).*\n", "", dump).strip()
    for kind, statements in dumps.items():
        Path(__file__).with_name(f"{name}.{kind}.sql").write_text(statements + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
