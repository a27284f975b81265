"""What an experiment's file says: which systems are trained on what, and how they are scored."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from itertools import product
from pathlib import PurePath
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from xentail.errors import XentailError, unknown
from xentail.io.components import TARGET
from xentail.io.settings import Settings
from xentail.lab.data.feature_configs import feature_config
from xentail.lab.data.sources import LabelSetting, resolve_dataset
from xentail.lab.workspace.layout import Workspace, remembered
from xentail.pairs.labels import label_map
from xentail.pairs.types import Label

FINE_TUNED = "xentail.models.finetuning.FineTuned"
THRESHOLD = "xentail.models.estimators.Threshold"

Fraction = Annotated[float, Field(ge=0, le=1)]
Seed = Annotated[int, Field(ge=0, lt=2**32)]


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Names = Annotated[tuple[str, ...], BeforeValidator(_listed), Field(min_length=1)]
Seeds = Annotated[tuple[Seed, ...], BeforeValidator(_listed), Field(min_length=1)]


@dataclass(frozen=True)
class Cell:
    """One accuracy to measure: the names of its configuration files, and how a table shows it."""

    dataset: str
    test: str | None
    features: str
    """Empty for a fine-tuned model, which reads the texts, and for a file of predictions."""
    classifier: str
    """Empty for a file of predictions."""
    protocol: str
    seed: int = 0
    system: str = ""
    """Its name in `results.csv`."""
    label: str = ""
    """Its printed name, if that is another."""
    baseline: bool = False
    published: float | None = None
    corpus_share: float | None = None
    """Its place on the learning curve: the share of the parallel corpus behind its tables."""
    as_published: tuple[tuple[str, str], ...] = ()
    """The headings and texts that stand before its published figure in the paper's table."""
    predictions: str = ""
    """A file of predictions that were made elsewhere."""
    labels: str = ""
    """What that file's labels stand for, as `--labels` would say it."""


class Protocol(Settings, frozen=True):
    """A file of `conf/protocol/`."""

    kind: Literal["test", "folds", "split"]
    folds: int = Field(10, ge=2)
    grouped: bool = False
    """Whether pairs that share a sentence stay in one fold."""
    train_share: float = Field(0.7, gt=0, lt=1)

    def describe(self) -> str:
        if self.kind == "folds":
            return f"{self.folds} {'grouped folds' if self.grouped else 'folds'}"
        return "test set" if self.kind == "test" else f"{self.train_share:.0%} split"


class Baseline(Settings, frozen=True):
    """A file of `conf/baseline/`."""

    label: str
    features: str
    classifier: str
    beside: Names = ("*",)
    """Patterns of the scored datasets that it is shown with."""
    one_language: bool = False
    """Whether it is shown only where T1 and T2 are in one language."""

    def applies_to(self, workspace: Workspace, name: str) -> bool:
        dataset = resolve_dataset(workspace, name)
        is_named = any(
            fnmatchcase(own, glob) for own in (name, dataset.name) for glob in self.beside
        )
        return is_named and not (self.one_language and len(set(dataset.languages)) > 1)


class Axes(Settings, frozen=True):
    """Lists are crossed. A row takes from its experiment whatever it leaves out."""

    system: str | None = None
    dataset: Names | None = None
    test: Names | None = None
    features: Names | None = None
    classifier: Names | None = None
    protocol: Names = ("test",)
    seed: Seeds = (0,)


class Row(Axes, frozen=True):
    """An item of an experiment's `rows`."""

    label: str = ""
    published: Fraction | dict[str, Fraction] | None = None
    """One figure, or one for each of the classifiers that have one."""
    as_published: dict[str, str | int] = Field(default_factory=dict)
    """The row's other cells in the paper's own table, by heading."""
    corpus_share: Fraction | None = None
    variant: str | None = None
    """The row is left out of a profile that doesn't build these tables."""
    predictions: str | None = None
    """A file of predictions for the scored pairs, in place of features and a classifier."""
    labels: LabelSetting = None

    def cells(self) -> Iterator[Cell]:
        features, classifiers = self.features or ("",), self.classifier or ()
        if self.predictions:
            features = classifiers = ("",)
        if not (self.dataset and classifiers):
            raise XentailError("every row needs `dataset`, and `classifier` or `predictions`")
        published = self.published
        if not isinstance(published, dict):
            published = {} if published is None else dict.fromkeys(classifiers, published)
        for name in published.keys() - set(classifiers):
            raise unknown("classifier under `published`", name, classifiers)
        printed = tuple((heading, str(text)) for heading, text in self.as_published.items())
        axes = (self.dataset, self.test or [None], features, classifiers)
        for names in product(*axes, self.protocol, self.seed):
            cell = Cell(*names)
            yield replace(
                cell,
                system=self.system or PurePath(self.predictions or "").stem,
                label=self.label,
                published=published.get(cell.classifier),
                corpus_share=self.corpus_share,
                as_published=printed if cell.classifier in published else (),
                predictions=self.predictions or "",
                labels=",".join(map("=".join, label_map(self.labels).items())),
            )


