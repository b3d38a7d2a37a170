"""`sofra-nlg evaluate`: a model's scores on a corpus, as it is served and alone."""

from collections.abc import Sequence
from statistics import fmean

from rich.console import Console
from rich.progress import track

from nlg_server import metrics
from nlg_server.corpus import Pair, references
from nlg_server.generator import Generator, Reply
from nlg_server.text.delexicalize import delexicalize
from nlg_server.text.tokens import Tokens, read_placeholder, tokenize
from sofra.acts import Act


def evaluate(generator: Generator, pairs: list[Pair]) -> dict[str, float]:
    """The served sentences' scores, and under `model_` those of the network with no constraints and no verifier."""
    acts, texts = zip(*references(pairs), strict=True)
    replies = [
        (generator.generate(act), generator.unverified(act))
        for act in track(acts, "generating", console=Console(stderr=True), transient=True)
    ]
    served, alone = zip(*replies, strict=True)
    scores = {"acts": len(acts), **_scores(generator, acts, served, texts)}
    scores["fallback"] = 100 * fmean(reply.source == "fallback" for reply in served)
    scores |= {f"model_{name}": score for name, score in _scores(generator, acts, alone, texts).items()}
    if lemmas := generator.model.manifest.lemmas:
        sentences = [_masked(generator, act, reply.text) for act, reply in zip(acts, alone, strict=True)]
        scores |= metrics.content_words(sentences, [reply.content_words or [] for reply in alone], lemmas)
    return {name: round(score, 3) for name, score in scores.items()}


def _scores(
    generator: Generator, acts: Sequence[Act], replies: Sequence[Reply], texts: Sequence[list[str]]
) -> dict[str, float]:
    language = generator.model.manifest.scheme.grammar
    said = [reply.text for reply in replies]
    masked = [
        [_without_values(generator, act, text) for text in (sentence, *group)]
        for act, sentence, group in zip(acts, said, texts, strict=True)
    ]
    return {
        "bleu": metrics.bleu(said, texts, language),
        "bleu1": metrics.bleu(said, texts, language, order=1),
        "bleu2": metrics.bleu(said, texts, language, order=2),
        "bleu_delexicalized": metrics.bleu([row[0] for row in masked], [row[1:] for row in masked], language),
        **metrics.rouge(said, texts, language),
        "ser": _slot_error_rate(generator, acts, said),
    }


def _slot_error_rate(generator: Generator, acts: Sequence[Act], sentences: Sequence[str]) -> float:
    """Missing plus redundant slots in a hundred, as the model's verifier reads the finished sentences."""
    errors = slots = 0
    for act, sentence in zip(acts, sentences, strict=True):
        verdict = generator.judge(act, sentence)
        errors += sum(len({fact.partition("=")[0] for fact in facts}) for facts in (verdict.missing, verdict.redundant))
        slots += len(act.slots.keys() - set(generator.model.manifest.scheme.context))
    return 100 * errors / max(slots, 1)


def _masked(generator: Generator, act: Act, text: str) -> Tokens:
    scheme = generator.model.manifest.scheme
    return delexicalize(tokenize(text, scheme.grammar), scheme.delexicalize(act)[1], scheme.grammar)


def _without_values(generator: Generator, act: Act, text: str) -> str:
    """The text with each value and its suffix as one word, which BLEU's tokenizer leaves whole."""
    tokens = _masked(generator, act, text)
    return " ".join(
        "".join(filter(str.isalnum, f"slot{token}")) if read_placeholder(token) else token for token in tokens
    )
