"""Checks a request's path, query and headers, so that no route gets text that cannot be stored."""

import re
from urllib.parse import unquote_to_bytes

from starlette.exceptions import HTTPException
from starlette.types import Scope

LARGEST_HEAD = 32 * 1024

_NUL_OR_SURROGATE = re.compile(rb"\x00|\xed[\xa0-\xbf]")


def head_too_large() -> HTTPException:
    return HTTPException(431, f"the address and headers are larger than {LARGEST_HEAD // 1024} KB")


def require_sound_head(scope: Scope) -> None:
    path, query = scope["raw_path"], scope["query_string"]
    headers = b"\n".join(map(b":".join, scope["headers"]))
    if len(path) + len(query) + len(headers) > LARGEST_HEAD:
        raise head_too_large()
    _require_text("path", path)
    _require_text("query", query)
    if _NUL_OR_SURROGATE.search(headers):  # Other bytes may be Latin-1, which HTTP allows here.
        raise HTTPException(400, "a header holds a NUL character or a lone surrogate")


def _require_text(part: str, quoted: bytes) -> None:
    """Starlette would put U+FFFD for bad bytes, and so take two senders for one."""
    try:
        text = unquote_to_bytes(quoted).decode()
    except UnicodeDecodeError as error:
        raise HTTPException(400, f"the {part} is not valid UTF-8") from error
    if "\0" in text:
        raise HTTPException(400, f"the {part} holds a NUL character")
