"""Asks the NLG server for a sentence. Rasa's own client would send the whole tracker over a new connection."""

import time
from functools import cached_property
from typing import Any

import aiohttp
import msgspec
from rasa.core.nlg import NaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig

from sofra.inner_client import session_for, within
from sofra.report import current_report

TIMEOUT = within(10)


class NlgClient(NaturalLanguageGenerator):
    def __init__(self, endpoint_config: EndpointConfig, domain: Domain) -> None:
        self._url = endpoint_config.url

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        """Made on first use, within the server's event loop."""
        return session_for(self._url)

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: str, **kwargs: Any
    ) -> dict[str, Any]:
        start = time.time()
        arguments = {name: kwargs[name] for name in ("slots", "pronunciations") if name in kwargs}
        request = msgspec.json.encode({"response": utter_action, "arguments": arguments})
        async with self._session.post(self._url, data=request, timeout=TIMEOUT, raise_for_status=True) as response:
            sentence = msgspec.json.decode(await response.read())
        if report := current_report.get():
            report.spent("nlg", start)
            report.sentences += 1
            report.fallbacks += sentence["source"] == "fallback"
        return sentence
