import pytest

from nlg_server import metrics
from nlg_server.corpus import read_pairs, references
from nlg_server.text.language import PLAIN, TURKISH


def test_bleu_gives_the_published_score_of_the_e2e_baseline(shared):
    folder = shared / "data" / "corpora" / "e2e"
    written = references(read_pairs(folder, "test"))
    outputs = read_pairs(folder, "tgen_output")
    texts = [next(texts for act, texts in written if act == output.act) for output in outputs]
    assert metrics.bleu([output.text for output in outputs], texts, PLAIN) == pytest.approx(65.93, abs=0.005)


def test_bleu_ignores_turkish_case_and_takes_any_number_of_references():
    assert metrics.bleu(["IŞIK İYİ", "az çok"], [["ışık iyi"], ["az", "çok pek"]], TURKISH, order=1) == pytest.approx(
        100
    )


def test_rouge_keeps_turkish_letters_and_takes_the_closest_reference():
    scores = metrics.rouge(["çok şık yer."], [["başka", "çok şok yer"]], TURKISH)
    assert (scores["rouge1"], scores["rouge2"]) == (pytest.approx(200 / 3), 0)


def test_content_words_are_counted_by_lemma():
    lemmas = {"fiyatlı": "fiyat", "uygun": "uygun", "yer": "yer"}
    sentences = [["{name}", "uygun", "fiyatlı", "bir", "yer"], ["bir", "yer"]]
    assert metrics.content_words(sentences, [["uygun", "fiyat"], ["ucuz", "yer"]], lemmas) == {"cws": 2, "cwa": 0.75}
