"""The result record, and the table made of them. Scores are derived from stored predictions."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple, Self

import pydantic
from pydantic import BaseModel

from xentail.errors import XentailError, unknown
from xentail.io.files import value_digest, write_text
from xentail.lab.training.experiments import Cell, Heading, Protocol
from xentail.lab.training.statistics import (
    Estimate,
    Scores,
    holm,
    macro_f1_p_value,
    paired_p_value,
    score,
)
from xentail.lab.workspace.layout import Workspace
from xentail.pairs.types import Task

SIGNATURE_LENGTH = 10


class Data(BaseModel):
    """A dataset as it was really used, and the features computed on it."""

    name: str
    title: str
    stand_in: bool = False
    notes: tuple[str, ...] = ()
    size: int
    digest: str
    features_signature: str = ""


class Predictions(BaseModel):
    """Parallel lists, with an item for each scored pair."""

    rows: list[int]
    """Positions in the scored dataset, from 0."""
    ids: list[str]
    folds: list[int]
    gold: list[str]
    predicted: list[str]
    """A label, or `NO_LABEL`."""
    seen_in_training: int = 0
    """How many share a sentence with a pair that their classifier was trained on."""
    chosen: list[dict[str, Any]] = []
    """What the parameter search chose, in each fold."""
    importances: dict[str, float] = {}
    """How far the task's metric falls on held-out pairs when each feature is shuffled."""
    tree: str = ""
    """The first fold's decision tree, as text."""
    losses: list[tuple[int, float]] = []
    """The first fold's training loss, by step."""
    unlabelled: int = 0
    """How many replies of a prompted model named no label."""
    saved: str = ""
    """The folder of a fine-tuned model, from the workspace's root."""


class PairedTest(NamedTuple):
    difference: float
    p: float


class Result(BaseModel):
    """One cell, measured: every prediction, and what produced it."""

    cell: Cell
    signature: str
    classifier: dict[str, Any]
    protocol: Protocol
    task: Task
    train: Data
    scored: Data
    predictions: Predictions
    feature_settings: dict[str, Any] = {}
    """Every setting of the feature set that was in force."""
    feature_changes: dict[str, Any] = {}
    """Settings that differ from the feature set's file."""
    models: tuple[str, ...] = ()
    """The pretrained models behind the features, as `name@commit` or a folder."""
    code: str = ""
    """The fingerprint of the code that measured it."""
    ranked_by: str | None = pydantic.Field(default=None, exclude=True)
    """Its table's metric, if that has one of its own."""

    @pydantic.model_validator(mode="before")
    @classmethod
    def _from_version_1(cls, values: Any) -> Any:
        """Version 1 kept a row's labels apart, as `entry` beside `result`."""
        if isinstance(values, dict) and "entry" in values:
            return values["result"] | {"cell": values["result"]["cell"] | values["entry"]}
        return values

    @cached_property
    def scores(self) -> Scores:
        predictions = self.predictions
        return score(predictions.gold, predictions.predicted, self.task.labels, self.cell.seed)

    @property
    def metric(self) -> str:
        return self.ranked_by or self.task.headline_metric

    @property
    def headline(self) -> Estimate:
        """The figure that is tested, and set beside the published one."""
        return getattr(self.scores, self.metric)

    @property
    def label(self) -> str:
        return self.cell.label or self.cell.system

    @property
    def size(self) -> int:
        return len(self.predictions.gold)

    @property
    def stand_in(self) -> bool:
        return self.train.stand_in or self.scored.stand_in

    @property
    def scored_title(self) -> str:
        """What it was scored on, and how if that isn't as a two-way or four-way test set."""
        parts = [self.scored.title]
        if self.task is Task.THREE_WAY and self.task not in self.scored.title:
            parts.append(self.task)
        if not self.cell.test:
            parts.append(self.protocol.describe())
        return ", ".join(parts)

    @property
    def train_key(self) -> tuple[str, str]:
        """Equal for results that were trained on the same pairs."""
        return self.train.name, self.train.digest

    @property
    def settings(self) -> dict[str, Any]:
        """Every setting of its features, classifier and protocol."""
        features = self.feature_settings or self.feature_changes
        protocol = self.protocol.model_dump()
        return flattened(
            {"features": features, "classifier": self.classifier, "protocol": protocol}
        )

    @property
    def hashes(self) -> dict[str, str]:
        """Of its pairs and their feature values."""
        return {
            "train_sha256": self.train.digest,
            "test_sha256": self.scored.digest,
            "train_features": self.train.features_signature,
            "test_features": self.scored.features_signature,
        }

    def against(self, other: "Result") -> PairedTest:
        """Test the headline figure against that of a system which labelled the same pairs."""
        labels = self.predictions.gold, self.predictions.predicted, other.predictions.predicted
        if self.metric == "macro_f1":
            p = macro_f1_p_value(*labels, self.task.labels)
        else:
            p = paired_p_value(*labels, balanced=self.metric == "balanced_accuracy")
        # Adding zero turns -0.0 into 0.0.
        return PairedTest(round(self.headline.value - other.headline.value, 9) + 0.0, p)


