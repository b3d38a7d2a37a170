from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import settings

from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.venue import Venue
from sofra.importing.csv_file import read_csv
from sofra.storage.database import open_database
from sofra.storage.venues import VenueStore

TESTS = Path(__file__).parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    """No test may touch the data of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOFRA_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("RASA_TELEMETRY_ENABLED", "false")
        patch.delenv("SOFRA_DATABASE_URL", raising=False)
        yield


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


@pytest.fixture
def database(tmp_path):
    return open_database(f"sqlite:///{tmp_path / 'test.db'}")


@pytest.fixture
def store(database):
    return VenueStore(database)
