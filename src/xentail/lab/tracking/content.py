"""What a result's MLflow run holds: flat parameters, metrics, tags and files."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from xentail.lab.report.csv_files import predictions_csv
from xentail.lab.report.markup import render
from xentail.lab.report.rows import Row
from xentail.lab.training.results import Data, Result, flattened
from xentail.pairs.types import Pair


@dataclass(frozen=True)
class Content:
    """All that one MLflow run shows, but its name."""

    params: Mapping[str, object] = field(default_factory=dict)
    metrics: Mapping[str, float] = field(default_factory=dict)
    tags: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)
    """Text, by file name."""
    datasets: Mapping[str, Data] = field(default_factory=dict)
    """By what each was used for."""
    losses: Sequence[tuple[int, float]] = ()
    failed: bool = False


def result_content(result: Result, pairs: Sequence[Pair]) -> Content:
    """A result's run. `pairs` are those of the scored dataset, if their texts are to be logged."""
    cell, predictions, scores = result.cell, result.predictions, result.scores
    by_class = {label: own._asdict() for label, own in scores.by_class().items()}
    # A column of metrics has no room to say that a figure was published for other data.
    published = "published_for_other_data" if result.stand_in else "published"
    others = {published: cell.published, "unlabelled": predictions.unlabelled or None}
    confusion = {"labels": scores.labels, "gold_by_predicted": scores.confusion.tolist()}
    chosen = predictions.chosen
    return Content(
        params={
            "system": cell.system,
            "dataset": result.train.name,
            "test": result.scored.name,
            "features": cell.features,
            "classifier": cell.classifier,
            "protocol": cell.protocol,
            "seed": cell.seed,
            "task": result.task.value,
            **result.settings,
            **{
                f"chosen.{name}": " ".join(str(fold[name]) for fold in chosen)
                for name in next(iter(chosen), ())
            },
        },
        metrics={
            **scores.metrics(),
            "n": result.size,
            **flattened(by_class),
            **{name: value for name, value in others.items() if value is not None},
        },
        tags={
            "signature": result.signature,
            "models": " ".join(result.models),
            "code": result.code,
            **result.hashes,
        },
        files={
            "predictions.csv": predictions_csv(predictions, pairs),
            "confusion.html": render("confusion.html", row=Row([result])),
            "confusion.json": json.dumps(confusion),
        },
        datasets={"train": result.train, "test": result.scored},
        losses=predictions.losses,
    )
