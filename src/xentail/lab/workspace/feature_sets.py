"""The feature sets that `conf/features/` describes, and the files in which they are cached."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import Field

from xentail.errors import XentailError, unknown
from xentail.features.context import Context
from xentail.io.components import construct, setting_names
from xentail.io.settings import Settings
from xentail.lab.workspace.components import import_target
from xentail.lab.workspace.datasets import resolve_dataset
from xentail.lab.workspace.layout import Workspace

if TYPE_CHECKING:
    from xentail.features.base import FeatureSet


class Composite(Settings, frozen=True):
    parts: tuple[str, ...] = Field(min_length=1)
    columns: tuple[str, ...] = ()
    """Patterns of the columns that are kept; all, if there are none."""
    changes: dict[str, Any] = Field(default_factory=dict, alias="with")
    """Other values for the parts' settings. Such a set is cached under its own name."""


@dataclass(frozen=True)
class FeaturePart:
    """One class with its settings."""

    workspace: Workspace
    name: str
    target: str
    settings: dict[str, Any]
    neural: bool

    def build(self, context: Context) -> FeatureSet:
        source = self.workspace.config_path("features", self.name)
        return construct(import_target(self.workspace, self.target), self.settings, context, source)


def composite(workspace: Workspace, name: str) -> Composite | None:
    values = workspace.config("features", name)
    if "_target_" in values:
        return None
    return Composite.parse(values, workspace.config_path("features", name))


def config_names(workspace: Workspace, name: str, within: tuple[str, ...] = ()) -> list[str]:
    """This set and all that it is made of."""
    if name in within:
        raise XentailError(f"the feature set {name} is a part of itself")
    whole = composite(workspace, name)
    parts = whole.parts if whole else ()
    return [name, *(it for part in parts for it in config_names(workspace, part, (*within, name)))]


def needs_neural(workspace: Workspace, name: str) -> bool:
    return any(
        workspace.config("features", it).get("neural") for it in config_names(workspace, name)
    )


def feature_parts(workspace: Workspace, name: str) -> list[FeaturePart]:
    whole = composite(workspace, name)
    if whole is None:
        settings = workspace.config("features", name)
        target, neural = settings.pop("_target_"), settings.pop("neural", False)
        return [FeaturePart(workspace, name, target, settings, neural)]
    parts = [leaf for part in whole.parts for leaf in feature_parts(workspace, part)]
    for key, value in whole.changes.items():
        names = [setting_names(import_target(workspace, part.target)) for part in parts]
        if not any(key in own for own in names):
            choices = {choice for own in names for choice in own}
            source = workspace.config_path("features", name)
            raise XentailError(f"{source}: {unknown('key', key, choices)}")
        for part, own in zip(parts, names, strict=True):
            if key in own:
                part.settings[key] = value
    return parts


def cached_sets(workspace: Workspace, name: str) -> list[str]:
    """The sets that have files of their own, from which this one is put together."""
    config_names(workspace, name)
    whole = composite(workspace, name)
    if whole is None or whole.changes:
        return [name]
    return list(dict.fromkeys(it for part in whole.parts for it in cached_sets(workspace, part)))


def feature_files(workspace: Workspace, dataset: str, features: str) -> list[Path]:
    return [
        workspace.features(part, name)
        for part in resolve_dataset(workspace, dataset).parts
        for name in cached_sets(workspace, features)
    ]
