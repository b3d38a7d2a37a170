import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sofra.turkish import CASES, FORMS, attach, inflect, read_suffix, suffix
from sofra.turkish.letters import fold, lower

ROOT = Path(__file__).resolve().parents[3]
DATA = ROOT.parent / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="the reference data in ../shared/data is absent")


@pytest.mark.parametrize(
    ("name", "suffixes"),
    [
        ("Bebek", "te e ten in i le teki de mi tir ken"),
        ("Moda", "da ya dan nın yı yla daki da mı dır yken"),
        ("Kadıköy", "de e den ün ü le deki de mü dür ken"),
        ("Beyoğlu", "nda na ndan nun nu yla ndaki da mu dur yken"),
    ],
)
def test_every_form_agrees_with_the_name(name: str, suffixes: str) -> None:
    assert [suffix(name, form) for form in FORMS] == suffixes.split()


def test_clitics_stand_apart_and_suffixes_follow_one_apostrophe() -> None:
    assert attach("Bebek", "too") == "Bebek de"
    assert attach("Hacı Lokantası", "question") == "Hacı Lokantası mı"
    assert attach(" Moda ", "ki") == "Moda'daki"
    assert inflect("Burger Brothers'", "dat") == "Burger Brothers'a"


@pytest.mark.parametrize(
    "expected",
    [
        # Compounds, and names that only look like them.
        *("Ali'nin Yeri'nde", "Çay Bahçesi'ne", "Simit Sarayı'nı", "Ev Yemekleri'nden", "Nur Lokantasi'nda"),
        *("Mavi'ye", "Kebapçı Ali'ye", "Köfteci'ye", "Sushi'ye", "Beyaz Martı'da", "Köfteci Hayri'ye", "Öz Bolu'da"),
        *("Nişantaşı'nda", "Kuşadası'na", "Zeytinburnu'nda", "Suşehri'nde", "Kocaeli'de", "Etiler'de", "Topkapı'da"),
        *("Koza Hanı'nda", "Hani'de", "Mavi Koy'da", "Cennet Koyu'nda"),
        # Numbers.
        *("Durak 34'e", "No 60'ta", "1900'de", "1.000'e", "2.000.000'a", "4,5'ten", "4.50'ye", "18.00'de", "0'a"),
        *("Kat 2.'ye", "Kat 6.'da", "%40'ı", "Louis XIV'e", "Salon XX'de", "5th'e", "26A'da", "500m'de", "90₺'ya"),
        # Initials.
        *("THY'ye", "AVM'nin", "SGK'ya", "NATO'ya", "TÜBİTAK'ta", "Gıda A.Ş.'ye", "NBA'de", "Cafe X'te"),
        # Loans.
        *("Kemal'e", "Saat'e", "Hilâl'in", "Metropol'ü", "Kartal'a", "Sanat'a", "Üst Kat'ta"),
        # Foreign words.
        *("Café'ye", "Steakhouse'un", "Lounge'da", "Cheeseburger'a", "Brasserie'de", "Ristorante'ye", "Sunrise'a"),
        *("Adam's'ta", "McDonald’s'a", "CoffeeHouse'ta", "Sea Side'da", "Antik Side'de", "Anne'ye"),
        # Capitals, punctuation and other scripts.
        *("GRILL'e", "FIRIN'a", "KAHVE EVI'nde", "Lazza (Moda)'da", "Coffee & Co.'ya", "Balık 🐟'ta", "Стамбул'a"),
    ],
)
def test_the_suffix_follows_the_sound(expected: str) -> None:
    name, _, written = expected.rpartition("'")
    assert inflect(name, read_suffix(written) or "") == expected


def test_a_pronunciation_overrides_the_spelling_but_not_the_grammar() -> None:
    assert inflect("Blue Pl8", "loc", "blu pleyt") == "Blue Pl8'te"
    assert inflect("Burger", "dat", "burger") == "Burger'e"
    assert inflect("NY Deli", "dat", "nüyork deli") == "NY Deli'ye"
    assert inflect("Blue Lokantası", "dat", "blu lokantası") == "Blue Lokantası'na"
    assert inflect("Bebek", "loc", " ") == "Bebek'te"


@pytest.mark.parametrize(
    ("name", "case", "message"),
    [("Moda", "voc", "unknown case 'voc'"), ("Moda", "ki", "unknown case 'ki'"), (" ", "loc", "empty name")],
)
def test_bad_input_is_named(name: str, case: str, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        inflect(name, case)


def test_a_written_suffix_is_read_whatever_its_harmony() -> None:
    written = ["nda", "'TE", "ndaki", "yla", "dır", "tur", "nin", "yu", "mu", "iken", "yken", "lar", ""]
    forms = ["loc", "loc", "ki", "ins", "copula", "copula", "gen", "acc", "question", "while", "while", None, None]
    assert [read_suffix(text) for text in written] == forms


NAMES = st.text(min_size=1) | st.text("aeıiİIuüslnğkTVXyé'’ .,:014&(+ъ", min_size=1, max_size=12)


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(NAMES.filter(str.strip), st.sampled_from(FORMS), st.none() | NAMES)
def test_any_name_gets_a_suffix_that_reads_back(name: str, form: str, pronunciation: str | None) -> None:
    added = suffix(name, form, pronunciation)
    assert read_suffix(added) == read_suffix(fold(added)) == ("loc" if form == "too" else form)
    assert attach(name, form, pronunciation).startswith(name.strip())


def test_importing_loads_no_analyser() -> None:
    code = "import sys, sofra.turkish as t; t.inflect('Moda', 'loc'); sys.exit('zeyrek' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


@needs_data
def test_accuracy_on_names_from_wikipedia() -> None:
    rows = runpy.run_path(str(ROOT / "benchmarks" / "suffixes.py"))["read_rows"](DATA / "suffixes.tsv")
    assert {row.case for row in rows} == set(CASES)
    assert sum(row.right for row in rows) / len(rows) >= 0.94


@needs_data
def test_districts_are_read_as_turkish() -> None:
    districts = {line.split("\t")[1] for line in (DATA / "districts.tsv").read_text("utf-8").splitlines()[1:]}
    odd = set()
    for district in districts:
        vowels = [letter for letter in lower(district) if letter in "aâıoueiöü"]
        if (vowels[-1] in "aâıou") != suffix(district, "loc").endswith("a"):
            odd.add(district)
    assert odd == {"Termal"}
