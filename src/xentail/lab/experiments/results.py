"""What is kept of a run: every prediction, and what produced it. Scores are derived from these."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self

import pydantic
from pydantic import BaseModel

from xentail.errors import XentailError
from xentail.io.files import value_digest, write_text
from xentail.lab.experiments.design import Cell, Entry, Heading, Protocol
from xentail.pairs.types import Task

FORMAT_VERSION = 1
SIGNATURE_LENGTH = 10


def signature_of(*parts: object) -> str:
    return value_digest(parts)[:SIGNATURE_LENGTH]


class Stored(BaseModel):
    """A JSON file with a version, which a newer one must raise to change its meaning."""

    version: int = FORMAT_VERSION

    def save(self, path: Path) -> None:
        write_text(path, self.model_dump_json() + "\n")

    @classmethod
    def load(cls, path: Path) -> Self:
        text = path.read_bytes()
        try:
            if (version := Stored.model_validate_json(text).version) > FORMAT_VERSION:
                raise XentailError(
                    f"{path} has results format {version}, and this xentail reads up to "
                    f"{FORMAT_VERSION}; upgrade xentail"
                )
            return cls.model_validate_json(text)
        except pydantic.ValidationError:
            raise XentailError(f"{path} is damaged: it holds no results") from None


class Data(BaseModel):
    """A dataset as it was really used, and the features computed on it."""

    name: str
    title: str
    stand_in: bool
    notes: tuple[str, ...]
    size: int
    digest: str
    features_signature: str


class Predictions(BaseModel):
    """Parallel lists, with an item for each scored pair."""

    rows: list[int]
    """Positions in the scored dataset, from 0."""
    ids: list[str]
    folds: list[int]
    gold: list[str]
    predicted: list[str]
    seen_in_training: int
    """How many share a sentence with a pair that their classifier was trained on."""
    chosen: list[dict[str, Any]]
    """What the parameter search chose, in each fold."""


class Result(Stored):
    cell: Cell
    signature: str
    classifier: dict[str, Any]
    protocol: Protocol
    task: Task
    train: Data
    scored: Data
    predictions: Predictions


class Line(BaseModel):
    entry: Entry
    result: Result


class Table(Stored):
    name: str
    profile: str
    heading: Heading
    lines: list[Line]

    def systems(self) -> Iterator[Line]:
        return (line for line in self.lines if not line.entry.baseline)

    @property
    def signature(self) -> str:
        lines = [(line.entry.model_dump(), line.result.signature) for line in self.lines]
        data = [(line.result.train.notes, line.result.scored.notes) for line in self.lines]
        return signature_of(self.heading.model_dump(), lines, data)


def merged(jobs: Sequence[Table]) -> Table:
    """One table of many jobs' rows, with each signature once."""
    lines = {(it.result.signature, it.entry.baseline): it for job in jobs for it in job.lines}
    ordered = sorted(lines.values(), key=lambda line: line.entry.baseline)
    return jobs[0].model_copy(update={"lines": ordered})


class Sizes(Stored):
    """The parallel corpus and the phrase tables made from it."""

    profile: str
    kept: int
    dropped: dict[str, int]
    entries: dict[str, dict[str, int]]
    """By variant, then by table."""

    @property
    def signature(self) -> str:
        return signature_of(self.model_dump())


class Job(Stored):
    """One job of an `xentail-train` command: its table, or why it has none."""

    profile: str
    table_name: str
    names: dict[str, str]
    """The configuration choices that it was given."""
    overrides: list[str]
    table: Table | None = None
    error: str | None = None
    started: float
    ended: float
    commit: str | None


class Launch(Stored):
    """An `xentail-train` command."""

    command: str
    sweep: bool
