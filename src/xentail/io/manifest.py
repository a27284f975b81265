"""The `manifest.json` that names and versions every stored folder."""

import json
from pathlib import Path
from typing import Any

from xentail.errors import XentailError
from xentail.io.files import file_digest, write_json

MANIFEST = "manifest.json"


def write_manifest(folder: Path, kind: str, version: int, **fields: object) -> None:
    """Describe a finished folder. The manifest lists every file, so its hash stands for all."""
    files = {
        path.relative_to(folder).as_posix(): {
            "bytes": path.stat().st_size,
            "sha256": file_digest(path),
        }
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path != folder / MANIFEST
    }
    write_json(folder / MANIFEST, {"format": kind, "version": version, **fields, "files": files})


def read_manifest(folder: Path, kind: str, version: int) -> dict[str, Any]:
    """The manifest of a `kind` folder of at most this version, whose files have their sizes."""
    if not (folder / MANIFEST).is_file():
        raise XentailError(f"{folder} is no saved {kind}: it has no {MANIFEST}")
    try:
        manifest: dict[str, Any] = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format"] != kind:
            raise XentailError(f"{folder} holds a saved {manifest['format']}, not a saved {kind}")
        if manifest["version"] > version:
            raise XentailError(
                f"{folder} has {kind} format {manifest['version']}, and this xentail reads up to "
                f"{version}; upgrade xentail"
            )
        for name, facts in manifest["files"].items():
            if not (folder / name).is_file() or (folder / name).stat().st_size != facts["bytes"]:
                raise XentailError(f"{folder} is damaged: {name} is missing or has another size")
    except (ValueError, KeyError, TypeError, AttributeError):
        raise XentailError(f"{folder} is damaged: its {MANIFEST} can't be read") from None
    return manifest
