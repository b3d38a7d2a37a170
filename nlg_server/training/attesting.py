"""Counting what the training sentences attest, for each type of act."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from nlg_server.text.scheme import Shape
from nlg_server.text.tokens import SENTENCE_ENDS, read_placeholder
from nlg_server.usage import Usage, endings_of, frames_of, traits_of
from nlg_server.vocabulary import END, START, UNK, Vocabulary

# From this many sentences on, a network's grammar needs no help, and these rules would only forbid new combinations.
FLUENT = 5000
MIN_USES = 5  # A word is bound to a trait of the act if at least this many uses all agree,
CHANCE = 1e-3  # and that is no more likely than this to be chance.
MIN_RUN = 8  # A word keeps its place, or comes only once, if it did in all of at least this many sentences.
COMMON = 4  # After this many uses a trigram may follow any word.
MOST_KEYWORDS = 8

Sentences = Sequence[tuple[Shape, Sequence[int]]]


def usage_by_type(sentences: Sentences, vocabulary: Vocabulary) -> dict[str, Usage]:
    by_type = defaultdict(list)
    for shape, ids in sentences:
        by_type[shape.type].append((shape, ids))
    everywhere = Counter(word for _, ids in sentences for word in set(ids))
    return {act_type: _usage(group, vocabulary, everywhere) for act_type, group in by_type.items()}


def _usage(sentences: Sentences, vocabulary: Vocabulary, everywhere: Counter[int]) -> Usage:
    words = sorted({word for _, ids in sentences for word in (*ids, END)} - {UNK})
    if len(sentences) >= FLUENT:
        return Usage(words)
    endings = {pair for _, ids in sentences for pair in endings_of(ids)}
    stops = set(vocabulary.encode(sorted(SENTENCE_ENDS))) - {UNK}
    return Usage(
        words,
        *_bound_words(sentences),
        _words_after_slots(sentences, vocabulary),
        _followers(sentences),
        _single(sentences),
        endings,
        stops,
        {pair for _, ids in sentences for pair in frames_of(ids, stops)},
        _keywords(sentences, everywhere),
    )


def _bound_words(sentences: Sentences) -> tuple[dict[str, list[int]], dict[str, list[int]]]:
    """By trait, the words that are used only with it, and those that are never."""
    having: Counter[str] = Counter()
    uses: Counter[int] = Counter()
    together: dict[str, Counter[int]] = defaultdict(Counter)
    for shape, ids in sentences:
        uses.update(words := set(ids))
        for trait in traits_of(shape):
            having[trait] += 1
            together[trait].update(words)
    needing, shunning = {}, {}
    for trait, count in having.items():
        share = count / len(sentences)
        known = sorted((word, used, together[trait][word]) for word, used in uses.items() if used >= MIN_USES)
        needing[trait] = [word for word, used, both in known if both == used and share**used <= CHANCE]
        shunning[trait] = [word for word, used, both in known if both == 0 and (1 - share) ** used <= CHANCE]
    return needing, shunning


def _followers(sentences: Sentences) -> list[tuple[tuple[int, ...], list[int]]]:
    """What may follow each context: what did and, unless the context is well known, what commonly follows its end."""
    after: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
    for _, ids in sentences:
        for *before, word in _grams(ids):
            for length in (2, 3, 4):
                after[tuple(before[-length:])][word] += 1
    followers: list[tuple[tuple[int, ...], list[int]]] = []
    for context, words in sorted(after.items()):
        common = {word for word, uses in after[context[-2:]].items() if uses >= COMMON}
        if len(context) == 2:
            followers.append((context, sorted(common)))
        elif words.total() >= COMMON * len(words):
            # So many uses with so few outcomes have shown them all.
            followers.append((context, sorted(words)))
        elif len(context) == 3:
            followers.append((context, sorted(common | words.keys())))
    return [(context, words) for context, words in followers if words]


def _single(sentences: Sentences) -> set[int]:
    uses = Counter(word for _, ids in sentences for word in set(ids))
    repeated = {word for _, ids in sentences for word, count in Counter(ids).items() if count > 1}
    return {word for word, count in uses.items() if count >= MIN_RUN} - repeated


def _keywords(sentences: Sentences, everywhere: Counter[int]) -> set[int]:
    """Chosen in turn, by the sentences that they add and how much they belong to this type; none if it takes many."""
    left, chosen = [set(ids) for _, ids in sentences if UNK not in ids], set[int]()
    share = {word: uses / everywhere[word] for word, uses in Counter(word for ids in left for word in ids).items()}
    while left and len(chosen) < MOST_KEYWORDS:
        adds = Counter(word for ids in left for word in ids)
        chosen.add(max(sorted(adds), key=lambda word: adds[word] * share[word] ** 4, default=END))
        left = [ids for ids in left if chosen.isdisjoint(ids)]
    return set() if left or len(sentences) < MIN_RUN else chosen


def _words_after_slots(sentences: Sentences, vocabulary: Vocabulary) -> dict[str, list[int]]:
    """A beam that writes such a word too early can never quote the slot, yet it crowds out those that can."""
    after: Counter[tuple[str, int]] = Counter()
    before: set[tuple[str, int]] = set()
    for _, ids in sentences:
        for at, word in enumerate(vocabulary.decode(ids)):
            if found := read_placeholder(word):
                before.update((found[0], earlier) for earlier in ids[: at + 1])
                after.update((found[0], later) for later in set(ids[at + 1 :]))
    after_slot = defaultdict(list)
    for (slot, later), count in sorted(after.items()):
        if count >= MIN_RUN and (slot, later) not in before:
            after_slot[slot].append(later)
    return dict(after_slot)


def _grams(ids: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Each word, and the end, with the four words before it."""
    padded = (START, START, START, START, *ids, END)
    return (padded[at : at + 5] for at in range(len(ids) + 1))
