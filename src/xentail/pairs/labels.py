"""The ways in which datasets spell their labels."""

import re
from collections.abc import Iterable, Sequence

from xentail.errors import XentailError
from xentail.pairs.columns import folded
from xentail.pairs.types import Label, Task

_SPELLINGS = {
    Label.ENTAILMENT: ("entailment", "entails", "ent", "true", "yes", "verdadero", "si"),
    Label.NOT_ENTAILMENT: ("notentailment", "nonentailment", "false", "no", "falso"),
    Label.NEUTRAL: ("neutral", "unknown"),
    Label.CONTRADICTION: ("contradiction", "contradictory", "cnt"),
    Label.FORWARD: ("forward",),
    Label.BACKWARD: ("backward",),
    Label.BIDIRECTIONAL: ("bidirectional",),
}
_LABELS = {name: label for label, names in _SPELLINGS.items() for name in names}
_NO_ENTAILMENT = "noentailment"
"""Both RTE's two-way `NO ENTAILMENT` and CLTE's four-way `no_entailment` fold to this."""
_UNLABELLED = re.compile(r"|-|-1(\.0*)?")
# pandas writes a column of integers as `1.0` if one of them is missing.
_INTEGER = re.compile(r"(\d{1,9})(?:\.0*)?", re.ASCII)


def label_names(names: str | Sequence[str]) -> list[str]:
    """The names of the integer labels 0, 1, 2…, from a list or from text with commas.

    Raises:
        XentailError: One of them is no label.
    """
    listed = [name.strip() for name in (names.split(",") if isinstance(names, str) else names)]
    for name in listed:
        if not is_label(name):
            raise XentailError(
                f"--labels: unknown label {name!r}; choose from: {', '.join(Label)}. For example, "
                "--labels entailment,neutral,contradiction names 0, 1 and 2"
            )
    return listed


def is_label(spelling: str) -> bool:
    """Whether this is a known spelling of a label."""
    return folded(spelling) in {*_LABELS, _NO_ENTAILMENT}


class LabelReader:
    """Reads the labels of one file.

    Args:
        task: The task that the labels must belong to. With none, each keeps its own, except that
            neutral and contradiction become `not_entailment`.
        names: What the integers 0, 1, 2… stand for. With none, integers are refused, because
            datasets disagree on them.
        first_spellings: The file's first labels, which show how to read `no entailment`.
    """

    def __init__(
        self,
        task: Task | None = None,
        names: Sequence[str] = (),
        first_spellings: Iterable[str] = (),
    ) -> None:
        self._task, self._names = task, names
        self._evident_task = task or _evident_task([*names, *first_spellings])
        self._seen = set(map(folded, names))

    def read(self, spelling: str) -> Label | None:
        """The label that is so spelt, or None for an empty one, `-` or -1.

        Raises:
            XentailError: It is unknown, or doesn't belong to the task.
        """
        if _UNLABELLED.fullmatch(spelling):
            return None
        if integer := _INTEGER.fullmatch(spelling):
            spelling = self._name_of(int(integer[1]))
        label = self._label(spelling)
        if self._task:
            return self._task.fold(label)
        return label.two_way() if label in Task.THREE_WAY.labels else label

    def check_whole_file(self, source: object) -> None:
        """Refuse two-way `YES` and `NO` that were read as RTE's three-way `YES` and `NO`."""
        has_neutral = not self._seen.isdisjoint(_SPELLINGS[Label.NEUTRAL])
        if self._task is Task.THREE_WAY and "no" in self._seen and not has_neutral:
            raise XentailError(
                f"{source}: its labels are two-way, since it has NO but never UNKNOWN; three-way "
                "labels tell contradiction from neutral"
            )

    def _name_of(self, number: int) -> str:
        if not self._names:
            raise XentailError(
                f"the label {number} is a number, and datasets disagree on those; name 0, 1, 2… "
                "in order with --labels (`labels:` in a dataset), such as --labels "
                'entailment,neutral,contradiction, or leave the labels unread with --label ""'
            )
        if number >= len(self._names):
            raise XentailError(
                f"the label {number} has no name: --labels names only 0 to {len(self._names) - 1}"
            )
        return self._names[number]

    def _label(self, spelling: str) -> Label:
        name = folded(spelling)
        if name == _NO_ENTAILMENT:
            task = self._evident_task
            four_way = task is Task.FOUR_WAY if task else "_" in spelling
            return Label.NO_ENTAILMENT if four_way else Label.NOT_ENTAILMENT
        if name not in _LABELS:
            raise XentailError(
                f"unknown label {spelling[:40]!r}; use one of {', '.join(Label)}, or leave the "
                'labels unread with --label ""'
            )
        self._seen.add(name)
        if name == "no" and self._task is Task.THREE_WAY:
            return Label.CONTRADICTION
        return _LABELS[name]


def _evident_task(spellings: Iterable[str]) -> Task | None:
    """Whether these labels are four-way or not, if they show it."""
    labels = {_LABELS[name] for name in map(folded, spellings) if name in _LABELS}
    tasks = {Task.FOUR_WAY if label in Task.FOUR_WAY.labels else Task.TWO_WAY for label in labels}
    return tasks.pop() if len(tasks) == 1 else None
