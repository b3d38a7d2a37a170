"""Where the map's pictures come from."""

import os
import re

import msgspec

from sofra.errors import SofraError

OSM_URL = "https://tile.openstreetmap.org/{z}/{x}/{y}.png"
OSM_ATTRIBUTION = "© OpenStreetMap katkıcıları"
OSM_COPYRIGHT = "https://www.openstreetmap.org/copyright"

_ORIGIN = re.compile(r"https?://(\{s\}\.)?[a-z0-9.-]+(:\d+)?(?=/)", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\{([^}]*)\}")


class Tiles(msgspec.Struct, frozen=True):
    """The URL is a template, as Leaflet takes it. The attribution is plain text."""

    url: str
    attribution: str
    attribution_url: str | None

    @property
    def origin(self) -> str:
        """As a content security policy names it."""
        return "/".join(self.url.split("/")[:3]).replace("{s}", "*")


def configured_tiles() -> Tiles | None:
    url = os.environ.get("SOFRA_TILE_URL", OSM_URL).strip()
    if not url:
        return None
    placeholders = {name.replace("-y", "y") for name in _PLACEHOLDER.findall(url)} - {"s", "r"}
    if not _ORIGIN.match(url) or placeholders != {"z", "x", "y"}:
        raise SofraError(f"SOFRA_TILE_URL must be empty, or an address like {OSM_URL}")
    attribution = os.environ.get("SOFRA_TILE_ATTRIBUTION") or OSM_ATTRIBUTION
    return Tiles(url, attribution, OSM_COPYRIGHT if "OpenStreetMap" in attribution else None)
