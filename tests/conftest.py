import os
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import settings

from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.venue import Venue
from sofra.importing.csv_file import read_csv
from sofra.storage.bookings import BookingStore
from sofra.storage.database import open_database
from sofra.storage.desk import Desk
from sofra.storage.venues import VenueStore
from tests.postgres import programs, throwaway_postgres
from tests.product import running
from tests.tiles import stand_in_tiles

TESTS = Path(__file__).parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    """No test may touch the data of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("SOFRA_")]:
            patch.delenv(name)
        patch.setenv("SOFRA_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("SOFRA_TILE_URL", "")
        patch.setenv("RASA_TELEMETRY_ENABLED", "false")
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """All four processes. The first start on a machine trains the model."""
    with stand_in_tiles() as settings, running(tmp_path_factory.mktemp("server"), settings) as product:
        yield product


@pytest.fixture(scope="session")
def shared():
    folder = TESTS.parent.parent / "shared"
    if not folder.is_dir():
        pytest.skip("the reference data in ../shared is absent")
    return folder


@pytest.fixture(scope="session")
def venues_csv():
    return TESTS / "venues.csv"


@pytest.fixture(scope="session")
def catalogue(venues_csv):
    return Catalogue(Venue(**record.fields) for record in read_csv(venues_csv).records)


@pytest.fixture(scope="session")
def monday_noon():
    return datetime(2027, 3, 1, 12, 30)


@pytest.fixture(scope="session")
def postgres_programs():
    if not programs():
        (pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip)("PostgreSQL's initdb was not found")
    return programs()


@pytest.fixture(scope="session")
def postgres(postgres_programs):
    with throwaway_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """Of an empty database."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'test.db'}"
        return
    server = request.getfixturevalue("postgres")
    url = server.new_database()
    yield url
    server.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


@pytest.fixture
def database(database_url):
    engine = open_database(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def store(database):
    return VenueStore(database)


@pytest.fixture
def desk(database):
    return Desk(database)


@pytest.fixture
def bookings(database):
    return BookingStore(database)
