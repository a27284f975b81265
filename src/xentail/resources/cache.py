"""The user's one cache: scores, networks and language resources, which every workspace shares."""

import os
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from xentail.io.files import atomic_directory, remove_scratch

_HASH = "[0-9a-f]" * 24
PARTS = {
    "scores": "[0-9].sqlite*",
    "networks": f"*{_HASH}*",
    "spacy": "*_*_*-[0-9].[0-9]*",
    "wordnet-3.0": "*",
}
"""Each subfolder, and xentail's files in it. `XENTAIL_CACHE` may name a folder with other uses."""
_FORMER_PARTS = ("scores.sqlite*", "scores-2.sqlite*", f"unfinished/{_HASH}*.jsonl*")
"""Earlier releases' files, from which users' texts could be read back."""


def cache_folder() -> Path:
    """`XENTAIL_CACHE`, or else the system's folder for this user's caches."""
    return Path(os.environ.get("XENTAIL_CACHE") or user_cache_path("xentail")).expanduser()


def prepared_cache() -> Path:
    """The cache's folder, made private, and rid of what earlier releases left in it."""
    folder = cache_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(OSError):
        _remove(folder, _FORMER_PARTS)
        names = (path.name.lstrip(".") for path in folder.iterdir())
        if folder == user_cache_path("xentail") or all(n.startswith(tuple(PARTS)) for n in names):
            folder.chmod(folder.stat().st_mode & 0o700)
    return folder


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder under one of `PARTS`, filled once however many processes ask for it."""
    folder = prepared_cache() / name
    if not folder.is_dir():
        from filelock import FileLock

        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():
                remove_scratch(folder)
                with atomic_directory(folder) as scratch:
                    fill(scratch)
    return folder


def size_of(folder: Path) -> int:
    """The bytes in a folder and its subfolders."""
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def clear_cache() -> None:
    """Remove all that xentail put in the cache, and nothing else."""
    folder = prepared_cache()
    # Renamed first, so that a kill leaves no part of one that looks whole.
    for whole in (*folder.glob(f"spacy/{PARTS['spacy']}"), folder / "wordnet-3.0"):
        remove_scratch(whole)
        if whole.is_dir() and not whole.is_symlink():
            whole.rename(whole.with_name(f".{whole.name}.old.tmp"))
            remove_scratch(whole)
    patterns = [f"{part}/{pattern}" for part, pattern in PARTS.items()]
    _remove(folder, [*patterns, *(f"{part}.lock" for part in PARTS)])


def _remove(folder: Path, patterns: Iterable[str]) -> None:
    """Remove what matches, and the subfolders that this empties."""
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            is_folder = path.is_dir() and not path.is_symlink()
            shutil.rmtree(path) if is_folder else path.unlink(missing_ok=True)
        if "/" in pattern:
            with suppress(OSError):
                (folder / pattern).parent.rmdir()
