"""A saved model: one folder of JSON, arrays and tables. Opening it runs no code that it names."""

import importlib
import json
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from pydantic import Field

from xentail.corpus.arrays import load_array
from xentail.errors import XentailError
from xentail.features.base import FeatureSet
from xentail.features.context import Context
from xentail.io.components import construct
from xentail.io.files import file_digest
from xentail.io.manifest import read_manifest
from xentail.io.settings import Settings
from xentail.models.decision import QUESTIONS, Decision, DecisionRule
from xentail.pairs.types import Label, Pair, Task
from xentail.text.language import Language

FORMAT, VERSION = "model", 2
DESCRIPTION, CLASSIFIER, RESOURCES = "model.json", "classifier", "resources"
LARGEST_HASHED_FILE = 8_000_000
"""Larger files are tables, which are mapped and not read; their sizes are checked."""

_OWN_MODULE = re.compile(r"xentail\.features(\.[a-z]\w*)+")
_SPACY_MODEL = re.compile(r"[a-z]{2,3}_(core|dep|ent)_(news|web|wiki)_(sm|md|lg|trf)")


class FeatureEntry(Settings, frozen=True):
    """A feature set's class, and every one of its settings."""

    target: str
    settings: dict[str, Any]


class Training(Settings, frozen=True):
    """How the model was trained. Nothing here changes an answer."""

    dataset: str
    pairs: int
    xentail: str
    out_of_fold: dict[str, float]


class Description(Settings, frozen=True):
    """What `model.json` holds."""

    task: Task
    languages: tuple[Language, Language]
    features: tuple[FeatureEntry, ...] = Field(min_length=1)
    classifier: DecisionRule
    training: Training
    models: dict[str, str] = Field(default_factory=dict)
    """Each pretrained model's `name@commit`, or its folder's hash. Version 1 recorded none."""


class Verdict(NamedTuple):
    """What a saved model says of a pair.

    Attributes:
        label: The four-way label, whatever the model's task.
        forward: The probability that T1 entails T2.
        backward: The probability that T2 entails T1.
        contradiction: The probability that T2 contradicts T1, if the model is three-way.
    """

    label: Label
    forward: float
    backward: float
    contradiction: float | None = None


def _context(description: Description, folder: Path) -> Context:
    """What a saved model's feature sets share. They read from its folder."""
    first, second = description.languages
    # With two languages the texts can't change places, so the `backward.` columns are needed.
    task = description.task if first.code == second.code else Task.FOUR_WAY
    context = Context(folder / RESOURCES, description.languages, task)
    # Whoever reads this model's tables must read them as its features do.
    given = (entry.settings.get("source_language") for entry in description.features)
    context.source_language = next(filter(None, given), None)
    return context


def _feature_class(target: str, folder: Path) -> type[FeatureSet]:
    module, _, name = target.rpartition(".")
    if _OWN_MODULE.fullmatch(module):
        with suppress(ModuleNotFoundError):
            importlib.import_module(module)
    elif module not in sys.modules:
        raise XentailError(
            f"{folder} uses the feature set {target!r}, which isn't part of xentail. If you trust "
            "its module, import it first, or name it with --import"
        )
    found = getattr(sys.modules.get(module), "__dict__", {}).get(name)
    if not (isinstance(found, type) and issubclass(found, FeatureSet)):
        raise XentailError(f"{folder} names {target!r}, which is no feature set in this xentail")
    return found


def _check_spacy_model(name: str, folder: Path) -> None:
    """spaCy imports the package, or builds the pipeline in the folder, that it is given."""
    if name and not _SPACY_MODEL.fullmatch(name):
        from spacy.util import get_installed_models

        if name not in get_installed_models():
            raise XentailError(f"{folder} needs the spaCy model {name!r}; install it as a package")


def _check_pretrained_model(name: str, identity: str, folder: Path) -> None:
    from xentail.neural.checkpoint import model_identity

    if "@" not in identity and not Path(name).is_dir():
        raise XentailError(
            f"{folder} was trained with the model in the folder {name}, and there is no "
            f"{Path(name).absolute()}"
        )
    if model_identity(name) != identity:
        raise XentailError(
            f"the model {name} has changed since {folder} was trained with it; put the earlier "
            "one back, or train again"
        )


class SavedModel:
    """A model that `save_model` wrote.

    Args:
        folder: The model's folder.

    Raises:
        XentailError: It is damaged or too new, or something that it needs is missing or changed.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder = folder.absolute()
        files = read_manifest(folder, FORMAT, VERSION)["files"]
        for name, facts in files.items():
            is_small = facts["bytes"] <= LARGEST_HASHED_FILE
            if is_small and file_digest(folder / name) != facts.get("sha256"):
                raise XentailError(f"{folder} is damaged: {name} has changed since it was saved")
        try:
            self._open([Path(name) for name in files])
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise XentailError(f"{folder} is damaged: its parts don't fit ({error})") from None

    def _open(self, files: list[Path]) -> None:
        folder, path = self.folder, self.folder / DESCRIPTION
        self.description = Description.parse(json.loads(path.read_bytes()), path)
        for language in self.description.languages:
            _check_spacy_model(language.spacy_model, folder)
        for name, identity in self.description.models.items():
            _check_pretrained_model(name, identity, folder)
        self.context = _context(self.description, folder)
        self.features: list[FeatureSet] = [
            construct(_feature_class(own.target, folder), own.settings, self.context, folder)
            for own in self.description.features
        ]
        for name in (name for features in self.features for name in features.inputs()):
            if not any(file.is_relative_to(Path(RESOURCES, name)) for file in files):
                raise XentailError(f"{folder} is damaged: it lacks {RESOURCES}/{name}")
        names = [file.stem for file in files if file.parent.name == CLASSIFIER]
        arrays = {name: load_array(folder / CLASSIFIER, name) for name in names}
        self.decision = Decision(self.description.classifier, arrays)
        columns = [column for features in self.features for column in features.columns()]
        trial = pd.DataFrame(np.zeros((1, len(columns))), columns=columns)
        self.decision.answers(trial, QUESTIONS[self.context.task][-1])

    def values(self, pairs: Sequence[Pair]) -> pd.DataFrame:
        """The features of pairs that are in the model's order of languages."""
        return pd.concat([features.transform(pairs) for features in self.features], axis="columns")

    def verdicts(self, pairs: Sequence[Pair]) -> list[Verdict]:
        """Judge pairs that are in the model's order of languages."""
        values = self.values(pairs)
        forward = self.decision.answers(values)
        if self.context.task is Task.FOUR_WAY:
            backward = self.decision.answers(values, "backward")
        else:
            backward = self.decision.answers(self.values([Pair(own.t2, own.t1) for own in pairs]))
        labels = map(Label.compose, forward.yes, backward.yes)
        questions = [forward, backward]
        if self.description.task is Task.THREE_WAY:
            questions.append(self.decision.answers(values, "contradiction"))
        probabilities = (self.decision.probabilities(answers).tolist() for answers in questions)
        return list(map(Verdict, labels, *probabilities))
