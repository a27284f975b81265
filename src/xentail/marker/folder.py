"""A marker as it is stored: a manifest, and the head's weights."""

import json
from pathlib import Path
from typing import Any

from xentail.errors import XentailError
from xentail.io.files import file_digest, value_digest
from xentail.io.manifest import MANIFEST, read_manifest
from xentail.marker.settings import BaseSettings, HeadSettings

FORMAT, VERSION = "marker", 1
WEIGHTS = "head.safetensors"


def holds_a_marker(folder: Path) -> bool:
    """Whether a folder's manifest says that it is a marker."""
    try:
        return bool(json.loads((folder / MANIFEST).read_bytes())["format"] == FORMAT)
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return False


class MarkerFolder:
    """What a folder's manifest says of a head and its frozen model.

    Raises:
        XentailError: If the folder holds no marker, or a damaged one.
    """

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder)
        self.manifest: dict[str, Any] = read_manifest(self.folder, FORMAT, VERSION)
        self.base = BaseSettings.parse(self.manifest.get("base"), folder)
        self.settings = HeadSettings.parse(self.manifest.get("head"), folder)
        recorded = self.manifest["files"].get(WEIGHTS, {}).get("sha256")
        if not recorded or file_digest(self.folder / WEIGHTS) != recorded:
            raise XentailError(f"{folder} is damaged: {WEIGHTS} has changed since it was saved")
        self.identity = value_digest([recorded, self.manifest.get("identity"), self.base.layers])