class Heading(Settings, frozen=True):
    """A table's own text."""

    title: str
    caption: str = ""
    notes: tuple[str, ...] = ()
    published_by_class: dict[Label, tuple[Fraction, Fraction, Fraction]] = Field(
        default_factory=dict
    )
    """Precision, recall and F1. If given, the table also scores its systems class by class."""
    published_baseline: Fraction | None = None
    """The paper's figure for always giving the same label, if its table has such a row."""
    metric: Literal["accuracy", "balanced_accuracy", "macro_f1"] | None = None
    """What the table ranks and tests by, if that isn't the task's usual metric."""


class Experiment(Heading, Axes, frozen=True):
    """A file of `conf/experiment/`: one table."""

    rows: tuple[Row, ...] = Field((Row(),), min_length=1)

    def heading(self) -> Heading:
        return Heading(**self.model_dump(include=set(Heading.model_fields)))

    def cells(self, variants: Container[str] = ()) -> Iterator[Cell]:
        shared = self.model_dump(include=set(Axes.model_fields))
        for row in self.rows:
            if row.variant is None or row.variant in variants:
                yield from Row(**shared | row.model_dump(exclude_unset=True)).cells()


class ModelConfig(Settings, frozen=True):
    """A file of `conf/model/`: a system to train and save."""

    dataset: str
    features: str
    classifier: str
    seed: Seed = 0


def read_experiment(workspace: Workspace, name: str) -> Experiment:
    path = workspace.config_path("experiment", name)
    return Experiment.parse(workspace.config("experiment", name), path)


@remembered
def read_protocol(workspace: Workspace, name: str) -> Protocol:
    path = workspace.config_path("protocol", name)
    return Protocol.parse(workspace.config("protocol", name), path)


def read_model(workspace: Workspace, name: str) -> ModelConfig:
    return ModelConfig.parse(workspace.config("model", name), workspace.config_path("model", name))


def reads_training_features(cell: Cell, classifier: Mapping[str, Any]) -> bool:
    """False for a fixed threshold with a test set, which spares a network the training pairs."""
    is_threshold = classifier.get(TARGET) == THRESHOLD
    is_fitted = not is_threshold or bool(classifier.get("search") or classifier.get("scale"))
    return is_fitted or cell.test is None


@remembered
def classifier_config(workspace: Workspace, name: str, seed: int) -> dict[str, Any]:
    """A file of `conf/classifier/`; nothing for a cell that has none."""
    return workspace.config("classifier", name, seed=seed) if name else {}


def cell_uses(workspace: Workspace, cell: Cell) -> set[tuple[str, str | None]]:
    """Each dataset that a cell reads, with the feature set that is computed on it if any."""
    features = cell.features or None
    classifier = classifier_config(workspace, cell.classifier, cell.seed)
    trained_on = features if reads_training_features(cell, classifier) else None
    return {(cell.dataset, trained_on), (cell.test or cell.dataset, features)}


def completed(cell: Cell, classifier: Mapping[str, Any]) -> Cell:
    """The cell with a name, and with no features if its classifier reads the texts itself."""
    if classifier.get(TARGET) == FINE_TUNED:
        cell = replace(cell, features="")
    elif not (cell.features or cell.predictions):
        raise XentailError(f"the classifier {cell.classifier} needs `features`")
    return replace(cell, system=cell.system or cell.features or cell.classifier)


def can_run(workspace: Workspace, features: str) -> bool:
    """False for a feature set that needs the `neural` extra, in a profile that goes without."""
    return workspace.params.neural or (
        bool(features) and not feature_config(workspace, features).neural
    )


def saved_models(workspace: Workspace) -> list[str]:
    """The names in `conf/model/` that this profile trains and saves."""
    names = workspace.params.models
    return [name for name in names if can_run(workspace, read_model(workspace, name).features)]


@remembered
def experiment_cells(workspace: Workspace, name: str) -> list[Cell]:
    """The table's cells that this profile can run, followed by their baselines."""
    experiment = read_experiment(workspace, name)
    shares = {None, *(variant.fraction for variant in workspace.params.variants.values())}
    cells = []
    try:
        for cell in experiment.cells(workspace.params.variants):
            if cell.corpus_share not in shares:
                continue
            cell = completed(cell, classifier_config(workspace, cell.classifier, cell.seed))
            if read_protocol(workspace, cell.protocol).kind != "test":
                cell = replace(cell, test=None)
            elif cell.test is None:
                raise XentailError(f"the protocol '{cell.protocol}' needs `test`")
            if cell.predictions or can_run(workspace, cell.features):
                cells.append(cell)
        return list(dict.fromkeys(cells + baseline_cells(workspace, cells)))
    except XentailError as error:
        raise XentailError(f"{workspace.config_path('experiment', name)}: {error}") from None


def baseline_cells(workspace: Workspace, cells: Iterable[Cell]) -> list[Cell]:
    """Each baseline, trained and scored on the same pairs as each of these cells."""
    baselines = {
        name: Baseline.parse(workspace.config("baseline", name), f"conf/baseline/{name}.yaml")
        for name in workspace.choices("baseline")
    }
    settings = dict.fromkeys((cell.dataset, cell.test, cell.protocol, cell.seed) for cell in cells)
    return [
        Cell(dataset, test, own.features, own.classifier, protocol, seed, name, own.label, True)
        for dataset, test, protocol, seed in settings
        for name, own in baselines.items()
        if own.applies_to(workspace, test or dataset)
    ]
