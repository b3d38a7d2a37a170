import numpy as np
import pytest

from nlg_server.text.scheme import Shape
from nlg_server.verifier import Labels, Verifier
from nlg_server.vocabulary import Vocabulary
from sofra.acts import Act

INFORM = Act("inform", {"name": "Nar", "region": ["Moda"], "price": "cheap"})
ONLY = Act("inform_only", {"name": "Nar", "region": ["Moda"], "price": ["cheap", "average"]})
NONE = Act("inform_not", {"region": ["Moda"], "not_cuisine": ["pide"]})
TOTAL = Act("inform_all", {"other_names": ["Nar", "Dut"], "region": ["Moda"], "total": 9})
COMPARE = Act("compare", {"name": "Nar", "other_names": ["Dut"], "price": "cheap", "other_price": "expensive"})


@pytest.mark.parametrize(
    ("act", "text"),
    [
        (INFORM, "Nar, Moda'da hesaplı bir yer."),
        (ONLY, "Moda'da pahalı olmayan tek yer Nar."),
        (Act("inform_only", INFORM.slots), "Moda'da Nar'dan başka ucuz bir yer yok."),
        (NONE, "Moda'da pide sunmayan bir yer yok."),
        (TOTAL, "Moda'da 9 yer var, örneğin Nar ve Dut."),
        (COMPARE, "Dut pahalı, Nar ise ucuz."),
    ],
)
def test_a_true_sentence_passes(seq2seq, act, text):
    assert seq2seq.judge(act, text).passed


@pytest.mark.parametrize(
    ("act", "text", "fault", "what"),
    [
        (INFORM, "Nar, Moda'da bir yer.", "missing", "price=cheap"),
        (INFORM, "Nar hesaplı bir yer.", "missing", "region"),
        (INFORM, "Nar, Moda'da pahalı bir yer.", "redundant", "price=expensive"),
        (INFORM, "Nar, Moda'da hesaplı ve yüksek puanlı bir yer.", "redundant", "rating=high"),
        (INFORM, "Nar, Moda'da hesaplı bir yer, fiyatları uygun.", "redundant", "price=cheap"),
        (INFORM, "Nar, Moda'da hesaplı bir yer, Nar.", "redundant", "name"),
        (ONLY, "Moda'da ucuz olmayan tek yer Nar.", "missing", "price=cheap"),
        (NONE, "Moda'da pide sunan bir yer yok.", "missing", "not_cuisine"),
        (TOTAL, "Moda'da 9 yer var: Nar ve Dut.", "missing", "total"),
        (COMPARE, "Nar pahalı, Dut ise ucuz.", "missing", "other_price=expensive"),
        (COMPARE, "Nar ucuz bir yer; Dut da öyle.", "missing", "other_price=expensive"),
    ],
)
def test_a_missing_added_doubled_or_swapped_fact_is_named(seq2seq, act, text, fault, what):
    assert what in getattr(seq2seq.judge(act, text), fault)


@pytest.mark.parametrize(
    ("act", "text"),
    [
        (INFORM, "Nar, Moda'da hesaplı tek yer."),
        (ONLY, "Nar, Moda'da pahalı olmayan bir yer."),
        (ONLY, "Moda'da pahalı olmayan yalnızca Nar yok."),
        (ONLY, "Moda'da Nar'dan başka pahalı olmayan bir yer var."),
        (NONE, "Moda'da pide sunmayan bir yer var."),
        (NONE, "Moda'da pide sunmayan bir yer var mı?"),
    ],
)
def test_wrong_polarity_is_caught(seq2seq, act, text):
    assert seq2seq.judge(act, text).wrong_type


def test_another_venue_is_caught(seq2seq):
    assert seq2seq.judge(INFORM, "Nar, Moda'da Zümrüt gibi hesaplı bir yer.").unknown_words


@pytest.mark.parametrize(("strict", "missing"), [(True, {"sky=sun"}), (False, set())])
def test_in_a_noisy_corpus_one_reading_is_enough(strict, missing):
    labels = Labels(Vocabulary.of([["sunny"]]), ("report",), ("sky=sun",), (), thresholds=(0.4,))
    as_whole, in_phrases = np.array([[0.1]]), np.array([[0.9]])
    verifier = Verifier(labels, lambda *_: [np.ones((1, 1)), as_whole, np.ones((1, 0)), in_phrases], strict)
    shape = Shape("report", (), frozenset(), frozenset({"sky=sun"}))
    assert verifier.check(shape, set(), [("sunny",)])[0].missing == missing
