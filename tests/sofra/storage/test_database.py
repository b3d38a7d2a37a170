import os
import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from sofra.errors import SofraError
from sofra.storage.database import open_database
from sofra.storage.tables import metadata


def test_the_migrations_build_the_tables_that_the_code_uses(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_of_a_later_version_is_refused(database):
    with database.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SofraError, match="newer Sofra"):
        open_database(str(database.url))


def test_a_file_that_is_no_database_is_named_as_such_and_left_alone(tmp_path):
    path = tmp_path / "notes.db"
    path.write_text("notes " * 100)
    with pytest.raises(SofraError, match="not a database"):
        open_database(f"sqlite:///{path}")
    assert path.read_text() == "notes " * 100


def test_copies_that_start_together_migrate_one_after_another(database_url):
    script = "import sys, sofra.storage.database as d; print(flush=True); input(); d.open_database(sys.argv[1])"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    copies = [subprocess.Popen([sys.executable, "-c", script, database_url], **pipes) for _ in range(3)]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        os.write(copy.stdin.fileno(), b"\n")
    assert [copy.communicate() and copy.returncode for copy in copies] == [0, 0, 0]


def test_another_kind_of_database_is_refused(monkeypatch):
    monkeypatch.setenv("SOFRA_DATABASE_URL", "mysql://127.0.0.1/sofra")
    with pytest.raises(SofraError, match="postgresql://"):
        open_database()
