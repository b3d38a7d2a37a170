from dataclasses import replace

import pytest

from benchmarks.generator.bookings import BOOKING_ACTS
from benchmarks.generator.checker import check
from benchmarks.generator.faithfulness import KINDS, tally
from benchmarks.generator.random_acts import OTHER_ACTS, random_acts
from nlg_server.fallback import fallback, own_scheme
from nlg_server.generator import CACHED_SHAPES, Generator
from nlg_server.model import Mode
from nlg_server.text.scheme import Scheme
from sofra.acts import SIGNATURES, Act
from sofra.turkish.letters import lower

CHEAP = Act("inform", {"name": "Lezzet Durağı", "region": ["Moda"], "price": "cheap"})


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("mode", Mode)
def test_random_acts_are_spoken_truly_and_in_several_ways(generators, mode, kind):
    types, filters, _ = KINDS[kind]
    found = tally(generators[mode], random_acts(types, 200, seed=2, filters=filters))
    assert found.faults == []
    assert found.fallbacks <= 2
    assert found.varied >= 160


@pytest.mark.parametrize(("mode", "types"), [(Mode.SEQ2SEQ, OTHER_ACTS + BOOKING_ACTS), (Mode.TSDG, BOOKING_ACTS)])
def test_each_act_has_three_true_wordings(generators, mode, types):
    for act_type in types:
        found = tally(generators[mode], random_acts((act_type,), 1, seed=1, filters=True))
        assert (found.varied, found.faults) == (1, []), act_type


@pytest.mark.parametrize("mode", Mode)
def test_a_shipped_model_is_small_and_speaks_as_the_corpus_says(generators, mode):
    assert sum(path.stat().st_size for path in mode.folder.iterdir()) < 10_000_000
    assert generators[mode].model.manifest.scheme == own_scheme()


def test_one_seed_gives_one_sentence(seq2seq):
    assert seq2seq.generate(CHEAP, seed=7) == Generator(seq2seq.model).generate(CHEAP, seed=7)


def test_the_cache_is_bounded_and_shared_by_acts_of_one_shape(seq2seq):
    generator = Generator(seq2seq.model)
    generator.generate(CHEAP)
    assert "Bebek" in generator.generate(Act("inform", CHEAP.slots | {"region": ["Bebek"]})).text
    assert generator.candidates.cache_info() == (1, 1, CACHED_SHAPES, 1)


def test_unknown_messages_do_not_fill_the_cache(seq2seq):
    generator = Generator(seq2seq.model)
    for number in range(5):
        generator.generate(Act("greeting", {"message": f"hey{number}"}))
    assert generator.candidates.cache_info().currsize == 1


def test_a_greeting_is_answered_in_kind_and_no_other_time_of_day_is_named(seq2seq):
    def greetings(message):
        return {lower(seq2seq.generate(Act("greeting", {"message": message}), seed).text) for seed in range(20)}

    assert all("günaydın" in text for text in greetings("Günaydın!"))
    assert not any("günaydın" in text or "akşamlar" in text for text in greetings("hey"))


def test_only_tsdg_shows_content_words(seq2seq, tsdg):
    assert seq2seq.generate(CHEAP).content_words is None
    assert {"yer", "mekân"} & set(tsdg.generate(CHEAP).content_words)


@pytest.mark.parametrize(
    ("words", "phrase"),
    [(["uygun", "fiyat"], "uygun"), (["ekonomik"], "ekonomik"), (["Bütçe", "dostu"], "bütçe dostu")],
)
def test_content_words_steer_the_wording(tsdg, words, phrase):
    reply = tsdg.generate(CHEAP, content_words=words)
    assert phrase in reply.text
    assert (reply.source, check(CHEAP, reply.text).faults) == ("neural", ())


@pytest.mark.parametrize("words", [["pahalı"], ["yüksek", "puan"], ["tek", "yok"], ["{near}"], ["zzz"]])
def test_content_words_cannot_change_the_facts(tsdg, words):
    replies = [tsdg.generate(CHEAP, seed, words) for seed in range(5)]
    assert {(reply.source, check(CHEAP, reply.text).faults) for reply in replies} == {("neural", ())}


def test_the_template_speaks_when_no_draft_is_verified(seq2seq):
    verifier = seq2seq.model.verifier
    deaf = replace(verifier, reader=lambda *inputs: [0 * output for output in verifier.reader(*inputs)])
    reply = Generator(replace(seq2seq.model, verifier=deaf)).generate(CHEAP)
    assert (reply.text, reply.source) == ("Lezzet Durağı, Moda'da bulunan, uygun fiyatlı bir yer.", "fallback")


@pytest.mark.parametrize("act_type", SIGNATURES)
def test_every_act_has_a_true_template(act_type):
    for act in random_acts((act_type,), 60, seed=3, filters=True):
        text = fallback(act, own_scheme())
        assert check(act, text).faults == (), text


def test_a_foreign_act_falls_back_to_its_slots():
    act = Act("forecast", {"town": "Elmby", "sky": ["sun", "fog"]})
    assert fallback(act, Scheme("en")) == "forecast; town: Elmby; sky: sun and fog"
