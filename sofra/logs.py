"""Logs as JSON lines that hold nothing of a diner's.

Rasa and rasa-sdk put messages and whole trackers into their errors, and any exception may quote a name. So a library's
record gives its place in the source and not its words, and an exception its type and frames.
"""

import logging
import logging.config
import os
import sqlite3
from collections.abc import Iterator
from contextvars import ContextVar
from datetime import datetime, timezone
from pathlib import Path
from traceback import walk_tb

import msgspec
import yaml

from sofra.errors import TurnFailed

CONFIG = Path(__file__).with_name("logs.yml")
LARGEST_FILE = 20 * 2**20

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_OURS = ("sofra.", "rasa_project.", "actions.", "nlg_server.")


def configure(file: Path | None = None) -> None:
    """To standard error, or to a file that keeps its size."""
    config = yaml.safe_load(CONFIG.read_bytes())
    if file:
        rotating = {"filename": file, "maxBytes": LARGEST_FILE, "backupCount": 1, "encoding": "utf-8"}
        config["handlers"]["output"] |= {"class": "logging.handlers.RotatingFileHandler", **rotating}
    logging.config.dictConfig(config)
    logging.captureWarnings(True)  # Rasa's quote messages too.


class JsonLines(logging.Formatter):
    def __init__(self) -> None:
        super().__init__()
        self._tells_all = os.environ.get("SOFRA_LOG_DETAILS") == "1"

    def format(self, record: logging.LogRecord) -> str:
        line = {"time": datetime.fromtimestamp(record.created, timezone.utc), "level": record.levelname.lower()}
        if identifier := request_id.get():
            line["request_id"] = identifier
        line["logger"] = record.name
        if self._tells_all or record.name.startswith(_OURS):
            line["message"] = _printable(record.getMessage())
        else:
            line["at"] = f"{record.filename}:{record.lineno} {record.funcName}"
        line |= getattr(record, "fields", {})
        if record.exc_info:
            line["errors"] = [self._describe(error) for error in _with_causes(record.exc_info[1])]
        return msgspec.json.encode(line).decode()

    def _describe(self, error: BaseException) -> dict[str, object]:
        frames = ((frame.f_code, number) for frame, number in walk_tb(error.__traceback__))
        places = [f"{Path(code.co_filename).name}:{number} {code.co_name}" for code, number in frames]
        words = {"message": _printable(str(error))} if self._tells_all or _is_impersonal(error) else {}
        return {"type": type(error).__name__, **words, "frames": places}


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _is_impersonal(error: BaseException) -> bool:
    """Whether it speaks of a connection, a disk or a lock. psycopg2 raises this very class only when one is lost."""
    lost_postgres = (type(error).__module__, type(error).__name__) == ("psycopg2", "OperationalError")
    return lost_postgres or isinstance(error, OSError | sqlite3.OperationalError | TurnFailed)


def _printable(text: str) -> str:
    return text.encode(errors="replace").decode()  # JSON cannot hold a lone surrogate.
