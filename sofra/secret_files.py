"""Secrets that are made at first start and read from files, so that no configuration has to hold one."""

import os
from pathlib import Path
from secrets import token_hex
from tempfile import NamedTemporaryFile

from sofra.errors import SofraError

NAMES = ("secret", "database_password")
SETTINGS = {"SOFRA_SECRET_FILE": "SOFRA_SECRET", "SOFRA_DATABASE_PASSWORD_FILE": "PGPASSWORD"}


def make(folder: Path) -> None:
    """Those that exist stay. A file appears whole or not at all, and only its owner can read it."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for name in NAMES:
        if not (folder / name).exists():
            with NamedTemporaryFile("w", dir=folder) as draft:
                draft.write(token_hex(32))
                draft.flush()
                os.fsync(draft.fileno())
                os.link(draft.name, folder / name)


def load() -> None:
    """Into the environment, which the servers inherit. A value that is given there directly wins."""
    for setting, name in SETTINGS.items():
        if (path := os.environ.get(setting)) and not os.environ.get(name):
            os.environ[name] = _read(setting, Path(path))


def _read(setting: str, path: Path) -> str:
    try:
        value = path.read_text(encoding="utf-8").strip()
    except (OSError, UnicodeDecodeError) as error:
        raise SofraError(f"cannot read {setting}: {error}") from error
    if not value:  # An empty secret would turn public mode off.
        raise SofraError(f"{setting} names an empty file: {path}")
    return value
