import re
import subprocess
import sys

import pytest

from tests.overpass import KADIKOY, overpass, reply
from tests.product import environment, sofra


@pytest.fixture
def catalogue_of(product, venues_csv):
    """Replaces the running servers' catalogue, and puts the usual one back afterwards."""
    yield product.load
    product.load(venues_csv)


def test_a_turkish_excel_sheet_is_imported_once_its_encoding_and_its_title_are_named(tmp_path):
    path = tmp_path / "mekanlar.csv"
    path.write_bytes("Liste\r\n\r\nÜnvan;İlçe;Enlem;Boylam\r\nŞiş;Şişli;41,06;28,98\r\n;;41;29\r\n".encode("cp1254"))
    assert "--encoding" in sofra(tmp_path, "venues", "import", path).stderr
    command = ["venues", "import", path, "--encoding", "cp1254"]
    assert "--column name=" in sofra(tmp_path, *command).stderr
    command += ["--column", "name=Ünvan"]
    report = "1 added, 0 changed, 0 unchanged, 0 retired\nmekanlar.csv: 1 left out: no name: row 5\n"
    assert sofra(tmp_path, *command, "--dry-run").stdout.startswith(report)
    assert sofra(tmp_path, *command).stdout == report
    assert ",Şiş,,Şişli,,,,41.06,28.98," in sofra(tmp_path, "venues", "export").stdout


def test_a_csv_loads_no_library_of_the_other_readers(tmp_path, venues_csv):
    command = [sys.executable, "-X", "importtime", "-m", "sofra", "venues", "import", venues_csv]
    result = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True, check=True)
    assert not re.search(r"\| +(shapely|numpy|aiohttp|python_calamine)$", result.stderr, re.MULTILINE)


def test_fetched_venues_are_found_in_chat_while_the_servers_run(product, catalogue_of, say, tmp_path, monkeypatch):
    (tmp_path / "one.csv").write_text("name,lat,lon\nUzak,39,32\n")
    catalogue_of(tmp_path / "one.csv")
    with overpass(reply(*KADIKOY)) as (url, _):
        monkeypatch.setenv("SOFRA_OVERPASS_URL", url)
        assert sofra(product.home, "venues", "fetch", "Kadıköy").stdout.startswith("2 added")
    assert [venue["name"] for venue in say("Kadıköy'de kebapçı var mı")[1]["venues"]] == ["Közbaşı"]
    assert [venue["name"] for venue in say("Caferağa'da kafe öner")[1]["venues"]] == ["Telve"]


@pytest.mark.parametrize(
    ("name", "search", "venue"),
    [
        ("kadikoy_restaurants.geojson", "Kadıköy'de pizzacı var mı", "Lita Mantı"),
        ("istanbul_bars.geojson", "Beyoğlu'nda pub var mı", "Mürekkep"),
        ("istanbul_cafes.geojson", "Üsküdar'da kafe öner", "Fazıl Bey"),
        ("ankara_poi.csv", "dondurmacı var mı", "İncek Sofrası"),
    ],
)
def test_real_exports_are_found_in_chat_by_district_cuisine_and_name(shared, catalogue_of, say, name, search, venue):
    osm = shared / "data/osm"
    catalogue_of(osm / name, "--areas", osm / "istanbul_districts.geojson")
    _, state = say(search)
    assert state["total"] > 1
    assert "cuisines" in state["filters"]
    assert venue in say(f"{venue} nasıl bir yer")[0]
