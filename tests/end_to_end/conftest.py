import pytest

from tests.product import running


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """All four processes. The first start on a machine trains the model."""
    with running(tmp_path_factory.mktemp("server")) as product:
        yield product


@pytest.fixture(scope="module")
def product(server, venues_csv):
    server.load(venues_csv)
    return server


@pytest.fixture
def say(product, request):
    """Speaks as a diner whom no other test knows."""
    return lambda message, **options: product.say(request.node.name[:200], message, **options)
