"""Standard output for data."""

import sys
from typing import TextIO


def utf8_output() -> TextIO:
    """In UTF-8 whatever the locale, with its line ends as they are written."""
    return open(sys.stdout.fileno(), "w", encoding="utf-8", newline="", closefd=False)
