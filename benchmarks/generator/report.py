"""Writes a measurement into its section of `docs/generator-results.md`."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

RESULTS = Path(__file__).parents[2] / "docs" / "generator-results.md"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def publish(name: str, text: str) -> None:
    """Print the text, and put it between the page's `<!-- name -->` and `<!-- end -->`."""
    print(text, flush=True)
    section = re.compile(rf"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", re.DOTALL)
    page = section.sub(lambda _: f"{text}\n", RESULTS.read_text(encoding="utf-8"), count=1)
    RESULTS.write_text(page, encoding="utf-8")
