"""The real gateway in this process, in front of an assistant that only echoes, for the tests of its guards."""

import msgspec
from starlette.testclient import TestClient

from sofra.gateway.app import create_app

SECRET = "a secret that is long enough to sign with"
HOME_PAGE = "http://127.0.0.1:5005"


class Echo:
    """Speaks the message back, with the `custom` state that it was made with."""

    def __init__(self, **state):
        self.state = {"acts": ["greeting"]} | state

    async def reply(self, message):
        return msgspec.json.encode([{"text": message.message}, {"custom": self.state}])

    async def down(self):
        return []


def gateway(monkeypatch, assistant=None, **settings):
    for name, value in settings.items():
        monkeypatch.setenv(f"SOFRA_{name.upper()}", value)
    return create_app(assistant or Echo())


def client(app, address="192.0.2.1"):
    return TestClient(app, base_url=HOME_PAGE, client=(address, 1))


def bearer(token):
    return {"Authorization": f"Bearer {token}"}
