import math

import pytest

from sofra.errors import SofraError
from sofra.gateway.policy import Policy, read_policy
from sofra.launch.gateway import listen
from tests.guarded import SECRET, gateway


def test_by_default_sofra_is_local_and_trusts_no_other_page_or_proxy():
    assert read_policy() == Policy(False, (), (), math.inf)


def test_origins_are_spelled_as_a_browser_sends_them(monkeypatch):
    monkeypatch.setenv("SOFRA_ALLOWED_ORIGINS", "https://Sofra.example:443/, http://[::1]:8080 capacitor://localhost")
    assert read_policy().allowed_origins == ("https://sofra.example", "http://[::1]:8080", "capacitor://localhost")


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"secret": "hunter2"}, "SOFRA_SECRET needs at least 32"),
        ({"allowed_origins": "sofra.example"}, "SOFRA_ALLOWED_ORIGINS"),
        ({"allowed_origins": "https://sofra.example/app"}, "SOFRA_ALLOWED_ORIGINS"),
        ({"allowed_origins": "null"}, "SOFRA_ALLOWED_ORIGINS"),
        ({"allowed_origins": "*"}, "needs SOFRA_SECRET"),
        ({"trusted_proxies": "127.0.0.1"}, "needs SOFRA_SECRET"),
        ({"secret": SECRET, "trusted_proxies": "nginx"}, "SOFRA_TRUSTED_PROXIES"),
        ({"secret": SECRET, "rate_limits": "0"}, "SOFRA_RATE_LIMITS"),
        ({"secret": SECRET, "rate_limits": "nan"}, "SOFRA_RATE_LIMITS"),
        ({"retention_days": "0"}, "SOFRA_RETENTION_DAYS"),
        ({"privacy_url": "javascript:alert(1)"}, "SOFRA_PRIVACY_URL"),
    ],
)
def test_a_bad_setting_stops_the_start_and_is_named(monkeypatch, settings, named):
    with pytest.raises(SofraError, match=named):
        gateway(monkeypatch, **settings)


def test_only_public_mode_listens_beyond_loopback(monkeypatch):
    with pytest.raises(SofraError, match="SOFRA_SECRET"):
        listen("0.0.0.0", 0)
    monkeypatch.setenv("SOFRA_SECRET", SECRET)
    with listen("0.0.0.0", 0) as listener:
        assert listener.getsockname()[0] == "0.0.0.0"
