import pytest

from sofra.errors import SofraError

LISTING = """\
Restaurant ID,Restaurant Name,City,Address,Locality,Longitude,Latitude,Cuisines,Price range,Aggregate rating,Rating text
71,Köz,Istanbul,"Dut Sokak, No 9/A, Kadıköy, İstanbul",Moda,29.02,40.98,"Kebab, Turkish Pizza",4,4.4,Good
72,Telve,Istanbul,Yalı Yolu 3,Bebek,29.04,41.07,"Cafe, Desserts",1,0,Not rated
73,Yitik,Ankara,,Kızılay,0,0,Turkish,2,3.9,Good
71,Köz,Istanbul,"Dut Sokak, No 9/A, Kadıköy, İstanbul",Moda,29.02,40.98,"Kebab, Turkish Pizza",4,4.4,Good
"""


def test_a_listing_site_s_export_is_understood(load):
    venues, report = load(LISTING)
    facts = [(venue.id, venue.district, venue.cuisines, venue.price, venue.rating) for venue in venues.values()]
    assert facts == [
        ("71", "Kadıköy", ("kebap", "pide"), "expensive", 4.4),
        ("72", "Beşiktaş", ("kahve", "tatlı"), "cheap", None),
    ]
    for remark in ("read as unrated: row 3", "no position: row 4", "repeats an earlier row: row 5"):
        assert remark in report


@pytest.mark.parametrize("place", ["Kadıköy;", "İstanbul;Kadıköy"])
def test_a_district_given_as_the_city_or_the_locality_is_put_in_its_place(load, place):
    venue = load(f"Ad;Enlem;Boylam;Şehir;Semt\nA;41;29;{place}\n")[0]["A"]
    assert (venue.city, venue.district, venue.neighbourhood) == ("İstanbul", "Kadıköy", None)


def test_a_line_of_totals_is_no_venue(load):
    assert "a line of totals: row 4" in load("No,Ad,Enlem,Boylam\n1,A,41,29\n2,B,41,29\nTOPLAM,,82,58\n")[1]


def test_a_rating_of_zero_under_our_own_title_stays(load):
    assert load("name,lat,lon,rating\nA,41,29,0\n")[0]["A"].rating == 0


def test_chosen_columns_come_before_guessed_ones(load):
    text = "Ad;ÜNVAN;Enlem;Boylam;Fiyat\nAda;Köz;41;29;250 TL\n"
    assert list(load(text, columns={"name": "ünvan", "price": ""})[0]) == ["Köz"]


@pytest.mark.parametrize(("columns", "cause"), [({"isim": "name"}, "no such column"), ({"price": "Ücret"}, "'Ücret'")])
def test_a_mistaken_choice_of_column_is_refused(load, columns, cause):
    with pytest.raises(SofraError, match=cause):
        load("name,lat,lon\nA,41,29\n", columns=columns)


def test_features_come_from_words_and_from_columns_of_yes_and_no(load):
    venues, report = load("Ad;Enlem;Boylam;Özellikler;Otopark;Alkol\nA;41;29;Bahçe, Wi-Fi, Çocuk dostu;Var;Hayır\n")
    assert venues["A"].features == ("outdoor", "kids", "parking")
    assert "row 2 ('Wi-Fi')" in report


def test_hours_may_stand_in_two_columns(load):
    venues, _ = load("Ad;Enlem;Boylam;Açılış;Kapanış\nA;41;29;09.00;22.30\nB;41;29;;\n")
    assert (venues["A"].opening_hours, venues["B"].opening_hours) == ("09:00-22:30", None)


def test_closed_venues_are_left_out_and_distant_ones_pointed_at(load):
    venues, report = load("name,lat,lng,business_status\nA,41,29,CLOSED_PERMANENTLY\nB,4.1,29,OPERATIONAL\n")
    assert list(venues) == ["B"]
    assert "closed for good: row 2" in report
    assert "outside Türkiye: row 3" in report
