import pytest

from sofra.catalogue.catalogue import OSM_ATTRIBUTION, Catalogue
from sofra.catalogue.venue import Venue


@pytest.mark.parametrize(
    ("venue_id", "attributions"),
    [("node-123", (OSM_ATTRIBUTION,)), ("osm-3f2a", (OSM_ATTRIBUTION,)), ("way-out-cafe", ()), ("17", ())],
)
def test_openstreetmap_is_credited_when_a_venue_comes_from_it(venue_id, attributions):
    assert Catalogue([Venue(id=venue_id, name="Çınar", lat=41, lon=29)]).attributions == attributions
