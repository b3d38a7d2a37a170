import pytest

from sofra.errors import SofraError
from sofra.gateway.receiver import configured_receiver
from tests.product import sofra

SECRET = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"  # With the values below, the Standard Webhooks libraries' test case.
URL = "http://127.0.0.1/bookings"


def configure(monkeypatch, url, secret):
    monkeypatch.setenv("SOFRA_BOOKING_URL", url)
    monkeypatch.setenv("SOFRA_BOOKING_SECRET", secret)
    return configured_receiver()


def test_the_signature_is_the_conventions(monkeypatch):
    event = "msg_p5jXN8AQM9LWM0D4loKWxJek", 1614265330, b'{"test": 2432232314}'
    assert configure(monkeypatch, URL, SECRET).signature(*event) == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="


@pytest.mark.parametrize(
    ("url", "secret", "cause"),
    [
        (URL, "", "needs SOFRA_BOOKING_SECRET"),
        (URL, "whsec_c2hvcnQ=", "at least 24 bytes"),
        (URL, "çok gizli bir parola, ama base64 değil", "in base64"),
        ("127.0.0.1/bookings", SECRET, "starts with https://"),
        ("http://", SECRET, "starts with https://"),
        ("http://127.0.0.1:port/", SECRET, "starts with https://"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, url, secret, cause):
    with pytest.raises(SofraError, match=cause):
        configure(monkeypatch, url, secret)


def test_a_url_without_a_secret_is_refused_at_start(monkeypatch, tmp_path):
    monkeypatch.setenv("SOFRA_BOOKING_URL", URL)
    result = sofra(tmp_path, "up", "--port", "0", timeout=60)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "needs SOFRA_BOOKING_SECRET" in result.stderr
