"""Writing outputs that are whole or absent, opening compressed files, and hashing."""

import bz2
import glob
import gzip
import hashlib
import json
import lzma
import secrets
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from xentail.errors import XentailError
from xentail.io.progress import note

_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".xz": lzma.open, ".bz2": bz2.open}


def _scratch_name(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")


def remove_scratch(path: Path) -> None:
    """Remove what a killed writer of `path` left behind. No other writer may be running."""
    for scratch in path.parent.glob(f".{glob.escape(path.name)}.*.tmp"):
        shutil.rmtree(scratch) if scratch.is_dir() else scratch.unlink(missing_ok=True)


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Wait for any other command that is writing `path`, and remove what a killed one left."""
    from filelock import FileLock, Timeout

    path = path.resolve()
    # The lock lies elsewhere, so that it leaves nothing among the user's files.
    lock = FileLock(Path(tempfile.gettempdir(), f"xentail-{value_digest(str(path))[:16]}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        note(f"Waiting for another command that is writing {path}")
        lock.acquire()
    try:
        remove_scratch(path)
        yield
    finally:
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        lock.release()


def check_writable(path: Path) -> None:
    """Refuse an output file that can't be written, before any work is spent on it."""
    if path.is_dir():
        raise XentailError(f"{path} can't be written: it is a folder")
    if path.exists() and not path.is_file():
        raise XentailError(f"{path} can't be written: it is not a regular file")
    try:
        scratch = _scratch_name(path.resolve())
        scratch.touch()
        scratch.unlink(missing_ok=True)
    except OSError as error:
        raise XentailError(f"{path} can't be written: {error.strerror}") from None


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Refuse output files that can't be written, or would replace an input or each other.

    An option that was not given may be passed as None.
    """
    named: dict[object, Path] = {}
    for output in filter(None, outputs):
        check_writable(output)
        if _identity(output) in named:
            raise XentailError(f"{output} is named for two outputs; give one another name")
        named[_identity(output)] = output
    for path in filter(None, inputs if named else ()):
        if replacing := named.get(_identity(path)):
            raise XentailError(
                f"{replacing} is an input of this command; give the output another name"
            )


def _identity(path: Path) -> object:
    """The same for every name of a file: through links, and in any case where case is ignored."""
    try:
        status = path.stat()
    except OSError:
        return path.resolve()
    return status.st_dev, status.st_ino


@contextmanager
def atomic_file(path: Path) -> Iterator[Path]:
    """Yield a scratch path that replaces `path` if the block ends without an error.

    An existing file keeps its mode, and a link stays a link to the new content.
    """
    path = path.resolve() if path.is_symlink() else path
    scratch = _scratch_name(path)
    try:
        yield scratch
        if path.is_file():
            shutil.copymode(path, scratch)
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def atomic_directory(path: Path) -> Iterator[Path]:
    """Yield an empty scratch folder that replaces `path` if the block ends without an error."""
    path = path.resolve() if path.is_symlink() else path
    scratch, previous = _scratch_name(path), _scratch_name(path)
    scratch.mkdir()
    try:
        yield scratch
        if path.is_dir():
            shutil.copymode(path, scratch)
            path.rename(previous)
        scratch.rename(path)
        shutil.rmtree(previous, ignore_errors=True)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def write_text(path: Path, text: str) -> None:
    """Write UTF-8, with line ends untouched. The file appears only when it is whole."""
    with atomic_file(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="")


def write_json(path: Path, value: object) -> None:
    """Write indented JSON. The file appears only when it is whole."""
    write_text(path, json.dumps(value, ensure_ascii=False, indent=2) + "\n")


def open_bytes(path: Path) -> IO[bytes]:
    """Open a file for reading, decompressing it if its suffix says so."""
    return _OPENERS.get(path.suffix.lower(), open)(path, "rb")


def file_digest(path: Path) -> str:
    """The SHA-256 of a file, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def value_digest(value: object) -> str:
    """SHA-256 of anything that JSON can hold, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
