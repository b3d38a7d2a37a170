"""The HTTP client by which one of Sofra's servers calls another."""

from urllib.parse import urlsplit

import aiohttp

from sofra.settings import LOOPBACK

DNS_SECONDS = 2
CONNECT_SECONDS = 3


def session_for(url: str) -> aiohttp.ClientSession:
    """A name may stand for several copies. Each new connection goes to the next of them that accepts it, so none is
    kept: it would hold the load on one copy, and a copy added later would get none."""
    connector = aiohttp.TCPConnector(force_close=urlsplit(url).hostname != LOOPBACK, ttl_dns_cache=DNS_SECONDS)
    headers = {"Content-Type": "application/json"}
    return aiohttp.ClientSession(connector=connector, headers=headers, cookie_jar=aiohttp.DummyCookieJar())


def within(seconds: float) -> aiohttp.ClientTimeout:
    return aiohttp.ClientTimeout(total=seconds, sock_connect=CONNECT_SECONDS)
