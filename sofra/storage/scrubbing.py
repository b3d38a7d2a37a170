"""Keeps erased text from lingering in SQLite's files. `secure_delete` zeroes a row, but not every copy of it.

PostgreSQL's own vacuum and log recycling do this work there.
"""

from sqlalchemy.engine import Engine

READERS_MILLISECONDS = 1000  # Writers wait as long, so a backup in progress is not waited out.


def empty_log(engine: Engine) -> None:
    """The write-ahead log holds earlier versions of pages. If a reader is in the way, a later call gets them."""
    if engine.dialect.name == "sqlite":
        with engine.connect() as connection:
            connection.detach()  # So that the pool never gets it back with this timeout.
            connection.exec_driver_sql(f"PRAGMA busy_timeout={READERS_MILLISECONDS}").all()
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()


def rewrite_file(engine: Engine) -> None:
    """Rebalancing a page now and then leaves a stray copy of a row in it. Writers wait until this is done."""
    if engine.dialect.name == "sqlite":
        with engine.connect() as connection:
            connection.exec_driver_sql("VACUUM")
        empty_log(engine)
