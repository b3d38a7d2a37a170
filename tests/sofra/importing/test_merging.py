import pytest

from sofra.errors import SofraError
from sofra.importing.importer import import_files

KNOWN = "id,name,lat,lon,cuisines\nnode-1,Köz,40.98000,29.02,kebap\n"


def test_a_file_of_ids_adds_prices_and_seats(load):
    load(KNOWN)
    venues, report = load("id;Fiyat;Kapasite\nnode-1;orta;40\n")
    assert (venues["Köz"].price, venues["Köz"].seats, venues["Köz"].cuisines) == ("average", 40, ("kebap",))
    assert "1 changed: row 2 (Köz: price, seats)" in report


def test_a_new_id_needs_the_required_columns(load):
    with pytest.raises(SofraError, match=r"row 2: .*no column lat, lon"):
        load("id,name\na,Yeni\n")


def test_a_row_without_an_id_updates_the_venue_of_its_name_that_stands_there(load, store):
    load(KNOWN)
    later = "name,lat,lon,price\nKöz,40.9799,29.02,1\nKöz,40.9802,29.02,2\nKöz,40.99,29.02,3\n"
    assert load(later)[1].startswith("2 added, 1 changed")
    assert store.catalogue().venue("node-1").price == "cheap"
    assert load(later)[1] == "0 added, 0 changed, 3 unchanged, 0 retired"


def test_a_file_that_reuses_an_id_for_another_venue_must_replace_the_catalogue(load, store, file):
    load(KNOWN)
    other = "id,name,lat,lon\nnode-1,Telve,39.9,32.8\n"
    with pytest.raises(SofraError, match=r"row 2: has the same id .*'Köz'"):
        load(other)
    [venue] = import_files(store, [file(other)], replace=True).changed
    assert (venue.name, venue.cuisines) == ("Telve", ())
