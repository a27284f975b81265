"""Judging with a model that the pipeline saved."""

import importlib
import json
import os
import sys
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from xentail.errors import XentailError
from xentail.features.context import Context
from xentail.features.nli import NliScores
from xentail.io.files import file_digest
from xentail.io.fingerprint import fingerprint
from xentail.io.manifest import MANIFEST
from xentail.io.parallel import FORKS, executor
from xentail.judging.backends import Backend, both_directions
from xentail.judging.matched_phrases import Support, explain, support_of
from xentail.marker.model import SHIPPED
from xentail.models.saved_model import SavedModel, Verdict
from xentail.neural.nli import NliModel
from xentail.neural.score_cache import CHARACTERS_AT_ONCE, ScoreCache, TextPair, computed_once
from xentail.neural.sessions import named_device, shared
from xentail.neural.spreading import has_cluster
from xentail.pairs.judgements import Explanation, Judgement, Probabilities
from xentail.pairs.types import Label, Pair, Task
from xentail.text.detection import detect_language, is_in_language

FORKABLE = {"xentail.features.coverage", "xentail.features.fbk"}
"""Neural feature sets, and maybe a user's, hold threads or devices that don't survive a fork."""
SMALLEST_SHARE = 16
"""For fewer pairs than this, a fork costs more than it saves."""


