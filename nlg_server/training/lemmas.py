"""Which words of a corpus are content words, and their lemmas."""

from collections import Counter
from collections.abc import Sequence

from nlg_server.text.tokens import Tokens

STOP_WORDS = 20


def content_lemmas(sentences: Sequence[Tokens], language: str) -> dict[str, str]:
    """Turkish is analyzed. In other languages every word counts, as it is, but for the most frequent ones."""
    counts = Counter(word for sentence in sentences for word in sentence if word.isalpha())
    if language != "tr":
        return {word: word for word, _ in counts.most_common()[STOP_WORDS:]}
    from sofra.turkish.morphology import Analyzer  # Importing zeyrek takes seconds.

    analyzer = Analyzer()
    return {word: lemma for word in sorted(counts) if (lemma := analyzer.content_lemma(word))}
