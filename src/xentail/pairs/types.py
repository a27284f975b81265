"""A pair of texts, its label, and the tasks that labels belong to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from xentail.errors import XentailError


class Label(StrEnum):
    """How two texts are related. `Task.labels` says which labels go together."""

    FORWARD = "forward"
    BACKWARD = "backward"
    BIDIRECTIONAL = "bidirectional"
    NO_ENTAILMENT = "no_entailment"
    ENTAILMENT = "entailment"
    NOT_ENTAILMENT = "not_entailment"
    NEUTRAL = "neutral"
    CONTRADICTION = "contradiction"

    @classmethod
    def compose(cls, forward: bool, backward: bool) -> "Label":
        """The four-way label, given whether T1 entails T2 and whether T2 entails T1."""
        if forward:
            return cls.BIDIRECTIONAL if backward else cls.FORWARD
        return cls.BACKWARD if backward else cls.NO_ENTAILMENT

    @property
    def forward(self) -> bool:
        """Whether T1 entails T2."""
        return self in (Label.FORWARD, Label.BIDIRECTIONAL, Label.ENTAILMENT)

    @property
    def backward(self) -> bool:
        """Whether T2 is known to entail T1."""
        return self in (Label.BACKWARD, Label.BIDIRECTIONAL)

    def two_way(self) -> "Label":
        """`entailment` if T1 entails T2, and `not_entailment` otherwise."""
        return Label.ENTAILMENT if self.forward else Label.NOT_ENTAILMENT


class Task(StrEnum):
    """A set of labels, with the directions that they describe and the metric that ranks systems."""

    TWO_WAY = "two-way"
    THREE_WAY = "three-way"
    FOUR_WAY = "four-way"

    @classmethod
    def of(cls, labels: Iterable[Label]) -> "Task":
        """The finest task in which all these labels can be scored."""
        present = set(labels)
        fitting = (task for task in cls if present <= set(task.labels))
        return next(fitting, cls.TWO_WAY)

    @property
    def labels(self) -> tuple[Label, ...]:
        """The task's labels, in the order of a confusion matrix."""
        if self is Task.TWO_WAY:
            return (Label.ENTAILMENT, Label.NOT_ENTAILMENT)
        if self is Task.THREE_WAY:
            return (Label.ENTAILMENT, Label.NEUTRAL, Label.CONTRADICTION)
        return (Label.FORWARD, Label.BACKWARD, Label.NO_ENTAILMENT, Label.BIDIRECTIONAL)

    @property
    def directions(self) -> tuple[str, ...]:
        """What a label describes: `forward` (T1 to T2) and, if four-way, `backward` too."""
        return ("forward", "backward") if self is Task.FOUR_WAY else ("forward",)

    @property
    def headline_metric(self) -> str:
        """`accuracy`, or `balanced_accuracy` for the four-way task.

        The official four-way test set is balanced, so on any other the balanced figure is the
        one to compare with published results.
        """
        return "balanced_accuracy" if self is Task.FOUR_WAY else "accuracy"

    def shared_with(self, other: "Task") -> "Task":
        """The task in which a system trained for this one is scored on data of `other`."""
        return self if self == other else Task.TWO_WAY

    def fold(self, label: Label | str) -> Label:
        """A label as this task has it. Every label has a two-way form.

        Raises:
            XentailError: The label doesn't say what this task asks.
        """
        label = Label(label)
        if self is Task.TWO_WAY:
            return label.two_way()
        if label not in self.labels:
            raise XentailError(f"{label} is not a {self} label ({', '.join(self.labels)})")
        return label


@dataclass(frozen=True, slots=True)
class Pair:
    """Two texts, and how they are related if that is known.

    Attributes:
        t1: The text, or premise.
        t2: The hypothesis.
        label: The gold label, if there is one.
        id: The pair's name in its file, which need not be unique.
        other_columns: The rest of its row, by column name, if the reader was asked for it.
    """

    t1: str
    t2: str
    label: Label | None = None
    id: str = ""
    other_columns: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
