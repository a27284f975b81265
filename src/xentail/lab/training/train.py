"""Fitting classifiers on cached features: to score an experiment's cells, or to save a model."""

from collections.abc import Mapping, Sequence
from contextlib import chdir
from pathlib import Path
from statistics import fmean
from typing import Any

import sklearn

from xentail.errors import XentailError
from xentail.io.files import atomic_directory, write_json, write_text
from xentail.io.fingerprint import fingerprint
from xentail.io.parallel import executor
from xentail.io.progress import track
from xentail.lab.data.analyses import analysed_dataset, stored_context
from xentail.lab.data.feature_configs import feature_config
from xentail.lab.data.features import FeatureTable, load_features, load_without_features
from xentail.lab.training import protocols
from xentail.lab.training.experiments import (
    Cell,
    Protocol,
    experiment_cells,
    read_experiment,
    read_model,
    read_protocol,
    reads_training_features,
)
from xentail.lab.training.results import (
    SIGNATURE_LENGTH,
    Data,
    Predictions,
    Result,
    Table,
    table_file,
)
from xentail.lab.workspace import cache
from xentail.lab.workspace.layout import Workspace, targets_in
from xentail.models.classifiers import build_classifier

PREDICTIONS = "predictions.json"


class Trainer:
    """Measures cells in a workspace. It reads each feature table once."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._features: dict[tuple[str, str, str], FeatureTable] = {}

    def table(self, experiment: str, cells: Sequence[Cell], workers: int | None = 1) -> Table:
        """An experiment's table of these cells. `workers=None` uses every core."""
        # Loaded here, so that the workers don't each do it.
        for cell in cells:
            self._train_and_scored(cell, self._classifier(cell), {})
        with executor(workers, processes=True) as pool:
            results = list(track(pool.map(self.result, cells), experiment, len(cells)))
        heading = read_experiment(self.workspace, experiment).heading()
        profile = self.workspace.profile
        return Table(name=experiment, profile=profile, heading=heading, lines=results)

    def result(
        self,
        cell: Cell,
        classifier: Mapping[str, Any] | None = None,
        protocol: Protocol | None = None,
        feature_changes: Mapping[str, Any] | None = None,
    ) -> Result:
        """Train and score a cell, unless the cache has its predictions.

        Args:
            cell: What to measure.
            classifier: Its settings, if they aren't those of the cell's file.
            protocol: Likewise.
            feature_changes: Settings that differ from the feature set's file.
        """
        workspace, changes = self.workspace, dict(feature_changes or {})
        config = dict(classifier or self._classifier(cell))
        scoring = protocol or read_protocol(workspace, cell.protocol)
        train, scored = self._train_and_scored(cell, config, changes)
        task = train.dataset.task.shared_with(scored.dataset.task)
        models = tuple(dict.fromkeys(train.models + scored.models))
        signature = cache.signature(
            workspace,
            settings={
                "names": [cell.dataset, cell.test, cell.features, cell.classifier, cell.protocol],
                "seed": cell.seed,
                "classifier": config,
                # A search gives a tie to the first of its grid, so the order of keys counts.
                "order": repr(config.get("search")),
                "protocol": scoring.model_dump(),
                "features": [changes, train.signature, scored.signature, models],
                "tasks": [train.dataset.task, task],
                "scikit-learn": sklearn.__version__,
            },
            files=workspace.files_named_in(config),
            code=[protocols.__name__, *targets_in(config)],
        )

        def predict(folder: Path) -> None:
            sets = (protocols.Labelled(table.pairs, table.values) for table in (train, scored))
            try:
                with chdir(workspace.root):
                    unfitted = build_classifier(config, train.dataset.task, cell.seed)
                    predictions = protocols.predict(unfitted, scoring, task, *sets)
            except (XentailError, ValueError, TypeError) as error:
                # scikit-learn refuses parameters and data with the last two.
                raise XentailError(
                    f"{cell.classifier} on {cell.dataset} with {cell.features}: {error}"
                ) from error
            write_text(folder / PREDICTIONS, predictions.model_dump_json())

        entry = cache.cached(workspace, signature, predict)
        return Result(
            cell=cell,
            signature=signature[:SIGNATURE_LENGTH],
            classifier=config,
            protocol=scoring,
            task=task,
            train=_describe(train),
            scored=_describe(scored),
            predictions=Predictions.model_validate_json((entry / PREDICTIONS).read_bytes()),
            feature_changes=changes,
            models=models,
            code=fingerprint(__name__),
        )

    def _classifier(self, cell: Cell) -> dict[str, Any]:
        return self.workspace.config("classifier", cell.classifier, seed=cell.seed)

    def _train_and_scored(
        self, cell: Cell, classifier: Mapping[str, Any], changes: Mapping[str, Any]
    ) -> tuple[FeatureTable, FeatureTable]:
        def load(dataset: str) -> FeatureTable:
            if (key := (dataset, cell.features, repr(changes))) not in self._features:
                self._features[key] = load_features(self.workspace, dataset, cell.features, changes)
            return self._features[key]

        scored = load(cell.test or cell.dataset)
        if reads_training_features(cell, classifier):
            return load(cell.dataset), scored
        return load_without_features(self.workspace, cell.dataset, scored.values.columns), scored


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


def train(workspace: Workspace, experiment: str, metrics: Path) -> None:
    """A `train` stage: write an experiment's table, and its summary for `dvc metrics`."""
    cells = experiment_cells(workspace, experiment)
    table = Trainer(workspace).table(experiment, cells, workers=None)
    path = table_file(workspace, experiment)
    with atomic_directory(path.parent) as folder:
        table.save(folder / path.name)
    write_json(metrics, _summary(table))


def _summary(table: Table) -> dict[str, float]:
    """The same few keys for every table, so that `dvc metrics show` fits a terminal."""
    accuracies = [row.scores.accuracy.value for row in table.systems()]
    balanced = [row.scores.balanced_accuracy.value for row in table.systems()]
    baselines = [row.scores.accuracy.value for row in table.lines if row.cell.baseline]
    summary = {}
    if accuracies:
        summary["best_accuracy"], summary["mean_accuracy"] = max(accuracies), fmean(accuracies)
        summary["best_balanced"] = max(balanced)
    if baselines:
        summary["best_baseline"] = max(baselines)
    return {name: round(value, 4) for name, value in summary.items()}


def save(workspace: Workspace, name: str) -> None:
    """A `save` stage: train a system of `conf/model/`, and keep it as one portable folder."""
    from xentail.models.training import save_model

    model = read_model(workspace, name)
    table = load_features(workspace, model.dataset, model.features)
    first = table.dataset.parts[0]
    context = stored_context(workspace, first, analysed_dataset(workspace, first))
    classifier = workspace.config("classifier", model.classifier, seed=model.seed)
    try:
        with chdir(workspace.root):
            save_model(
                workspace.models / name,
                feature_sets=feature_config(workspace, model.features).build(context),
                classifier=build_classifier(classifier, table.dataset.task, model.seed),
                dataset=table.dataset.name,
                pairs=table.pairs,
                values=table.values,
            )
    except (XentailError, ValueError) as error:
        # scikit-learn refuses parameters and data with the latter.
        raise XentailError(f"{workspace.config_path('model', name)}: {error}") from error
