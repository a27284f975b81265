"""Finding out before a long run what it would lack."""

import importlib.util
import os
import shutil
from collections.abc import Callable

from xentail.errors import XentailError
from xentail.lab.stages.plan import stages
from xentail.lab.workspace.dataset_store import translator_of
from xentail.lab.workspace.layout import Workspace
from xentail.resources.catalogue import remote_files
from xentail.resources.download import MIRROR_VARIABLE, mirrored

GIGABYTE = 10**9


def check(workspace: Workspace) -> None:
    """Refuse with everything that is missing, and how to get it."""
    checks: list[Callable[[Workspace], None]] = [_translator, _neural_extra, _disk, _files]
    problems = []
    for one in checks:
        try:
            one(workspace)
        except XentailError as error:
            problems.append(f"\n- {error}")
    if problems:
        raise XentailError(f"the {workspace.profile} profile can't run yet:{''.join(problems)}")


def _translator(workspace: Workspace) -> None:
    translator_of(workspace).check()


def _neural_extra(workspace: Workspace) -> None:
    if workspace.params.neural and not all(
        map(importlib.util.find_spec, ("torch", "transformers"))
    ):
        raise XentailError(
            "the `neural` extra is not installed: run `make neural`, or set `neural: false` in "
            f"{workspace.params_path} to leave the neural systems out"
        )


def _disk(workspace: Workspace) -> None:
    written = sum(path.stat().st_size for path in workspace.data.rglob("*") if path.is_file())
    # DVC's cache has a second copy of what is already written.
    needed = workspace.params.disk_gb - 2 * written / GIGABYTE
    free = shutil.disk_usage(workspace.root).free / GIGABYTE
    if free < needed:
        raise XentailError(
            f"it needs {needed:.0f} GB of disk, and {workspace.root} has {free:.0f} GB free; make "
            "room, or move the workspace to a larger disk"
        )


def _files(workspace: Workspace) -> None:
    planned = [stage for _, _, stage in stages(workspace)]
    outputs = {path for stage in planned for path in stage.outputs}
    for path in (path for stage in planned for path in stage.inputs):
        if not path.exists() and outputs.isdisjoint([path, *path.parents]):
            raise XentailError(f"{path} doesn't exist; check its path in params.yaml or conf/")
    wanted = [name for name in remote_files() if workspace.raw / name in outputs]
    absent = [name for name in wanted if not (workspace.raw / name).exists() and not mirrored(name)]
    if absent and os.environ.get(MIRROR_VARIABLE):
        raise XentailError(
            f"the mirror lacks {', '.join(absent)}; fill it with `xentail mirror DIR --profile "
            f"{workspace.profile}` on a machine with internet, or unset {MIRROR_VARIABLE}"
        )
