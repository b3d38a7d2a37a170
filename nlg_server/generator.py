"""From an act to a reply: delexicalize, decode, verify, pick, relexicalize."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import compress
from typing import Literal

import msgspec

from nlg_server.drafts import BEAM, Draft, Drafter, Rigour
from nlg_server.fallback import fallback
from nlg_server.model import Mode, Model
from nlg_server.text.delexicalize import delexicalize
from nlg_server.text.relexicalize import relexicalize
from nlg_server.text.scheme import Shape, Value
from nlg_server.text.tokens import Tokens, read_placeholder, tokenize
from nlg_server.verifier import Verdict
from sofra.acts import Act

CACHED_SHAPES = 4096
MAX_CONTENT_WORDS = 30
VARIETY = 3  # Sentences that a shape should have to choose from.
SEARCHES = ((BEAM, Rigour.USAGE), (20, Rigour.USAGE))  # Beam widths with their rules.
# For a shape that has no sentence yet. Splices of two sentences may fill a narrow beam, and an act unlike any in
# training may need words that training never had together.
LAST_RESORTS = ((100, Rigour.USAGE), (40, Rigour.QUOTES))

Spelled = tuple[tuple[str, Value], ...]  # The verbatim values that the model writes out itself.


class Reply(msgspec.Struct, frozen=True, omit_defaults=True):
    text: str
    source: Literal["neural", "fallback"]
    content_words: list[str] | None = None


class Generator:
    def __init__(self, model: Model, max_novelty: float = math.inf) -> None:
        self.model, self._scheme, self._max_novelty = model, model.manifest.scheme, max_novelty
        self._drafter = Drafter(model)
        self.candidates = lru_cache(CACHED_SHAPES)(self._candidates)

    @classmethod
    def shipped(cls, mode: Mode) -> "Generator":
        """Sofra's acts have templates in good Turkish, which serve a diner better than doubtful grammar."""
        return cls(Model.load(mode.folder), max_novelty=1)

    def generate(
        self,
        act: Act,
        seed: int = 0,
        content_words: Sequence[str] = (),
        pronunciations: Mapping[str, str] | None = None,
    ) -> Reply:
        """A sentence that is true of the act. Seed 0 gives the best one, and other seeds its alternatives."""
        shape, values = self._scheme.delexicalize(act)
        shape = self.model.manifest.vocabularies.without_unknown(shape, self._scheme.context)
        spelled = tuple(sorted((slot, value) for slot, value in values.items() if slot not in shape.placeholders))
        plan = self._plan(content_words)
        # Content words that cannot be said of this act give way to the model's own.
        drafts = self.candidates(shape, spelled, plan) or self.candidates(shape, spelled, ())
        if not drafts:
            return Reply(fallback(act, self._scheme, pronunciations), "fallback", self._content_words(()))
        return self._reply(drafts[seed % len(drafts)], values, pronunciations)

    def unverified(self, act: Act) -> Reply:
        """The model alone, as the papers measure it: the best of an unconstrained beam."""
        shape, values = self._scheme.delexicalize(act)
        drafts = next(self._drafter.drafts(shape, BEAM, Rigour.FREE), [])
        return self._reply(drafts[0] if drafts else Draft(()), values, None)

    def judge(self, act: Act, text: str) -> Verdict:
        """The verifier's reading of a finished sentence."""
        shape, values = self._scheme.delexicalize(act)
        return self._verdicts(shape, values, [tokenize(text, self._scheme.grammar)])[0]

    def _candidates(self, shape: Shape, spelled: Spelled, plan: Tokens) -> tuple[Draft, ...]:
        """The verified sentences to choose from. The search goes on only until there are enough good ones."""
        best: tuple[Draft, ...] = ()
        for width, rigour in SEARCHES + LAST_RESORTS:
            # A fixed reply is worded once for good, and a caller who steers can wait, so both are worth the wide beam.
            tries_harder = rigour is Rigour.USAGE and (plan or not shape.fields)
            if best and (width, rigour) in LAST_RESORTS and not tries_harder:
                break
            for drafts in self._drafter.drafts(shape, width, rigour, plan):
                usual = [draft for draft in drafts if draft.tokens and draft.novelty <= self._max_novelty]
                verdicts = self._verdicts(shape, dict(spelled), [draft.tokens for draft in usual])
                passed = compress(usual, (verdict.passed for verdict in verdicts))
                flaws = {draft: self._flaws(draft, plan) for draft in (*best, *passed)}
                fewest = min(flaws.values(), default=())
                best = tuple(draft for draft in flaws if flaws[draft] == fewest)
                if len(best) >= VARIETY and not any(fewest):
                    return best
        return best

    def _flaws(self, draft: Draft, plan: Tokens) -> tuple[int, int]:
        """How many of the caller's words the draft leaves out, and then how unlike what people wrote it is."""
        return len(set(plan).difference(map(self.model.manifest.lemmas.get, draft.tokens))), draft.novelty

    def _verdicts(self, shape: Shape, written: Mapping[str, Value], sentences: list[Tokens]) -> list[Verdict]:
        if written:
            sentences = [delexicalize(tokens, written, self._scheme.grammar, exact=True) for tokens in sentences]
        return self.model.verifier.check(shape, {*shape.placeholders, *written}, sentences)

    def _plan(self, content_words: Sequence[str]) -> Tokens:
        """The caller's words as the lemmas that the model knows."""
        if not content_words or "plan" not in self.model.stages:
            return ()
        manifest = self.model.manifest
        known = manifest.vocabularies.plan.ids
        words = tokenize(" ".join(content_words), self._scheme.grammar)
        lemmas = (word if word in known else manifest.lemmas.get(word, "") for word in words)
        return tuple(lemma for lemma in lemmas if lemma in known)[:MAX_CONTENT_WORDS]

    def _reply(self, draft: Draft, values: Mapping[str, Value], pronunciations: Mapping[str, str] | None) -> Reply:
        spellings = self.model.manifest.spellings
        tokens = [spellings.get(token, token) for token in draft.tokens]
        text = relexicalize(tokens, values, self._scheme.grammar, pronunciations)
        return Reply(text, "neural", self._content_words(draft.plan))

    def _content_words(self, plan: Tokens) -> list[str] | None:
        return [word for word in plan if not read_placeholder(word)] if "plan" in self.model.stages else None
