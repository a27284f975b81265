"""The per-user folder for what every workspace shares."""

import os
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from xentail.io.files import atomic_directory


def cache_folder() -> Path:
    """`XENTAIL_CACHE`, or else the system's folder for this user's caches."""
    return Path(os.environ.get("XENTAIL_CACHE") or user_cache_path("xentail"))


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder of the cache, filled once however many processes ask for it."""
    folder = cache_folder() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():
                with atomic_directory(folder) as scratch:
                    fill(scratch)
    return folder
