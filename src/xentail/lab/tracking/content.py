"""What a result's MLflow run holds: its name, flat parameters, metrics and files."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from xentail.lab.report.csv_files import predictions_csv
from xentail.lab.report.markup import confusion_page
from xentail.lab.training.results import (
    Data,
    Result,
)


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


def result_content(result: Result) -> Content:
    published = result.cell.published
    by_class = {
        f"{label}.{name}": value
        for label, scores in result.scores.by_class().items()
        for name, value in scores._asdict().items()
    }
    # A column of metrics has no room to say that a figure was published for other data.
    published_name = "published_for_other_data" if result.stand_in else "published"
    return Content(
        name=run_name(result),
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
        },
        files={
            "predictions.csv": predictions_csv(result.predictions),
            "confusion.html": confusion_page(result),
            "confusion.json": json.dumps(
                {
                    "labels": result.scores.labels,
                    "gold_by_predicted": result.scores.confusion.tolist(),
                }
            ),
        },
        datasets={"train": result.train, "test": result.scored},
    )


def run_name(result: Result) -> str:
    scored = f"→ {result.scored.name}" if result.cell.test else f"({result.protocol.describe()})"
    seed = f" · seed {result.cell.seed}" if result.cell.seed else ""
    return f"{result.cell.classifier} · {result.label} · {result.train.name} {scored}{seed}"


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
        "chosen": {name: " ".join(str(fold[name]) for fold in chosen) for name in chosen[0]},
    }
    return dict([*_flattened(settings), *_flattened(details)])


def _flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", str(value)
