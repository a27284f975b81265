"""The object that `xentail.load` returns."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from xentail.errors import LanguageWarning, XentailError
from xentail.io.manifest import MANIFEST
from xentail.judging.backends import (
    MAX_CHARACTERS,
    MAX_CHARACTERS_OF_THE_SHORTER,
    Backend,
    MarkerBackend,
    NliBackend,
)
from xentail.judging.threads import on_a_lasting_thread
from xentail.marker.folder import holds_a_marker
from xentail.marker.model import Marker
from xentail.neural.nli import NliModel
from xentail.neural.spreading import workers
from xentail.pairs.judgements import Explanation, Judgement, Probabilities, Sentence, Span, Unjudged
from xentail.pairs.types import Label, Pair
from xentail.text.normalising import normalise

if TYPE_CHECKING:
    from xentail.sync.comparison import Comparer
    from xentail.sync.results import Comparison

__all__ = ["Judge", "LanguageWarning", "load"]

PAIRS_A_WORKER, PAIRS_A_WORKER_OF_A_SAVED_MODEL = 32, 128
"""What is read ahead: about ten seconds' work."""

_HUB_NAME = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*(@.+)?")

PairLike = Pair | Sequence[str]


def load(
    model: str | Path | None = None,
    *,
    languages: str | None = None,
    strict: bool = False,
    cache: bool = False,
) -> Judge:
    """Open a judge.

    Args:
        model: The folder of a saved model or of a trained marker, or a plain NLI model's folder
            or Hugging Face name, with or without `@revision`. The default is xentail's marker.
        languages: Those of T1 and T2, such as "en-es", for a saved model. Without them it infers
            their order, and warns if that is not its own.
        strict: Ask whether a text says anything more than the other, and not whether a reader
            would infer it. Only a marker can.
        cache: Keep scores in the user's cache, so that a job that was stopped resumes.

    Raises:
        XentailError: If there is no such model, it is damaged, or it needs a missing extra.

    Example:
        >>> load().judge("Ana compró un coche rojo.", "Ana bought a car.").label
        <Label.FORWARD: 'forward'>
    """
    return Judge(_backend(model, languages, cache), strict=strict)


def _backend(model: str | Path | None, languages: str | None, cache: bool) -> Backend:
    if model is None:
        return MarkerBackend(Marker(cache=cache))
    folder = Path(model).expanduser()
    if not folder.is_dir():
        if folder.exists() or not _HUB_NAME.fullmatch(str(model)):
            raise XentailError(f"{model}: no such model folder")
        try:
            return NliBackend(NliModel(model, cache=cache))
        except XentailError as error:
            # `models/typo` is more likely a slip than a name on the hub, but may be either.
            if folder.parent.parts and folder.parent.is_dir():
                raise XentailError(f"{model}: no such model folder; as a name, {error}") from None
            raise
    if (folder / "config.json").exists() and not (folder / MANIFEST).exists():
        return NliBackend(NliModel(folder, cache=cache))
    if holds_a_marker(folder):
        return MarkerBackend(Marker(folder, cache=cache))
    from xentail.judging.saved_models import SavedBackend

    return SavedBackend(folder, re.split("[-,]", languages.lower()) if languages else None, cache)


