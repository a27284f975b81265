"""The datasets that `conf/dataset/` describes, their stand-ins, and their pairs as published."""

import random
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from pydantic import Field

from xentail.errors import XentailError
from xentail.io.settings import Settings
from xentail.lab.workspace.layout import Workspace
from xentail.pairs.types import Pair, Task

UNION = "+"


class DatasetConfig(Settings, frozen=True):
    title: str | None = None
    path: str | tuple[str, ...] | None = None
    format: Literal["pairs", "clte-subset", "xnli"] = "pairs"
    columns: dict[Literal["t1", "t2", "label", "id"], str] = Field(default_factory=dict)
    task: Task = Task.TWO_WAY
    languages: tuple[str, str] = ("es", "es")
    translate_from: str | None = None
    """The language that the file is in, if its pairs are to be machine-translated."""
    balance: int | None = Field(None, gt=0)
    """Sample at most this many pairs of each label, and as many of one as of another."""
    sample: int | None = Field(None, gt=0)
    seed: int = 0
    notes: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    """Other datasets, of which this is the union."""


@dataclass(frozen=True)
class Dataset:
    name: str
    title: str
    task: Task
    languages: tuple[str, str]
    notes: tuple[str, ...]
    is_stand_in: bool
    parts: tuple[str, ...]
    """The names of the single datasets in it."""


def dataset_config(workspace: Workspace, name: str) -> DatasetConfig:
    """A dataset's file, with the path that `params.yaml` gives it."""
    values = workspace.config("dataset", name)
    if path := workspace.params.paths.get(name):
        values = values | {"path": path}
    return DatasetConfig.parse(values, workspace.config_path("dataset", name))


def resolve_dataset(workspace: Workspace, name: str) -> Dataset:
    """What this profile uses for `name`: that dataset, or its stand-in under its own name."""
    if UNION in name:
        return _union([resolve_dataset(workspace, part) for part in name.split(UNION)])
    params = workspace.params
    if name in params.stand_ins and not params.paths.get(name):
        return replace(_dataset(workspace, params.stand_ins[name]), is_stand_in=True)
    return _dataset(workspace, name)


def _dataset(workspace: Workspace, name: str) -> Dataset:
    config = dataset_config(workspace, name)
    if config.parts:
        return _union([resolve_dataset(workspace, part) for part in config.parts])
    notes = config.notes
    if config.translate_from:
        translator = workspace.config("translator", workspace.params.translator)
        notes += (f"Translated by {translator.get('title', workspace.params.translator)}.",)
    return Dataset(name, config.title or name, config.task, config.languages, notes, False, (name,))


def _union(datasets: list[Dataset]) -> Dataset:
    name = UNION.join(dataset.name for dataset in datasets)
    if len({(dataset.task, dataset.languages) for dataset in datasets}) > 1:
        raise XentailError(f"the parts of {name} differ in their task or their languages")
    return replace(
        datasets[0],
        name=name,
        title=f" {UNION} ".join(dataset.title for dataset in datasets),
        notes=tuple(dict.fromkeys(note for dataset in datasets for note in dataset.notes)),
        is_stand_in=any(dataset.is_stand_in for dataset in datasets),
        parts=tuple(part for dataset in datasets for part in dataset.parts),
    )


def dataset_files(workspace: Workspace, name: str) -> list[Path]:
    path = dataset_config(workspace, name).path
    if not path:
        raise XentailError(
            f"the dataset {name} can't be downloaded; set `paths.{name}` in "
            f"{workspace.params_path} to your copy"
        )
    return [workspace.file(file) for file in ([path] if isinstance(path, str) else path)]


def read_dataset(workspace: Workspace, name: str) -> list[Pair]:
    """All of a single dataset's pairs, untranslated, with labels for its task."""
    from xentail.pairs.reading import Columns, read_pairs
    from xentail.resources.benchmarks import read_clte_subset, read_xnli

    config, files = dataset_config(workspace, name), dataset_files(workspace, name)
    if config.format == "clte-subset":
        pairs = read_clte_subset(*files)
    elif config.format == "xnli":
        pairs = read_xnli(files, config.languages)
    else:
        columns = Columns(**{str(key): column for key, column in config.columns.items()})
        pairs = [pair for file in files for pair in read_pairs(file, columns)]
    if not pairs:
        raise XentailError(f"{files[0]} has no pairs")
    return [_for_task(pair, config.task, files[0]) for pair in pairs]


def _for_task(pair: Pair, task: Task, file: Path) -> Pair:
    if not (pair.t1.strip() and pair.t2.strip()):
        raise XentailError(f"{file}: pair {pair.id} has an empty text")
    if pair.label is None:
        raise XentailError(f"{file}: pair {pair.id} has no label")
    label = pair.label.two_way() if task is Task.TWO_WAY else pair.label
    if label not in task.labels:
        raise XentailError(
            f"{file}: pair {pair.id} has the two-way label {label}, but the dataset is {task}"
        )
    return replace(pair, label=label)


def sampled(pairs: list[Pair], config: DatasetConfig) -> list[Pair]:
    """The seeded sample that a dataset asks for, in the file's order."""
    generator = random.Random(config.seed)
    rows = list(range(len(pairs)))
    if config.balance:
        groups = [[row for row in rows if pairs[row].label == it] for it in config.task.labels]
        size = min(config.balance, *map(len, groups))
        if size == 0:
            raise XentailError(f"{config.path} can't be balanced: one of its labels has no pairs")
        rows = [row for group in groups for row in generator.sample(group, size)]
    if config.sample:
        rows = generator.sample(rows, min(config.sample, len(rows)))
    return [pairs[row] for row in sorted(rows)]
