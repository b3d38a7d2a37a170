from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.browser.diner import Diner
from tests.chromium import SCREENS, chromium


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: while Playwright runs, no other test could start an event loop."""
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def product(server, venues_csv):
    server.load(venues_csv, Path(__file__).with_name("venues.csv"))
    return server


@pytest.fixture
def new_diner(browser, product):
    """On a device of their own. Any error in its console fails the test."""
    diners = []

    def new_diner(screen="desktop", **options):
        address = f"http://127.0.0.1:{product.port}"
        context = browser.new_context(**SCREENS[screen], base_url=address, reduced_motion="reduce", **options)
        diners.append(Diner(contexts.enter_context(context).new_page()))
        return diners[-1]

    with ExitStack() as contexts:
        yield new_diner
    assert [error for diner in diners for error in diner.errors] == []


@pytest.fixture
def diner(new_diner):
    return new_diner()


@pytest.fixture(params=SCREENS)
def any_diner(new_diner, request):
    return new_diner(request.param)
