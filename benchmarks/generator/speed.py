"""The time of a sentence against the paper-size model in eager PyTorch, and the server's time and memory."""

import http.client
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import fmean, quantiles
from typing import Annotated

import msgspec
import torch
import typer

from benchmarks.generator.eager import EagerDecoder
from benchmarks.generator.random_acts import SEARCH_ACTS, random_acts
from benchmarks.generator.report import publish, table
from benchmarks.processes import resident_megabytes
from nlg_server.corpus import read_pairs, references
from nlg_server.fallback import OWN_CORPUS
from nlg_server.generator import CACHED_SHAPES, Generator
from nlg_server.model import Mode, Model
from nlg_server.networks.build import build
from nlg_server.presets import Architecture, Size, preset_for
from nlg_server.training.examples import examples_of
from nlg_server.training.loop import fit
from nlg_server.training.writing import writing_task
from sofra.acts import Act

ROUNDS = 3
EPOCHS = 3  # Enough for the paper-size model to write sentences of the usual length.


def paper_size_generator(served: Model, weights: Path) -> Generator:
    """It must be trained, for an untrained network does not know when to stop."""
    vocabularies, preset = served.manifest.vocabularies, preset_for(Architecture.ATTENTION, Size.PAPER)
    torch.manual_seed(1)
    stages = build(Architecture.ATTENTION, vocabularies, preset)
    network = torch.nn.ModuleDict(stages)
    if not weights.exists():
        train, valid = (
            examples_of(read_pairs(OWN_CORPUS, split), served.manifest.scheme) for split in ("train", "valid")
        )
        fit(network, writing_task(train, valid, vocabularies, {}), replace(preset, epochs=EPOCHS))
        weights.parent.mkdir(parents=True, exist_ok=True)
        torch.save(network.state_dict(), weights)
    network.load_state_dict(torch.load(weights))
    return Generator(replace(served, stages={"sentence": EagerDecoder(stages["sentence"])}))


def uncached(generator: Generator) -> Callable[[Act], object]:
    def speak(act: Act) -> object:
        generator.candidates.cache_clear()
        return generator.generate(act)

    return speak


def milliseconds(speak: Callable[[Act], object], acts: list[Act]) -> list[float]:
    """Each act's best time of a few rounds, which leaves out what else the machine did."""
    times = [[_time(speak, act) for act in acts] for _ in range(ROUNDS)]
    return [1000 * min(column) for column in zip(*times, strict=True)]


def _time(speak: Callable[[Act], object], act: Act) -> float:
    start = time.perf_counter()
    speak(act)
    return time.perf_counter() - start


@contextmanager
def running_server() -> Iterator[tuple[int, http.client.HTTPConnection]]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([sys.executable, "-m", "nlg_server", "serve", "--port", str(port)]) as process:
        connection = http.client.HTTPConnection("127.0.0.1", port)
        try:
            while process.poll() is None and connection.sock is None:
                try:
                    connection.connect()
                except ConnectionRefusedError:
                    time.sleep(0.01)
            yield process.pid, connection
        finally:
            connection.close()
            process.terminate()


def post(connection: http.client.HTTPConnection, path: str, body: object) -> None:
    connection.request("POST", path, msgspec.json.encode(body))
    response = connection.getresponse()
    reply = response.read()
    if response.status != 200:
        raise RuntimeError(f"{path} answered {response.status}: {reply!r}")


def main(
    runs: Annotated[Path, typer.Option(help="Keeps the paper-size weights.")] = Path(".tools/generator-runs"),
) -> None:
    torch.set_num_threads(1)
    acts = [act for act, _ in references(read_pairs(OWN_CORPUS, "test"))]
    seq2seq, tsdg = (Generator.shipped(mode) for mode in Mode)
    baseline = paper_size_generator(seq2seq.model, runs / "paper-size.pt")
    times = {
        "Paper size, eager PyTorch, beam 5, unverified": milliseconds(baseline.unverified, acts),
        "`seq2seq`, uncached, verified": milliseconds(uncached(seq2seq), acts),
        "`tsdg`, uncached, verified": milliseconds(uncached(tsdg), acts),
        "`seq2seq`, cached": milliseconds(seq2seq.generate, acts),
    }
    started = time.perf_counter()
    with running_server() as (pid, connection):
        start_up = time.perf_counter() - started
        times["`seq2seq`, cached, round trip to `/nlg`"] = milliseconds(
            lambda act: post(connection, "/nlg", {"response": f"utter_{act.type}", "arguments": {"slots": act.slots}}),
            acts,
        )
        shapes: set[object] = set()
        for act in random_acts(SEARCH_ACTS, 4 * CACHED_SHAPES, seed=1, filters=True):
            if (
                len(shapes) < 1.1 * CACHED_SHAPES
                and (shape := seq2seq.model.manifest.scheme.delexicalize(act)[0]) not in shapes
            ):
                shapes.add(shape)
                for mode in Mode:
                    post(connection, "/generate", {"act": act, "mode": mode})
        resident = resident_megabytes(pid)
    slowest = fmean(next(iter(times.values())))
    rows = [
        [
            name,
            *(f"{value:.2f}" for value in (fmean(each), *quantiles(each, n=20)[9::9])),
            f"1/{slowest / fmean(each):.1f}",
        ]
        for name, each in times.items()
    ]
    summary = (
        f"The server listens after {start_up:.1f} s. With the caches of both modes full it holds {resident:.0f} MB."
    )
    publish(
        "speed", f"{table(['Sentence', 'Mean ms', 'Median', '95th percentile', 'Of the first'], rows)}\n\n{summary}"
    )


if __name__ == "__main__":
    typer.run(main)
