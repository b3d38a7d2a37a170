"""A throwaway PostgreSQL server on loopback, for the tests and the benchmarks."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import create_engine
from sqlalchemy.pool import NullPool

from tests.product import free_port

OWNER = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.


def programs():
    """The folder of the server's programs, or None. Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class Postgres:
    def __init__(self, folder, password):
        self._folder, self._password, self._numbers, self.port = folder, password, count(), free_port()

    def url(self, database):
        return f"postgresql://sofra@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """Its URL."""
        name = f"sofra_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def execute(self, statement):
        options = {"isolation_level": "AUTOCOMMIT", "poolclass": NullPool, "connect_args": {"password": self._password}}
        engine = create_engine(self.url("postgres"), **options)
        with engine.connect() as connection:
            connection.exec_driver_sql(statement)

    def start(self):
        # Without fsync, only a crash of the machine itself could lose a commit.
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync=off"
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        """As abruptly as a crash."""
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def run(self, program, *arguments):
        command = [programs() / program, *arguments]
        ended = subprocess.run(command, cwd=self._folder, user=OWNER, capture_output=True, text=True)
        assert ended.returncode == 0, ended.stdout + ended.stderr


@contextmanager
def throwaway_postgres(password=None):
    with TemporaryDirectory(prefix="sofra-postgres-") as folder:
        if OWNER:
            shutil.chown(folder, OWNER)
        access = ["--auth", "trust"]
        if password:
            Path(folder, "password").write_text(password)
            access = ["--auth", "scram-sha-256", "--pwfile", "password"]
        server = Postgres(folder, password)
        server.run("initdb", "data", "--username", "sofra", "--encoding", "UTF8", "--no-locale", "--no-sync", *access)
        server.start()
        try:
            yield server
        finally:
            server.stop()
