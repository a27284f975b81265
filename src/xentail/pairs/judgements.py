"""What is said of a pair."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from xentail.errors import XentailError
from xentail.pairs.types import Label, Task

__all__ = [
    "Explanation",
    "Judgement",
    "MarkedSpan",
    "Probabilities",
    "Sentence",
    "Span",
    "Unjudged",
]


class Span(NamedTuple):
    """A phrase, with its offsets in code points into the text as given."""

    text: str
    start: int
    end: int


class MarkedSpan(NamedTuple):
    """A run of words that the marker marks, with its offsets in code points."""

    text: str
    start: int
    end: int
    score: float
    """The highest probability, among its words, of differing from the other text."""


class Probabilities(NamedTuple):
    """What one text makes of the other. The three add up to 1."""

    entailment: float
    neutral: float
    contradiction: float


class Sentence(NamedTuple):
    """What T1 makes of one sentence of T2, with its offsets in code points."""

    text: str
    start: int
    end: int
    verdict: Literal["entailment", "neutral", "contradiction", "no_claim"]
    entailment: float | None
    """The probability that the evidence entails it, or None if it claims nothing."""
    evidence: tuple[Span, ...]
    """The parts of T1 that it was judged against."""


@dataclass(frozen=True)
class Explanation:
    """The words behind a judgement.

    Attributes:
        matched: Phrases of T1, each with its counterpart in T2. Only a saved model's tables
            match phrases.
        only_in_t1: The words of T1 that T2 does not support.
        only_in_t2: The words of T2 that T1 does not support.
        conflicting_in_t1: The words of T1 that conflict with T2. Only the marker finds these.
        conflicting_in_t2: The words of T2 that conflict with T1.
        sentences: Each sentence of T2, with its verdict and evidence. Only the marker gives these.
    """

    matched: tuple[tuple[Span, Span], ...]
    only_in_t1: tuple[Span | MarkedSpan, ...]
    only_in_t2: tuple[Span | MarkedSpan, ...]
    conflicting_in_t1: tuple[MarkedSpan, ...] = ()
    conflicting_in_t2: tuple[MarkedSpan, ...] = ()
    sentences: tuple[Sentence, ...] = ()

    def swapped(self) -> "Explanation":
        """The explanation of the same texts the other way round, without `sentences`."""
        matched = sorted(((t2, t1) for t1, t2 in self.matched), key=lambda pair: pair[0].start)
        return Explanation(
            tuple(matched),
            self.only_in_t2,
            self.only_in_t1,
            self.conflicting_in_t2,
            self.conflicting_in_t1,
        )


@dataclass(frozen=True)
class Judgement:
    """Whether each of two texts entails the other.

    Attributes:
        label: `forward`, `backward`, `bidirectional` or `no_entailment`.
        forward: The probability that T1 entails T2.
        backward: The probability that T2 entails T1.
        contradiction: The probability that the two contradict each other, as the mean of both
            directions; None if the model can't tell.
        id: The pair's.
        warning: Why the result may not be trusted, such as an unexpected language.
        explanation: If it was asked for.
        forward_probabilities: Of entailment, neutral and contradiction with T1 as the premise;
            None if the model can't tell contradiction.
        backward_probabilities: The same with T2 as the premise.
    """

    label: Label
    forward: float
    backward: float
    contradiction: float | None = None
    id: str = ""
    warning: str | None = None
    explanation: Explanation | None = None
    forward_probabilities: Probabilities | None = None
    backward_probabilities: Probabilities | None = None

    @classmethod
    def of(cls, forward: Probabilities, backward: Probabilities) -> "Judgement":
        """The judgement in which a direction holds if its entailment is more likely than not."""
        return cls(
            Label.compose(forward.entailment > 0.5, backward.entailment > 0.5),
            forward.entailment,
            backward.entailment,
            (forward.contradiction + backward.contradiction) / 2,
            forward_probabilities=forward,
            backward_probabilities=backward,
        )

    @property
    def contradicts(self) -> bool | None:
        """Whether neither text entails the other and contradiction is more likely than not."""
        if self.contradiction is None:
            return None
        return self.label is Label.NO_ENTAILMENT and self.contradiction > 0.5

    def label_in(self, task: Task | str) -> Label:
        """The label in a task's own terms. The two- and three-way ones take T1 as the premise.

        Raises:
            XentailError: If the task is three-way and the model can't tell contradiction.
        """
        if Task(task) is not Task.THREE_WAY:
            return Task(task).fold(self.label)
        if self.forward_probabilities is None:
            raise XentailError("this model can't tell neutral from contradiction")
        if self.label.forward:
            return Label.ENTAILMENT
        _, neutral, contradiction = self.forward_probabilities
        return Label.CONTRADICTION if contradiction > neutral else Label.NEUTRAL

    def swapped(self) -> "Judgement":
        """The judgement of the same texts the other way round."""
        return replace(
            self,
            label=Label.compose(self.label.backward, self.label.forward),
            forward=self.backward,
            backward=self.forward,
            explanation=self.explanation and self.explanation.swapped(),
            forward_probabilities=self.backward_probabilities,
            backward_probabilities=self.forward_probabilities,
        )


@dataclass(frozen=True)
class Unjudged:
    """Stands in for the judgement of a pair with an empty or overlong text."""

    error: str
    id: str = ""
    label: None = None
