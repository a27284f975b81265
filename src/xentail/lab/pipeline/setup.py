"""Making a workspace, and finding out before a long run what a profile would lack."""

import importlib.util
import os
import shutil
import subprocess
from pathlib import Path

from xentail.errors import XentailError
from xentail.io.files import atomic_directory, sole_writer
from xentail.lab.data.analyses import translator_of
from xentail.lab.pipeline.dvc_file import write_pipelines
from xentail.lab.pipeline.plan import stages
from xentail.lab.workspace.layout import Workspace
from xentail.resources.catalogue import remote_files
from xentail.resources.download import MIRROR_VARIABLE, mirrored
from xentail.template import template_root

GIGABYTE = 10**9
COPIED = (
    ".dvc/.gitignore",
    ".dvc/config",
    ".dvcignore",
    ".gitattributes",
    ".gitignore",
    "conf/**/*.yaml",
    "data/everyday/*.*",
    "data/released-marker/*.*",
    "data/sample/raw/**/*.*",
    "notebooks/*.ipynb",
    "params.yaml",
    "pipelines/*/params.yaml",
)
MAY_EXIST = {".DS_Store", ".git", ".venv"}


def init(folder: Path) -> None:
    """Copy the configuration and sample that xentail ships into a new git repository."""
    # The folder may be the current one, so it is filled and not replaced.
    staging = folder.absolute() / ".xentail-init"
    with sole_writer(staging):
        # It is there if an earlier command was killed as it moved the files.
        if not staging.is_dir():
            if folder.exists() and (present := {own.name for own in folder.iterdir()} - MAY_EXIST):
                raise XentailError(f"{folder} is not empty: it has {min(present)}")
            with atomic_directory(staging) as scratch:
                if not (folder / ".git").exists():
                    _git_init(scratch)
                _copy_template(scratch)
        for path in list(staging.iterdir()):
            path.rename(folder / path.name)
        staging.rmdir()


def _git_init(folder: Path) -> None:
    if not shutil.which("git"):
        raise XentailError("DVC needs git, which is not installed")
    done = subprocess.run(["git", "init", "--quiet"], cwd=folder, capture_output=True)
    if done.returncode:
        raise XentailError(f"`git init` failed: {done.stderr.decode(errors='replace').strip()}")


def _copy_template(folder: Path) -> None:
    template = template_root()
    for path in (path for pattern in COPIED for path in template.glob(pattern)):
        copy = folder / path.relative_to(template)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    write_pipelines(folder)


def check(workspace: Workspace) -> None:
    """Refuse with everything that is missing, and how to get it."""
    problems = []
    for requirement in (_translator, _neural_extra, _disk, _files):
        try:
            requirement(workspace)
        except XentailError as error:
            problems.append(f"\n- {error}")
    if problems:
        raise XentailError(f"the {workspace.profile} profile can't run yet:{''.join(problems)}")


def _translator(workspace: Workspace) -> None:
    translator_of(workspace).check()


def _neural_extra(workspace: Workspace) -> None:
    params = workspace.params
    if params.neural and params.markers and not importlib.util.find_spec("torch"):
        raise XentailError(
            "training a marker needs the `neural` extra: run `make neural`, or set `markers: []` "
            f"or `neural: false` in {workspace.params_path}"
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
    planned = [stage for _, stage in stages(workspace)]
    outputs = {path for stage in planned for path in stage.products}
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
