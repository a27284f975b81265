"""What a result's MLflow run holds: flat parameters, metrics, tags and files."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from xentail.io.files import file_digest, value_digest
from xentail.lab.data.analyses import PAIRS
from xentail.lab.data.sources import UNION
from xentail.lab.report.csv_files import predictions_csv
from xentail.lab.report.markup import render
from xentail.lab.report.rows import Row
from xentail.lab.training.results import Data, Result
from xentail.lab.workspace.layout import Workspace


@dataclass(frozen=True)
class Content:
    """All that one MLflow run shows."""

    name: str
    params: Mapping[str, str] = field(default_factory=dict)
    metrics: Mapping[str, float] = field(default_factory=dict)
    tags: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)
    """Text, by file name."""
    datasets: Mapping[str, Data] = field(default_factory=dict)
    """By what each was used for."""
    failed: bool = False


class Texts:
    """Finds the texts of scored datasets in a workspace. It never downloads or translates."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._found: dict[str, list[tuple[str, str]]] = {}

    def of(self, profile: str, data: Data) -> list[tuple[str, str]]:
        """Each pair's T1 and T2; none unless the pairs at hand have the scored ones' hash."""
        if data.digest not in self._found:
            files = self._files(profile, data)
            rows = (row for file in files for row in pq.ParquetFile(file).read().to_pylist())
            self._found[data.digest] = [(row["t1"], row["t2"]) for row in rows]
        return self._found[data.digest]

    def _files(self, profile: str, data: Data) -> list[Path]:
        workspace = Workspace(self.root, profile)
        published = [workspace.dataset(part) / PAIRS for part in data.name.split(UNION)]
        # A dataset that only a sweep has used is in the cache alone.
        cached = ([file] for file in self.root.glob(f".xentail/cache/[!.]*/{PAIRS}"))
        for files in chain([published], cached):
            at_hand = all(file.is_file() for file in files)
            if at_hand and value_digest(list(map(file_digest, files))) == data.digest:
                return files
        return []


def result_content(name: str, result: Result, texts: Sequence[tuple[str, str]]) -> Content:
    """A result's run. `texts` are those of the scored dataset, if they are at hand."""
    published = result.cell.published
    by_class = {
        f"{label}.{name}": value
        for label, scores in result.scores.by_class().items()
        for name, value in scores._asdict().items()
    }
    # A column of metrics has no room to say that a figure was published for other data.
    published_name = "published_for_other_data" if result.stand_in else "published"
    return Content(
        name=name,
        params={"system": result.cell.system, **_parameters(result)},
        metrics={
            **result.scores.metrics(),
            "n": result.size,
            **by_class,
            **({} if published is None else {published_name: published}),
        },
        tags={
            "signature": result.signature,
            "train_sha256": result.train.digest,
            "test_sha256": result.scored.digest,
            "train_features": result.train.features_signature,
            "test_features": result.scored.features_signature,
            "models": " ".join(result.models),
            "code": result.code,
        },
        files=dict(_files(result, texts)),
        datasets={"train": result.train, "test": result.scored},
    )


def _files(result: Result, texts: Sequence[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    yield "predictions.csv", predictions_csv(result.predictions, texts)
    yield "confusion.html", render("confusion.html", row=Row([result]))
    counts = result.scores.confusion.tolist()
    yield (
        "confusion.json",
        json.dumps({"labels": result.scores.labels, "gold_by_predicted": counts}),
    )


def _parameters(result: Result) -> dict[str, str]:
    cell, chosen = result.cell, result.predictions.chosen
    settings = {
        "dataset": result.train.name,
        "test": result.scored.name,
        "features": cell.features,
        "classifier": cell.classifier,
        "protocol": cell.protocol,
        "seed": cell.seed,
        "task": result.task.value,
    }
    details = {
        "features": result.feature_changes,
        "classifier": result.classifier,
        "protocol": result.protocol.model_dump(),
        "chosen": {
            name: " ".join(str(fold[name]) for fold in chosen) for name in next(iter(chosen), ())
        },
    }
    return dict([*_flattened(settings), *_flattened(details)])


def _flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", str(value)
