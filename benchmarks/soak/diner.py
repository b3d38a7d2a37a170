"""A diner who sends each message until it is answered, and believes only what the replies say."""

import http.client
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from json import dumps
from random import Random
from typing import Any
from uuid import uuid4

from tests.product import WEBHOOK, Product

VENUES = {"bir": 4, "iki": 6}  # Their seats.
TIMES = ("19:00", "19:30", "20:00", "20:30", "21:00")
TOLD = ("status", "venue_id", "date", "time", "party_size")
PATIENCE_SECONDS = 300

State = dict[str, Any]


@dataclass
class Diner:
    copies: list[Product]
    phone: str
    uses_keys: bool
    pause: float
    random: Random
    counts: Counter[str] = field(default_factory=Counter)
    beliefs: dict[str, State] = field(default_factory=dict)  # By the booking's code.
    was_cut_off: bool = False

    def dine(self, day: date) -> None:
        guest = {"name": "Ece Ak", "phone": self.phone, "venue_id": self.random.choice(list(VENUES)), "date": str(day)}
        self._carry_out("book", guest | self._table())
        for code in list(self.beliefs):
            if self.random.random() < 0.6:
                self._carry_out("change_booking", {"code": code} | self._table())
            if self.random.random() < 0.8:
                self._carry_out("cancel_booking", {"code": code})

    def _table(self) -> State:
        return {"time": self.random.choice(TIMES), "party_size": self.random.randint(1, 4)}

    def _carry_out(self, intent: str, values: State) -> None:
        before = dict(self.beliefs)
        state = self._say(f"/{intent}{dumps(values)}")
        if "confirmation" in state.get("asking", ()):
            state = self._say("evet")
            # Without a key, a reply that was stored and then lost on its way cannot be had again.
            if self.was_cut_off and not self.uses_keys and self.beliefs == before:
                self._look_up()
                self.counts["outcomes learnt from the list"] += self.beliefs != before
        self.counts[f"{intent}: {'refused' if self.beliefs == before else 'done'}"] += 1
        if state.get("asking"):
            self._say("/give_up")

    def _look_up(self) -> None:
        listed = {booking["code"]: _essence(booking) for booking in self._say("/list_bookings")["bookings"]}
        self.beliefs = {code: known | {"status": "cancelled"} for code, known in self.beliefs.items()} | listed

    def _say(self, message: str) -> State:
        time.sleep(self.pause)
        headers = {"Idempotency-Key": uuid4().hex} if self.uses_keys else {}
        self.was_cut_off, deadline = False, time.monotonic() + PATIENCE_SECONDS
        while not (state := self._try(message, headers)):
            if time.monotonic() > deadline:
                raise TimeoutError(f"no copy answered for {PATIENCE_SECONDS} seconds")
            self.was_cut_off = True
            time.sleep(0.3)
        if (booking := state.get("booking")) and booking["status"] != "draft":
            self.beliefs[booking["code"]] = _essence(booking)
        return state

    def _try(self, message: str, headers: dict[str, str]) -> State | None:
        body = {"sender": self.phone, "message": message}
        try:
            status, replies = self.random.choice(self.copies).request("POST", WEBHOOK, body, headers)
        except (OSError, http.client.HTTPException):
            self.counts["no connection"] += 1
            return None
        is_hollow = status == 200 and not (len(replies) > 1 and replies[0].get("text") and replies[-1].get("custom"))
        self.counts["200 without text or state" if is_hollow else f"status {status}"] += 1
        return replies[-1]["custom"] if status == 200 and not is_hollow else None


def _essence(booking: State) -> State:
    return {key: booking[key] for key in TOLD}
