import pytest
from hypothesis import given
from hypothesis import strategies as st

from sofra.turkish.masking import masked


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("numaram +90 (532) 555-01-02, ara", "numaram #, ara"),
        ("8'de 4 kişi", "#'de # kişi"),
        ("０５３２ ٥٥٥ ⁰¹", "#"),
        ("sıfır beş yüz otuz iki beş yüz elli beş on iki otuz dört olacak", "# olacak"),
        ("beş yüz otuz iki şey 555 ııı on iki", "# şey # ııı #"),
        ("sifirbesyuzotuziki besyuzellibes onikiotuzdort", "#"),
        ("mailim ayse.isik_7@example.com.tr yaz", "mailim # yaz"),
        ("ayşe nokta ışık et örnek nokta com yaz", "# yaz"),
        ("ayse at example.com yaz", "# yaz"),
        ("kodum AK4MXP idi", "kodum # idi"),
        ("benim adım Ayşe Işık, masa lazım", "benim adım #, masa lazım"),
        ("masayı, Ayşe Işık adına", "masayı, # adına"),
        ("iki\nsatır\x1b[2J", "iki satır[#J"),
    ],
)
def test_what_could_tell_who_wrote_it_is_masked(message, kept):
    assert masked(message) == kept


@pytest.mark.parametrize("message", ["sekiz otuzda iki kişilik bir yer", "kırmızı et yiyelim", "yardım et bana."])
def test_other_words_stay(message):
    assert masked(message) == message


@given(
    st.text()
    | st.lists(st.sampled_from(["beş", "yüz", "on", "0", "7", "@", "et", "nokta", "a", " ", "."])).map("".join)
)
def test_no_digit_or_control_character_is_left(message):
    text = masked(message)
    assert text.isprintable()
    assert not any(character.isdecimal() for character in text)
