"""Corpus pairs as the networks learn from them."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from msgspec.structs import replace

from nlg_server.corpus import Pair
from nlg_server.text.delexicalize import delexicalize
from nlg_server.text.scheme import Scheme, Shape, Wording, is_blank
from nlg_server.text.tokens import SENTENCE_ENDS, Tokens, slots_in, split, tokenize
from sofra.acts import items

OPEN_SET = 12  # A slot with this many different values will meet new ones.
QUOTED_SHARE = 0.7  # Below 1, for people do leave values out.
SAMPLE = 300  # Pairs that are enough to tell that share.


@dataclass(frozen=True)
class Example:
    shape: Shape
    sentence: Tokens  # What the network learns to write.
    masked: Tokens  # The same with every verbatim value as a placeholder, which is what the verifier reads.


def examples_of(pairs: list[Pair], scheme: Scheme) -> list[Example]:
    """The pairs that quote each verbatim value once. The others would teach a network to drop or invent names."""
    examples = []
    for pair in pairs:
        shape, values = scheme.delexicalize(pair.act)
        tokens = tokenize(pair.text, scheme.grammar)
        sentence = masked = delexicalize(tokens, values, scheme.grammar)
        if sorted(slots_in(masked)) == sorted(values):
            if len(shape.placeholders) < len(values):
                sentence = delexicalize(tokens, {slot: values[slot] for slot in shape.placeholders}, scheme.grammar)
            examples.append(Example(shape, sentence, masked))
    return examples


def complete(scheme: Scheme, pairs: list[Pair]) -> Scheme:
    """Add what the pairs show and `corpus.json` does not say.

    An open set of values that sentences quote is verbatim. Values that seldom recur and are not quoted are context.
    """
    by_slot = defaultdict(list)
    for pair in pairs:
        for slot in pair.act.slots.keys() - set(scheme.context):
            if not is_blank(pair.act.slots[slot]):
                by_slot[slot].append(pair)
    verbatim, context, wording = list(scheme.verbatim), list(scheme.context), dict(scheme.wording)
    for slot, having in sorted(by_slot.items()):
        values = Counter(str(item) for pair in having for item in items(pair.act.slots[slot]))
        if slot not in verbatim and len(values) >= min(OPEN_SET, len(having)):
            if _quoted_share(scheme, slot, having[:: len(having) // SAMPLE + 1]) >= QUOTED_SHARE:
                verbatim.append(slot)
            elif len(values) > values.total() / 3:
                context.append(slot)
        if slot in verbatim and not scheme.wording:
            wording[slot] = _wording(scheme, slot, having)
    return replace(scheme, verbatim=tuple(verbatim), context=tuple(context), wording=wording)


def _quoted_share(scheme: Scheme, slot: str, pairs: list[Pair]) -> float:
    quoted = 0
    for pair in pairs:
        value = scheme.spoken(pair.act.type, slot, pair.act.slots[slot])
        quoted += slot in slots_in(delexicalize(tokenize(pair.text, scheme.grammar), {slot: value}, scheme.grammar))
    return quoted / len(pairs)


def _wording(scheme: Scheme, slot: str, pairs: list[Pair]) -> Wording:
    """Values in lower case are common nouns. Lists whose items no conjunction joins are nested, as places are."""
    language = scheme.grammar
    in_lower_case, joined = [], []
    for pair in pairs:
        value, text = scheme.spoken(pair.act.type, slot, pair.act.slots[slot]), language.lower(pair.text)
        in_lower_case.append(value.text[:1].islower())
        starts = [start for item in value.items if (start := text.find(language.lower(item))) >= 0]
        if len(starts) > 1:
            joined.append(f" {language.conjunction} " in text[min(starts) : max(starts)])
    return Wording(nested=sum(joined) < len(joined) / 5, common=sum(in_lower_case) > len(pairs) / 2)


def spellings_of(pairs: list[Pair], scheme: Scheme, words: Tokens) -> dict[str, str]:
    """The words that are mostly written with a capital inside a sentence, and how."""
    written: dict[str, Counter[str]] = {word: Counter() for word in words}
    delexicalized = set(scheme.verbatim) - set(scheme.spelled)
    for pair in pairs:
        in_values = {
            token for slot in pair.act.slots.keys() & delexicalized for token in split(str(pair.act.slots[slot]))
        }
        for previous, token in pairwise(split(pair.text)):
            word = scheme.grammar.lower(token)
            if word in written and previous not in {*SENTENCE_ENDS, ":"} and token not in in_values:
                written[word][token] += 1
    usual = {word: forms.most_common(1)[0][0] for word, forms in written.items() if forms}
    return {word: form for word, form in usual.items() if form != word}
