"""Scoring an experiment's cells, and saving a model."""

from collections.abc import Mapping, Sequence
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from xentail.errors import XentailError
from xentail.features.base import UNANSWERED
from xentail.io.components import TARGET, import_target
from xentail.io.files import atomic_directory, value_digest, write_json, write_text
from xentail.io.fingerprint import fingerprint
from xentail.io.parallel import executor
from xentail.io.progress import track
from xentail.lab.data.analyses import stored_context
from xentail.lab.data.feature_configs import feature_config
from xentail.lab.data.features import FeatureTable, load_features
from xentail.lab.data.sources import given_predictions
from xentail.lab.training.experiments import (
    FINE_TUNED,
    Cell,
    Protocol,
    classifier_config,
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
from xentail.neural.checkpoint import pinned

PREDICTIONS = "predictions.json"
MAJORITY = {TARGET: "sklearn.dummy.DummyClassifier", "strategy": "most_frequent"}


class Trainer:
    """Measures cells in a workspace. It reads each feature table once."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._features: dict[tuple[str, str, str], FeatureTable] = {}

    def table(self, experiment: str, cells: Sequence[Cell], workers: int | None = 1) -> Table:
        """An experiment's table of these cells. `workers=None` uses every core."""
        # Loaded here, so that the workers don't each do it.
        for cell in cells:
            config = classifier_config(self.workspace, cell.classifier, cell.seed)
            self._train_and_scored(cell, config, {})
            # One fine-tuning takes every core, or the GPU.
            workers = 1 if config.get(TARGET) == FINE_TUNED else workers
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
        config = dict(classifier or classifier_config(workspace, cell.classifier, cell.seed))
        scoring = protocol or read_protocol(workspace, cell.protocol)
        train, scored = self._train_and_scored(cell, config, changes)
        with chdir(workspace.root):
            run = _Run(workspace, cell, config, scoring, train, scored)
            signature = value_digest([run.signature, changes])
            try:
                entry = cache.cached(workspace, signature, run.store)
            except (XentailError, ValueError, TypeError) as error:
                # scikit-learn refuses parameters and data with the last two.
                system = " with ".join(filter(None, [cell.classifier, cell.features]))
                raise XentailError(f"{system or cell.system} on {cell.dataset}: {error}") from error
        features = feature_config(workspace, cell.features) if cell.features else None
        return Result(
            cell=cell,
            signature=signature[:SIGNATURE_LENGTH],
            classifier=config,
            protocol=scoring,
            task=run.task,
            train=_describe(train),
            scored=_describe(scored),
            predictions=Predictions.model_validate_json((entry / PREDICTIONS).read_bytes()),
            feature_settings=features.changed(changes).described() if features else {},
            feature_changes=changes,
            models=run.models,
            code=fingerprint(__name__),
        )

    def _train_and_scored(
        self, cell: Cell, classifier: Mapping[str, Any], changes: Mapping[str, Any]
    ) -> tuple[FeatureTable, FeatureTable]:
        def load(dataset: str, features: str) -> FeatureTable:
            if (key := (dataset, features, repr(changes))) not in self._features:
                self._features[key] = load_features(self.workspace, dataset, features, changes)
            return self._features[key]

        scored = load(cell.test or cell.dataset, cell.features)
        is_read = reads_training_features(cell, classifier)
        return load(cell.dataset, cell.features if is_read else ""), scored


@dataclass
class _Run:
    """A cell with its settings and its data, and the system that those make."""

    workspace: Workspace
    cell: Cell
    classifier: dict[str, Any]
    protocol: Protocol
    train: FeatureTable
    scored: FeatureTable

    def __post_init__(self) -> None:
        workspace, cell, config, train = self.workspace, self.cell, self.classifier, self.train
        self.task = train.dataset.task.shared_with(self.scored.dataset.task)
        self.models = tuple(dict.fromkeys(train.models + self.scored.models))
        if config.get(TARGET) == FINE_TUNED:
            self.models = (pinned(str(config.get("model"))),)
        file, name = cell.predictions, cell.test or cell.dataset
        self.given = given_predictions(workspace, name, file, cell.labels) if file else []
        # A search gives a tie to the first of its grid, so the order of keys counts.
        settings = [config, repr(config.get("search")), cell.seed, self.models]
        # Of all that the system learns from, whatever it is then scored on.
        self.fit_signature = cache.signature(
            workspace,
            settings=[*settings, train.signature, train.dataset.task],
            files=workspace.files_named_in(config),
            code=[__name__, *targets_in(config)],
        )
        names = [cell.dataset, cell.test, cell.features, cell.classifier, cell.predictions]
        scoring = [cell.protocol, self.protocol.model_dump(), self.scored.signature, self.task]
        self.signature = value_digest(
            [self.fit_signature, names, scoring, self.given, cell.baseline]
        )

    def store(self, folder: Path) -> None:
        """Train and predict. Only now is scikit-learn imported."""
        from xentail.lab.training import protocols
        from xentail.models.classifiers import build_classifier
        from xentail.models.systems import FeatureClassifier, GivenLabels, System

        cell, config, train, scored = self.cell, self.classifier, self.train, self.scored
        task, has_test_set = train.dataset.task, self.protocol.kind == "test"
        folds = protocols.folds_of(self.protocol, train.pairs, len(scored.pairs), cell.seed)
        system: System
        if self.given:
            system = GivenLabels(self.given)
        elif config == MAJORITY and not has_test_set:
            system = GivenLabels([protocols.commonest_label(train.pairs, folds)] * len(train.pairs))
        elif config.get(TARGET) == FINE_TUNED:
            kept = self.workspace.models / "finetuned" / self.fit_signature[:SIGNATURE_LENGTH]
            place = kept.relative_to(self.workspace.root) if has_test_set else None
            # By name, so that no other system's results depend on its code.
            system = import_target(FINE_TUNED)(config, task, cell.seed, place)
        else:
            values = train.values
            if values.columns.empty:
                values = values.reindex(columns=scored.values.columns, fill_value=0.0)
            system = FeatureClassifier(
                build_classifier(config, task, cell.seed), values, scored.values
            )
        made = protocols.predict(
            system, folds, self.task, train.pairs, scored.pairs, importances=not cell.baseline
        )
        made.unlabelled = int(scored.values.filter(like=UNANSWERED).to_numpy()[made.rows].sum())
        write_text(folder / PREDICTIONS, made.model_dump_json())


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
    from xentail.models.classifiers import build_classifier
    from xentail.models.training import save_model

    model = read_model(workspace, name)
    table = load_features(workspace, model.dataset, model.features)
    context = stored_context(workspace, table.dataset.parts[0])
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
