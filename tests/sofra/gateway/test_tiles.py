import pytest

from sofra.errors import SofraError
from sofra.gateway.tiles import OSM_COPYRIGHT, configured_tiles


def test_the_default_tiles_are_credited_with_a_link(monkeypatch):
    monkeypatch.delenv("SOFRA_TILE_URL", raising=False)
    assert configured_tiles().attribution_url == OSM_COPYRIGHT


def test_an_empty_setting_means_no_tiles(monkeypatch):
    monkeypatch.setenv("SOFRA_TILE_URL", "")
    assert configured_tiles() is None


def test_every_subdomain_of_a_template_is_allowed(monkeypatch):
    monkeypatch.setenv("SOFRA_TILE_URL", "https://{s}.tiles.test:8443/{z}/{x}/{y}{r}.png?key=1")
    assert configured_tiles().origin == "https://*.tiles.test:8443"


@pytest.mark.parametrize(
    "url", ["tiles.test/{z}/{x}/{y}", "https://tiles.test/", "https://a; b/{z}/{x}/{y}", "http://t/{z}/{x}/{y}/{key}"]
)
def test_what_is_no_template_is_refused_by_name(monkeypatch, url):
    monkeypatch.setenv("SOFRA_TILE_URL", url)
    with pytest.raises(SofraError, match="SOFRA_TILE_URL"):
        configured_tiles()
