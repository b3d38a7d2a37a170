"""Calls the action server. Rasa's own client makes a new session each time, and always tries the same copy first."""

import time
from functools import cached_property
from typing import Any

import aiohttp
import msgspec
from rasa.utils.endpoints import ClientResponseError, EndpointConfig

from sofra.inner_client import session_for, within
from sofra.report import current_report

TIMEOUT = within(20)  # Rasa would wait five minutes.


class ActionClient(EndpointConfig):
    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return session_for(self.url)

    async def request(self, *_arguments: Any, **options: Any) -> Any:
        start, call = time.time(), msgspec.json.encode(options["json"])
        async with self._session.post(self.url, data=call, timeout=TIMEOUT) as response:
            body = await response.read()
        if response.status >= 400:
            raise ClientResponseError(response.status, response.reason, body)
        if report := current_report.get():
            report.spent("actions", start)
        return msgspec.json.decode(body)
