"""The object that `xentail.load` returns."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from xentail.errors import LanguageWarning, XentailError
from xentail.io.manifest import MANIFEST
from xentail.judging.by_nli import NliBackend
from xentail.judging.results import Explanation, Judgement, Span, Unjudged
from xentail.neural.nli import NliModel
from xentail.pairs.types import Label, Pair
from xentail.text.normalising import normalise

if TYPE_CHECKING:
    from xentail.features.context import Context
    from xentail.judging.by_saved_model import SavedBackend
    from xentail.sync.comparison import Comparer
    from xentail.sync.results import Comparison

__all__ = ["Judge", "LanguageWarning", "load"]

# The work grows with the product of the two lengths.
MAX_CHARACTERS, MAX_CHARACTERS_OF_THE_SHORTER = 20_000, 5_000
PAIRS_AT_ONCE = 128

PairLike = Pair | Sequence[str]


def load(model: str | Path | None = None, *, languages: str | None = None) -> Judge:
    """Open a saved model's folder, or an NLI model by folder or Hugging Face name.

    The default is a multilingual NLI model. `languages`, such as "en-es", gives the languages of
    T1 and T2 to a saved model, which otherwise infers their order and warns if it is not its own.
    """
    if model is None:
        return Judge(NliBackend(NliModel()))
    folder = Path(model).expanduser()
    if not folder.is_dir():
        if folder.exists() or (folder.parent.parts and folder.parent.is_dir()):
            raise XentailError(f"{model}: no such model folder")
        return Judge(NliBackend(NliModel(model)))
    if (folder / "config.json").exists() and not (folder / MANIFEST).exists():
        return Judge(NliBackend(NliModel(folder)))
    from xentail.judging.by_saved_model import SavedBackend

    return Judge(SavedBackend(folder, re.split("[-,]", languages.lower()) if languages else None))


class Judge:
    """Says whether each of two texts entails the other. Get one from `xentail.load`."""

    def __init__(self, backend: NliBackend | SavedBackend) -> None:
        self._backend = backend

    @property
    def nli(self) -> NliModel | None:
        """The NLI model, if this judge uses one."""
        return self._backend.nli

    @property
    def context(self) -> Context | None:
        """A saved model's languages and tables."""
        return self._backend.context

    def judge(self, t1: str, t2: str, *, explain: bool = False) -> Judgement:
        """Raises `XentailError` if a text is empty or too long."""
        [result] = self.judge_many([(t1, t2)], explain=explain)
        if isinstance(result, Unjudged):
            raise XentailError(result.error)
        return replace(result, id="")

    def judge_many(
        self, pairs: Iterable[PairLike], *, explain: bool = False
    ) -> list[Judgement | Unjudged]:
        """A result for each `Pair` or `(t1, t2)`, in order; quicker than one by one."""
        results = [result for _, result in self.stream(pairs, explain=explain)]
        messages = (result.warning for result in results if isinstance(result, Judgement))
        for message in dict.fromkeys(filter(None, messages)):
            warnings.warn(message, LanguageWarning, stacklevel=2)
        return results

    def stream(
        self, pairs: Iterable[PairLike], *, explain: bool = False
    ) -> Iterator[tuple[Pair, Judgement | Unjudged]]:
        """Each pair with its result, holding only a few at a time. Warnings are in the results."""
        remaining = (_pair(pair, number) for number, pair in enumerate(pairs, 1))
        while batch := list(islice(remaining, PAIRS_AT_ONCE)):
            results = [self._without_a_model(pair, explain) for pair in batch]
            asked = [pair for pair, result in zip(batch, results, strict=True) if result is None]
            answers = iter(self._backend.judgements(asked, explain) if asked else ())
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
        comparison = self.comparer.compare(*documents, languages)
        for message in comparison.warnings:
            warnings.warn(message, LanguageWarning, stacklevel=2)
        return comparison

    @cached_property
    def comparer(self) -> Comparer:
        """Compares documents of any format with this judge's model, or with earlier versions."""
        from xentail.sync.comparison import Comparer
        from xentail.sync.meaning import Reader

        marker = getattr(self, "marker", None)
        if self.context and not (marker or self.nli):
            return Comparer(Reader.coverage(self.context))
        return Comparer(Reader.neural(marker, self.nli))

    def _without_a_model(self, pair: Pair, explain: bool) -> Judgement | Unjudged | None:
        for side, text in (("T1", pair.t1), ("T2", pair.t2)):
            if len(text) > MAX_CHARACTERS:
                return Unjudged(f"{side} is over the limit of {MAX_CHARACTERS:,} characters")
            if not normalise(text):
                return Unjudged(f"{side} is empty")
            if re.search("[\ud800-\udfff]", text):
                return Unjudged(f"{side} is not valid Unicode")
        if normalise(pair.t1) == normalise(pair.t2):
            whole = Span(pair.t1, 0, len(pair.t1)), Span(pair.t2, 0, len(pair.t2))
            contradiction = 0.0 if self.nli and self.nli.knows_contradiction else None
            explanation = Explanation((whole,), (), ()) if explain else None
            return Judgement(Label.BIDIRECTIONAL, 1.0, 1.0, contradiction, explanation=explanation)
        if min(len(pair.t1), len(pair.t2)) > MAX_CHARACTERS_OF_THE_SHORTER:
            return Unjudged(
                f"the shorter text is over the limit of {MAX_CHARACTERS_OF_THE_SHORTER:,} "
                "characters; `xentail sync` compares documents"
            )
        return None


def _pair(pair: PairLike, number: int) -> Pair:
    if isinstance(pair, Pair):
        return pair if pair.id else replace(pair, id=str(number))
    if (
        isinstance(pair, str | dict)
        or len(pair) != 2
        or not all(isinstance(it, str) for it in pair)
    ):
        raise TypeError(f"pair {number} is neither a Pair nor two strings")
    t1, t2 = pair
    return Pair(t1, t2, id=str(number))
