import io

import pytest

from sofra.errors import SofraError
from sofra.importing.csv_file import write_csv
from sofra.importing.importer import import_files
from sofra.storage.venues import VenueStore


@pytest.fixture
def file(tmp_path):
    def write(text, name="venues.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


def exported(store):
    text = io.StringIO()
    write_csv(store.catalogue().venues, text)
    return text.getvalue()


def counts(report):
    return report.added, report.changed, report.unchanged, report.retired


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
    with pytest.raises(SofraError, match=r"row 3.*row 2.*same id"):
        import_files(store, [venues_csv, clash])
    assert store.catalogue().is_demo


@pytest.mark.parametrize(
    ("text", "name", "encoding", "cause"),
    [
        ("name,lat,lon\n", "empty.csv", "utf-8", "lists no"),
        ("name,lat,lon\nŞiş,41,29\n", "windows.csv", "cp1254", "not UTF-8"),
        ("x", "venues.pdf", "utf-8", "not a .csv"),
        ("[1, 2]", "venues.geojson", "utf-8", "not a GeoJSON"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(store, file, text, name, encoding, cause):
    with pytest.raises(SofraError, match=f"{name}.*{cause}"):
        import_files(store, [file(text, name, encoding)], replace=True)


def test_kadikoy_s_restaurants_all_get_a_district(store, shared):
    osm = shared / "data/osm"
    report = import_files(store, [osm / "kadikoy_restaurants.geojson"], areas=osm / "istanbul_districts.geojson")
    assert (report.added, report.remarks["left out: no name"]) == (448, 22)
    assert all(venue.district and venue.city == "İstanbul" for venue in store.catalogue().venues)
    assert not any(venue.price or venue.rating for venue in store.catalogue().venues)
