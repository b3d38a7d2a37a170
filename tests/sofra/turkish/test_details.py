import subprocess
import sys
from datetime import date, datetime, time

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sofra.turkish.details import CODE_DIGITS, CODE_LETTERS, Details, read_details
from sofra.turkish.lexicon import sections
from sofra.turkish.phones import read_phone, spoken_phone

NOW = datetime(2027, 3, 4, 14, 0)  # A Thursday.
PHONE = "+905325550102"
ONES = ("", "bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz")
TENS = ("", "on", "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan")


def read(text, expecting=None):
    return read_details(text, NOW, expecting=expecting)


def each(texts):
    return [text.strip() for line in texts.strip().splitlines() for text in line.split("|")]


ORDINARY = """
    güzel bir yer | 500 lira altı | ona sor | onu istemiyorum | yüz yüze | ocakbaşı | bir ocak başı öner
    bir ara bakarım | balık pazarı | 4,5 üstü | 4.5 puan | puanı en az 4.5 olsun | dört buçuk üstü
    ikincisi | 2. | 2. mekan | ikisi | ikisinde de otopark var mı | iyi akşamlar | iyi geceler | şu an açık mı
    kişi başı 300 TL | 1500 civarı | 19.90 TL | hemen rezervasyon yap | bir de bahçeli olsun | onda otopark var mı
    birde manzaralı olsun | 19 Mayıs Mahallesi | 4 Levent'te | 7/24 açık | çocuk menüsü | annem için | onaylıyorum
    Çarşamba pidesi | Çarşamba'da | pazara yakın | ucuz olsun | hangisi önde | 3 gecelik
    4.0 altı olmasın | ateşim 38.5
    Pera'da | ilk üçü | 2 km içinde | başka bir saate | birine bakalım | 4 ve üzeri | puanı 4'ten fazla | üçüncüsü olsun
"""


@pytest.mark.parametrize("text", each(ORDINARY))
def test_ordinary_words_ratings_and_prices_are_no_details(text):
    assert read(text) == Details()


@pytest.mark.parametrize(
    ("size", "texts"),
    [
        (0, "0 kişi"),
        (1, "tek başıma | bir kişi | tek kişilik"),
        (2, "eşimle ben | ben ve kız arkadaşım | eşimle geleceğim | ikimiz | müdürüm ve ben"),
        (3, "üçümüz | üçüz | 2 yetişkin 1 çocuk | iki arkadaşımla | 2 kişi ve bir bebek | eşim ve ben, bir de bebek"),
        (4, "4 kişiyiz | dört kişilik | 4kisi | dördüz | iki çift | 3-4 kişi | üç dört kişi | ben ve 3 kişi"),
        (4, "ben, annem ve iki arkadaşım | 4 kişiyiz, 2'si çocuk | ben dahil 4 kişi | 4'lük masa"),
        (5, "kişi sayısını beş yap | 5 kişi, 3 yetişkin 2 çocuk"),
        (6, "4 değil 6 kişi | 4 kişi değil 6 | 4 kişiden 6'ya çıkar | altı kişiye çıkar | 4'ten 6'ya çıkaralım"),
        (6, "6 olduk | 4 kişilik rezervasyonumu 6 yap"),
        (50, "elli kişi"),
    ],
)
def test_a_party_is_counted(size, texts):
    found = {text: (read(text).party_size, read(text).when.time, read(text).when.date) for text in each(texts)}
    assert found == dict.fromkeys(found, (size, None, None))


@pytest.mark.parametrize(
    ("text", "change"),
    [("bir kişi daha geliyor", 1), ("iki kişi eksildik", -2), ("2 kişi ekle", 2), ("eşim de geliyor", 1)],
)
def test_a_change_in_the_party_is_no_size(text, change):
    assert (read(text).party_size, read(text).party_change) == (None, change)


@pytest.mark.parametrize(
    ("text", "hour", "size"),
    [
        ("saat sekizde dört kişi", time(20), 4),
        ("yarın 8 4 kişi", time(20), 4),
        ("yirmi otuz altı kişi", time(20, 30), 6),
        ("on iki kişi", None, 12),
        ("saat on iki kişi", time(22), 2),
        ("saat sekiz on iki kişi", time(20), 12),
        ("saat 8 10 kişi", time(20), 10),
        ("5 mart 20 kişi", None, 20),
        ("4 kişi 8", time(20), 4),
    ],
)
def test_adjacent_numbers_split(text, hour, size):
    assert (read(text).when.time, read(text).party_size) == (hour, size)


def test_the_question_decides_what_a_bare_number_is():
    assert read("8") == Details()
    assert read("8", "time").when.time == time(20)
    assert read("8", "date").when.date == date(2027, 3, 8)
    assert read("15'i", "date").when.date == date(2027, 3, 15)
    assert read("4 olsun", "party_size").party_size == 4
    assert read("3-4", "party_size").party_size == 4
    assert read("ikisi de olur", "date") == Details()
    assert read("bir", "party_size").party_size == 1
    assert read("bir dakika", "party_size") == Details()


@pytest.mark.parametrize(
    "text",
    each("""
        cuma değil cumartesi | cumadan cumartesiye al | yarınki rezervasyonumu cumartesiye al
        yarın olmaz cumartesi olsun
        cuma günkü rezervasyonu cumartesi yap | cuma akşamı yerine cumartesi | cuma rezervasyonumu cumartesiye çek
    """),
)
def test_a_replaced_day_is_former(text):
    assert (read(text).former.date, read(text).when.date) == (date(2027, 3, 5), date(2027, 3, 6))


