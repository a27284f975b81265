"""Train: fit and score every cell of an experiment on cached features."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from functools import cache, partial
from pathlib import Path
from statistics import fmean
from typing import Any

import sklearn

from xentail.errors import XentailError
from xentail.io.files import atomic_directory, file_digest, write_json
from xentail.io.progress import track
from xentail.lab.experiments import protocols
from xentail.lab.experiments.design import Cell, Entry, Protocol
from xentail.lab.experiments.results import Data, Line, Result, Table, signature_of
from xentail.lab.experiments.scores import score_result
from xentail.lab.stages.cells import (
    experiment_rows,
    metrics_file,
    read_experiment,
    read_protocol,
    table_file,
)
from xentail.lab.stages.running import in_processes
from xentail.lab.workspace.components import import_target
from xentail.lab.workspace.features import FeatureTable, load_features
from xentail.lab.workspace.layout import Workspace
from xentail.models import classifiers, composition, folds, search, svm_grid
from xentail.pairs.types import Task


def train(workspace: Workspace, experiment: str) -> None:
    rows = experiment_rows(workspace, experiment)
    lines = in_processes(partial(_line, workspace.root, workspace.profile), rows)
    table = bench_of(workspace.root, workspace.profile).table(experiment, lines, len(rows))
    path = table_file(workspace, experiment)
    with atomic_directory(path.parent) as folder:
        table.save(folder / path.name)
    write_json(metrics_file(workspace, experiment), _summary(table))


class Bench:
    """Runs cells in a workspace, reading each feature table once."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._features = cache(partial(load_features, workspace))

    def table(self, experiment: str, lines: Iterable[Line], total: int) -> Table:
        return Table(
            name=experiment,
            profile=self.workspace.profile,
            heading=read_experiment(self.workspace, experiment).heading(),
            lines=list(track(lines, experiment, total)),
        )

    def line(self, row: tuple[Entry, Cell], protocol: Protocol | None = None) -> Line:
        """A cell as its files configure it. One that another table has run is not run again."""
        entry, cell = row
        classifier = self.workspace.config("classifier", cell.classifier)
        scoring = protocol or read_protocol(self.workspace, cell.protocol)
        return Line(entry=entry, result=self.run(cell, classifier, scoring, reuse=True))

    def classifier(
        self, config: Mapping[str, Any], task: Task, seed: int
    ) -> classifiers.Classifier:
        if classifiers.TARGET in config:
            # The estimator may be in a module of the user's, at the workspace's root.
            import_target(self.workspace, str(config[classifiers.TARGET]))
        return classifiers.build_classifier(config, task, seed)

    def run(
        self, cell: Cell, config: Mapping[str, Any], protocol: Protocol, *, reuse: bool = False
    ) -> Result:
        train = self._features(cell.dataset, cell.features)
        scored = self._features(cell.test or cell.dataset, cell.features)
        four_way = train.dataset.task == scored.dataset.task == Task.FOUR_WAY
        task = Task.FOUR_WAY if four_way else Task.TWO_WAY
        try:
            classifier = self.classifier(config, train.dataset.task, cell.seed)
            signature = signature_of(
                asdict(cell),
                config,
                protocol.model_dump(),
                [(table.signature, table.data_digest) for table in (train, scored)],
                _code_digests(inspect.getfile(type(classifier.estimator))),
            )
            kept = self.workspace.root / ".xentail" / "results" / f"{signature}.json"
            if reuse and kept.is_file():
                predictions = Result.load(kept).predictions
            else:
                sets = (protocols.Labelled(table.pairs, table.values) for table in (train, scored))
                predictions = protocols.predict(classifier, protocol, task, *sets)
        except (XentailError, ValueError, TypeError) as error:
            # scikit-learn refuses parameters and data with the last two.
            raise XentailError(
                f"{cell.classifier} on {cell.dataset} with {cell.features}: {error}"
            ) from error
        result = Result(
            cell=cell,
            signature=signature,
            classifier=dict(config),
            protocol=protocol,
            task=task,
            train=_describe(train),
            scored=_describe(scored),
            predictions=predictions,
        )
        if reuse and not kept.is_file():
            result.save(kept)
        return result


@cache
def bench_of(root: Path, profile: str) -> Bench:
    """One for each process, so that a worker reads each feature table once."""
    return Bench(Workspace(root, profile))


def _line(root: Path, profile: str, row: tuple[Entry, Cell]) -> Line:
    return bench_of(root, profile).line(row)


@cache
def _code_digests(estimator_file: str) -> list[str]:
    modules = (protocols, classifiers, composition, folds, search, svm_grid)
    files = [*map(inspect.getfile, modules), estimator_file]
    return [sklearn.__version__, *(file_digest(Path(file)) for file in files)]


def _describe(table: FeatureTable) -> Data:
    return Data(
        name=table.dataset.name,
        title=table.dataset.title,
        stand_in=table.dataset.is_stand_in,
        notes=table.dataset.notes,
        size=len(table.pairs),
        digest=table.data_digest,
        features_signature=table.signature,
    )


def _summary(table: Table) -> dict[str, float]:
    """The same few keys for every table, so that `dvc metrics show` fits a terminal."""
    systems = [score_result(line.result) for line in table.systems()]
    baselines = [score_result(line.result) for line in table.lines if line.entry.baseline]
    figures: dict[str, tuple[Callable[[list[float]], float], list[float]]] = {
        "best_accuracy": (max, [scores.accuracy.value for scores in systems]),
        "mean_accuracy": (fmean, [scores.accuracy.value for scores in systems]),
        "best_balanced": (max, [scores.balanced_accuracy.value for scores in systems]),
        "best_baseline": (max, [scores.accuracy.value for scores in baselines]),
    }
    return {name: round(of(values), 4) for name, (of, values) in figures.items() if values}
