"""What DVC is told about one stage."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from xentail.lab.workspace.layout import Workspace


@dataclass
class Stage:
    inputs: Iterable[Path] = ()
    params: Iterable[str] = ()
    """Keys of the profile's `params.yaml`."""
    configs: Iterable[Path] = ()
    """YAML files that count by their values, so that `dvc exp run -S` can change them.

    Long ones are better as inputs: DVC copies values into its lock, and rewrites that after every
    stage.
    """
    config_keys: dict[Path, list[str]] = field(default_factory=dict)
    """YAML files of which only some keys count."""
    code: Callable[[], Iterable[Path]] = list
    outputs: Iterable[Path] = ()
    metrics: Iterable[Path] = ()
    keeps_outputs: bool = False
    """Whether the stage itself finds out which of its earlier outputs still hold."""


@dataclass(frozen=True)
class Kind:
    function: str
    """The dotted name of what runs, given the workspace and any argument."""
    describe: Callable[..., Stage]
    arguments: Callable[[Workspace], Iterable[str]] | None = None
    """There is a stage for each of these, or a single one."""

    def calls(self, workspace: Workspace) -> list[list[str]]:
        return [[it] for it in self.arguments(workspace)] if self.arguments else [[]]
