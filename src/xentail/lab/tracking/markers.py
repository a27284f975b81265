"""Logging how a marker was trained, from the files that its stages wrote."""

import csv
import json

from xentail.io.files import file_digest, value_digest
from xentail.io.manifest import MANIFEST
from xentail.lab.tracking.content import Content
from xentail.lab.tracking.store import Store
from xentail.lab.tracking.writing import Log, Origin
from xentail.lab.training.results import flattened
from xentail.lab.workspace.layout import Workspace


def log_marker(store: Store, workspace: Workspace, name: str) -> None:
    """A run for a marker's head, with its loss by step, and one for its decision.

    Each is logged if its stage has run and the store lacks it.
    """
    reports = workspace.reports / "markers" / name
    head = workspace.data / "markers" / name / "head" / MANIFEST
    whole = workspace.models / "markers" / name / MANIFEST
    for part, manifest in (("head", head), ("decision", whole)):
        scores = reports / f"{part}.json"
        if not (manifest.is_file() and scores.is_file()):
            continue
        log = Log(store, workspace.profile, "markers", "Markers")
        key = value_digest([name, file_digest(manifest), file_digest(scores)])
        if log.has(key):
            continue
        steps = (reports / "loss.csv").read_text("utf-8").splitlines() if part == "head" else ()
        described = json.loads(manifest.read_bytes())
        content = Content(
            params=flattened({group: described[group] for group in ("base", part)}),
            metrics=flattened(json.loads(scores.read_bytes())),
            losses=[(int(row["step"]), float(row["loss"])) for row in csv.DictReader(steps)],
        )
        origin = Origin("dvc repro", workspace.git_commit())
        log.finish(log.start(key, f"{name} · {part}", origin), content, origin)
