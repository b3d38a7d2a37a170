"""Where Sofra's files are."""

import os
from pathlib import Path

import platformdirs

# The packages and `data/` lie side by side, in a checkout as in an installed wheel.
ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "data"
RASA_PROJECT = ROOT / "rasa_project"

LOOPBACK = "127.0.0.1"


def home() -> Path:
    """The folder for stored data, made on first use. Conversations are private, so only its owner may enter."""
    folder = Path(os.environ.get("SOFRA_HOME") or platformdirs.user_data_dir("sofra")).expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def cache() -> Path:
    """The folder for trained Rasa models, which every home shares."""
    return platformdirs.user_cache_path("sofra", ensure_exists=True)


def is_public() -> bool:
    """Whether strangers can reach Sofra, and so must be told apart and limited."""
    return bool(os.environ.get("SOFRA_SECRET"))
