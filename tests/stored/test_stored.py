"""Every version must open the databases that earlier ones wrote. Never edit a dump: add a migration."""

from contextlib import closing
from datetime import datetime, time
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from sqlalchemy import create_engine, inspect

from rasa_project.core.tracker_store import decode
from sofra.dialogue.memory import Memory
from sofra.settings import RASA_PROJECT
from sofra.storage.bookings import BookingStore
from sofra.storage.conversations import ConversationStore
from sofra.storage.database import open_database
from sofra.storage.tables import metadata
from sofra.storage.venues import VenueStore

FOLDER = Path(__file__).parent


@pytest.fixture(params=sorted(path.name.partition(".")[0] for path in FOLDER.glob("*.sqlite.sql")))
def old(request, database_url):
    engine = create_engine(database_url)
    dump = (FOLDER / f"{request.param}.{engine.dialect.name}.sql").read_text(encoding="utf-8")
    with closing(engine.raw_connection()) as connection:
        (connection.executescript if engine.dialect.name == "sqlite" else connection.cursor().execute)(dump)
        connection.commit()
    return engine


def rows_by_table(engine):
    return {name: engine.execute(f"SELECT count(*) FROM {name}").scalar() for name in inspect(engine).get_table_names()}


def test_it_is_brought_up_to_date_and_loses_no_row(old, database_url):
    before = rows_by_table(old)
    database = open_database(database_url)
    assert before.items() <= rows_by_table(database).items()
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_its_venues_bookings_and_notices_are_read(old, database_url):
    database = open_database(database_url)
    venue, bookings = VenueStore(database).catalogue().venue("duman"), BookingStore(database)
    assert (venue.name, venue.cuisines, venue.seats) == ("Dumanlı Ocakbaşı", ("kebap", "ızgara"), 40)
    [kept] = bookings.upcoming("ada", datetime.min)
    assert (kept.starts_at.time(), kept.name, kept.phone) == (time(20), "Ayşegül Işıkçı", "+905325550102")
    [notice] = bookings.notices("can")
    assert (notice.kind, notice.booking.status) == ("cancelled_by_venue", "cancelled")


def test_its_conversation_goes_on_with_its_search_and_its_draft(old, database_url):
    conversations = ConversationStore(open_database(database_url))
    slots = Domain.load(RASA_PROJECT / "domain.yml").slots
    tracker = DialogueStateTracker.from_events("ada", decode(conversations.events("ada")), slots)
    memory = Memory.from_slots(tracker.current_slot_values())
    assert (memory.search.filters.district, memory.draft.visit.party_size) == ("Kadıköy", 5)
    assert b'"confirmation"' in conversations.reply("ada", "key", now=0)