class Comparison(NamedTuple):
    first: Result
    second: Result
    test: PairedTest
    p_holm: float


@dataclass(eq=False)
class Block:
    """The rows of a table that labelled the same pairs, and so can be tested against each other."""

    rows: list[Result]

    @property
    def systems(self) -> list[Result]:
        return [row for row in self.rows if not row.cell.baseline]

    @property
    def reference(self) -> Result:
        """The strongest rebuild of the paper's best row, or else the first row."""
        published = [row for row in self.systems if row.cell.published]
        ranked = sorted(
            published, key=lambda row: (-(row.cell.published or 0), -row.headline.value)
        )
        return (ranked or self.systems)[0]

    def against_baseline(self, row: Result) -> PairedTest | None:
        """Against the best baseline that was trained on the same pairs."""
        rivals = [
            other
            for other in self.rows
            if other.cell.baseline
            and (other.train_key, other.cell.seed) == (row.train_key, row.cell.seed)
        ]
        if row.cell.baseline or not rivals:
            return None
        return row.against(max(rivals, key=lambda other: other.headline.value))

    def comparisons(self) -> list[Comparison]:
        """Every two rows but two baselines, with Holm's correction over them all."""
        pairs = [
            (first, second)
            for first, second in combinations(self.rows, 2)
            if not (first.cell.baseline and second.cell.baseline)
        ]
        tests = [first.against(second) for first, second in pairs]
        adjusted = holm([test.p for test in tests])
        return [
            Comparison(*pair, test, p_holm)
            for pair, test, p_holm in zip(pairs, tests, adjusted, strict=True)
        ]

    @property
    def title(self) -> str:
        return f"{self.reference.scored_title} ({self.reference.size:,} pairs)"


class Stored(BaseModel):
    """A JSON file with a version. Earlier versions are migrated as they are read."""

    version: int = 1

    def save(self, path: Path) -> None:
        write_text(path, self.model_dump_json() + "\n")

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read a file that `save` wrote, in this release or an earlier one."""
        text, latest = path.read_bytes(), cls.model_fields["version"].default
        try:
            if (version := Stored.model_validate_json(text).version) > latest:
                raise XentailError(
                    f"{path} has results format {version}, and this xentail reads up to "
                    f"{latest}; upgrade xentail"
                )
            return cls.model_validate(json.loads(text))
        except (pydantic.ValidationError, KeyError, TypeError):
            raise XentailError(f"{path} is damaged: it holds no results") from None

    @pydantic.field_validator("version")
    @classmethod
    def _migrated(cls, version: int) -> int:
        return max(version, cls.model_fields["version"].default)


class Table(Stored):
    """The results of an experiment, or of a sweep, with their baselines."""

    version: int = 3
    name: str
    profile: str
    heading: Heading
    lines: list[Result]

    @pydantic.model_validator(mode="after")
    def _give_rows_the_metric(self) -> Self:
        for line in self.lines:
            line.ranked_by = self.heading.metric
        return self

    def shown(self, metric: str | None, renamings: Sequence[str] = ()) -> "Table":
        """The table ranked and tested by another metric, or with rows renamed as `ROW=LABEL`.

        A published figure is dropped if it is of another metric.
        """
        names, labels = {name for line in self.lines for name in (line.cell.system, line.label)}, {}
        for text in renamings:
            # The label of a sweep's row has signs of its own, as in `castillo, C=10`.
            if not (rows := [name for name in names if text.startswith(f"{name}=")]):
                raise unknown("row in", text, names)
            labels[max(rows, key=len)] = text[max(map(len, rows)) + 1 :]
        lines = []
        for line in self.lines:
            label = labels.get(line.label) or labels.get(line.cell.system, line.cell.label)
            cell = replace(line.cell, label=label)
            if metric not in (None, line.metric):
                cell = replace(cell, published=None, as_published=())
            lines.append(line.model_copy(update={"cell": cell}))
        heading = self.heading.model_copy(update={"metric": metric or self.heading.metric})
        return Table(name=self.name, profile=self.profile, heading=heading, lines=lines)

    def systems(self) -> list[Result]:
        """The results that aren't baselines, block by block."""
        return [row for block in self.blocks for row in block.systems]

    @property
    def rows(self) -> list[Result]:
        """Every result, block by block."""
        return [row for block in self.blocks for row in block.rows]

    @property
    def blocks(self) -> list[Block]:
        blocks: dict[object, Block] = {}
        for result in self.lines:
            pairs = result.scored.name, result.scored.digest, tuple(result.predictions.rows)
            blocks.setdefault((pairs, result.protocol, result.task), Block([])).rows.append(result)
        return list(blocks.values())

    @property
    def signature(self) -> str:
        shown = ("system", "label", "baseline", "published", "corpus_share")
        lines = [
            ({key: getattr(line.cell, key) for key in shown}, line.signature) for line in self.lines
        ]
        notes = [(line.train.notes, line.scored.notes) for line in self.lines]
        # What version 1 lacked counts only where it is set, so that MLflow knows those tables.
        printed = [line.cell.as_published for line in self.lines if line.cell.as_published]
        heading = self.heading.model_dump(exclude_none=True)
        return value_digest([heading, lines, notes, *printed])[:SIGNATURE_LENGTH]


