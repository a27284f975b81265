"""What long jobs share: a work folder to resume from, and checking and joining their outputs."""

import bz2
import gzip
import lzma
import os
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path

from xentail.errors import XentailError
from xentail.io.files import atomic_file, check_writable, file_digest, sole_writer, value_digest
from xentail.io.fingerprint import Code, fingerprint
from xentail.io.manifest import MANIFEST, read_manifest
from xentail.io.parallel import Executor, executor

# Each of these formats allows streams to be concatenated, so workers compress their own parts.
_COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    ".gz": partial(gzip.compress, compresslevel=2, mtime=0),
    ".xz": partial(lzma.compress, preset=1),
    ".bz2": bz2.compress,
}


def workers(processes: bool = False) -> AbstractContextManager[Executor]:
    """The workers that the environment asks for. They change no result."""
    return executor(None, os.environ.get("XENTAIL_SCHEDULER") or None, processes)


@contextmanager
def work_folder(
    work_dir: Path | None,
    output: Path,
    inputs: Sequence[Path],
    settings: object,
    *,
    code: Sequence[Code],
) -> Iterator[Path]:
    """A folder that the same inputs, settings and code will find again after an interruption.

    It is removed when the job ends or is refused. A second job that needs it, or that has the same
    output, waits for the first.

    Args:
        work_dir: Where to make the folder. With none, it is hidden beside `output`.
        output: What the job writes.
        inputs: The files that the job reads.
        settings: Anything else that changes the result, as JSON could hold it.
        code: What does the work.
    """
    # A pipe can be read only once, so nothing can be known to match it.
    digests = [secrets.token_hex() if _is_stream(path) else file_digest(path) for path in inputs]
    parent = work_dir or output.with_name(f".{output.name}.work")
    folder = parent.absolute() / value_digest([digests, settings, fingerprint(*code)])[:16]
    removed = folder if work_dir else parent
    with sole_writer(output), sole_writer(removed):
        for outdated in set(() if work_dir else parent.absolute().glob("*")) - {folder}:
            shutil.rmtree(outdated)
        folder.mkdir(parents=True, exist_ok=True)
        try:
            yield folder
        except XentailError:
            _discard(removed)
            raise
        _discard(removed)


@contextmanager
def discarding() -> Iterator[Callable[[Path], object]]:
    """A function that removes a folder in the background, since that can wait long for the disk."""
    with ThreadPoolExecutor(1) as thread:
        yield lambda folder: thread.submit(_discard, folder)


def check_output_folder(folder: Path, kind: str, version: int, keep: Iterable[Path] = ()) -> None:
    """Refuse to replace anything but an empty folder or an earlier folder of this kind.

    Args:
        folder: The output.
        kind: The format that its manifest must name.
        version: The newest version of that format.
        keep: Files that must not be lost with the folder.
    """
    for path in keep:
        if path.resolve().is_relative_to(folder.resolve()):
            raise XentailError(f"{folder} is replaced whole, so it can't hold {path}")
    if not folder.name or folder.name == "..":
        raise XentailError(f"{folder} can't be replaced; name a folder inside it")
    if not folder.exists():
        check_writable(folder)
    elif not os.access(folder.resolve().parent, os.W_OK):
        raise XentailError(f"{folder} can't be written: the folder that holds it is read-only")
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    try:
        own = {MANIFEST, *read_manifest(folder, kind, version)["files"]}
    except XentailError as error:
        raise XentailError(f"{error}; remove it or name another folder") from None
    if others := sorted({path.name for path in folder.iterdir()} - own):
        raise XentailError(f"{folder} is replaced whole, and also holds {others[0]}")


def compressed(data: bytes, suffix: str) -> bytes:
    """The bytes as a file with this suffix holds them. Such parts can be joined end to end."""
    return _COMPRESSORS.get(suffix.lower(), bytes)(data)


def concatenate(parts: Iterable[Path], output: Path) -> None:
    """Join files end to end. The output appears only when it is whole."""
    with atomic_file(output) as scratch, scratch.open("wb") as file:
        for part in parts:
            with part.open("rb") as content:
                shutil.copyfileobj(content, file, 1 << 20)


def _discard(folder: Path) -> None:
    """Renamed first, so that a run killed meanwhile leaves nothing that looks finished."""
    doomed = folder.rename(folder.with_name(f".{folder.name}.{secrets.token_hex(4)}.tmp"))
    shutil.rmtree(doomed, ignore_errors=True)


def _is_stream(path: Path) -> bool:
    return path.is_fifo() or path.is_char_device()
