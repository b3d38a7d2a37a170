"""The `sofra-nlg` command."""

import sys
from enum import Enum
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from nlg_server import server
from nlg_server.corpus import read_pairs
from nlg_server.errors import NlgError
from nlg_server.generator import Generator
from nlg_server.model import Mode, Model
from nlg_server.presets import Architecture, Size
from nlg_server.service import UNREADABLE, Service, read_request
from sofra.acts import InvalidAct

TRAIN_EXTRA = ("torch", "onnx", "sacrebleu", "rouge_score")

app = typer.Typer(
    help="Dialog acts in, sentences out.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)

Corpus = Annotated[Path, typer.Option(help="A folder with train.jsonl, valid.jsonl and test.jsonl.")]
DefaultMode = Annotated[Mode, typer.Option(envvar="SOFRA_NLG_MODE", help="For requests that name no mode.")]
OwnModel = Annotated[Path | None, typer.Option(help="A folder made by `train`, in place of the shipped models.")]


class Split(str, Enum):
    VALID = "valid"
    TEST = "test"


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=1, max=65535)] = 5056,
    mode: DefaultMode = Mode.SEQ2SEQ,
    model: OwnModel = None,
    host: Annotated[str, typer.Option(help="It asks for no token, so keep it from strangers.")] = server.HOST,
    logging: Annotated[Path | None, typer.Option(help="A YAML file for Python's `dictConfig`.")] = None,
) -> None:
    """Run the NLG server."""
    server.serve(Service(mode, model), port, host, logging)


@app.command()
def say(mode: DefaultMode = Mode.SEQ2SEQ, model: OwnModel = None) -> None:
    """Read /generate requests as JSON Lines, and write one reply a line."""
    service, failed = Service(mode, model), False
    for number, line in enumerate(sys.stdin.buffer, start=1):
        if not line.strip():
            continue
        try:
            typer.echo(msgspec.json.encode(service.answer(read_request(line))))
        except (InvalidAct, *UNREADABLE) as error:
            # The error takes the reply's place, so that the lines stay in step.
            typer.echo(msgspec.json.encode({"error": str(error)}))
            typer.echo(f"sofra-nlg: line {number}: {error}", err=True)
            failed = True
    raise typer.Exit(int(failed))


@app.command()
def train(
    corpus: Corpus,
    arch: Annotated[Architecture, typer.Option()],
    out: Annotated[Path, typer.Option(help="The folder to write the model to.")],
    preset: Size = Size.SMALL,
    delex: Annotated[bool, typer.Option(help="Replace verbatim values by placeholders.")] = True,
    seed: Annotated[int, typer.Option(min=0, max=2**32)] = 1,
) -> None:
    """Train a generator and its verifier."""
    from nlg_server.training import pipeline

    pipeline.train(corpus, arch, preset, seed, out, placeholders=None if delex else frozenset())


@app.command()
def evaluate(
    model: Annotated[Path, typer.Option(help="A folder made by `train`.")],
    corpus: Corpus,
    split: Split = Split.TEST,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Score a model on a corpus."""
    from nlg_server import evaluation

    scores = evaluation.evaluate(Generator(Model.load(model)), read_pairs(corpus, split.value))
    typer.echo(
        msgspec.json.encode(scores) if json else "\n".join(f"{name:26}{score:g}" for name, score in scores.items())
    )


def main() -> None:
    try:
        app(prog_name="sofra-nlg")
    except NlgError as error:
        sys.exit(f"sofra-nlg: {error}")
    except ModuleNotFoundError as error:
        if error.name not in TRAIN_EXTRA:
            raise
        sys.exit(f"sofra-nlg: this command needs {error.name}; install Sofra with its `train` extra")
