import pytest

from sofra.turkish.morphology import Analyzer


@pytest.fixture(scope="module")
def analyzer():
    return Analyzer()


def test_stems_are_roots(analyzer):
    words = ["yiyebileceğim", "Kadıköy'de", "kebapçılar", "sunan", "xqzt"]
    assert [analyzer.stem(word) for word in words] == ["ye", "kadıköy", "kebap", "sun", None]


def test_function_words_are_not_content(analyzer):
    words = ["fiyatları", "uygun", "olan", "bir", "ve", "için", "bulamadım"]
    assert [analyzer.content_lemma(word) for word in words] == ["fiyat", "uygun", None, None, None, None, "bulmak"]


def test_a_parse_does_not_depend_on_earlier_ones(analyzer):
    for word in ("yapacağım", "yapacak", "olacağı", "kitapçığı", "kitapçık", "gelecek"):
        analyzer.stem(word)
    assert [analyzer.stem(word) for word in ("yapıyor", "yap", "ol", "kitap")] == ["yap", "yap", "ol", "kitap"]
