import os

import pytest

from sofra import secret_files, settings
from sofra.errors import SofraError


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", {"SOFRA_SECRET_FILE": str(tmp_path / "secret")})


def test_a_made_secret_turns_public_mode_on_and_is_not_the_password(tmp_path):
    secret_files.make(tmp_path)
    secret_files.load()
    assert settings.is_public()
    assert settings.secret() != (tmp_path / "database_password").read_text()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["database_password", "secret"]


def test_a_secret_that_is_given_wins_over_the_file(tmp_path):
    secret_files.make(tmp_path)
    os.environ["SOFRA_SECRET"] = "x" * 32
    secret_files.load()
    assert settings.secret() == "x" * 32


def test_a_missing_or_empty_file_stops_the_start(tmp_path):
    with pytest.raises(SofraError, match="cannot read SOFRA_SECRET_FILE"):
        secret_files.load()
    (tmp_path / "secret").write_text("\n")
    with pytest.raises(SofraError, match="empty file"):
        secret_files.load()
