"""The words that other people's files use for our columns and values. Each is looked up by its `name_key`."""

from functools import cache
from pathlib import Path

from sofra import lexicon
from sofra.turkish.letters import name_key

_WORDS = Path(__file__).parent / "words"


@cache
def titles() -> dict[str, str]:
    """The column that each title means. Of two titles for one column, the earlier is the likelier."""
    rows = lexicon.rows("headers", _WORDS)
    return {name_key(title): row["column"] for row in rows for title in lexicon.listed(row["titles"])}


@cache
def meanings(kind: str) -> dict[str, str]:
    rows = (row for row in lexicon.rows("values", _WORDS) if row["kind"] == kind)
    return {name_key(word): row["value"] for row in rows for word in [row["value"], *lexicon.listed(row["words"])]}
