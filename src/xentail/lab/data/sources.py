"""The datasets that `conf/dataset/` describes, their stand-ins, and their pairs as published."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from xentail.errors import XentailError
from xentail.io.settings import Settings
from xentail.lab.workspace.cache import require
from xentail.lab.workspace.layout import Workspace, remembered
from xentail.pairs.source import note_once
from xentail.pairs.types import Pair, Task

UNION = "+"
UNKNOWN_LANGUAGE = "und"
TEXTS_TO_DETECT = 200
SHARE_OF_A_RIVAL_LANGUAGE = 0.2
"""Close languages, such as Indonesian and Malay, each win many texts of either."""

LabelSetting = str | tuple[str, ...] | dict[Any, str] | None
"""What a file's own labels stand for: a map, or the names of the integers 0, 1, 2."""


class DatasetConfig(Settings, frozen=True):
    """A file of `conf/dataset/`."""

    title: str | None = None
    path: str | tuple[str, ...] | None = None
    t2_path: str | None = None
    """A translation of `path` with the same ids, from which T2 is taken."""
    format: Literal["pairs", "clte-subset", "xnli"] = "pairs"
    columns: dict[Literal["t1", "t2", "label", "id"], str] = Field(default_factory=dict)
    labels: LabelSetting = None
    encoding: str | None = None
    task: Task = Task.TWO_WAY
    languages: tuple[str, str] = (UNKNOWN_LANGUAGE, UNKNOWN_LANGUAGE)
    """Of T1 and T2. `dataset_config` detects them where the file names none."""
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
    """What a profile really uses for a dataset's name."""

    name: str
    title: str
    task: Task
    languages: tuple[str, str]
    notes: tuple[str, ...]
    is_stand_in: bool
    parts: tuple[str, ...]
    """The names of the single datasets in it."""
    config_names: tuple[str, ...]
    """The files of `conf/dataset/` that it was put together from."""


@remembered
def dataset_config(workspace: Workspace, name: str) -> DatasetConfig:
    """A dataset's file, with the path that `params.yaml` gives it."""
    values, source = workspace.config("dataset", name), workspace.config_path("dataset", name)
    if path := workspace.params.paths.get(name):
        values |= {"path": path}
    config = DatasetConfig.parse(values, source)
    if "languages" in values or config.parts or not config.path:
        return config
    return config.model_copy(update={"languages": _unstated_languages(workspace, config, source)})


def _unstated_languages(
    workspace: Workspace, config: DatasetConfig, source: Path
) -> tuple[str, str]:
    if config.format == "xnli":
        raise XentailError(f"{source}: XNLI has many languages; add, say, `languages: [es, es]`")
    # The workspaces of earlier releases leave these two kinds unstated, and may not have the files.
    if config.translate_from:
        code = next(
            own for own in workspace.params.corpus.languages if own != config.translate_from
        )
        note_once(f"{source} has no `languages`; it is translated into the corpus's, {code}")
        return code, code
    if str(config.path).startswith("inferes/"):
        return "es", "es"
    for path in (files := _files(workspace, config)):
        require(workspace, path)
    first, second = detected_languages(_read_all(config, files))
    note_once(
        f"{source} has no `languages`. T1 is detected as {first} and T2 as {second}; to confirm or "
        f'change that, add `languages: ["{first}", "{second}"]`'
    )
    return first, second