@pytest.mark.parametrize(
    "text", each("8 yerine 9 | 8'den 9'a al | sekizdeki rezervasyonumu dokuza al | 8'deki masayı 9'a çek")
)
def test_a_replaced_hour_is_former(text):
    assert (read(text).former.time, read(text).when.time) == (time(20), time(21))


def test_a_corrected_hour_keeps_its_day():
    assert read("yarın 8 değil 9").when.date == date(2027, 3, 5)


def test_of_two_unmarked_values_the_later_wins():
    assert read("cuma, yok yok cumartesi").when.date == date(2027, 3, 6)


@pytest.mark.parametrize(
    "text",
    each("""
        0532 555 01 02 | 05325550102 | 532 555 0102 | +90 (532) 555-01-02 | 0532.555.01.02 | 0090 532 555 01 02
        sıfır beş yüz otuz iki beş yüz elli beş sıfır bir sıfır iki | sıfırbeşyüzotuziki beşyüzellibeş sıfırbir sıfıriki
        sıfır beş üç iki beş beş beş sıfır bir sıfır iki | 0532 555 01 02'den ulaşın | 5 0532 555 01 02
    """),
)
def test_a_phone_number_is_read(text):
    assert read_phone(text) == read(text).phone == PHONE


@pytest.mark.parametrize("text", ["dört kişi 0532 555 01 02 20.30", "20.30 0532 555 01 02 4 kişi"])
def test_a_phone_number_leaves_its_neighbours_alone(text):
    assert (read(text).phone, read(text).party_size, read(text).when.time) == (PHONE, 4, time(20, 30))


@pytest.mark.parametrize("text", ["0532 555 01", "0532 555 01 02 3", "telefonum 1234567", "0000 000 00 00"])
def test_a_wrong_phone_number_is_flagged_and_is_nothing_else(text):
    assert msgspec.structs.replace(read(text), spans=()) == Details(bad_phone=True)


def test_a_dictated_round_hundred_is_told_by_the_length():
    assert read_phone("sıfır beş yüz beş dört yüz on iki otuz dört") == "+905054001234"


def test_a_phone_number_is_spoken_as_it_is_written_at_home():
    assert spoken_phone(PHONE) == "0532 555 01 02"
    assert spoken_phone(read_phone("0049 30 901820")) == "+49 30 901820"


@pytest.mark.parametrize(
    ("text", "expecting"),
    [
        ("AC3K7D", None),
        ("ac3k7d'yi iptal et", None),
        ("ac3k7dyi", None),
        ("kod: AC3 K7D", None),
        ("ac3-k7d", "booking"),
    ],
)
def test_a_code_is_read_in_capitals(text, expecting):
    details = read(text, expecting)
    assert (details.code, [kind for kind, _, _ in details.spans]) == ("AC3K7D", ["code"])


@pytest.mark.parametrize("text", each("20deki | 8kisi | saat20 | 23mart | 2hafta | 2245te | 23 mart | merkez | 234567"))
def test_a_word_with_digits_is_no_code(text):
    assert read(text, "booking").code is None


@given(st.text(CODE_LETTERS + CODE_DIGITS, min_size=4, max_size=4), st.sampled_from(CODE_DIGITS))
def test_any_code_is_read_after_its_label(middle, digit):
    assert read(f"kodum {digit}{middle}K").code == f"{digit}{middle}K"


def test_spans_cover_the_words_used_in_the_original_text():
    text = "İrem Işık, YARIN akşam saat 8'de dört kişiyiz 0532 555 01 02"
    assert [(kind, text[start:end]) for kind, start, end in read(text).spans] == [
        ("date", "YARIN"),
        ("time", "akşam"),
        ("time", "saat 8'de"),
        ("party_size", "dört kişiyiz"),
        ("phone", "0532 555 01 02"),
    ]


@given(st.integers(1, 99), st.sampled_from(["", " "]))
def test_a_number_in_words_reads_back(number, gap):
    assert read(f"{TENS[number // 10]}{gap}{ONES[number % 10]} kişi").party_size == number


WORDS = [
    entry.split("=")[0].split(",")[0].rstrip(".*~").replace("_", " ")
    for kind in sections("details").values()
    for entry in kind[:3]
]
NUMBERS = st.from_regex(r"[0-9]{1,4}([.:/,-][0-9]{1,4}){0,2}('?(de|e|i|den|inde))?", fullmatch=True)
MESSAGES = st.lists(st.sampled_from(WORDS) | NUMBERS | st.text(max_size=4), max_size=8).map(" ".join)


@settings(max_examples=300)
@given(MESSAGES, st.sampled_from([None, "date", "time", "party_size", "phone", "booking"]))
def test_any_message_gives_details_that_survive_json_with_spans_inside_it(text, expecting):
    details = read(text, expecting)
    assert all(0 <= start < end <= len(text) for _, start, end in details.spans)
    assert msgspec.json.decode(msgspec.json.encode(details), type=Details) == details


def test_a_message_without_a_phone_number_does_not_load_phonenumbers():
    script = "import sys, datetime as d, sofra.turkish as t; t.parse_when('8de', d.datetime.now()); print(*sys.modules)"
    assert "phonenumbers" not in subprocess.check_output([sys.executable, "-c", script], text=True).split()
