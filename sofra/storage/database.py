"""Opens the database and brings its tables up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import create_engine, event
from sqlalchemy.engine import Engine, make_url
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.pool import QueuePool

from sofra import settings
from sofra.errors import SofraError

MIGRATIONS = Path(__file__).parent / "migrations"
LOCK_WAIT_SECONDS = 20


def open_database(url: str | None = None) -> Engine:
    try:
        engine = _create_engine(url or settings.database_url())
        _migrate(engine)
    except CommandError as error:
        raise SofraError(f"the database was written by a newer Sofra ({error})") from error
    except (SQLAlchemyError, OSError, ImportError) as error:
        cause = str(getattr(error, "orig", error)).strip().splitlines()[0]
        raise SofraError(f"cannot open the database: {cause}") from error
    return engine


def _create_engine(url: str) -> Engine:
    # Without `hide_parameters`, an error would carry diners' messages into the log.
    if make_url(url).get_backend_name() != "sqlite":
        return create_engine(url, hide_parameters=True, pool_pre_ping=True)
    # SQLAlchemy 1.4 would open the file anew for every query, and sqlite3 would start transactions by guessing.
    options = {"timeout": LOCK_WAIT_SECONDS, "check_same_thread": False, "isolation_level": None}
    engine = create_engine(url, hide_parameters=True, poolclass=QueuePool, connect_args=options)
    event.listen(engine, "connect", _use_write_ahead_log)
    # Taking the write lock at once makes a second writer wait its turn instead of failing midway.
    event.listen(engine, "begin", lambda connection: connection.connection.execute("BEGIN IMMEDIATE"))
    return engine


def _use_write_ahead_log(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")  # Readers then go on during an import.


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
