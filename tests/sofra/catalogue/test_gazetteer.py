import pytest

from sofra.catalogue.gazetteer import Gazetteer
from sofra.turkish.letters import folded_words


@pytest.mark.parametrize(
    ("typed", "places"),
    [
        ("KADIKÖY'DEKİ", ["Kadıköy"]),
        ("kadı köyde", ["Kadıköy"]),
        ("kadikyde", ["Kadıköy"]),
        ("Bebeğe", ["Bebek"]),
        ("Belek'te", ["Belek"]),
        ("antepte", ["Gaziantep"]),
        ("kadıköy modada", ["Kadıköy", "Moda"]),
        ("Paris'te", []),
    ],
)
def test_places_are_found_as_people_type_them(catalogue, typed, places):
    assert catalogue.gazetteer.places(folded_words(typed)) == places


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("balıkçılar", "deniz ürünleri"),
        ("adana kebabı", "kebap"),
        ("İtalyan", "italyan mutfağı"),
        ("ev yemeği", "ev yemekleri"),
        ("lahmcun", "lahmacun"),
        ("ocakbaşı", "kebap"),
    ],
)
def test_everyday_words_mean_a_cuisine(catalogue, typed, label):
    assert catalogue.gazetteer.cuisines(folded_words(typed)) == [label]


def test_a_catalogue_s_own_labels_come_before_the_usual_ones():
    gazetteer = Gazetteer([], ["balık", "baklava", "tatlı", "etiyopya mutfağı"], [])
    typed = ["deniz ürünleri", "baklavacı", "künefe", "etiyopya"]
    labels = [gazetteer.cuisines(folded_words(words))[0] for words in typed]
    assert labels == ["balık", "baklava", "tatlı", "etiyopya mutfağı"]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("köz ocakbaşının", ["Köz Ocakbaşı"]),
        ("Sumak'a", ["Sumak Sofrası"]),
        ("sumak restoranı", ["Sumak Sofrası"]),
        ("şiş ve şamata", ["Şiş & Şamata"]),
        ("durum34", ["Dürüm 34"]),
        ("blue palte", ["Blue Plate"]),
        ("Zümrüt Sofrası", []),
    ],
)
def test_venues_are_found_whole_in_part_or_misspelt(catalogue, typed, names):
    assert catalogue.gazetteer.venues(folded_words(typed)) == names


def test_tags_mark_each_word_s_place_in_a_name(catalogue):
    tags = catalogue.gazetteer.tags(["modada", "blue", "plateye", "yakin"])
    assert tags == [["place:whole", "served"], ["venue:first", "venue:word"], ["venue:last", "venue:word"], []]
