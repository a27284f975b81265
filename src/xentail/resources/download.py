"""Getting a catalogued file from the mirror or from its public address."""

import os
import shutil
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from xentail.errors import XentailError
from xentail.io.files import atomic_file, file_digest
from xentail.io.progress import note
from xentail.resources.archives import open_members
from xentail.resources.catalogue import RemoteFile

MIRROR_VARIABLE = "XENTAIL_MIRROR"


def mirrored(name: str) -> Path | None:
    """The mirror's copy of a file, if there is one."""
    mirror = os.environ.get(MIRROR_VARIABLE)
    if not mirror:
        return None
    if not Path(mirror).is_dir():
        raise XentailError(f"{MIRROR_VARIABLE} is '{mirror}', which is not a folder")
    return Path(mirror, name) if Path(mirror, name).is_file() else None


def fetch(files: Mapping[str, RemoteFile], folder: Path) -> None:
    """Put each file in `folder` under its name, unless it is there with the right hash."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".", suffix=".tmp") as downloads:
        download = cache(lambda url: _download(url, Path(downloads)))
        for name, remote in files.items():
            path = folder / name
            if not (path.is_file() and file_digest(path) == remote.sha256):
                note(f"Fetching {name} ({remote.size / 1e6:.1f} MB)")
                _fetch_one(name, remote, path, download)


def _fetch_one(name: str, remote: RemoteFile, path: Path, download: Callable[[str], Path]) -> None:
    from requests import RequestException

    def refusal(problem: str) -> XentailError:
        return XentailError(
            f"{name}: {problem}. Its address is {', '.join(remote.addresses)}. Without internet, "
            f"run `xentail mirror DIR` on a machine that has it and set {MIRROR_VARIABLE}=DIR"
        )

    with atomic_file(path) as scratch:
        if copy := mirrored(name):
            shutil.copyfile(copy, scratch)
        else:
            try:
                _assemble(remote, scratch, download)
            except (RequestException, tarfile.TarError, zipfile.BadZipFile, EOFError) as error:
                raise refusal(f"the download failed ({type(error).__name__})") from None
        if file_digest(scratch) != remote.sha256:
            raise refusal(f"{copy or 'the download'} is cut short or altered (wrong SHA-256)")


def _assemble(remote: RemoteFile, path: Path, download: Callable[[str], Path]) -> None:
    if remote.archive:
        parts = open_members(download(remote.archive), remote.members)
    else:
        parts = (download(url).open("rb") for url in remote.urls)
    with path.open("wb") as whole:
        for part in parts:
            with part:
                shutil.copyfileobj(part, whole)


def _download(url: str, folder: Path) -> Path:
    import pooch

    pooch.get_logger().setLevel("WARNING")
    return Path(pooch.retrieve(url, known_hash=None, path=folder, progressbar=sys.stderr.isatty()))
