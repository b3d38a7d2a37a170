"""Where Sofra's files are, and the settings that its parts share."""

import os
import re
from datetime import timedelta
from pathlib import Path

import platformdirs

from sofra.errors import SofraError

# The packages and `data/` lie side by side, in a checkout as in an installed wheel.
ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "data"
RASA_PROJECT = ROOT / "rasa_project"

LOOPBACK = "127.0.0.1"
SHORTEST_SECRET = 32  # RFC 7518 asks as much of a key for HS256.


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
    return secret() is not None


def secret() -> str | None:
    """What signs the tokens. Anyone can get a token and try secrets against it, so it must be beyond guessing."""
    given = os.environ.get("SOFRA_SECRET") or None
    if given and len(given) < SHORTEST_SECRET:
        raise SofraError(f"SOFRA_SECRET needs at least {SHORTEST_SECRET} characters; `openssl rand -hex 32` makes one")
    return given


def privacy_url() -> str | None:
    """The operator's KVKK notice, for the page to link."""
    url = os.environ.get("SOFRA_PRIVACY_URL") or None
    if url and not re.fullmatch(r"https?://[^\s/]+\S*", url):
        raise SofraError("SOFRA_PRIVACY_URL must be an address that starts with https:// or http://")
    return url


def retention() -> timedelta:
    """How long personal data outlives its last use."""
    days = os.environ.get("SOFRA_RETENTION_DAYS") or "30"
    if not re.fullmatch(r"[1-9][0-9]{0,3}", days):
        raise SofraError(f"SOFRA_RETENTION_DAYS must be a whole number from 1 to 9999, not {days!r}")
    return timedelta(days=int(days))
