"""The shipped models on random acts, judged by the rule-based checker."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import typer

from benchmarks.generator.bookings import BOOKING_ACTS
from benchmarks.generator.checker import check
from benchmarks.generator.random_acts import NINE_ACTS, OTHER_ACTS, SEARCH_ACTS, random_acts
from benchmarks.generator.report import publish, table
from nlg_server.generator import Generator
from nlg_server.model import Mode
from sofra.acts import Act

SEEDS = range(10)
# The types of act, whether they get the extra filters, and their share of the asked number.
KINDS = {
    "the paper's nine": (NINE_ACTS, False, 1),
    "searches with all filters": (SEARCH_ACTS, True, 1),
    "the other dialogue acts": (OTHER_ACTS, True, 0.1),
    "the booking acts": (BOOKING_ACTS, True, 0.2),
}


@dataclass
class Tally:
    acts: int = 0
    sentences: int = 0
    fallbacks: int = 0
    varied: int = 0  # Acts with at least three different sentences.
    faults: list[str] = field(default_factory=list)


def tally(generator: Generator, acts: Iterable[Act]) -> Tally:
    result = Tally()
    for act in acts:
        replies = [generator.generate(act, seed) for seed in SEEDS]
        texts = {reply.text for reply in replies}
        result.acts += 1
        result.sentences += len(texts)
        result.fallbacks += replies[0].source == "fallback"
        result.varied += len(texts) >= 3
        result.faults += [f"{', '.join(faults)}: {text}" for text in texts if (faults := check(act, text).faults)]
    return result


def main(acts: int = 10_000, seed: int = 1) -> None:
    rows = []
    for mode in Mode:
        generator = Generator.shipped(mode)
        for kind, (types, filters, share) in KINDS.items():
            found = tally(generator, random_acts(types, round(acts * share), seed, filters=filters))
            typer.echo("".join(f"{fault}\n" for fault in found.faults), err=True, nl=False)
            shares = (f"{100 * count / found.acts:.2f}" for count in (found.fallbacks, found.varied))
            rows.append([mode.value, kind, f"{found.acts:,}", f"{found.sentences:,}", len(found.faults), *shares])
    header = ["Mode", "Acts", "Drawn", "Sentences checked", "With a fault", "Fallback %", "3 or more wordings %"]
    publish("faithfulness", table(header, rows))


if __name__ == "__main__":
    typer.run(main)
