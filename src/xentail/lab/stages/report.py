"""Report: the tables, pictures and CSV files of a profile, from its results or from MLflow."""

from collections.abc import Sequence
from pathlib import Path

from xentail.errors import XentailError
from xentail.io.files import write_text
from xentail.lab.experiments.report import report_files
from xentail.lab.experiments.results import Sizes, Table
from xentail.lab.stages.cells import table_file
from xentail.lab.stages.records import log_pipeline, read_sizes
from xentail.lab.tracking.reading import stored_sizes, stored_tables
from xentail.lab.tracking.store import open_store
from xentail.lab.workspace.layout import Workspace


def report(workspace: Workspace) -> None:
    """The pipeline's stage. It reads DVC's outputs, since DVC can't see what MLflow holds."""
    tables = [Table.load(table_file(workspace, name)) for name in workspace.params.experiments]
    sizes = read_sizes(workspace)
    _write(workspace.reports, workspace.profile, tables, sizes)
    with open_store(workspace) as store:
        log_pipeline(store, workspace, tables, sizes)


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


def _write(folder: Path, profile: str, tables: Sequence[Table], sizes: Sizes | None) -> None:
    for name, text in report_files(profile, tables, sizes).items():
        write_text(folder / name, text)
