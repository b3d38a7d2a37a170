"""Prometheus metrics. They have a port of their own, so that no request to the gateway's can read them."""

import os
import re
from functools import cache

from prometheus_client import Counter, Histogram, disable_created_metrics, start_http_server

from sofra.errors import SofraError
from sofra.report import Report
from sofra.settings import LOOPBACK

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10)

# `labels` takes longer than counting does.
turn_seconds = cache(Histogram("sofra_turn_seconds", "An answered turn's time.", ["stage"], buckets=_SECONDS).labels)
responses = cache(Counter("sofra_responses", "Responses to HTTP requests.", ["route", "status"]).labels)
restarts = Counter("sofra_restarts", "Servers that `sofra up` started again.", ["server"]).labels
misunderstood = Counter("sofra_messages_not_understood", "Messages that were not understood.")
_sentences = Counter("sofra_nlg_sentences", "Sentences spoken in turns.")
_fallbacks = Counter("sofra_nlg_fallbacks", "Sentences that came from a template.")


def count_turn(report: Report) -> None:
    for stage, seconds in report.seconds.items():
        turn_seconds(stage).observe(seconds)
    _sentences.inc(report.sentences)
    _fallbacks.inc(report.fallbacks)


def serve_metrics() -> None:
    """In a thread, if SOFRA_METRICS_PORT is set."""
    host, port = os.environ.get("SOFRA_METRICS_HOST") or LOOPBACK, os.environ.get("SOFRA_METRICS_PORT")
    if not port:
        return
    if not re.fullmatch(r"[1-9][0-9]{0,4}", port) or int(port) > 65535:
        raise SofraError(f"SOFRA_METRICS_PORT must be a number from 1 to 65535, not {port!r}")
    disable_created_metrics()
    try:
        start_http_server(int(port), host)
    except OSError as error:
        raise SofraError(f"cannot serve the metrics on {host}, port {port}: {str(error.strerror).lower()}") from error
