"""The gateway's side of the three inner servers."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from weakref import WeakValueDictionary

import aiohttp
import msgspec

from sofra.acts import Act
from sofra.gateway.message import Message
from sofra.settings import LOOPBACK

TURN_TIMEOUT = aiohttp.ClientTimeout(total=30)
SENTENCE_TIMEOUT = aiohttp.ClientTimeout(total=10)
HEALTH_TIMEOUT = aiohttp.ClientTimeout(total=3)


class Unavailable(Exception):
    """An inner server did not answer."""


@dataclass(frozen=True)
class Ports:
    rasa: int
    actions: int
    nlg: int


class Assistant:
    def __init__(self, ports: Ports, session: aiohttp.ClientSession) -> None:
        self._session = session
        self._turn_url = f"http://{LOOPBACK}:{ports.rasa}/webhooks/gateway/turn"
        self._sentence_url = f"http://{LOOPBACK}:{ports.nlg}/generate"
        self._health_urls = {
            "rasa": f"http://{LOOPBACK}:{ports.rasa}/webhooks/gateway/health",
            "actions": f"http://{LOOPBACK}:{ports.actions}/health",
            "nlg": f"http://{LOOPBACK}:{ports.nlg}/health",
        }
        self._speaking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def reply(self, message: Message) -> bytes:
        # Rasa's own lock would make a sender's second message wait a whole second.
        async with self._speaking.setdefault(message.sender, asyncio.Lock()):
            return await self._post(self._turn_url, message, TURN_TIMEOUT)

    async def sentence(self, act: Act, pronunciations: Mapping[str, str] | None = None) -> str:
        """The same act always gets the same words. Raises Unavailable."""
        request = {"act": act, "pronunciations": dict(pronunciations or {})}
        return msgspec.json.decode(await self._post(self._sentence_url, request, SENTENCE_TIMEOUT))["text"]

    async def down(self) -> list[str]:
        """The servers that cannot do their part of a turn now."""
        healthy = await asyncio.gather(*map(self._is_healthy, self._health_urls.values()))
        return [name for name, is_healthy in zip(self._health_urls, healthy, strict=True) if not is_healthy]

    async def _post(self, url: str, content: object, timeout: aiohttp.ClientTimeout) -> bytes:
        try:
            async with self._session.post(url, data=msgspec.json.encode(content), timeout=timeout) as response:
                response.raise_for_status()
                return await response.read()
        except (aiohttp.ClientError, asyncio.TimeoutError) as error:
            raise Unavailable from error

    async def _is_healthy(self, url: str) -> bool:
        try:
            async with self._session.get(url, timeout=HEALTH_TIMEOUT) as response:
                return response.status == 200
        except (aiohttp.ClientError, asyncio.TimeoutError):
            return False
