"""Pairs of texts as a reader examined them, with what is known of each token."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from xentail.lab.sync_evaluation.damage import Parallel
from xentail.lab.sync_evaluation.labelled import UNSCORED, LabelledPair, PlainText, highest
from xentail.sync.meaning import Reader
from xentail.sync.meaning.conclusions import Examination
from xentail.text.language import language_for


@dataclass(frozen=True, eq=False)
class Case:
    """Side 0 is the other language, and side 1 is English."""

    texts: Sequence[PlainText]
    examination: Examination

    @cached_property
    def token_spans(self) -> list[np.ndarray]:
        """For each side, where the reader's tokens lie in the whole text."""
        return [
            np.vstack([text.spans(number, own.spans) for number, own in enumerate(sentences)])
            for text, sentences in zip(self.texts, self.examination.evidence.sentences, strict=True)
        ]

    @cached_property
    def labels(self) -> list[np.ndarray]:
        """For each side, how much each of those tokens differs: from 0 to 1, or `UNSCORED`."""
        return [self._labels(side) for side in (0, 1)]

    def _labels(self, side: int) -> np.ndarray:
        raise NotImplementedError

    def scored_tokens(self) -> tuple[np.ndarray, np.ndarray]:
        """The signals and the labels of the tokens that have one."""
        first, second = self.examination.signals
        labels = np.concatenate(self.labels)
        return np.vstack([*first, *second])[labels != UNSCORED], labels[labels != UNSCORED]


@dataclass(frozen=True, eq=False)
class LabelledCase(Case):
    pair: LabelledPair

    def _labels(self, side: int) -> np.ndarray:
        text = self.pair.sides[side]
        return highest(self.token_spans[side], text.tokens, text.labels, UNSCORED)


@dataclass(frozen=True, eq=False)
class ParallelCase(Case):
    document: Parallel

    def _labels(self, side: int) -> np.ndarray:
        """No token of an undamaged document is new. Of a damaged one, those whose partner went."""
        document, orphans = self.document, []
        for edit in document.damage:
            if edit.kind == "deletion" and edit.side != side:
                orphans.append(document.spans(side)[edit.line])
        return highest(self.token_spans[side], orphans, 1, UNSCORED if document.damage else 0)


def labelled_case(reader: Reader, pair: LabelledPair) -> LabelledCase:
    a, b = pair.sides
    return LabelledCase((a, b), reader.examine(a.prose, b.prose, (a.language, b.language)), pair)


def parallel_case(reader: Reader, document: Parallel) -> ParallelCase:
    """The lines are given to the reader as runs, as paired paragraphs would be."""
    codes = enumerate((document.code, "en"))
    a, b = (PlainText(document.text(side), language_for(code)) for side, code in codes)
    ours, theirs = (
        dict(zip(lines, text.paragraphs, strict=True))
        for lines, text in zip(document.lines, (a, b), strict=True)
    )
    runs = [(ours[line], theirs[line]) for line in ours if line in theirs]
    examination = reader.examine(a.prose, b.prose, (a.language, b.language), runs)
    return ParallelCase((a, b), examination, document)
