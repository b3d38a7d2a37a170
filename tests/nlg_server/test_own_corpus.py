import pytest

from benchmarks.generator.checker import check
from data.nlg.build import build, read_lines
from nlg_server.corpus import read_pairs
from nlg_server.errors import NlgError
from nlg_server.fallback import OWN_CORPUS, own_scheme
from nlg_server.training.examples import examples_of
from sofra.acts import SIGNATURES, validate


@pytest.fixture(scope="module")
def corpus():
    return {split: read_pairs(OWN_CORPUS, split) for split in ("train", "valid", "test")}


@pytest.fixture(scope="module")
def delexicalized(corpus):
    return {
        split: [example.sentence for example in examples_of(pairs, own_scheme())] for split, pairs in corpus.items()
    }


def test_the_files_are_what_the_script_builds(corpus):
    assert build() == corpus


def test_every_sentence_is_true_of_its_valid_act(corpus):
    pairs = [pair for pairs in corpus.values() for pair in pairs]
    for pair in pairs:
        validate(pair.act)
    assert [(pair.text, faults) for pair in pairs if (faults := check(pair.act, pair.text).faults)] == []


def test_every_value_is_found_again_and_no_two_sentences_are_then_alike(corpus, delexicalized):
    different = {sentence for sentences in delexicalized.values() for sentence in sentences}
    assert len(different) == sum(map(len, corpus.values())) >= 4200


def test_no_held_out_sentence_is_in_training_with_other_values(delexicalized):
    assert set(delexicalized["train"]).isdisjoint(delexicalized["valid"] + delexicalized["test"])


def test_training_has_every_slot_of_every_act(corpus):
    seen = {(pair.act.type, slot) for pair in corpus["train"] for slot in (None, *pair.act.slots)}
    wanted = {(name, slot) for name, act in SIGNATURES.items() for slot in (None, *act.required, *act.optional)}
    assert seen == wanted


def test_a_line_without_a_tab_is_named(tmp_path):
    (tmp_path / "more.tsv").write_text("welcome\tRica ederim.\nwelcome Ne demek.\n")
    with pytest.raises(NlgError, match=r"more\.tsv, line 2"):
        read_lines(tmp_path)
