"""The stored venues, and the catalogue that the servers keep of them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

import msgspec
from sqlalchemy import Text, bindparam, cast, select
from sqlalchemy.engine import Connection, Engine
from sqlalchemy.exc import DBAPIError

from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.venue import COLUMNS, Venue
from sofra.errors import SofraError
from sofra.importing.csv_file import demo_venues
from sofra.storage import tables
from sofra.storage.database import shared_database

_VERSION = select(tables.catalogue.c.version)
_UPDATE = tables.venues.update().where(tables.venues.c.id == bindparam("of"))
_LISTS = ("cuisines", "features")
_BATCH = 5000  # Bounds the rows that are held twice, as venues and as parameters.


class VenueChanges:
    """The venues within one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.active = {venue.id: venue for venue in _read(connection, retired=False)}
        self.retired = {venue.id: venue for venue in _read(connection, retired=True)}

    def write(self, venues: Sequence[Venue], retired: bool = False) -> None:
        for start in range(0, len(venues), _BATCH):
            updates, inserts = [], []
            for venue in venues[start : start + _BATCH]:
                row = msgspec.structs.asdict(venue) | {"retired": retired}
                if venue.id in self.active or venue.id in self.retired:
                    updates.append(row | {"of": venue.id})
                else:
                    inserts.append(row)
            for statement, rows in ((_UPDATE, updates), (tables.venues.insert(), inserts)):
                if rows:
                    self._connection.execute(statement, rows)
        if venues:
            self._connection.execute(tables.catalogue.update().values(version=tables.catalogue.c.version + 1))


class VenueStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._loaded: tuple[int, Catalogue] | None = None

    def catalogue(self) -> Catalogue:
        """The venues on offer now: the demo's until the first import. It costs one tiny query unless they changed."""
        with self._engine.connect() as connection:
            version = connection.execute(_VERSION).scalar()
            if self._loaded is None or self._loaded[0] != version:
                venues = _read(connection, retired=False) if version else demo_venues()
                self._loaded = version, Catalogue(venues, is_demo=not version)
        return self._loaded[1]

    def is_demo(self) -> bool:
        with self._engine.connect() as connection:
            return not connection.execute(_VERSION).scalar()

    @contextmanager
    def changing(self) -> Iterator[VenueChanges]:
        """All of the block's writes are stored, or none; a second import waits for the first."""
        try:
            with self._engine.begin() as connection:
                connection.execute(_VERSION.with_for_update())
                yield VenueChanges(connection)
        except DBAPIError as error:
            raise SofraError(f"nothing was stored: {error.orig}") from error


@cache
def shared_store() -> VenueStore:
    """One store for a whole process, so that its parts share one copy of the catalogue."""
    return VenueStore(shared_database())


def _read(connection: Connection, retired: bool) -> Iterator[Venue]:
    """Many venues share few lists, so each is fetched as text and decoded once."""
    plain = [name for name in COLUMNS if name not in _LISTS]
    columns = [*(cast(tables.venues.c[name], Text) for name in _LISTS), *(tables.venues.c[name] for name in plain)]
    decoded = cache(msgspec.json.Decoder(tuple[str, ...]).decode)
    for cuisines, features, *row in connection.execute(select(*columns).where(tables.venues.c.retired == retired)):
        yield Venue(cuisines=decoded(cuisines), features=decoded(features), **dict(zip(plain, row, strict=True)))
