"""Making a new workspace from the configuration and sample that xentail ships."""

import shutil
import subprocess
from pathlib import Path

from xentail.errors import XentailError
from xentail.io.files import atomic_directory
from xentail.lab.stages.pipeline import write_pipelines
from xentail.template import template_root

COPIED = (
    ".dvc/.gitignore",
    ".dvc/config",
    ".dvcignore",
    ".gitignore",
    "conf/**/*.yaml",
    "data/sample/raw/**/*.*",
    "notebooks/*.ipynb",
    "params.yaml",
    "pipelines/*/params.yaml",
)
MAY_EXIST = {".git", ".venv"}


def init(folder: Path) -> None:
    if folder.exists() and (present := {path.name for path in folder.iterdir()} - MAY_EXIST):
        raise XentailError(f"{folder} is not empty: it has {min(present)}")
    if not shutil.which("git"):
        raise XentailError("DVC needs git, which is not installed")
    template, staging = template_root(), folder.absolute() / ".new"
    with atomic_directory(staging) as scratch:
        for path in (path for pattern in COPIED for path in template.glob(pattern)):
            copy = scratch / path.relative_to(template)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        write_pipelines(scratch)
    for path in list(staging.iterdir()):
        path.rename(folder / path.name)
    staging.rmdir()
    subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
