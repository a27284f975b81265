"""The signed cache, through which stages and sweeps share datasets, features and predictions.

An entry is a folder named by its signature, a hash of everything that it was made from. So an
entry is never stale: after any change, it is simply not the one that is asked for.
"""

import shutil
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path

from filelock import FileLock

from xentail.errors import XentailError
from xentail.io.files import atomic_directory, file_digest, remove_scratch, value_digest, write_json
from xentail.io.fingerprint import Code, fingerprint
from xentail.io.manifest import MANIFEST, read_manifest, write_manifest
from xentail.lab.workspace.layout import Workspace
from xentail.resources import download
from xentail.resources.catalogue import remote_files

FORMAT, VERSION = "cache entry", 1


def signature(
    workspace: Workspace, *, settings: object, files: Iterable[Path] = (), code: Iterable[Code]
) -> str:
    """Hash all that a result is made from.

    Args:
        workspace: Where the files and any code of the user's are.
        settings: Anything that JSON can hold, with models' revisions.
        files: The files and folders that are read. Only their contents count.
        code: What runs. It counts by its fingerprint.
    """
    workspace.make_importable()
    contents = [_input_digest(workspace, path) for path in files]
    return value_digest([settings, contents, fingerprint(*code)])


def cached(
    workspace: Workspace,
    signature: str,
    make: Callable[[Path], object],
    published: Path | None = None,
) -> Path:
    """The folder that has this signature, which is made now if there is none.

    Args:
        workspace: Whose cache to use.
        signature: From `signature`.
        make: Fills an empty folder. Of several processes that want the entry, one calls it.
        published: Where a stage puts this entry as its output. It is used if it has the
            signature, as after `dvc pull`, and is never written here.
    """
    if published and _is_signed(published, signature):
        return published
    entry = workspace.root / ".xentail" / "cache" / signature[:32]
    entry.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(entry.with_suffix(".lock")):
        if not _is_signed(entry, signature):
            remove_scratch(entry)
            with atomic_directory(entry) as scratch:
                make(scratch)
                write_manifest(scratch, FORMAT, VERSION, signature=signature)
    return entry


def publish(folder: Path, entries: Mapping[str, Path], **json_files: object) -> None:
    """Replace a stage's output by copies of these entries, and a JSON file for each keyword."""
    with atomic_directory(folder) as scratch:
        for name, entry in entries.items():
            shutil.copytree(entry, scratch / name)
        for name, value in json_files.items():
            write_json(scratch / f"{name}.json", value)


def require(workspace: Workspace, path: Path) -> None:
    """Fetch a catalogued file that is missing; for a missing output, name what makes it."""
    if path.exists() or not path.is_relative_to(workspace.data):
        return
    name = path.relative_to(workspace.raw).as_posix() if workspace.raw in path.parents else ""
    if name not in remote_files():
        pipeline = (workspace.pipeline / "dvc.yaml").relative_to(workspace.root)
        raise XentailError(f"{path} is missing; `dvc repro {pipeline}` makes it")
    download.fetch({name: remote_files()[name]}, workspace.raw)


def _is_signed(folder: Path, signature: str) -> bool:
    try:
        manifest = read_manifest(folder, FORMAT, VERSION)
    except XentailError:
        return False
    return manifest.get("signature") == signature and all(
        file_digest(folder / name) == own.get("sha256") for name, own in manifest["files"].items()
    )


def _input_digest(workspace: Workspace, path: Path) -> str:
    require(workspace, path)
    # A phrase table can have gigabytes, and its manifest holds their hashes.
    if path.is_relative_to(workspace.data) and (path / MANIFEST).is_file():
        return file_digest(path / MANIFEST)
    return content_digest(path)


def content_digest(path: Path) -> str:
    """A hash of a file, or of all that a folder holds."""
    if not path.is_dir():
        status = path.stat()
        return _file_digest(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    children = (child for child in path.iterdir() if not child.name.startswith("."))
    return value_digest(
        {child.name: content_digest(child) for child in children if child.name != "__pycache__"}
    )


@cache
def _file_digest(path: Path, *size_and_times: int) -> str:
    return file_digest(path)
