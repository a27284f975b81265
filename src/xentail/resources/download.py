"""Getting a catalogued file from the mirror or from its public address, and reading archives."""

import os
import shutil
import tarfile
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import IO

from xentail.errors import XentailError
from xentail.io.decoding import DAMAGED_COMPRESSION
from xentail.io.files import atomic_file, file_digest, value_digest
from xentail.io.progress import note, track
from xentail.resources.catalogue import RemoteFile

MIRROR_VARIABLE = "XENTAIL_MIRROR"
ATTEMPTS = 4
FIRST_WAIT_SECONDS = 1.0
LONGEST_WAIT_SECONDS = 120
SILENCE_SECONDS = 60
PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
MEGABYTE = 10**6


class _DownloadError(Exception):
    """Why one address gave no file.

    Args:
        cause: The status or the fault, for the user.
        wait: How many seconds to wait before trying again, or None if that would be of no use.
    """

    def __init__(self, cause: str, wait: float | None) -> None:
        super().__init__(cause)
        self.wait = wait


def mirrored(name: str) -> Path | None:
    """The mirror's copy of a file, if there is one."""
    mirror = os.environ.get(MIRROR_VARIABLE)
    if not mirror:
        return None
    if not Path(mirror).is_dir():
        raise XentailError(f"{MIRROR_VARIABLE} is '{mirror}', which is not a folder")
    return Path(mirror, name) if Path(mirror, name).is_file() else None


def fetch(files: Mapping[str, RemoteFile], folder: Path) -> None:
    """Put each file in `folder` under its name, unless it is there with the right hash.

    Args:
        files: The files, by their paths in a mirror.
        folder: Where they go.

    Raises:
        XentailError: A file can't be downloaded, or has another hash. Nothing of it is kept.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".", suffix=".tmp") as downloads:
        download = cache(lambda url: _download(url, Path(downloads)))
        for name, remote in files.items():
            path = folder / name
            if not (path.is_file() and file_digest(path) == remote.sha256):
                packed = remote.archive and not mirrored(name)
                origin = ", out of an archive that may be much larger" if packed else ""
                note(f"Fetching {name} ({remote.size / MEGABYTE:.1f} MB{origin})")
                _fetch_one(name, remote, path, download)


def _fetch_one(name: str, remote: RemoteFile, path: Path, download: Callable[[str], Path]) -> None:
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
            except _DownloadError as error:
                raise refusal(f"the download failed ({error})") from None
            except (tarfile.TarError, zipfile.BadZipFile, *DAMAGED_COMPRESSION):
                raise refusal("the downloaded archive is damaged") from None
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
    """Save an address's content, trying again after a busy server or a lost connection."""
    path = folder / value_digest(url)
    for attempt in range(ATTEMPTS - 1):
        try:
            return _save(url, path)
        except _DownloadError as error:
            if error.wait is None:
                raise
            wait = max(error.wait, FIRST_WAIT_SECONDS * 2**attempt)
            note(f"{url}: {error}; trying again in {wait:.0f} s")
            time.sleep(wait)
    return _save(url, path)


def _save(url: str, path: Path) -> Path:
    import requests

    try:
        with requests.get(url, stream=True, timeout=SILENCE_SECONDS) as response:
            if not response.ok:
                raise _status_error(response.status_code, response.headers.get("Retry-After"))
            with path.open("wb") as file:
                file.writelines(track(response.iter_content(MEGABYTE), "Megabytes downloaded"))
    except requests.exceptions.ChunkedEncodingError:
        raise _DownloadError("it was cut short", wait=0) from None
    except requests.RequestException as error:
        raise _DownloadError(type(error).__name__, wait=0) from None
    return path


def _status_error(status: int, retry_after: str | None) -> _DownloadError:
    from urllib3.exceptions import InvalidHeader
    from urllib3.util import Retry

    cause = f"HTTP status {status}"
    if status not in PASSING_STATUSES:
        return _DownloadError(cause, wait=None)
    try:
        wait = Retry().parse_retry_after(retry_after or "0")
    except InvalidHeader:
        wait = 0
    if wait > LONGEST_WAIT_SECONDS:
        return _DownloadError(f"{cause}; the server asks to wait {wait:.0f} s", wait=None)
    return _DownloadError(cause, wait)


def open_members(archive: Path, pattern: str) -> Iterator[IO[bytes]]:
    """The files of a zip or tar archive that match `pattern`, in the order of their names.

    Nothing is unpacked to disk, so no member can name a place to write.
    """
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            for name in sorted(zipped.namelist()):
                if fnmatchcase(name, pattern):
                    yield zipped.open(name)
        return
    with tarfile.open(archive) as tarred:
        for member in sorted(tarred, key=lambda member: member.name):
            if member.isfile() and fnmatchcase(member.name, pattern):
                file = tarred.extractfile(member)
                assert file is not None
                yield file
