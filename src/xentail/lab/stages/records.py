"""The results on disk, and copying them into MLflow, which can therefore always be refilled."""

import json
from collections.abc import Iterable
from pathlib import Path

from xentail.lab.experiments.results import Launch, Sizes, Table
from xentail.lab.stages.cells import corpus_counts, phrase_table_manifests, table_file
from xentail.lab.stages.launches import COMMANDS, LAUNCH, read_jobs
from xentail.lab.tracking.commit import git_commit
from xentail.lab.tracking.models import log_models
from xentail.lab.tracking.store import Store
from xentail.lab.tracking.writing import Origin, log_launch, log_sizes, log_table
from xentail.lab.workspace.layout import Workspace

PIPELINE = "dvc repro"


def read_sizes(workspace: Workspace) -> Sizes:
    entries: dict[str, dict[str, int]] = {}
    for manifest in phrase_table_manifests(workspace):
        variant, level = manifest.parts[-3:-1]
        entries.setdefault(variant, {})[level] = json.loads(manifest.read_bytes())["entries"]
    counts = json.loads(corpus_counts(workspace).read_bytes())
    return Sizes(
        profile=workspace.profile, kept=counts["kept"], dropped=counts["dropped"], entries=entries
    )


def log_pipeline(
    store: Store, workspace: Workspace, tables: Iterable[Table], sizes: Sizes | None
) -> None:
    origin = Origin(PIPELINE, git_commit(workspace.root))
    for table in tables:
        log_table(store, table, origin)
    if sizes:
        log_sizes(store, sizes, origin)
    log_models(store, workspace)


def log_command(store: Store, folder: Path) -> None:
    """The finished jobs in the folder of one `xentail-train` command."""
    log_launch(store, folder.name, Launch.load(folder / LAUNCH), read_jobs(folder))


def log_everything(store: Store, root: Path) -> None:
    """Every profile's results and every command's, as far as the store lacks them."""
    for profile in Workspace(root).profiles():
        workspace = Workspace(root, profile)
        files = [table_file(workspace, name) for name in workspace.params.experiments]
        counted = [corpus_counts(workspace), *phrase_table_manifests(workspace)]
        sizes = read_sizes(workspace) if all(path.is_file() for path in counted) else None
        log_pipeline(store, workspace, (Table.load(f) for f in files if f.is_file()), sizes)
    for launch in sorted((root / COMMANDS).glob(f"*/{LAUNCH}")):
        log_command(store, launch.parent)
