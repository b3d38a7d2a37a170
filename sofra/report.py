"""What Rasa tells the gateway of a turn besides its reply, so that one place has the metrics of every copy."""

import time
from contextvars import ContextVar

import msgspec

REQUEST_ID_HEADER = "X-Request-Id"
DEADLINE_HEADER = "X-Deadline"  # In Unix time. After it the gateway may answer 503, so the turn must not be stored.
REPORT_HEADER = "X-Report"


class Report(msgspec.Struct):
    seconds: dict[str, float] = {}  # By stage.
    sentences: int = 0
    fallbacks: int = 0

    def spent(self, stage: str, since: float) -> float:
        """Count the time until now, which it returns, toward a stage."""
        now = time.time()
        self.seconds[stage] = self.seconds.get(stage, 0) + now - since
        return now


current_report: ContextVar[Report | None] = ContextVar("current_report", default=None)
