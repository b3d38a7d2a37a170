"""Opens the database and brings its tables up to date."""

import fcntl
import os
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import create_engine, event, func, select
from sqlalchemy.engine import URL, Connection, Engine, make_url
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.pool import QueuePool

from sofra import settings
from sofra.errors import SofraError

MIGRATIONS = Path(__file__).parent / "migrations"
LOCK_WAIT_SECONDS = 20
POOL_SIZE = 10


def database_url() -> URL:
    """With a SQLite file's path made absolute, since the servers run in another folder than the command."""
    given = os.environ.get("SOFRA_DATABASE_URL")
    url = make_url(given) if given else URL.create("sqlite", database=str(settings.home() / "sofra.db"))
    if url.get_backend_name() == "postgresql":
        return url
    if url.get_backend_name() != "sqlite":
        raise SofraError("SOFRA_DATABASE_URL must start with sqlite:/// or postgresql://")
    if url.database in (None, "", ":memory:"):
        raise SofraError("SOFRA_DATABASE_URL must name a file: the servers cannot share a database in memory")
    return url.set(database=str(Path(url.database).resolve()))


def open_database(url: str | None = None) -> Engine:
    try:
        engine = _create_engine(make_url(url) if url else database_url())
        _migrate(engine)
    except CommandError as error:
        raise SofraError(f"the database was written by a newer Sofra ({error})") from error
    except (SQLAlchemyError, OSError, ImportError) as error:
        cause = str(getattr(error, "orig", error)).strip().splitlines()[0]
        raise SofraError(f"cannot open the database: {cause}") from error
    return engine


@cache
def shared_database() -> Engine:
    """One engine for a whole process, so that it is opened and migrated once."""
    return open_database()


def lock(connection: Connection, name: str) -> None:
    """Wait until no other transaction holds this name, and hold it until this one ends."""
    if connection.dialect.name == "postgresql":  # In SQLite, a transaction holds the whole database anyway.
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(name, 0))))


def _create_engine(url: URL) -> Engine:
    # Without `hide_parameters`, an error would carry diners' messages into the log.
    if url.get_backend_name() != "sqlite":
        # Left to itself, libpq waits for a lost server for a quarter of an hour.
        patience = {"connect_timeout": 5, "tcp_user_timeout": LOCK_WAIT_SECONDS * 1000}
        pool = {"pool_size": POOL_SIZE, "max_overflow": 2, "pool_pre_ping": True, "pool_use_lifo": True}
        return create_engine(url, hide_parameters=True, connect_args=patience, **pool)
    # SQLAlchemy 1.4 would open the file anew for every query, and sqlite3 would start transactions by guessing.
    options = {"timeout": LOCK_WAIT_SECONDS, "check_same_thread": False, "isolation_level": None}
    engine = create_engine(url, hide_parameters=True, poolclass=QueuePool, connect_args=options)
    # Without it, erased text would stay in the file's free space.
    event.listen(engine, "connect", lambda connection, _record: connection.execute("PRAGMA secure_delete=ON"))
    _use_write_ahead_log(engine)
    # Taking the write lock at once makes a second writer wait its turn instead of failing midway.
    event.listen(engine, "begin", lambda connection: connection.connection.execute("BEGIN IMMEDIATE"))
    return engine


def _use_write_ahead_log(engine: Engine) -> None:
    """Readers then go on during an import. The file remembers it, and SQLite fails two who ask at the same moment."""
    with engine.connect() as connection:
        folder = os.open(Path(engine.url.database).parent, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        finally:
            os.close(folder)


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        lock(connection, "migrations")  # Copies may start together.
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
