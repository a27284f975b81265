"""What a result's MLflow run holds: its name, flat parameters, metrics and files."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from xentail.lab.experiments.comparison import Scored
from xentail.lab.experiments.csv_files import predictions_csv
from xentail.lab.experiments.page import confusion_page
from xentail.lab.experiments.results import Data, Result


@dataclass(frozen=True)
class Content:
    name: str
    params: Mapping[str, str] = field(default_factory=dict)
    metrics: Mapping[str, float] = field(default_factory=dict)
    tags: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)
    """Text, by file name."""
    datasets: Mapping[str, Data] = field(default_factory=dict)
    """By what each was used for."""
    failed: bool = False


def result_content(row: Scored) -> Content:
    result, published = row.result, row.entry.published
    by_class = {
        f"{label}.{name}": value
        for label, scores in row.scores.by_class().items()
        for name, value in scores._asdict().items()
    }
    # A column of metrics has no room to say that a figure was published for other data.
    published_name = "published_for_other_data" if row.stand_in else "published"
    return Content(
        name=run_name(row),
        params={"system": row.entry.system, **_parameters(result)},
        metrics={
            **row.scores.metrics(),
            "n": row.size,
            **by_class,
            **({} if published is None else {published_name: published}),
        },
        tags={
            "signature": result.signature,
            "train_sha256": result.train.digest,
            "test_sha256": result.scored.digest,
            "train_features": result.train.features_signature,
            "test_features": result.scored.features_signature,
        },
        files={
            "predictions.csv": predictions_csv(result.predictions),
            "confusion.html": confusion_page(row),
            "confusion.json": json.dumps(
                {"labels": row.scores.labels, "gold_by_predicted": row.scores.confusion.tolist()}
            ),
        },
        datasets={"train": result.train, "test": result.scored},
    )


def run_name(row: Scored) -> str:
    result = row.result
    scored = f"→ {result.scored.name}" if result.cell.test else f"({result.protocol.describe()})"
    seed = f" · seed {result.cell.seed}" if result.cell.seed else ""
    return f"{result.cell.classifier} · {row.label} · {result.train.name} {scored}{seed}"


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
        "classifier": result.classifier,
        "protocol": result.protocol.model_dump(),
        "chosen": {name: " ".join(str(fold[name]) for fold in chosen) for name in chosen[0]},
    }
    return dict([*_flattened(settings), *_flattened(details)])


def _flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", str(value)
