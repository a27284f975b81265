"""Results on disk, reports and MLflow. The store can always be refilled from the disk."""

import json
from collections.abc import Container, Iterable
from pathlib import Path

from xentail.errors import XentailError
from xentail.io.files import file_digest, value_digest
from xentail.io.manifest import MANIFEST
from xentail.lab.report.archive import archived_sizes, archived_tables, write_archive
from xentail.lab.report.files import write_report
from xentail.lab.report.sheets import SIZES_TABLE
from xentail.lab.tracking.content import Texts
from xentail.lab.tracking.markers import log_marker
from xentail.lab.tracking.models import log_models
from xentail.lab.tracking.reading import stored_sizes, stored_tables
from xentail.lab.tracking.store import Store, open_store
from xentail.lab.tracking.writing import Origin, has_logged, log_jobs, log_sizes, log_table
from xentail.lab.training.results import (
    COMMANDS,
    Sizes,
    Table,
    pipeline_tables,
    read_jobs,
    table_file,
)
from xentail.lab.workspace.layout import Workspace

PIPELINE, COMMITTED = "dvc repro", "committed results"
COUNTED_TABLES = ("token", "lemma", "stem", "semantic", "dictionary", "stem-dictionary")


def report(workspace: Workspace) -> None:
    """The `report` stage. It reads DVC's outputs, since DVC can't see what MLflow holds."""
    tables = [Table.load(table_file(workspace, name)) for name in workspace.params.experiments]
    sizes = _read_sizes(workspace)
    write_archive(workspace.reports, tables, sizes)
    # Written from the archive, the report is what `xentail tables` gives, and loses no table there.
    write_report(workspace.reports, workspace.profile, archived_tables(workspace.reports), sizes)
    with open_store(workspace) as store:
        _log_pipeline(store, workspace, tables, sizes)


def report_from_store(workspace: Workspace, folder: Path) -> list[Table]:
    """Rebuild the report from MLflow, with the runs of `xentail-train` too.

    A committed table that the store lacks is kept, so that the report loses none.
    """
    with open_store(workspace) as store:
        tables = stored_tables(store, workspace.profile)
        sizes = stored_sizes(store, workspace.profile)
    stored = {table.name for table in tables}
    tables += [table for table in archived_tables(workspace.reports) if table.name not in stored]
    if not tables:
        raise XentailError(
            f"the MLflow store has no results of the {workspace.profile} profile; `dvc repro` and "
            "`xentail-train` make some, and `xentail log` adds those already on disk"
        )
    write_report(folder, workspace.profile, tables, sizes or archived_sizes(workspace.reports))
    return tables


def log_everything(store: Store, root: Path) -> None:
    """Log every profile's results and every `xentail-train` command's, if the store lacks them.

    A table that the pipeline hasn't made here is taken from the profile's committed report.

    Args:
        store: From `open_store`.
        root: The workspace's folder.
    """
    for profile in Workspace(root).profiles():
        workspace = Workspace(root, profile)
        tables = pipeline_tables(workspace)
        try:
            sizes = _read_sizes(workspace)
        except FileNotFoundError:
            sizes = None
        _log_pipeline(store, workspace, tables, sizes)
        _log_committed(store, workspace, {table.name for table in tables}, sizes is not None)
        for name in workspace.params.markers:
            log_marker(store, workspace, name)
    texts = Texts(root)
    for folder in sorted((root / COMMANDS).glob("*")):
        log_jobs(store, folder.name, read_jobs(folder), texts)


def _read_sizes(workspace: Workspace) -> Sizes:
    def entries(table: Path) -> int:
        return json.loads((table / MANIFEST).read_bytes())["entries"]

    def digest(variant: str) -> str:
        manifests = (workspace.tables(variant) / name / MANIFEST for name in COUNTED_TABLES)
        return value_digest(list(map(file_digest, manifests)))

    counts = json.loads((workspace.prepared / "counts.json").read_bytes())
    return Sizes(
        profile=workspace.profile,
        kept=counts["kept"],
        dropped=counts["dropped"],
        entries={
            variant: {name: entries(workspace.tables(variant) / name) for name in COUNTED_TABLES}
            for variant in workspace.params.variants
        },
        digests={variant: digest(variant) for variant in workspace.params.variants},
    )


def _log_pipeline(
    store: Store, workspace: Workspace, tables: Iterable[Table], sizes: Sizes | None
) -> None:
    origin, texts = Origin(PIPELINE, workspace.git_commit()), Texts(workspace.root)
    for table in tables:
        log_table(store, table, origin, texts)
    if sizes:
        log_sizes(store, sizes, origin)
    log_models(store, workspace)


def _log_committed(
    store: Store, workspace: Workspace, made: Container[str], has_sizes: bool
) -> None:
    origin, texts, profile = Origin(COMMITTED, None), Texts(workspace.root), workspace.profile
    for table in archived_tables(workspace.reports):
        if table.name not in made and not has_logged(store, profile, table.name, table.signature):
            log_table(store, table, origin, texts)
    sizes = None if has_sizes else archived_sizes(workspace.reports)
    if sizes and not has_logged(store, profile, SIZES_TABLE, sizes.signature):
        log_sizes(store, sizes, origin)