def detected_languages(pairs: list[Pair]) -> tuple[str, str]:
    """The languages of T1 and T2, by a vote of texts from all over the dataset."""
    from xentail.text.detection import detect_language

    def votes(texts: list[str]) -> Counter[str]:
        guesses = map(detect_language, texts[:: 1 + len(texts) // TEXTS_TO_DETECT])
        return Counter(guess.code for guess in guesses if guess) or Counter([UNKNOWN_LANGUAGE])

    sides = votes([pair.t1 for pair in pairs]), votes([pair.t2 for pair in pairs])
    first, second, both = (own.most_common(1)[0][0] for own in (*sides, sides[0] + sides[1]))
    is_one = all(side[both] >= SHARE_OF_A_RIVAL_LANGUAGE * side.total() for side in sides)
    return (both, both) if is_one else (first, second)


@remembered
def resolve_dataset(workspace: Workspace, name: str, within: tuple[str, ...] = ()) -> Dataset:
    """The dataset of this name, or its stand-in under its own name. `a+b` is a union."""
    if UNION in name:
        return _union([resolve_dataset(workspace, part, within) for part in name.split(UNION)])
    params = workspace.params
    if name in params.stand_ins and not params.paths.get(name):
        return replace(_dataset(workspace, params.stand_ins[name], within), is_stand_in=True)
    return _dataset(workspace, name, within)


def _dataset(workspace: Workspace, name: str, within: tuple[str, ...]) -> Dataset:
    if name in within:
        raise XentailError(f"the dataset {name} is a part of itself")
    config = dataset_config(workspace, name)
    if config.parts:
        union = _union([resolve_dataset(workspace, part, (*within, name)) for part in config.parts])
        return replace(union, config_names=(name, *union.config_names))
    notes = config.notes
    if config.translate_from:
        translator = workspace.config("translator", workspace.params.translator)
        notes += (f"Translated by {translator.get('title', workspace.params.translator)}.",)
    title = config.title or name
    return Dataset(name, title, config.task, config.languages, notes, False, (name,), (name,))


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
        config_names=tuple(config for dataset in datasets for config in dataset.config_names),
    )


def dataset_files(workspace: Workspace, name: str) -> list[Path]:
    """The files of a single dataset."""
    config = dataset_config(workspace, name)
    if not config.path:
        raise XentailError(
            f"the dataset {name} can't be downloaded; set `paths.{name}` in "
            f"{workspace.params_path} to your copy"
        )
    return _files(workspace, config)


def _files(workspace: Workspace, config: DatasetConfig) -> list[Path]:
    names = [config.path] if isinstance(config.path, str) else config.path or ()
    return [workspace.file(name) for name in (*names, config.t2_path) if name]


def read_dataset(workspace: Workspace, name: str) -> list[Pair]:
    """All of a single dataset's pairs, untranslated, with the labels of its task.

    Where the dataset names its labels, a pair with -1 has none. Otherwise every pair must have one.
    """
    return _read_all(dataset_config(workspace, name), dataset_files(workspace, name))


def _read_all(config: DatasetConfig, files: list[Path]) -> list[Pair]:
    if config.t2_path:
        return _crossed(_read(config, files[:-1]), _read(config, files[-1:]), files[-1])
    return _read(config, files)


def _crossed(pairs: list[Pair], translations: list[Pair], file: Path) -> list[Pair]:
    """Each pair with its translation's T2, unless the two have different labels."""
    if [pair.id for pair in pairs] != [pair.id for pair in translations]:
        by_id = {pair.id: pair for pair in translations}
        if len(by_id) < len(translations):
            raise XentailError(
                f"{file} repeats an id, so it needs the very ids of `path`, in order"
            )
        if missing := [pair.id for pair in pairs if pair.id not in by_id]:
            raise XentailError(f"{file} has no pair {missing[0]}; it needs every id of `path`")
        translations = [by_id[pair.id] for pair in pairs]
    matched = zip(pairs, translations, strict=True)
    agreed = [replace(pair, t2=other.t2) for pair, other in matched if pair.label == other.label]
    if len(agreed) < len(pairs):
        note_once(f"{file}: left out {len(pairs) - len(agreed):,} pairs that have another label")
    return agreed


def _read(config: DatasetConfig, files: list[Path]) -> list[Pair]:
    from xentail.pairs.benchmarks import read_clte_subset, read_xnli
    from xentail.pairs.reading import Columns, read_pairs

    if config.format == "clte-subset":
        pairs = read_clte_subset(*files)
    elif config.format == "xnli":
        pairs = read_xnli(files, config.languages, config.task)
    else:
        columns = Columns(**{str(key): column for key, column in config.columns.items()})
        options = config.model_dump(include={"labels", "task", "encoding"})
        parts = (read_pairs(file, columns, other_columns=True, **options) for file in files)
        pairs = [pair for part in parts for pair in part]
    if not pairs:
        raise XentailError(f"{files[0]} has no pairs")
    return [_checked(pair, config, files[0]) for pair in pairs]


def _checked(pair: Pair, config: DatasetConfig, file: Path) -> Pair:
    if not (pair.t1.strip() and pair.t2.strip()):
        raise XentailError(f"{file}: pair {pair.id} has an empty text")
    if pair.label is None and config.labels is None:
        raise XentailError(f"{file}: pair {pair.id} has no label")
    return pair if pair.label is None else replace(pair, label=config.task.fold(pair.label))


def sampled(pairs: list[Pair], config: DatasetConfig) -> list[Pair]:
    """The seeded sample of labelled pairs that a dataset asks for, in the file's order."""
    return [pairs[row] for row in _sampled_rows(pairs, config)]


def _sampled_rows(pairs: list[Pair], config: DatasetConfig) -> list[int]:
    generator = random.Random(config.seed)
    rows = [row for row, pair in enumerate(pairs) if pair.label is not None]
    if not rows:
        raise XentailError(f"{config.path}: no pair has a label")
    if len(rows) < len(pairs):
        note_once(f"{config.path}: left out {len(pairs) - len(rows):,} pairs that have no label")
    if config.balance:
        labels = config.task.labels
        groups = [[row for row in rows if pairs[row].label == label] for label in labels]
        size = min(config.balance, *map(len, groups))
        if size == 0:
            raise XentailError(f"{config.path} can't be balanced: one of its labels has no pairs")
        rows = [row for group in groups for row in generator.sample(group, size)]
    if config.sample:
        rows = generator.sample(rows, min(config.sample, len(rows)))
    return sorted(rows)


def given_predictions(workspace: Workspace, name: str, file: str, labels: str) -> list[str]:
    """What a file predicts for each pair of a dataset: it may cover the sample, or every pair."""
    from xentail.pairs.predictions import read_predictions

    whole: list[Pair] = []
    rows: list[int] = []
    for part in resolve_dataset(workspace, name).parts:
        config, pairs = dataset_config(workspace, part), read_dataset(workspace, part)
        rows += [len(whole) + row for row in _sampled_rows(pairs, config)]
        whole += pairs
    read = partial(read_predictions, workspace.file(file), labels=labels or config.labels)
    if len(rows) < len(whole):
        with suppress(XentailError):
            return [str(label or "") for label in read([whole[row] for row in rows])]
    predicted = read(whole)
    return [str(predicted[row] or "") for row in rows]
