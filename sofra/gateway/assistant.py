"""The gateway's side of the three inner servers."""

import asyncio
import logging
import time
from collections.abc import Mapping
from weakref import WeakValueDictionary

import aiohttp
import msgspec

from sofra.acts import Act
from sofra.gateway import metrics
from sofra.gateway.message import Message
from sofra.inner_client import within
from sofra.logs import request_id
from sofra.report import DEADLINE_HEADER, REPORT_HEADER, REQUEST_ID_HEADER, Report
from sofra.services import Peers, Service

TURN_SECONDS = 20
TURN_TIMEOUT = within(TURN_SECONDS + 5)  # The rest is for a commit begun in time, and for clocks that differ.
SENTENCE_TIMEOUT = within(10)
HEALTH_TIMEOUT = within(3)

logger = logging.getLogger(__name__)


class Unavailable(Exception):
    """An inner server did not answer."""


class Assistant:
    def __init__(self, peers: Peers, session: aiohttp.ClientSession) -> None:
        self._peers, self._session = peers, session
        self._speaking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def reply(self, message: Message) -> bytes:
        arrival = time.time()
        # Copies of Rasa also keep a sender's turns apart, but only this knows in which order they came.
        async with self._speaking.setdefault(message.sender, asyncio.Lock()):
            start = time.time()
            headers = {REQUEST_ID_HEADER: request_id.get() or "", DEADLINE_HEADER: str(start + TURN_SECONDS)}
            body, told = await self._post(Service.RASA, "/webhooks/gateway/turn", message, TURN_TIMEOUT, headers)
        report = msgspec.json.decode(told[REPORT_HEADER], type=Report)
        report.seconds["queue"] += start - arrival
        report.spent("total", arrival)
        asyncio.get_running_loop().call_soon(metrics.count_turn, report)  # After the reply has left.
        return body

    async def sentence(self, act: Act, pronunciations: Mapping[str, str] | None = None) -> str:
        """The same act always gets the same words. Raises Unavailable."""
        request = {"act": act, "pronunciations": dict(pronunciations or {})}
        body, _ = await self._post(Service.NLG, "/generate", request, SENTENCE_TIMEOUT)
        return msgspec.json.decode(body)["text"]

    async def down(self) -> list[str]:
        """The servers that cannot do their part of a turn now."""
        healthy = await asyncio.gather(*map(self.is_healthy, self._peers))
        return [service.value for service, is_healthy in zip(self._peers, healthy, strict=True) if not is_healthy]

    async def is_healthy(self, service: Service) -> bool:
        try:
            async with self._session.get(self._peers[service] + service.health_path, timeout=HEALTH_TIMEOUT) as reply:
                return reply.status == 200
        except (aiohttp.ClientError, asyncio.TimeoutError):
            return False

    async def _post(
        self,
        service: Service,
        path: str,
        content: object,
        timeout: aiohttp.ClientTimeout,
        headers: Mapping[str, str] | None = None,
    ) -> tuple[bytes, Mapping[str, str]]:
        url, body = self._peers[service] + path, msgspec.json.encode(content)
        try:
            async with self._session.post(url, data=body, headers=headers, timeout=timeout) as response:
                response.raise_for_status()
                return await response.read(), response.headers
        except (aiohttp.ClientError, asyncio.TimeoutError) as error:
            cause = f"status {error.status}" if isinstance(error, aiohttp.ClientResponseError) else type(error).__name__
            logger.error("No answer from %s: %s.", service.label, cause)
            raise Unavailable from error
