"""Reads a sheet's rows into records, and notes each thing that it passes over."""

import re
from typing import Any

from sofra.acts import FEATURES
from sofra.importing import osm
from sofra.importing.coordinates import in_turkiye, position, split_position
from sofra.importing.headers import check_header, match_columns, missing_columns
from sofra.importing.options import Options
from sofra.importing.records import REQUIRED, Reading, Record, derived_id
from sofra.importing.remarks import quoted
from sofra.importing.sheet import Row, Sheet
from sofra.importing.text import says_nothing, tidy
from sofra.importing.values import OtherScale, unknown_features, value
from sofra.importing.whereabouts import infer_district
from sofra.turkish.letters import name_key

_MOST_TITLES = 30
_TOTAL = re.compile(r"((genel|ara|grand) )?(toplam|total):?", re.IGNORECASE)


def read_sheet(sheet: Sheet, options: Options) -> Reading:
    reader = _Reader(sheet, options)
    for row in sheet.rows:
        reader.read(row)
    return reader.reading


class _Reader:
    def __init__(self, sheet: Sheet, options: Options) -> None:
        is_osm = osm.is_osm(sheet.header)
        self.reading = Reading(sheet.source, sheet.unit, is_osm, options.skip_faults)
        self.reading.remarks.general += sheet.remarks
        self._options = options
        titles = osm.other_titles(sheet.header, options.columns.values()) if is_osm else sheet.header
        self._columns = match_columns(titles, options.columns)
        check_header(sheet.source, titles, self._columns)
        self.reading.missing_columns = missing_columns(self._columns)
        unused = [quoted(title) for title in titles if title and title not in self._columns.values()]
        if unused and not is_osm:
            listed = ", ".join(unused[:_MOST_TITLES]) + ", …" * (len(unused) > _MOST_TITLES)
            self.reading.remarks.general.append(f"passed over the columns {listed}; --column can map them")
        # Listing sites write 0 for a venue that nobody has rated. Only under our own title is it a rating.
        self._zero_is_unrated = name_key(self._columns.get("rating", "")) != "rating"

    def read(self, row: Row) -> None:
        if row.fault:
            return self.reading.fault(row.fault, row.number)
        cells = {column: row.cells[title] for column, title in self._columns.items() if title in row.cells}
        record = Record(row.number, {})
        if self.reading.is_osm:
            tags = osm.tags_of(row.cells)
            cells = osm.cells_of(tags) | {column: cell for column, cell in cells.items() if cell.strip()}
            if "name" not in cells or not osm.serves_food(tags):
                return self._leave_out(row.number, "serves no food" if "name" in cells else "no name")
            record.features, record.defaults = osm.features_of(tags), {"cuisines": osm.cuisines_of_kind(tags)}
        elif _TOTAL.fullmatch(cells.get("name") or next(filter(None, row.cells.values()), "")):
            return self._leave_out(row.number, "a line of totals")
        record.fields = self._position(row.number, cells) | self._values(row.number, cells)
        return self._keep(record)

    def _keep(self, record: Record) -> None:
        fields = record.fields
        if fields.pop("closed", False):
            return self._leave_out(record.row, "closed for good")
        answers = {feature: fields.pop(feature) for feature in FEATURES if feature in fields}
        record.features |= {feature: answer for feature, answer in answers.items() if answer is not None}
        if not fields.get("name"):
            fields.pop("name", None)
        if not fields.get("id"):
            if not all(column in fields for column in REQUIRED):
                return self._leave_out(record.row, "no position" if "name" in fields else "no name")
            prefix = "osm-" if self.reading.is_osm else ""
            fields["id"], record.has_own_id = prefix + derived_id(*map(fields.__getitem__, REQUIRED)), False
        if "district" not in self._columns and not self.reading.is_osm:
            infer_district(record)
        return self.reading.records.append(record)

    def _position(self, row: int, cells: dict[str, str]) -> dict[str, float]:
        """Takes the position's cells out of the others."""
        both, lat, lon = (tidy(cells.pop(column, "")) for column in ("position", "lat", "lon"))
        try:
            found = position(*(split_position(both) if both else (lat, lon)))
        except ValueError as error:
            self.reading.fault(str(error), row, quoted(both) if both else f"lat {quoted(lat)}, lon {quoted(lon)}")
            return {}
        if found and not in_turkiye(*found):
            self.reading.remarks.add("placed outside Türkiye", row, f"{found[0]}, {found[1]}")
        return {"lat": found[0], "lon": found[1]} if found else {}

    def _values(self, row: int, cells: dict[str, str]) -> dict[str, Any]:
        if "opens" in self._columns:
            times = [tidy(cells.pop(column, "")) for column in ("opens", "closes")]
            cells["opening_hours"] = "" if all(map(says_nothing, times)) else "-".join(times)
        fields = {}
        for column, cell in cells.items():
            try:
                fields[column] = value(column, cell, self._options.rating_scale)
            except OtherScale as error:
                self.reading.faults.add(f"{column} {error}", row, quoted(cell))
            except ValueError as error:
                # Mappers write freely, and an operator cannot mend their tags: the venue is still worth having.
                harmless = self.reading.is_osm or column in FEATURES
                self.reading.fault(f"{column} {error}", row, quoted(cell), harmless)
        if unknown := unknown_features(cells.get("features", "")):
            self.reading.remarks.add("with features that Sofra does not know", row, quoted(", ".join(unknown)))
        if self._zero_is_unrated and fields.get("rating") == 0:
            fields["rating"] = None
            self.reading.remarks.add("with a rating of 0, read as unrated", row)
        return fields

    def _leave_out(self, row: int, cause: str) -> None:
        self.reading.remarks.add(f"left out: {cause}", row)
