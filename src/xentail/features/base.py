"""What every feature set is: a scikit-learn transformer from pairs to named columns."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self

import numpy as np
import pandas as pd

from xentail.errors import unknown
from xentail.features.context import Context
from xentail.pairs.types import Pair
from xentail.text.analysis import Analysis

FORWARD, BACKWARD = "forward.", "backward."
UNANSWERED = "unanswered"
"""In the name of a column that is 1 where a prompted model's reply names no label."""


@dataclass(kw_only=True, eq=False, repr=False)
class FeatureSet(ABC):
    """Subclass as a keyword-only dataclass; its fields are the settings in the YAML file.

    A column named `forward.x` is evidence that T1 entails T2, and `backward.x` is the same
    evidence with the roles swapped. Any other column must not depend on the order.
    """

    context: Context = field(default_factory=Context)

    @abstractmethod
    def columns(self) -> list[str]:
        """The names of the features."""

    @abstractmethod
    def compute(self, pairs: Sequence[Pair]) -> Iterable[Sequence[float]]:
        """Compute the features of some pairs.

        Args:
            pairs: Pairs in the context's languages. They have texts only: no label, id or column.

        Returns:
            A row for each pair, in the order of `columns`. A row depends on its pair alone.
        """

    def explain(self, pairs: Sequence[Pair]) -> Iterable[dict[str, str]]:
        """Any words behind each pair's values, by heading, for `xentail errors` to show."""
        return []

    def inputs(self) -> list[str]:
        """The files and folders that this reads, relative to `context.root`."""
        return []

    def models(self) -> list[str]:
        """The pretrained models that this reads: names on the Hugging Face hub, or folders."""
        return []

    def version(self) -> str:
        """Changes with anything else that the values depend on, such as weights in a package."""
        return ""

    def cut_offs(self) -> dict[str, tuple[int, float]]:
        """For tables among `inputs`, the least count and probability of an entry that is used."""
        return {}

    def check_languages(self, corpus_languages: Sequence[str]) -> None:
        """Refuse a context that this can't run in. No table or model is opened, so none need exist.

        Args:
            corpus_languages: The two languages of the corpus that the tables are made from.

        Raises:
            XentailError: The message says what is lacking and what to do.
        """
        return

    def needs_english(self) -> bool:
        """Whether `context.translations` must hold the English of every text."""
        return False

    def analysed(self, pairs: Sequence[Pair]) -> list[tuple[Analysis, Analysis]]:
        """The tokens and relations of each pair's T1 and T2."""
        first, second = self.context.languages
        return list(
            zip(
                self.context.analyse([pair.t1 for pair in pairs], first),
                self.context.analyse([pair.t2 for pair in pairs], second),
                strict=True,
            )
        )

    def directions(self) -> list[str]:
        """The prefixes of the columns that the task needs, for a set that is costly to compute."""
        return [f"{direction}." for direction in self.context.task.directions]

    def transform(self, pairs: Iterable[Pair | Sequence[str]] | pd.DataFrame) -> pd.DataFrame:
        """Compute the features.

        Args:
            pairs: `Pair`s, `(t1, t2)` rows, or a frame with the columns `t1` and `t2`.

        Returns:
            A row for each pair, and a column for each of `columns`.
        """
        rows = pairs[["t1", "t2"]].to_numpy() if isinstance(pairs, pd.DataFrame) else pairs
        texts = ((row.t1, row.t2) if isinstance(row, Pair) else row for row in rows)
        batch = [Pair(str(own[0]), str(own[1])) for own in texts]
        return pd.DataFrame(list(self.compute(batch)), columns=self.columns(), dtype=np.float64)

    # scikit-learn's protocol. Its base classes take a second to import, which is a quarter of a
    # cached run and of a saved model's first judgement.

    def fit(self, pairs: object, labels: object = None) -> Self:
        """Does nothing: a feature set learns nothing from labelled pairs."""
        return self

    def fit_transform(self, pairs: Any, labels: object = None) -> pd.DataFrame:
        return self.fit(pairs, labels).transform(pairs)

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        return np.array(self.columns(), dtype=object)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {own.name: getattr(self, own.name) for own in fields(self)}

    def set_params(self, **settings: Any) -> Self:
        for name in settings.keys() - self.get_params():
            raise unknown("setting", name, self.get_params())
        vars(self).update(settings)
        return self

    def set_output(self, *, transform: str | None = None) -> Self:
        """The output is always a pandas frame."""
        return self

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import Tags, TargetTags, TransformerTags

        return Tags(None, TargetTags(required=False), TransformerTags(), requires_fit=False)


def both_directions(names: Sequence[str]) -> list[str]:
    """A `forward.` column for each name, and then a `backward.` one for each."""
    return [direction + name for direction in (FORWARD, BACKWARD) for name in names]


def mirrored(column: str) -> str:
    """The column that holds this one's value once T1 and T2 are swapped."""
    if column.startswith(FORWARD):
        return BACKWARD + column.removeprefix(FORWARD)
    if column.startswith(BACKWARD):
        return FORWARD + column.removeprefix(BACKWARD)
    return column
