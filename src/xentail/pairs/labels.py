"""The ways in which datasets spell their labels."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from xentail.errors import XentailError
from xentail.pairs.columns import folded
from xentail.pairs.source import too_long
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
_UNLABELLED = ("", "-", "-1")
# pandas writes 1 as `1.0` if another row has no value, and NumPy always as `1.000e+00`.
_INTEGER = re.compile(r"(-?\d{1,9})(?:\.0*)?(?:[eE]\+?0+)?")
# YAML reads any of these keys as a truth value, and doesn't tell which was written.
_TRUTHS = {True: ("true", "yes", "on"), False: ("false", "no", "off")}

MAX_SPELLINGS = 1000

LabelMap = str | Sequence[str] | Mapping[Any, str]
"""What a file's labels stand for: `"e=entailment,n=neutral"`, the same as a mapping, or the names
of 0, 1, 2… as a list or with commas."""


def label_map(given: LabelMap | None) -> dict[str, str]:
    """The name of the label that each spelling stands for.

    Raises:
        XentailError: A name is no label, a spelling is given two, or there are too many.
    """
    entries: list[tuple[object, object]]
    if isinstance(given, Mapping):
        entries = [
            (spelling, name)
            for key, name in given.items()
            for spelling in (_TRUTHS[key] if isinstance(key, bool) else [key])
        ]
    else:
        items = given.split(",") if isinstance(given, str) else given or ()
        parts = [(at, *str(item).strip().rpartition("=")) for at, item in enumerate(items)]
        entries = [(key if sign else at, name) for at, key, sign, name in parts if sign or name]
    if len(entries) > MAX_SPELLINGS:
        raise too_long("--labels", "the map", MAX_SPELLINGS, "spellings")
    names: dict[str, str] = {}
    for spelling, name in ((str(key).strip(), str(name).strip()) for key, name in entries):
        if not is_label(name):
            raise XentailError(
                f"--labels: unknown label {name[:40]!r}; choose from: {', '.join(Label)}. For "
                "example, --labels e=entailment,n=neutral maps two spellings, and --labels "
                "entailment,neutral,contradiction names 0, 1 and 2"
            )
        if names.setdefault(spelling, name) != name:
            raise XentailError(f"--labels: {spelling!r} is both {names[spelling]} and {name}")
    return names


def is_label(spelling: str) -> bool:
    """Whether this is a known spelling of a label."""
    return folded(spelling) in {*_LABELS, _NO_ENTAILMENT}


class LabelReader:
    """Reads the labels of one file.

    Args:
        task: The task that the labels must belong to. With none, each keeps its own, except that
            neutral and contradiction become `not_entailment`.
        names: What the file's own spellings stand for; see `label_map`. Integers need one,
            because datasets disagree on them.
        first_spellings: The file's first labels, which show how to read `no entailment`.
    """

    def __init__(
        self,
        task: Task | None = None,
        names: Mapping[str, str] | None = None,
        first_spellings: Iterable[str] = (),
    ) -> None:
        self._task, self._names = task, dict(names or {})
        self._in_any_case = {_caseless(key): name for key, name in self._names.items()}
        self._first_spellings = list(dict.fromkeys(first_spellings))
        first_names = map(self._name_of, self._first_spellings)
        self._evident_task = task or _evident_task([*self._names.values(), *first_names])
        self._seen = set(map(folded, self._names.values()))

    def read(self, spelling: str) -> Label | None:
        """The label that is so spelt, or None for an empty one, `-` or -1.

        Raises:
            XentailError: It is unknown, or doesn't belong to the task.
        """
        name = self._name_of(spelling)
        if name in _UNLABELLED:
            return None
        if not is_label(name):
            raise self._unknown(name)
        label = self._label(name)
        if self._task:
            return self._task.fold(label)
        return label.two_way() if label in Task.THREE_WAY.labels else label

    def looks_like_label(self, spelling: str) -> bool:
        """Whether this is a label, or a number that may stand for one."""
        name = self._name_of(spelling)
        return is_label(name) or name.isdecimal()

    def check_whole_file(self, source: object) -> None:
        """Refuse two-way `YES` and `NO` that were read as RTE's three-way `YES` and `NO`."""
        has_neutral = not self._seen.isdisjoint(_SPELLINGS[Label.NEUTRAL])
        if self._task is Task.THREE_WAY and "no" in self._seen and not has_neutral:
            raise XentailError(
                f"{source}: its labels are two-way, since it has NO but never UNKNOWN; three-way "
                "labels tell contradiction from neutral"
            )

    def _name_of(self, spelling: str) -> str:
        spelling = spelling.strip()
        if spelling not in self._names and (integer := _INTEGER.fullmatch(spelling)):
            spelling = str(int(integer[1]))
        return self._names.get(spelling) or self._in_any_case.get(_caseless(spelling), spelling)

    def _unknown(self, spelling: str) -> XentailError:
        """Shows a map to complete, with each unknown spelling among the file's first labels."""
        seen = dict.fromkeys([spelling, *map(self._name_of, self._first_spellings)])
        unknown = [name for name in seen if not (is_label(name) or name in _UNLABELLED)]
        entries = self._names | {name[:40]: _guess(name) for name in sorted(unknown[:6])}
        option = ",".join(f"{key}={name}" for key, name in entries.items())
        line = ", ".join(
            f"{json.dumps(key, ensure_ascii=False)}: {name}" for key, name in entries.items()
        )
        reason = "; datasets disagree on numbers" if spelling.isdecimal() else ""
        return XentailError(
            f'unknown label {spelling[:40]!r}{reason}. Leave the labels unread with --label "", '
            f"or say which of {', '.join(Label)} each stands for, with --labels {option!r} or "
            f"with this line in the dataset's file:\n  labels: {{{line}}}"
        )

    def _label(self, spelling: str) -> Label:
        name = folded(spelling)
        if name == _NO_ENTAILMENT:
            task = self._evident_task
            four_way = task is Task.FOUR_WAY if task else "_" in spelling
            return Label.NO_ENTAILMENT if four_way else Label.NOT_ENTAILMENT
        self._seen.add(name)
        if name == "no" and self._task is Task.THREE_WAY:
            return Label.CONTRADICTION
        return _LABELS[name]


def _caseless(spelling: str) -> str:
    return unicodedata.normalize("NFKC", spelling).casefold()


def _guess(spelling: str) -> str:
    """The three-way label that this abbreviates, or a blank to fill in."""
    abbreviated = (label for label in Task.THREE_WAY.labels if label.startswith(spelling.lower()))
    return next(abbreviated, "LABEL")


def _evident_task(spellings: Iterable[str]) -> Task | None:
    """Whether these labels are four-way or not, if they show it."""
    labels = {_LABELS[name] for name in map(folded, spellings) if name in _LABELS}
    tasks = {Task.FOUR_WAY if label in Task.FOUR_WAY.labels else Task.TWO_WAY for label in labels}
    return tasks.pop() if len(tasks) == 1 else None
