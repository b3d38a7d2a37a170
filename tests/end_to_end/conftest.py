import pytest


@pytest.fixture(scope="module")
def product(server, venues_csv):
    server.load(venues_csv)
    return server


@pytest.fixture
def say(product, request):
    """Speaks as a diner whom no other test knows."""
    return lambda message, **options: product.say(request.node.name[:200], message, **options)
