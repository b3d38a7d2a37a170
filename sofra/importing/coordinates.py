"""Positions, as maps and spreadsheets write them."""

import re

from sofra.importing.text import number, says_nothing

# Türkiye's bounds. Its latitudes and longitudes overlap, so not every swap can be seen.
_LATITUDES, _LONGITUDES = (35.7, 42.2), (25.5, 44.9)
_PART = r"(\d+(?:[.,]\d+)?)"
_SEXAGESIMAL = re.compile(rf"{_PART} ?[°º]? ?(?:{_PART} ?['′’] ?)?(?:{_PART} ?(?:[\"″”]|'') ?)?([A-Z])?")
_SIGNS = {"lat": {"N": 1, "K": 1, "S": -1, "G": -1}, "lon": {"E": 1, "D": 1, "W": -1, "B": -1}}
_LIMITS = {"lat": 90, "lon": 180}
_SEPARATORS = (r" ?[;/|] ?", r" ?, ", r"(?<=[NSKG]),? ?", " ", ",")
_WELL_KNOWN_TEXT = re.compile(r"(MULTI)?(POINT|POLYGON|LINESTRING)\b", re.IGNORECASE)


def position(lat_text: str, lon_text: str) -> tuple[float, float] | None:
    """None where it is unknown, which listing sites write as 0, 0."""
    if says_nothing(lat_text) and says_nothing(lon_text):
        return None
    lat, lon = _degrees("lat", lat_text), _degrees("lon", lon_text)
    if not lat or not lon:
        return None
    if not in_turkiye(lat, lon) and in_turkiye(lon, lat):
        raise ValueError("lat and lon look swapped")
    return lat, lon


def split_position(text: str) -> tuple[str, str]:
    """The latitude and longitude of a cell that holds both."""
    if says_nothing(text):
        return "", ""
    if _WELL_KNOWN_TEXT.match(text):
        return _centre(text)
    for separator in _SEPARATORS:
        if len(parts := re.split(separator, text.strip("()[] "))) == 2:
            return parts[0], parts[1]
    raise ValueError("position is not a latitude and a longitude, such as '40.98, 29.03'")


def in_turkiye(lat: float, lon: float) -> bool:
    return _LATITUDES[0] <= lat <= _LATITUDES[1] and _LONGITUDES[0] <= lon <= _LONGITUDES[1]


def _degrees(column: str, text: str) -> float:
    degrees = number(text.replace("−", "-"))
    if degrees is None and (match := _SEXAGESIMAL.fullmatch(text)):
        whole, minutes, seconds = (number(part or "0") or 0 for part in match.groups()[:3])
        sign = _SIGNS[column].get(match[4]) if match[4] else 1
        if sign and minutes < 60 and seconds < 60:
            degrees = sign * round(whole + minutes / 60 + seconds / 3600, 7)
    if degrees is None or abs(degrees) > _LIMITS[column]:
        raise ValueError(f"{column} is not a number of degrees from -{_LIMITS[column]} to {_LIMITS[column]}")
    return degrees


def _centre(geometry: str) -> tuple[str, str]:
    import shapely  # Few tables need it, and it is slow to load.

    shape = shapely.from_wkt(geometry, on_invalid="ignore")
    if shape is None or shape.is_empty:
        raise ValueError("position is a broken geometry")
    return f"{shape.centroid.y:.7f}", f"{shape.centroid.x:.7f}"
