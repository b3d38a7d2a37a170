"""Trains and scores the models of the papers' tables. Finished runs are kept, so the command can be resumed."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from statistics import fmean, stdev
from typing import Annotated

import msgspec
import typer

from benchmarks.generator.checker import check
from benchmarks.generator.report import publish, table
from nlg_server.corpus import read_pairs, references
from nlg_server.evaluation import evaluate
from nlg_server.fallback import OWN_CORPUS
from nlg_server.generator import Generator, Reply
from nlg_server.model import MANIFEST, Model
from nlg_server.presets import Architecture, Size
from nlg_server.training.pipeline import train
from sofra.acts import Act

# The paper's placeholders, and the free text of the acts that it does not have. Cuisines and features stay words.
PAPER_PLACEHOLDERS = frozenset({
    "name", "region", "near", "near_user", "other_names",
    "options", "address", "phone", "hours", "wish", "count", "total", "score", "min_rating",
    "date", "time", "times", "party_size", "guest", "code", "note",
})  # fmt: skip

Scores = dict[str, float]


class Table(str, Enum):
    PAPER = "paper"
    TSDG = "tsdg"
    E2E = "e2e"


@dataclass(frozen=True)
class Runs:
    folder: Path
    preset: Size
    corpora: Path
    seeds: range

    def scores(
        self, name: str, corpus: Path, architecture: Architecture, placeholders: frozenset[str] | None = None
    ) -> list[Scores]:
        """The test scores of each seed."""
        results = []
        for seed in self.seeds:
            out = self.folder / f"{name}-{architecture.value}-{self.preset.value}-{seed}"
            if not (out / MANIFEST).exists():
                train(corpus, architecture, self.preset, seed, out, placeholders)
            if not (kept := out / "scores.json").exists():
                kept.write_bytes(msgspec.json.encode(_score(Generator(Model.load(out)), corpus)))
            results.append(msgspec.json.decode(kept.read_bytes(), type=Scores))
        return results


def paper_table(runs: Runs) -> str:
    alone = ("model_bleu", "model_rouge1", "model_rouge2", "model_rouge3", "model_rouge4", "model_rougeL")
    columns = (*alone, "model_checked_ser", "checked_ser", "fallback", "bleu")
    rows = []
    for name, placeholders in (("no", frozenset[str]()), ("yes", PAPER_PLACEHOLDERS)):
        for architecture in (Architecture.PLAIN, Architecture.STRUCTURE, Architecture.ATTENTION):
            scores = runs.scores(f"delex-{name}", OWN_CORPUS, architecture, placeholders)
            rows.append(
                [
                    architecture.value,
                    name,
                    *(_mean(scores, column, spread=column == "model_bleu") for column in columns),
                ]
            )
    header = ["Model", "Delexicalized", "BLEU", "R-1", "R-2", "R-3", "R-4", "R-L", "SER %"]
    return table([*header, "SER % verified", "Fallback %", "BLEU verified"], rows)


def tsdg_table(runs: Runs) -> str:
    rows = []
    for name, corpus in (("sofra", OWN_CORPUS), ("chat_tr", runs.corpora / "chat_tr")):
        for architecture in (Architecture.TRANSFORMER, Architecture.TSDG):
            scores = runs.scores(name, corpus, architecture)
            bleus = [_mean(scores, column, spread=True) for column in ("model_bleu1", "model_bleu2")]
            cwa = _mean(scores, "cwa", digits=3) if "cwa" in scores[0] else ""
            rows.append([name, architecture.value, *bleus, _mean(scores, "cws", digits=2), cwa])
    return table(["Corpus", "Model", "BLEU-1", "BLEU-2", "CWS", "CWA"], rows)


def e2e_table(runs: Runs) -> str:
    scores = runs.scores("e2e", runs.corpora / "e2e", Architecture.ATTENTION)
    groups = [*((seed, [each]) for seed, each in zip(runs.seeds, scores, strict=True)), ("mean", scores)]
    columns = ("bleu", "rougeL", "fallback", "model_bleu")
    rows = [[name, *(_mean(group, column, digits=2) for column in columns)] for name, group in groups]
    return table(["Seed", "BLEU", "ROUGE-L", "Fallback %", "BLEU, model alone"], rows)


def _score(generator: Generator, corpus: Path) -> Scores:
    pairs = read_pairs(corpus, "test")
    scores = evaluate(generator, pairs)
    if corpus == OWN_CORPUS:
        acts = [act for act, _ in references(pairs)]
        scores["checked_ser"] = _checked_ser(acts, generator.generate)
        scores["model_checked_ser"] = _checked_ser(acts, generator.unverified)
    return scores


def _checked_ser(acts: list[Act], speak: Callable[[Act], Reply]) -> float:
    reports = [check(act, speak(act).text) for act in acts]
    return 100 * sum(len(report.wrong_slots) for report in reports) / sum(report.slots for report in reports)


def _mean(scores: list[Scores], column: str, digits: int = 1, *, spread: bool = False) -> str:
    values = [each[column] for each in scores]
    return f"{fmean(values):.{digits}f}" + (f" ± {stdev(values):.{digits}f}" if spread and len(values) > 1 else "")


def main(
    tables: Annotated[list[Table] | None, typer.Argument(help="By default all.")] = None,
    runs: Annotated[Path, typer.Option(help="Where the trained models are kept.")] = Path(".tools/generator-runs"),
    corpora: Annotated[Path, typer.Option(help="The folder of e2e and chat_tr.")] = Path("../shared/data/corpora"),
    preset: Size = Size.SMALL,
    seeds: Annotated[int, typer.Option(min=1)] = 3,
) -> None:
    makers = {Table.PAPER: paper_table, Table.TSDG: tsdg_table, Table.E2E: e2e_table}
    for name in tables or list(Table):
        made = makers[name](Runs(runs, preset, corpora, range(1, seeds + 1)))
        which = f"seeds 1 to {seeds}" if seeds > 1 else "seed 1"
        publish(name.value, f"Preset `{preset.value}`, {which}, test split.\n\n{made}")


if __name__ == "__main__":
    typer.run(main)
