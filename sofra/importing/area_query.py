"""The Overpass query for an area's venues and the boundaries that hold them."""

import re
from dataclasses import dataclass

from sofra.catalogue.places import Area, nicknames, turkiye
from sofra.errors import SofraError
from sofra.importing.boundaries import ADMIN_LEVELS
from sofra.importing.osm import FOOD_KINDS
from sofra.importing.overpass import QUERY_SECONDS
from sofra.importing.text import tidy
from sofra.importing.values import place
from sofra.turkish.letters import name_key

LONGEST_NAME = 200

_ADMIN_LEVEL = {level: number for number, level in ADMIN_LEVELS.items()}
_BOUNDARY = '["boundary"="administrative"]'


@dataclass(frozen=True)
class AreaQuery:
    area: Area  # As far as the name tells it.
    text: str


def area_query(written: str) -> AreaQuery:
    """For a city, a district or a neighbourhood (`Caferağa, Kadıköy`), or a boundary's id (`relation-123`)."""
    if relation := re.fullmatch(r"relation[-/]([0-9]{1,15})", written.strip()):
        area, finding = Area(), f"rel({relation[1]})->.named;"
    else:
        area = _area(written)
        finding = _finding(area)
    venues = "".join(f'nwr(area.place)["{tag}"~"^({"|".join(kinds)})$"];' for tag, kinds in FOOD_KINDS.items())
    # One request serves all: the areas of that name and, if there is just one, its venues and their boundaries.
    return AreaQuery(
        area,
        f"""[out:json][timeout:{QUERY_SECONDS}];
{finding}
.named out tags center;
if (named.count(relations) == 1) {{
  .named map_to_area->.place;
  ({venues})->.venues;
  .venues out center;
  (node.venues; node(w.venues););
  is_in;
  rel(pivot){_BOUNDARY}["admin_level"~"^({"|".join(ADMIN_LEVELS)})$"];
  out geom;
}}""",
    )


def _area(written: str) -> Area:
    names = [name.strip() for name in re.split("[,/]", tidy(written)) if name.strip()]
    if not names or len(names) > len(Area._fields) or len(written) > LONGEST_NAME:
        raise SofraError("name a city, a district or a neighbourhood, as in 'Kadıköy' or 'Caferağa, Kadıköy'")
    atlas, official = turkiye(), {name_key(nickname): name for nickname, name in nicknames().items()}
    names = [name if atlas.levels(name) else official.get(name_key(name), name) for name in names]
    city = _take(names, [name for name in reversed(names) if atlas.spelling("city", name)])
    city = city and atlas.spelling("city", city)
    district = _take(names, [name for name in reversed(names) if atlas.district(name, city)])
    if district:
        holders = atlas.within(Area(city, district))
        district, cities = holders[0].district, sorted({holder.city or "" for holder in holders})
        if len(cities) > 1:
            choices = " or ".join(f"'{district}, {city}'" for city in cities)
            raise SofraError(f"several cities have a district {district}; which one: {choices}?")
        city = cities[0]
    if len(names) > 1:
        raise SofraError(f"{names[-1]!r} is no city or district" + (f" of {city}" if city else ""))
    return Area(city, district, place("neighbourhood", names[0]) if names else None)


def _take(names: list[str], fitting: list[str]) -> str | None:
    """Removes the first fitting name from the names."""
    if not fitting:
        return None
    names.remove(fitting[0])
    return fitting[0]


def _finding(area: Area) -> str:
    """Each place is looked for within the one that holds it."""
    lines = ['rel["ISO3166-1"="TR"]["admin_level"="2"]->.named;']
    for level, name in area._asdict().items():
        if name:
            filters = f'{_BOUNDARY}["admin_level"="{_ADMIN_LEVEL[level]}"]'
            options = (f'rel(area.place){filters}["name"={_string(text)}];' for text in _spellings(name, level, area))
            lines += [".named map_to_area->.place;", f"({''.join(options)})->.named;"]
    return "\n".join(lines)


def _spellings(name: str, level: str, area: Area) -> list[str]:
    """OpenStreetMap keeps the circumflex of `Kâğıthane`, and names a central district after its city."""
    names = [name, *(f"{name[: at.start()]}â{name[at.end() :]}" for at in re.finditer("(?<=[KkLl])a", name))]
    if level == "neighbourhood":
        return [*names, *(f"{name} Mahallesi" for name in names)]
    return [name, f"{area.city} Merkez", str(area.city)] if name == "Merkez" else names


def _string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
