"""What DVC is told about a stage, and the workers that long stages use."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from xentail.io.parallel import Executor, executor
from xentail.lab.workspace.layout import Workspace


@dataclass(frozen=True, kw_only=True)
class Stage:
    """One stage of `dvc.yaml`. It must name everything that can change its outputs."""

    desc: str
    function: str
    """The dotted name of what runs. Every package that it imports is a dependency."""
    arguments: Sequence[object] = ()
    """What the function is given after the workspace."""
    targets: Sequence[str] = ()
    """More code: the classes that configuration files name, ours or the user's."""
    inputs: Sequence[Path] = ()
    params: Sequence[str] = ()
    """Keys of the profile's `params.yaml`."""
    configs: Sequence[Path] = ()
    """YAML files that count by their values, so that `dvc exp run -S` can change them.

    Long ones are better as inputs: DVC copies values into its lock, and rewrites that after every
    stage.
    """
    config_keys: dict[Path, list[str]] = field(default_factory=dict)
    """YAML files of which only some top-level keys count. One that lacks a key counts whole."""
    outputs: Sequence[Path] = ()
    metrics: Sequence[Path] = ()
    plots: dict[Path, dict[str, Any]] = field(default_factory=dict)
    """Outputs that `dvc plots` draws, each with its template and axes."""
    keeps_outputs: bool = False
    """Whether DVC leaves the earlier outputs in place, for the stage to reuse what still holds."""
    depends_on_code: bool = True
    """False only where the outputs are fixed by their hashes, as downloads are."""

    @property
    def products(self) -> list[Path]:
        return [*self.outputs, *self.metrics, *self.plots]


@dataclass(frozen=True)
class Kind:
    """The stages that `xentail stage KIND [NAME]` runs. DVC calls each `KIND-NAME`, or `KIND`."""

    describe: Callable[..., Stage]
    """Takes the workspace, and the name if there are names."""
    names: Callable[[Workspace], Iterable[str]] | None = None
    """There is a stage for each of these, or else a single one."""


def workers(processes: bool = False) -> AbstractContextManager[Executor]:
    """The workers that the environment asks for. They change no result, so DVC isn't told."""
    return executor(None, os.environ.get("XENTAIL_SCHEDULER") or None, processes)
