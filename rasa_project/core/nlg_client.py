"""Asks the NLG server for a sentence. Rasa's own client would send the whole tracker over a new connection."""

from functools import cached_property
from typing import Any

import aiohttp
import msgspec
from rasa.core.nlg import NaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig

TIMEOUT = aiohttp.ClientTimeout(total=10)


class NlgClient(NaturalLanguageGenerator):
    def __init__(self, endpoint_config: EndpointConfig, domain: Domain) -> None:
        self._url = endpoint_config.url

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        """Made on first use, within the server's event loop."""
        return aiohttp.ClientSession(timeout=TIMEOUT, headers={"Content-Type": "application/json"})

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: str, **kwargs: Any
    ) -> dict[str, Any]:
        arguments = {name: kwargs[name] for name in ("slots", "pronunciations") if name in kwargs}
        request = msgspec.json.encode({"response": utter_action, "arguments": arguments})
        async with self._session.post(self._url, data=request, raise_for_status=True) as response:
            return msgspec.json.decode(await response.read())
