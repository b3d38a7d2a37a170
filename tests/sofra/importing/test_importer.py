import io
import os

import pytest

from sofra.errors import SofraError
from sofra.importing.csv_file import write_csv
from sofra.importing.importer import import_files
from sofra.importing.options import LARGEST_FILE, Options
from sofra.storage.venues import VenueStore


def exported(store):
    text = io.StringIO()
    write_csv(store.catalogue().venues, text)
    return text.getvalue()


def counts(report):
    return len(report.added), len(report.changed), report.unchanged, len(report.retired)


def test_the_demo_has_hundreds_of_venues_in_several_cities(store):
    demo = store.catalogue()
    assert demo.is_demo
    assert len(demo.venues) >= 300
    assert len({venue.city for venue in demo.venues}) >= 5


def test_the_first_import_takes_the_demo_s_place_in_a_running_server(database, store, venues_csv):
    server = VenueStore(database)
    assert server.catalogue().is_demo
    assert counts(import_files(store, [venues_csv])) == (10, 0, 0, 0)
    assert (server.catalogue().is_demo, len(server.catalogue().venues)) == (False, 10)


def test_importing_an_export_changes_nothing(store, venues_csv, file):
    import_files(store, [venues_csv])
    before = store.catalogue()
    assert counts(import_files(store, [file(exported(store))], replace=True)) == (0, 0, 10, 0)
    assert store.catalogue() is before


def test_an_export_of_the_demo_stays_the_demo(store, file):
    import_files(store, [file(exported(store))])
    assert store.catalogue().is_demo


def test_a_later_file_keeps_the_columns_that_it_lacks(store, venues_csv, file):
    import_files(store, [venues_csv])
    report = import_files(store, [file("id,name,lat,lon,price,rating\nkoz,Köz,40.981,29.026,expensive,\n")])
    venue = store.catalogue().venue("koz")
    assert counts(report) == (0, 1, 0, 0)
    assert (venue.name, venue.price, venue.rating, venue.cuisines) == ("Köz", "expensive", None, ("kebap", "ızgara"))


def test_replace_retires_the_unlisted_and_a_later_import_brings_them_back(store, venues_csv, file):
    import_files(store, [venues_csv])
    assert counts(import_files(store, [file("name,lat,lon\nYeni,41,29\n")], replace=True)) == (1, 0, 0, 10)
    assert [venue.name for venue in store.catalogue().venues] == ["Yeni"]
    assert counts(import_files(store, [venues_csv])) == (10, 0, 0, 0)


def test_a_bad_second_file_leaves_the_catalogue_as_it_was(store, venues_csv, file):
    clash = file("id,name,lat,lon\na,Bir,41,29\na,İki,40,29\n")
    with pytest.raises(SofraError, match=r"row 3.*same id.*row 2"):
        import_files(store, [venues_csv, clash])
    assert store.catalogue().is_demo


@pytest.mark.parametrize(
    ("text", "name", "encoding", "cause"),
    [
        ("name,lat,lon\n", "empty.csv", "utf-8", "lists no"),
        ("name,lat,lon\nŞiş,41,29\n", "windows.csv", "cp1254", "not UTF-8.*--encoding.*cp1254"),
        ("x", "venues.pdf", "utf-8", "not a .csv"),
        ("[1, 2]", "venues.geojson", "utf-8", "not a GeoJSON"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(store, file, text, name, encoding, cause):
    with pytest.raises(SofraError, match=f"{name}.*{cause}"):
        import_files(store, [file(text, name, encoding)], replace=True)


def test_another_encoding_is_read_when_it_is_named(load, file):
    assert "Şiş" in load(file("Adı;Enlem;Boylam\nŞiş;41;29\n", encoding="cp1254"), encoding="cp1254")[0]
    with pytest.raises(SofraError, match="no such text encoding"):
        load("name,lat,lon\n", encoding="türkçe")


def test_a_file_past_the_limit_is_refused_unread(store, file):
    os.truncate(path := file(""), LARGEST_FILE + 1)
    with pytest.raises(SofraError, match="limit of 200 MB"):
        import_files(store, [path])


def test_a_dry_run_names_the_venues_that_it_would_touch_and_stores_nothing(store, venues_csv, file):
    import_files(store, [venues_csv])
    before = store.catalogue()
    report = import_files(store, [file("id,seats\nkoz,7\n")], replace=True, dry_run=True)
    assert ([venue.seats for venue in report.changed], len(report.retired)) == ([7], 9)
    assert store.catalogue() is before


def test_a_long_file_s_report_stays_short_unless_every_row_is_asked_for(store, file):
    report = import_files(store, [file("name,lat,lon\nA,41,29\n" + "B,0,0\n" * 500)])
    assert list(report.lines())[1:] == [
        "venues.csv: 500 left out: no position: rows 3, 4, 5, 6, 7, 8, 9, 10 and 492 more"
    ]
    assert "venues.csv, row 502: left out: no position" in report.lines(verbose=True)


def test_a_refusal_names_every_kind_of_fault_at_once(load):
    with pytest.raises(SofraError, match=r"row 2: price .*likewise row 4\n.*row 3: lat and lon look swapped"):
        load("name,lat,lon,price\nA,41,29,250\nB,29,41,\nC,41,29,300\n")


def test_skipped_faults_cost_only_their_value_and_retire_nothing(store, load, file):
    load("id,name,lat,lon,price\na,A,41,29,cheap\n")
    faulty = file("id,name,lat,lon,price\na,A,29,41,250\nb,B,41,29,?!\nc,C,99,29,1\n")
    import_files(store, [faulty], replace=True, options=Options(skip_faults=True))
    assert [(venue.name, venue.lat, venue.price) for venue in store.catalogue().venues] == [
        ("A", 41, "cheap"),
        ("B", 41, None),
    ]


def test_ratings_on_another_scale_cannot_be_skipped_but_can_be_converted(load):
    text = "name,lat,lon,rating\nA,41,29,4\nB,41,29,8.6\n"
    with pytest.raises(SofraError, match="row 3: rating"):
        load(text, skip_faults=True)
    assert [venue.rating for venue in load(text, rating_scale=10)[0].values()] == [4.3, 2]


def test_a_default_fills_only_what_is_unknown(load):
    venues, _ = load("name,lat,lon,city\nA,39.9,32.8,\nB,41,29,İstanbul\n", defaults={"city": "ankara"})
    assert (venues["A"].city, venues["B"].city) == ("Ankara", "İstanbul")


@pytest.mark.parametrize(
    ("name", "count", "with_district"),
    [
        ("kadikoy_restaurants.geojson", 448, 448),
        ("istanbul_bars.geojson", 252, 252),
        ("istanbul_cafes.geojson", 3599, 3599),
        ("ankara_poi.csv", 1849, 0),
    ],
)
def test_real_exports_give_their_named_places_to_eat(store, shared, file, name, count, with_district):
    osm = shared / "data/osm"
    assert len(import_files(store, [osm / name], areas=osm / "istanbul_districts.geojson").added) == count
    catalogue = store.catalogue()
    assert sum(bool(venue.district) for venue in catalogue.venues) == with_district
    assert not any(venue.price or venue.rating or venue.seats for venue in catalogue.venues)
    assert catalogue.attributions
    assert counts(import_files(store, [file(exported(store))])) == (0, 0, count, 0)
