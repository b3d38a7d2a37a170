import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sofra.catalogue.venue import Venue
from sofra.errors import SofraError
from sofra.importing.csv_file import read_csv, write_csv
from sofra.importing.text import tidy

CLEAN = "name,lat,lon,city,cuisines,rating,seats\nKöz,40.98,29.02,İstanbul,kebap|ızgara,4.5,40\n"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("csv") / "venues.csv"


def read(path, text):
    path.write_bytes(text.encode())
    reading = read_csv(path)
    assert not reading.faults.rows
    return [record.fields for record in reading.records]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "\n" + CLEAN + ",,,,,,\n\n",
        "Name;LAT;Lon;City;Cuisines;Rating;Seats\nKöz;40,98;29,02;ISTANBUL;Kebab, grill;4,5;40,0\n",
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("ö", "o\u0308").replace("\n", ",\n"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Mekanlar; Ocak 2027, son hali\n\n" + CLEAN + "Toplam: 1 mekan\n",
        "MEKAN ADI;Enlem;Boylam;İl;Mutfak Türü;Puan (5 üzerinden);Kapasite\n"
        "Köz;40,98;29,02;İstanbul;Kebap / Izgara;4,5;40 kişi",
        "restaurant_name,Coordinates,city,categories,stars,capacity\n"
        "Köz,\"40.98, 29.02\",Istanbul,\"['Kebab', 'BBQ']\",4.5/5,40",
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(path, text):
    assert read(path, text) == read(path, CLEAN)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,lat\nA,41\n", "no column lon"),
        ("name,lat,lon,lat\nA,41,29,41\n", "lat twice"),
        ("id,name,lat\na,A,41\n", "no column lon"),
        ("Ünvan,lat,lon\nA,41,29\n", "no column name.*--column name=.*'Ünvan'"),
        ("name,lat,lon\nA,nan,29\n", "row 2: lat is not .*'nan'"),
        ("name;lat;lon\nA;40.983.630;29\n", "row 2: lat is not"),
        ("Liste\n\nname,lat,lon\nA,41,290\n", "row 4: lon is not .* 180"),
        ("name,lat,lon,phone\nA,41,29,9.05321E+11\n", "row 2: phone was rounded"),
        ("name,lat,lon\nA,29.02,40.98\n", "row 2: .*swapped"),
        ("name,lat,lon\nA,40,98,29,02\n", "row 2: has 5 cells"),
        ('name,lat,lon\n"A,41,29\n', "broken CSV"),
        ("name,lat,lon,rating\nA,41,29,8.5\n", "row 2: rating .* 0 to 5.*--rating-scale.*'8.5'"),
        ("name,lat,lon,price\nA,41,29,free\n", "row 2: price .*cheap, average, expensive"),
        ("name,lat,lon,seats\nA,41,29,1.000\n", "row 2: seats"),
        ("name,lat,lon,opening_hours\nA,41,29,sabah akşam\n", "row 2: opening_hours"),
    ],
)
def test_a_fault_is_named_with_its_row(load, text, cause):
    with pytest.raises(SofraError, match=cause):
        load(text)


def test_an_unknown_column_is_reported(load):
    assert "passed over the columns 'Sahibi'" in load("name,lat,lon,Sahibi\nA,41,29,Ada\n")[1]


@given(st.text("=+-@'\",; aş1", min_size=1).map(tidy).filter(bool))
def test_exported_text_is_no_formula_and_reads_back_unchanged(path, name):
    venue = Venue(id="a", name=name, lat=-41.5, lon=29.0)
    with path.open("w", encoding="utf-8", newline="") as file:
        write_csv([venue], file)
    assert list(csv.reader(path.read_text(encoding="utf-8").splitlines()))[1][1][0] not in "=+-@"
    assert [Venue(**record.fields) for record in read_csv(path).records] == [venue]


def test_pasta_in_a_turkish_table_is_not_taken_for_the_tag(path):
    assert read(path, "name,lat,lon,cuisines\nA,41,29,Pasta|coffee_shop\n")[0]["cuisines"] == ("pasta", "kahve")
