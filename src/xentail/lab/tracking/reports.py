"""Results on disk, reports and MLflow. The store can always be refilled from the disk."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from xentail.errors import XentailError
from xentail.io.files import write_text
from xentail.io.manifest import MANIFEST
from xentail.lab.report.files import report_files
from xentail.lab.tracking.models import log_models
from xentail.lab.tracking.reading import stored_sizes, stored_tables
from xentail.lab.tracking.store import Store, open_store
from xentail.lab.tracking.writing import Origin, log_jobs, log_sizes, log_table
from xentail.lab.training.results import COMMANDS, Sizes, Table, read_jobs, table_file
from xentail.lab.workspace.layout import Workspace

PIPELINE = "dvc repro"
COUNTED_TABLES = ("token", "lemma", "stem", "semantic", "dictionary", "stem-dictionary")


def report(workspace: Workspace) -> None:
    """The `report` stage. It reads DVC's outputs, since DVC can't see what MLflow holds."""
    tables = [Table.load(table_file(workspace, name)) for name in workspace.params.experiments]
    sizes = _read_sizes(workspace)
    _write(workspace.reports, workspace.profile, tables, sizes)
    with open_store(workspace) as store:
        _log_pipeline(store, workspace, tables, sizes)


def report_from_store(workspace: Workspace, folder: Path) -> list[Table]:
    """Rebuild the report from MLflow alone, with the runs of `xentail-train` too."""
    with open_store(workspace) as store:
        tables = stored_tables(store, workspace.profile)
        sizes = stored_sizes(store, workspace.profile)
    if not tables:
        raise XentailError(
            f"the MLflow store has no results of the {workspace.profile} profile; `dvc repro` and "
            "`xentail-train` make some, and `xentail log` adds those already on disk"
        )
    _write(folder, workspace.profile, tables, sizes)
    return tables


def log_everything(store: Store, root: Path) -> None:
    """Log every profile's results and every `xentail-train` command's, if the store lacks them.

    Args:
        store: From `open_store`.
        root: The workspace's folder.
    """
    for profile in Workspace(root).profiles():
        workspace = Workspace(root, profile)
        files = [table_file(workspace, name) for name in workspace.params.experiments]
        tables = (Table.load(file) for file in files if file.is_file())
        try:
            sizes = _read_sizes(workspace)
        except FileNotFoundError:
            sizes = None
        _log_pipeline(store, workspace, tables, sizes)
    for folder in sorted((root / COMMANDS).glob("*")):
        log_jobs(store, folder.name, read_jobs(folder))


def _write(folder: Path, profile: str, tables: Sequence[Table], sizes: Sizes | None) -> None:
    for name, text in report_files(profile, tables, sizes).items():
        write_text(folder / name, text)


def _read_sizes(workspace: Workspace) -> Sizes:
    def entries(table: Path) -> int:
        return json.loads((table / MANIFEST).read_bytes())["entries"]

    counts = json.loads((workspace.prepared / "counts.json").read_bytes())
    return Sizes(
        profile=workspace.profile,
        kept=counts["kept"],
        dropped=counts["dropped"],
        entries={
            variant: {name: entries(workspace.tables(variant) / name) for name in COUNTED_TABLES}
            for variant in workspace.params.variants
        },
    )


def _log_pipeline(
    store: Store, workspace: Workspace, tables: Iterable[Table], sizes: Sizes | None
) -> None:
    origin = Origin(PIPELINE, workspace.git_commit())
    for table in tables:
        log_table(store, table, origin)
    if sizes:
        log_sizes(store, sizes, origin)
    log_models(store, workspace)
