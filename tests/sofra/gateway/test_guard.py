import pytest

from tests.guarded import HOME_PAGE, SECRET, bearer, client, gateway
from tests.product import WEBHOOK

APP = "https://app.example"
HELLO = {"sender": "a", "message": "merhaba"}
ONE_AT_A_TIME = "0.0001"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "localhost.example"},
        {"Host": "rebound.example:5005", "Origin": "http://rebound.example:5005", "Sec-Fetch-Site": "same-origin"},
        {"Origin": APP},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:8000"},
        {"Origin": "http://localhost:8000", "Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
        {"Forwarded": "for=192.0.2.1"},
    ],
)
def test_local_mode_refuses_other_pages_and_proxies(monkeypatch, headers):
    browser = client(gateway(monkeypatch))
    assert browser.get("/health", headers=headers).status_code == 403
    assert browser.post(WEBHOOK, json=HELLO, headers=headers).status_code == 403


@pytest.mark.parametrize(
    "headers", [{}, {"Origin": HOME_PAGE}, {"Host": "localhost:5005", "Origin": "http://localhost:5005"}]
)
def test_local_mode_serves_its_own_page_and_programs(monkeypatch, headers):
    assert client(gateway(monkeypatch)).post(WEBHOOK, json=HELLO, headers=headers).status_code == 200


def test_another_site_may_link_to_sofra_but_not_post_a_form_to_it(monkeypatch):
    browser, headers = client(gateway(monkeypatch)), {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert browser.get("/health", headers=headers).status_code == 200
    assert browser.post(WEBHOOK, json=HELLO, headers=headers).status_code == 403


@pytest.mark.parametrize("secret", ["", SECRET])
def test_only_an_allowed_origin_gets_past_the_preflight(monkeypatch, secret):
    browser = client(gateway(monkeypatch, secret=secret, allowed_origins=APP))
    asked = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type,idempotency-key",
    }
    preflight = browser.options(WEBHOOK, headers={"Origin": APP, **asked})
    assert (preflight.status_code, preflight.headers["access-control-allow-origin"]) == (200, APP)
    assert browser.options(WEBHOOK, headers={"Origin": f"{APP}.example", **asked}).status_code == 403


def test_public_mode_serves_its_own_page_behind_a_proxy_that_rewrites_the_host(monkeypatch):
    headers = {"Host": "gateway:5005", "Origin": APP, "Sec-Fetch-Site": "same-origin", "X-Forwarded-For": "192.0.2.9"}
    assert client(gateway(monkeypatch, secret=SECRET)).post("/api/session", headers=headers).status_code == 200


def test_an_address_that_asks_too_often_is_told_how_long_to_wait_and_others_are_served(monkeypatch):
    app = gateway(monkeypatch, secret=SECRET, rate_limits=ONE_AT_A_TIME, allowed_origins="*")
    _, refused = (client(app).get("/health", headers={"Origin": APP}) for _ in range(2))
    assert (refused.status_code, refused.json()) == (429, {"error": "too many requests from this address"})
    assert int(refused.headers["retry-after"]) > 0
    assert "Retry-After" in refused.headers["access-control-expose-headers"]
    assert client(app, "192.0.2.2").get("/health").status_code == 200


def test_only_a_trusted_proxy_s_word_on_the_address_counts(monkeypatch):
    app = gateway(monkeypatch, secret=SECRET, rate_limits=ONE_AT_A_TIME, trusted_proxies="198.51.100.0/24")

    def statuses(peer, *forwarded):
        return [client(app, peer).get("/health", headers={"X-Forwarded-For": one}).status_code for one in forwarded]

    assert statuses("198.51.100.7", "192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.2") == [200, 200, 429]
    assert statuses("203.0.113.1", "192.0.2.4", "192.0.2.5") == [200, 429]


def test_new_sessions_run_out_before_other_requests(monkeypatch):
    browser = client(gateway(monkeypatch, secret=SECRET, rate_limits="0.02"))
    assert [browser.post("/api/session").status_code for _ in range(3)] == [200, 200, 429]
    assert browser.get("/health").status_code == 200


def test_a_sender_is_limited_from_any_address_and_nobody_else_can_spend_its_share(monkeypatch):
    app = gateway(monkeypatch, secret=SECRET, rate_limits=ONE_AT_A_TIME)
    session = client(app).post("/api/session").json()
    message, tokens = HELLO | {"sender": session["sender"]}, ["forged", session["token"], session["token"]]
    replies = [
        client(app, f"203.0.113.{number}").post(WEBHOOK, json=message, headers=bearer(token))
        for number, token in enumerate(tokens)
    ]
    assert [reply.status_code for reply in replies] == [401, 200, 429]


@pytest.mark.parametrize(
    ("path", "headers", "status", "cause"),
    [
        ("/api/venues/a%00b", {}, 400, "path holds a NUL"),
        ("/api/venues/%ED%A0%80", {}, 400, "path is not valid UTF-8"),
        ("/api/bookings?sender=a%00", {}, 400, "query holds a NUL"),
        ("/api/bookings?sender=%ED%B0%80", {}, 400, "query is not valid UTF-8"),
        ("/health", {"Idempotency-Key": "a\0"}, 400, "header holds a NUL"),
        ("/health", {"Cookie": "a" * 40_000}, 431, "32 KB"),
    ],
    ids=range(6),
)
def test_a_bad_path_query_or_header_is_named(monkeypatch, path, headers, status, cause):
    reply = client(gateway(monkeypatch)).get(path, headers=headers)
    assert reply.status_code == status
    assert cause in reply.json()["error"]
