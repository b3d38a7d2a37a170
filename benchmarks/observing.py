"""What the log line and the metrics add to a turn."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from starlette.types import Receive, Scope, Send

from sofra import logs
from sofra.gateway import metrics
from sofra.gateway.observing import Observed
from sofra.report import Report

ROUNDS, TURNS = 50, 200


async def turn(_scope: Scope, _receive: Receive, send: Send) -> None:
    """All of a turn's counting, in Rasa and in the gateway, and none of its work."""
    report = Report()
    for stage in ("queue", "storage", "actions", "nlg", "nlu", "core", "storage", "total"):
        report.spent(stage, time.time())
    metrics.count_turn(msgspec.json.decode(msgspec.json.encode(report), type=Report))
    await send({"type": "http.response.start", "status": 200, "headers": []})


async def discard(_message: object) -> None:
    pass


async def one_round() -> float:
    app, start = Observed(turn), time.perf_counter()
    for _ in range(TURNS):
        await app({"method": "POST"}, discard, discard)
    return (time.perf_counter() - start) / TURNS


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        logs.configure(Path(folder, "gateway.log"))
        print(f"{1000 * min(asyncio.run(one_round()) for _ in range(ROUNDS)):.3f} ms a turn, best of {ROUNDS} rounds")
