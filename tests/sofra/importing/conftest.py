import pytest

from sofra.importing.importer import import_files
from sofra.importing.options import Options


@pytest.fixture
def file(tmp_path):
    def write(text, name="venues.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.fixture
def load(store, file):
    """Imports a file, or a CSV's text. Gives the catalogue's venues by name, and the report's text."""

    def load(source, areas=None, **options):
        path = file(source) if isinstance(source, str) else source
        report = import_files(store, [path], areas, options=Options(**options))
        return {venue.name: venue for venue in store.catalogue().venues}, "\n".join(report.lines())

    return load
