"""What the caches of datasets and features share: hashing inputs, and one writer at a time."""

from pathlib import Path

from filelock import FileLock

from xentail.errors import XentailError
from xentail.io.files import file_digest, value_digest
from xentail.io.manifest import MANIFEST
from xentail.lab.workspace.layout import Workspace
from xentail.resources.catalogue import remote_files
from xentail.resources.download import fetch


def require(workspace: Workspace, path: Path) -> None:
    """Fetch a catalogued file that is missing; for a missing output, name what makes it."""
    if not path.exists() and path.is_relative_to(workspace.data):
        name = path.relative_to(workspace.raw).as_posix() if workspace.raw in path.parents else ""
        if name not in remote_files():
            pipeline = (workspace.pipeline / "dvc.yaml").relative_to(workspace.root)
            raise XentailError(f"{path} is missing; `dvc repro {pipeline}` makes it")
        fetch({name: remote_files()[name]}, workspace.raw)


def input_digest(workspace: Workspace, path: Path) -> str:
    """The hash of a file or stored folder."""
    require(workspace, path)
    return file_digest(path / MANIFEST if path.is_dir() else path)


def lock(workspace: Workspace, output: Path) -> FileLock:
    name = value_digest(output.relative_to(workspace.root).as_posix())[:16]
    folder = workspace.root / ".xentail" / "locks"
    folder.mkdir(parents=True, exist_ok=True)
    return FileLock(folder / name)
