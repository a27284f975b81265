"""How a stage of the pipeline is described."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from xentail.lab.workspace.layout import Workspace


@dataclass(frozen=True, kw_only=True)
class Stage:
    """One stage of `dvc.yaml`. It must name everything that can change its outputs."""

    desc: str
    run: partial[Any]
    """Its function, with the arguments. Those count by value, and the function by its fingerprint.

    Planning imports the function's module, which therefore must not need the `neural` extra.
    """
    targets: Sequence[str] = ()
    """More code, by name: the `_target_`s of configuration files, and installed spaCy models."""
    params: Sequence[str] = ()
    """The keys of the profile's `params.yaml` that it reads through a workspace."""
    settings: Mapping[str, object] = field(default_factory=dict)
    """Other values that it reads, such as those of `Workspace.configs`."""
    inputs: Sequence[Path] = ()
    """Data: other stages' outputs, and the user's files and folders."""
    outputs: Sequence[Path] = ()
    """`dvc metrics show` lists those that are in `Workspace.metrics`."""
    plots: dict[Path, dict[str, Any]] = field(default_factory=dict)
    """Outputs that `dvc plots` draws, each with its template and axes."""
    keeps_outputs: bool = False
    """Whether DVC leaves the earlier outputs in place, for the stage to reuse what still holds."""

    @property
    def products(self) -> list[Path]:
        return [*self.outputs, *self.plots]


@dataclass(frozen=True)
class Kind:
    """The stages that `xentail stage KIND [NAME]` runs. DVC calls each `KIND-NAME`, or `KIND`."""

    describe: Callable[..., Stage]
    """Takes the workspace, and the name if there are names."""
    names: Callable[[Workspace], Iterable[str]] | None = None
    """There is a stage for each of these, or else a single one."""
