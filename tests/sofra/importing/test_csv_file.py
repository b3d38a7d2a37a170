import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sofra.catalogue.venue import Venue
from sofra.errors import SofraError
from sofra.importing.csv_file import read_csv, write_csv
from sofra.importing.records import tidy

CLEAN = "name,lat,lon,city,cuisines,rating,seats\nKöz,40.98,29.02,İstanbul,kebap|ızgara,4.5,40\n"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("csv") / "venues.csv"


def read(path, text):
    path.write_bytes(text.encode())
    return [record.fields for record in read_csv(path).records]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "\n" + CLEAN + ",,,,,,\n\n",
        "Name;LAT;Lon;City;Cuisines;Rating;Seats\nKöz;40,98;29,02;ISTANBUL;Kebab, grill;4,5;40,0\n",
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("ö", "o\u0308").replace("\n", ",\n"),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(path, text):
    assert read(path, text) == read(path, CLEAN)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,lat\nA,41\n", "no column lon"),
        ("name,lat,lon,lat\nA,41,29,41\n", "lat twice"),
        ("name,lat,lon\n,41,29\n", "row 2: name .* empty"),
        ("name,lat,lon\nA,nan,29\n", "row 2: lat 'nan'"),
        ("name,lat,lon\nA,29.02,40.98\n", "row 2: .*swapped"),
        ("name,lat,lon\nA,40,98,29,02\n", "row 2: has 5 cells"),
        ('name,lat,lon\n"A,41,29\n', "broken CSV"),
        ("name,lat,lon,rating\nA,41,29,8.5\n", "row 2: rating '8.5' .* 0 to 5"),
        ("name,lat,lon,price\nA,41,29,free\n", "row 2: price .*cheap, average, expensive"),
        ("name,lat,lon,seats\nA,41,29,1.000\n", "row 2: seats"),
        ("name,lat,lon,opening_hours\nA,41,29,sabah akşam\n", "row 2: opening_hours"),
    ],
)
def test_a_fault_is_named_with_its_row(path, text, cause):
    with pytest.raises(SofraError, match=cause):
        read(path, text)


def test_an_unknown_column_is_reported(path):
    path.write_text("name,lat,lon,puan\nA,41,29,4\n")
    assert read_csv(path).remarks == {"read without the unknown column 'puan'": 1}


@given(st.text("=+-@'\",; aş1", min_size=1).map(tidy).filter(bool))
def test_exported_text_is_no_formula_and_reads_back_unchanged(path, name):
    venue = Venue(id="a", name=name, lat=-41.5, lon=29.0)
    with path.open("w", encoding="utf-8", newline="") as file:
        write_csv([venue], file)
    assert list(csv.reader(path.read_text(encoding="utf-8").splitlines()))[1][1][0] not in "=+-@"
    assert [Venue(**record.fields) for record in read_csv(path).records] == [venue]


def test_pasta_in_a_turkish_table_is_not_taken_for_the_tag(path):
    assert read(path, "name,lat,lon,cuisines\nA,41,29,Pasta|coffee_shop\n")[0]["cuisines"] == ("pasta", "kahve")
