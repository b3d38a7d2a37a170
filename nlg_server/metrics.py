"""The papers' measures of a list of sentences. Case is ignored throughout."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from statistics import fmean

from rouge_score.rouge_scorer import RougeScorer
from sacrebleu.metrics import BLEU

from nlg_server.text.language import Language
from nlg_server.text.tokens import tokenize

ROUGES = ("rouge1", "rouge2", "rouge3", "rouge4", "rougeL")


def bleu(sentences: Sequence[str], references: Sequence[Sequence[str]], language: Language, order: int = 4) -> float:
    """Corpus BLEU, from 0 to 100, against all the references of each act."""
    streams = list(zip_longest(*([language.lower(text) for text in group] for group in references)))
    metric = BLEU(max_ngram_order=order, force=True)
    return metric.corpus_score([language.lower(text) for text in sentences], streams).score


def rouge(sentences: Sequence[str], references: Sequence[Sequence[str]], language: Language) -> dict[str, float]:
    """The mean F-measure, from 0 to 100, against each act's closest reference."""
    scorer = RougeScorer(ROUGES, tokenizer=_Words(language))
    scores = [scorer.score_multi(group, text) for text, group in zip(sentences, references, strict=True)]
    return {name: 100 * fmean(score[name].fmeasure for score in scores) for name in ROUGES}


def content_words(
    sentences: Sequence[Sequence[str]], plans: Sequence[Sequence[str]], lemmas: Mapping[str, str]
) -> dict[str, float]:
    """CWS, the content words in a sentence, and given plans CWA, the share of their words that the sentences use."""
    used = [[lemmas[word] for word in sentence if word in lemmas] for sentence in sentences]
    measures = {"cws": fmean(map(len, used))}
    if planned := [word in words for plan, words in zip(plans, used, strict=True) for word in plan]:
        measures["cwa"] = fmean(planned)
    return measures


@dataclass(frozen=True)
class _Words:
    """rouge-score's own tokenizer drops every letter outside ASCII."""

    language: Language

    def tokenize(self, text: str) -> list[str]:
        return [token for token in tokenize(text, self.language) if token[-1].isalnum()]