class SavedBackend(Backend):
    """A saved model, which expects each text in a certain language.

    Args:
        folder: What the pipeline saved.
        languages: The codes of T1's and T2's. Without them, their order is inferred for each pair.
        cache: Keep each pair's verdict on disk.
    """

    context: Context

    def __init__(self, folder: Path, languages: Sequence[str] | None, cache: bool = False) -> None:
        self.model = SavedModel(folder)
        self.context = self.model.context
        first, second = (language.code for language in self.context.languages)
        if languages and sorted(languages) != sorted((first, second)):
            raise XentailError(
                f"{folder} is for the languages {first}-{second}, not {'-'.join(languages)}"
            )
        self._order_is_given = bool(languages)
        self._reversed = first != second and list(languages or ()) == [second, first]
        self._codes = (second, first) if self._reversed else (first, second)
        features = self.model.features
        names = [member.model for member in features if isinstance(member, NliScores)]
        self.nli = NliModel(names[0], cache=True) if names else None
        self._locks: dict[int, threading.Lock] = {}
        self._is_three_way = self.model.description.task is Task.THREE_WAY
        self._can_fork = FORKS and all(type(member).__module__ in FORKABLE for member in features)
        self._modules = sorted({type(member).__module__ for member in features})
        self._store = None
        if cache:
            models = (file_digest(own / MANIFEST) for own in (folder, SHIPPED))
            self._store = ScoreCache(*models, named_device(), fingerprint(__name__, *self._modules))

    @property
    def knows_contradiction(self) -> bool:
        return self._is_three_way or super().knows_contradiction

    def judgements(self, pairs: Sequence[Pair], *, explain: bool, strict: bool) -> list[Judgement]:
        composed = [Pair(_composed(pair.t1), _composed(pair.t2)) for pair in pairs]
        checks = [check_languages(pair, self._codes, self._order_is_given) for pair in composed]
        swaps = [self._reversed or swap for swap, _ in checks]
        ordered = list(map(_in_order, composed, swaps))
        with self._analysing():
            results = list(map(_judgement, self._verdicts(ordered, explain)))
            if self.nli and self.nli.knows_contradiction and not self._is_three_way:
                opinions = both_directions(self.nli, ordered).tolist()
                results = list(map(_with_contradiction, results, opinions))
            if explain:
                explanations = map(self._explanation, map(_in_order, pairs, swaps))
                results = [
                    replace(result, explanation=explanation)
                    for result, explanation in zip(results, explanations, strict=True)
                ]
        return [
            replace(result.swapped() if swap else result, warning=warning)
            for result, swap, (_, warning) in zip(results, swaps, checks, strict=True)
        ]

    @contextmanager
    def _analysing(self) -> Iterator[None]:
        """Threads take turns with the analyses, which are then dropped to keep memory flat."""
        # A fork has a lock of its own, since the one that it copied may be held for ever.
        with self._locks.setdefault(os.getpid(), threading.Lock()):
            try:
                yield
            finally:
                self.context.analyses.clear()

    def _verdicts(self, pairs: Sequence[Pair], explain: bool) -> list[Verdict]:
        def here(texts: list[TextPair]) -> list[bytes]:
            return _stored(self._in_forks([Pair(*own) for own in texts], explain))

        elsewhere = partial(_on_a_worker, self.model.folder, self._modules)
        compute, size = (elsewhere, CHARACTERS_AT_ONCE) if has_cluster() else (here, sys.maxsize)
        keys = [(pair.t1, pair.t2) for pair in pairs]
        stored = computed_once(
            compute, keys, self._store, "Judging", threads=False, characters=size
        )
        return [Verdict(Label(label), *rest) for label, *rest in map(json.loads, stored)]

    def _in_forks(self, pairs: Sequence[Pair], explain: bool) -> list[Verdict]:
        """Parsing holds the GIL, so a batch is shared among forks, which have the models free."""
        # Explanations need the analyses in this process.
        if explain or not self._can_fork or len(pairs) < 2 * SMALLEST_SHARE:
            return self.model.verdicts(pairs)
        # One pair is judged here, so that what it loads is loaded once and not by every fork.
        first, rest = self.model.verdicts(pairs[:1]), pairs[1:]
        with executor(processes=True) as pool:
            size = max(SMALLEST_SHARE, -(-len(rest) // pool.workers))
            shares = [rest[start : start + size] for start in range(0, len(rest), size)]
            return first + [one for share in pool.map(self.model.verdicts, shares) for one in share]

    @cached_property
    def _support(self) -> Support:
        return support_of(self.model)

    def _explanation(self, pair: Pair) -> Explanation:
        [(a, b)] = self.model.features[0].analysed([pair])
        return explain(a, b, self._support(a, b))


def _on_a_worker(folder: Path, modules: list[str], texts: list[TextPair]) -> list[bytes]:
    """The feature sets' `modules` are those that the user who sent the work has imported."""
    for module in modules:
        importlib.import_module(module)
    backend = shared((folder, file_digest(folder / MANIFEST)), lambda: SavedBackend(folder, None))
    with backend._analysing():
        return _stored(backend.model.verdicts([Pair(*own) for own in texts]))


def _stored(verdicts: list[Verdict]) -> list[bytes]:
    return [json.dumps(verdict).encode() for verdict in verdicts]


def check_languages(
    pair: Pair, codes: tuple[str, str], order_is_given: bool
) -> tuple[bool, str | None]:
    """Whether a pair's texts should change places to suit a model, and what to tell the user."""
    first, second = codes
    if first != second and not order_is_given:
        guesses = [detect_language(text, among=codes) for text in (pair.t1, pair.t2)]
        found = [(guess.code, code) for guess, code in zip(guesses, codes, strict=True) if guess]
        is_sure = any(guess and guess.sure for guess in guesses)
        if is_sure and all(code != expected for code, expected in found):
            return True, (
                f"the languages seem to be in the order {second}-{first}, not the model's "
                f"{first}-{second}, and were taken so; give the order with --languages"
            )
    for side, text, code in zip(("T1", "T2"), (pair.t1, pair.t2), codes, strict=True):
        if is_in_language(text, code) is False:
            return False, f"{side} seems not to be in the language that the model expects ({code})"
    return False, None


def _judgement(verdict: Verdict) -> Judgement:
    result = Judgement(*verdict)
    if verdict.contradiction is None:
        return result
    # A three-way classifier is asked about contradiction once, since that has no direction.
    return _split(result, verdict.contradiction, verdict.contradiction)


def _with_contradiction(result: Judgement, opinions: list[list[float]]) -> Judgement:
    """What is not entailment is split between neutral and contradiction as the NLI model does."""
    shares = (against / max(neutral + against, 1e-12) for _, neutral, against in opinions)
    return replace(_split(result, *shares), contradiction=(opinions[0][2] + opinions[1][2]) / 2)


def _split(result: Judgement, forward_share: float, backward_share: float) -> Judgement:
    """Give contradiction these shares of what each direction leaves to non-entailment."""

    def three(entailment: float, share: float) -> Probabilities:
        return Probabilities(entailment, (1 - entailment) * (1 - share), (1 - entailment) * share)

    return replace(
        result,
        forward_probabilities=three(result.forward, forward_share),
        backward_probabilities=three(result.backward, backward_share),
    )


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text).strip()


def _in_order(pair: Pair, swap: bool) -> Pair:
    return Pair(pair.t2, pair.t1) if swap else pair