def merged(tables: Sequence[Table]) -> Table:
    """One table of many jobs, given oldest first: the last result of each configuration."""
    seeds: dict[object, dict[int, tuple[Result, Table]]] = {}
    for table in tables:
        for row in table.systems():
            # A job's label lists its overrides, in the order in which they were typed.
            overrides = ", ".join(sorted(row.cell.label.split(", ")))
            key = replace(row.cell, seed=0, label=overrides)
            kept = {seed: own for seed, own in seeds.get(key, {}).items() if _alike(own[0], row)}
            seeds[key] = kept | {row.cell.seed: (row, table)}
    current = [own for group in seeds.values() for own in group.values()]
    systems = {row.signature: row for row, _ in current}
    sources = {id(table) for _, table in current}
    baselines = {
        (row.cell, row.protocol, row.train_key, row.scored.digest): row
        for table in tables
        for row in table.lines
        if row.cell.baseline and id(table) in sources
    }
    return tables[-1].model_copy(update={"lines": [*systems.values(), *baselines.values()]})


def _alike(first: Result, second: Result) -> bool:
    """Whether two results had the same data, feature values and settings, but for their seeds."""
    ours, theirs, seeds = first.settings, second.settings, (first.cell.seed, second.cell.seed)
    same = all(
        ours.get(key) == theirs.get(key) or (ours.get(key), theirs.get(key)) == seeds
        for key in ours.keys() | theirs.keys()
    )
    return same and first.hashes == second.hashes


def flattened(values: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Nested settings under dotted names."""
    flat: dict[str, Any] = {}
    for key, value in values.items():
        is_nested = isinstance(value, Mapping)
        flat |= flattened(value, f"{prefix}{key}.") if is_nested else {f"{prefix}{key}": value}
    return flat


class Sizes(Stored):
    """The parallel corpus and the phrase tables made from it."""

    profile: str
    kept: int
    dropped: dict[str, int]
    entries: dict[str, dict[str, int]]
    """By variant, then by table."""
    digests: dict[str, str] | None = None
    """A hash of each variant's tables."""

    @property
    def signature(self) -> str:
        return value_digest([self.model_dump(exclude={"digests"})])[:SIGNATURE_LENGTH]


def table_file(workspace: Workspace, experiment: str) -> Path:
    """Where the pipeline keeps an experiment's `Table`."""
    return workspace.data / "results" / experiment / "table.json"


def pipeline_tables(workspace: Workspace) -> list[Table]:
    """Those of the profile's tables that its pipeline has made so far."""
    files = (table_file(workspace, name) for name in workspace.params.experiments)
    return [Table.load(file) for file in files if file.is_file()]
