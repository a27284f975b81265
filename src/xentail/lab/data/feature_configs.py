"""The feature sets that `conf/features/` describes: one class, or several sets side by side."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import Field

from xentail.errors import XentailError, unknown
from xentail.io.components import TARGET, construct, import_target, setting_names
from xentail.io.settings import Settings
from xentail.lab.workspace.layout import Workspace, remembered

if TYPE_CHECKING:
    import pandas as pd

    from xentail.features.base import FeatureSet
    from xentail.features.context import Context


class _Composite(Settings, frozen=True):
    parts: tuple[str, ...] = Field(min_length=1)
    columns: tuple[str, ...] = ()
    changes: dict[str, Any] = Field(default_factory=dict, alias="with")


@dataclass(frozen=True)
class FeatureConfig:
    """A file of `conf/features/`, with the files that it names as its parts."""

    name: str
    source: Path
    target: str = ""
    """The class, in a set that has no parts."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    neural: bool = False
    parts: tuple[FeatureConfig, ...] = ()
    columns: tuple[str, ...] = ()
    """Patterns of the columns that are kept; all, if there are none."""
    is_stored: bool = True
    """Whether its values are cached under its name, or put together from its parts' values."""

    def walk(self) -> Iterator[FeatureConfig]:
        """This set and all that it is made of."""
        yield self
        for part in self.parts:
            yield from part.walk()

    @property
    def classes(self) -> list[FeatureConfig]:
        """The sets in it that have no parts."""
        return [config for config in self.walk() if config.target]

    @property
    def stored(self) -> list[FeatureConfig]:
        """The cached sets from which its values are put together."""
        return [self] if self.is_stored else [own for part in self.parts for own in part.stored]

    def build(self, context: Context) -> list[FeatureSet]:
        return [
            construct(import_target(config.target), config.settings, context, config.source)
            for config in self.classes
        ]

    def described(self) -> dict[str, Any]:
        """Its class and settings or, by name, those of its parts."""
        if self.target:
            return {TARGET: self.target, **self.settings}
        kept = {"columns": list(self.columns)} if self.columns else {}
        return {part.name: part.described() for part in self.parts} | kept

    def setting_names(self) -> set[str]:
        classes = (import_target(config.target) for config in self.classes)
        return {name for component in classes for name in setting_names(component)}

    def changed(self, changes: Mapping[str, Any]) -> FeatureConfig:
        """The same set with other settings, each for the classes that have it."""
        for key in changes.keys() - self.setting_names() if changes else ():
            raise XentailError(f"{self.source}: {unknown('key', key, self.setting_names())}")
        return self._with(changes) if changes else self

    def _with(self, changes: Mapping[str, Any]) -> FeatureConfig:
        if self.parts:
            return replace(self, parts=tuple(part._with(changes) for part in self.parts))
        own = {key: changes[key] for key in changes if key in self.setting_names()}
        return replace(self, settings={**self.settings, **own})

    def assemble(self, values_of: Callable[[FeatureConfig], pd.DataFrame | None]) -> pd.DataFrame:
        """Its columns. Where `values_of` gives none for a set, that set's parts are asked."""
        import pandas as pd

        frame = values_of(self)
        if frame is None:
            frame = pd.concat([part.assemble(values_of) for part in self.parts], axis="columns")
        if repeated := sorted(set(frame.columns[frame.columns.duplicated()])):
            raise XentailError(f"{self.source}: two of its parts have a column {repeated[0]}")
        kept: set[str] = set()
        for pattern in self.columns:
            if not (matches := {column for column in frame if fnmatchcase(column, pattern)}):
                raise XentailError(f"{self.source}: {unknown('column', pattern, frame.columns)}")
            kept |= matches
        return frame[[column for column in frame if column in kept]] if kept else frame


@remembered
def feature_config(workspace: Workspace, name: str, within: tuple[str, ...] = ()) -> FeatureConfig:
    """Read `conf/features/<name>.yaml` and its parts."""
    if name in within:
        raise XentailError(f"the feature set {name} is a part of itself")
    values, source = workspace.config("features", name), workspace.config_path("features", name)
    if TARGET in values:
        target, neural = str(values.pop(TARGET)), bool(values.pop("neural", False))
        return FeatureConfig(name, source, target, values, neural)
    whole = _Composite.parse(values, source)
    parts = tuple(feature_config(workspace, part, (*within, name)) for part in whole.parts)
    return FeatureConfig(
        name,
        source,
        neural=any(part.neural for part in parts),
        parts=parts,
        columns=whole.columns,
        is_stored=bool(whole.changes),
    ).changed(whole.changes)
