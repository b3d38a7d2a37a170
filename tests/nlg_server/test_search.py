from dataclasses import replace
from math import log

import numpy as np
import pytest

from nlg_server.search import Rules, beam_search
from nlg_server.vocabulary import END, START

A, B, C = 4, 5, 6
NEXT = {START: {A: 0.6, B: 0.4}, A: {C: 0.55, END: 0.45}, B: {END: 0.95, A: 0.05}, C: {END: 0.2, C: 0.8}}
NOTHING = np.zeros(7, dtype=np.int64)
FREE = Rules(max_length=3, banned=NOTHING > 0, pays=NOTHING, awaits=NOTHING)


class Bigrams:
    def start(self, act, plan):
        return [np.zeros((1, 1), dtype=np.float32)]

    def step(self, words, state, memory):
        rows = [[log(NEXT[last][word]) if word in NEXT[last] else -np.inf for word in range(7)] for (last,) in words]
        return [np.array(rows, dtype=np.float32), state]


def search(rules, width):
    return beam_search(Bigrams(), NOTHING, NOTHING, rules, width)


def marked(*words):
    return np.isin(np.arange(7), words).astype(np.int64)


def test_a_beam_finds_what_the_likeliest_first_word_hides():
    best = search(FREE, width=2)[0]
    assert (best.ids, best.score) == ((B,), pytest.approx(log(0.4 * 0.95) / 2))


def test_a_sentence_that_never_ends_is_not_returned():
    assert search(FREE, width=1) == []


def test_a_banned_word_is_never_written():
    assert [found.ids for found in search(replace(FREE, banned=marked(B, C) > 0), width=3)] == [(A,)]


def test_a_slot_is_quoted_exactly_once():
    found = search(replace(FREE, pays=marked(C), awaits=marked(END)), width=4)
    assert [hypothesis.ids for hypothesis in found] == [(A, C), (B, A, C)]


def test_a_word_waits_for_the_slot_that_it_follows():
    found = search(replace(FREE, pays=marked(B), awaits=marked(A, END)), width=4)
    assert {hypothesis.ids[0] for hypothesis in found} == {B}


def test_usual_words_are_preferred():
    assert search(replace(FREE, usual=lambda written: [A, END]), width=2)[0].ids == (A,)
