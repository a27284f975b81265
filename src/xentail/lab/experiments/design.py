"""What an experiment file says: which systems are trained on what, and how they are scored."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import product
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from xentail.errors import XentailError, unknown
from xentail.io.settings import Settings
from xentail.pairs.types import Label

Fraction = Annotated[float, Field(ge=0, le=1)]
Seed = Annotated[int, Field(ge=0, lt=2**32)]


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Names = Annotated[tuple[str, ...], BeforeValidator(_listed), Field(min_length=1)]
Seeds = Annotated[tuple[Seed, ...], BeforeValidator(_listed), Field(min_length=1)]


@dataclass(frozen=True)
class Cell:
    """One accuracy, by the names of its configuration files."""

    dataset: str
    test: str | None
    features: str
    classifier: str
    protocol: str
    seed: int = 0


class Protocol(Settings, frozen=True):
    """A file of `conf/protocol`."""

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
    """A file of `conf/baseline`."""

    label: str
    features: str
    classifier: str
    beside: Names = ("*",)
    """Patterns of the scored datasets that it is shown with."""

    def applies_to(self, *names: str) -> bool:
        return any(fnmatchcase(name, glob) for name in names for glob in self.beside)


class Entry(Settings, frozen=True):
    """What a table says about a cell besides its scores."""

    system: str
    label: str = ""
    baseline: bool = False
    published: Fraction | None = None
    corpus_share: Fraction | None = None
    """Its place on the learning curve: the share of the parallel corpus behind its tables."""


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
    label: str = ""
    published: Fraction | dict[str, Fraction] | None = None
    """One figure, or one for each of the classifiers that have one."""
    corpus_share: Fraction | None = None
    variant: str | None = None
    """The row is left out of a profile that doesn't build these tables."""

    def cells(self) -> Iterator[tuple[Entry, Cell]]:
        if not (self.dataset and self.features and self.classifier):
            raise XentailError("every row needs `dataset`, `features` and `classifier`")
        published = self.published
        if not isinstance(published, dict):
            published = {} if published is None else dict.fromkeys(self.classifier, published)
        for name in published.keys() - set(self.classifier):
            raise unknown("classifier under `published`", name, self.classifier)
        axes = (self.dataset, self.test or [None], self.features, self.classifier)
        for names in product(*axes, self.protocol, self.seed):
            cell = Cell(*names)
            entry = Entry(
                system=self.system or cell.features,
                label=self.label,
                published=published.get(cell.classifier),
                corpus_share=self.corpus_share,
            )
            yield entry, cell


class Heading(Settings, frozen=True):
    title: str
    caption: str = ""
    notes: tuple[str, ...] = ()
    published_by_class: dict[Label, tuple[Fraction, Fraction, Fraction]] = Field(
        default_factory=dict
    )
    """Precision, recall and F1. If given, the table also scores its systems class by class."""


class Experiment(Heading, Axes, frozen=True):
    """A file of `conf/experiment`: one table."""

    rows: tuple[Row, ...] = Field((Row(),), min_length=1)

    def heading(self) -> Heading:
        return Heading(**self.model_dump(include=set(Heading.model_fields)))

    def cells(self, variants: Container[str] = ()) -> Iterator[tuple[Entry, Cell]]:
        shared = self.model_dump(include=set(Axes.model_fields))
        for row in self.rows:
            if row.variant is None or row.variant in variants:
                yield from Row(**shared | row.model_dump(exclude_unset=True)).cells()
