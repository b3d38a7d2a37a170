"""The four servers, and where the three inner ones are found."""

import os
import re
from enum import Enum

from sofra.errors import SofraError
from sofra.settings import LOOPBACK


class Service(str, Enum):
    GATEWAY = "gateway"
    RASA = "rasa"
    ACTIONS = "actions"
    NLG = "nlg"

    @property
    def label(self) -> str:
        labels = {"gateway": "the gateway", "rasa": "Rasa", "actions": "the action server", "nlg": "the NLG server"}
        return labels[self.value]

    @property
    def default_port(self) -> int:
        return {"gateway": 5005, "rasa": 5054, "actions": 5055, "nlg": 5056}[self.value]

    @property
    def health_path(self) -> str:
        return "/webhooks/gateway/health" if self is Service.RASA else "/health"

    @property
    def url_setting(self) -> str:
        return f"SOFRA_{self.name}_URL"


INNER = (Service.NLG, Service.ACTIONS, Service.RASA)

Peers = dict[Service, str]


def local_url(port: int) -> str:
    return f"http://{LOOPBACK}:{port}"


def peers_from_settings() -> Peers:
    return {service: _url(service) for service in INNER}


def _url(service: Service) -> str:
    url = (os.environ.get(service.url_setting) or local_url(service.default_port)).removesuffix("/")
    if not re.fullmatch(r"https?://[^\s/]+", url):
        raise SofraError(f"{service.url_setting} must be an address like http://{service.value}:{service.default_port}")
    return url