class Judge:
    """Says whether each of two texts entails the other. Get one from `xentail.load`.

    Attributes:
        marker: The marker, if this judge is one. It gives a score for every word.
        nli: The NLI model, if this judge uses one.
        context: A saved model's languages and tables.
    """

    def __init__(self, backend: Backend, *, strict: bool = False) -> None:
        self._backend, self.strict = backend, strict
        self.marker, self.nli, self.context = backend.marker, backend.nli, backend.context
        self._check(explain=False, strict=strict)

    @property
    def knows_contradiction(self) -> bool:
        """Whether its judgements have probabilities of neutral and of contradiction."""
        return self._backend.knows_contradiction

    def judge(
        self, t1: str, t2: str, *, explain: bool = False, strict: bool | None = None
    ) -> Judgement:
        """Judge one pair, in both directions.

        Args:
            t1: The text, or premise.
            t2: The hypothesis.
            explain: Also give the words behind the judgement.
            strict: Overrides what `load` was given.

        Raises:
            XentailError: If a text is empty or too long, or the model can't do what is asked.
        """
        [result] = self.judge_many([(t1, t2)], explain=explain, strict=strict)
        if isinstance(result, Unjudged):
            raise XentailError(result.error)
        return replace(result, id="")

    def judge_many(
        self, pairs: Iterable[PairLike], *, explain: bool = False, strict: bool | None = None
    ) -> list[Judgement | Unjudged]:
        """Judge many pairs, which is quicker than one by one.

        Args:
            pairs: Each a `Pair` or `(t1, t2)`.
            explain: Also give the words behind each judgement.
            strict: Overrides what `load` was given.

        Returns:
            A result for each pair, in order: an `Unjudged` if a text is empty or too long.
        """
        results = [result for _, result in self.stream(pairs, explain=explain, strict=strict)]
        messages = (result.warning for result in results if isinstance(result, Judgement))
        for message in dict.fromkeys(filter(None, messages)):
            warnings.warn(message, LanguageWarning, stacklevel=2)
        return results

    def stream(
        self, pairs: Iterable[PairLike], *, explain: bool = False, strict: bool | None = None
    ) -> Iterator[tuple[Pair, Judgement | Unjudged]]:
        """As `judge_many`, but holding only a few pairs at a time.

        Yields:
            Each pair with its result. Warnings are in the results, and are not raised.
        """
        options = {"explain": explain, "strict": self.strict if strict is None else strict}
        self._check(**options)
        remaining = (_pair(pair, number) for number, pair in enumerate(pairs, 1))
        share = PAIRS_A_WORKER_OF_A_SAVED_MODEL if self.context else PAIRS_A_WORKER
        while batch := list(islice(remaining, share * max(workers(), 1))):
            results = [self._without_a_model(pair, explain) for pair in batch]
            asked = [pair for pair, result in zip(batch, results, strict=True) if result is None]
            judgements = partial(self._backend.judgements, asked, **options)
            answers = iter(on_a_lasting_thread(judgements) if asked else ())
            for pair, result in zip(batch, results, strict=True):
                yield pair, replace(result or next(answers), id=pair.id)

    def compare(
        self, a: str, b: str, *, markdown: bool | None = None, languages: str | None = None
    ) -> Comparison:
        """What each of two language versions of a document lacks, and where they conflict.

        `markdown` and `languages`, such as "en-es", are detected unless given.
        """
        from xentail.documents import Document

        documents = Document.parse(a, markdown), Document.parse(b, markdown)
        comparison = on_a_lasting_thread(partial(self.comparer.compare, *documents, languages))
        for message in comparison.warnings:
            warnings.warn(message, LanguageWarning, stacklevel=2)
        return comparison

    @cached_property
    def comparer(self) -> Comparer:
        """Compares documents of any format with this judge's model, or with earlier versions."""
        from xentail.sync.comparison import Comparer
        from xentail.sync.meaning import Reader

        if self.context and not self.nli:
            return Comparer(Reader.coverage(self.context))
        # A document is compared again after each edit, so its passages' scores are kept on disk.
        marker = self.marker and Marker(self.marker.folder, cache=True)
        nli = NliModel(self.nli.name, cache=True) if self.nli and not marker else None
        return Comparer(Reader.neural(marker, nli))

    def _check(self, *, explain: bool, strict: bool) -> None:
        if strict and not self.marker:
            raise XentailError(
                "--strict needs a marker, such as the default judge; leave out --model"
            )
        if explain and isinstance(self._backend, NliBackend):
            raise XentailError(
                "a plain NLI model marks no words; --explain needs the default judge or a saved "
                "model"
            )

    def _without_a_model(self, pair: Pair, explain: bool) -> Judgement | Unjudged | None:
        limits = self._backend.longest_t1, MAX_CHARACTERS
        for side, text, limit in zip(("T1", "T2"), (pair.t1, pair.t2), limits, strict=True):
            if len(text) > limit:
                return Unjudged(f"{side} is over the limit of {limit:,} characters")
            if not normalise(text):
                return Unjudged(f"{side} is empty")
            if re.search("[\ud800-\udfff]", text):
                return Unjudged(f"{side} is not valid Unicode")
        if normalise(pair.t1) == normalise(pair.t2):
            return self._of_a_text_and_itself(pair, explain)
        if min(len(pair.t1), len(pair.t2)) > MAX_CHARACTERS_OF_THE_SHORTER:
            return Unjudged(
                f"the shorter text is over the limit of {MAX_CHARACTERS_OF_THE_SHORTER:,} "
                "characters; `xentail sync` compares documents"
            )
        return None

    def _of_a_text_and_itself(self, pair: Pair, explain: bool) -> Judgement:
        result = Judgement(Label.BIDIRECTIONAL, 1.0, 1.0)
        if self.knows_contradiction:
            result = Judgement.of(Probabilities(1.0, 0.0, 0.0), Probabilities(1.0, 0.0, 0.0))
        whole = Span(pair.t1, 0, len(pair.t1)), Span(pair.t2, 0, len(pair.t2))
        sentences = (Sentence(*whole[1], "entailment", 1.0, whole[:1]),) if self.marker else ()
        explanation = Explanation((whole,), (), (), sentences=sentences)
        return replace(result, explanation=explanation if explain else None)


def _pair(pair: PairLike, number: int) -> Pair:
    if isinstance(pair, Pair):
        return pair if pair.id else replace(pair, id=str(number))
    if (
        isinstance(pair, str | dict)
        or len(pair) != 2
        or not all(isinstance(text, str) for text in pair)
    ):
        raise TypeError(f"pair {number} is neither a Pair nor two strings")
    t1, t2 = pair
    return Pair(t1, t2, id=str(number))
