"""The pipeline's last stage, and filling the MLflow store from the results on disk."""

from pathlib import Path

from xentail.lab.report.archive import archived_sizes, archived_tables, write_archive
from xentail.lab.report.files import report_files, write_files
from xentail.lab.tracking.reading import pipeline_sizes
from xentail.lab.tracking.store import Store, open_store
from xentail.lab.training.job_records import command_jobs
from xentail.lab.training.results import pipeline_tables
from xentail.lab.workspace.layout import Workspace


def report(workspace: Workspace) -> None:
    """The `report` stage. It reads DVC's outputs alone, since DVC can't see the others."""
    sizes = pipeline_sizes(workspace)
    write_archive(workspace.reports, pipeline_tables(workspace), sizes)
    # Written from the archive, the report is what `xentail tables` gives, and loses no table there.
    tables = archived_tables(workspace.reports)
    write_files(workspace.reports, report_files(workspace.profile, tables, sizes))
    with open_store(workspace) as store:
        _log_profile(store, workspace)


def log_everything(store: Store, root: Path) -> None:
    """Log every profile's results and every `xentail-train` command's, if the store lacks them.

    Args:
        store: From `open_store`.
        root: The workspace's folder.
    """
    from xentail.lab.tracking.markers import log_marker
    from xentail.lab.tracking.writing import Log, log_jobs

    for profile in Workspace(root).profiles():
        workspace = Workspace(root, profile)
        _log_profile(store, workspace)
        for name in workspace.params.markers:
            log_marker(store, workspace, name)
    logs: dict[object, Log] = {}
    for command, jobs in command_jobs(root).items():
        log_jobs(store, command, jobs, logs)


def _log_profile(store: Store, workspace: Workspace) -> None:
    """What the pipeline hasn't made here is taken from the committed report."""
    from xentail.lab.tracking.models import log_models
    from xentail.lab.tracking.writing import Origin, log_record

    tables, sizes = pipeline_tables(workspace), pipeline_sizes(workspace)
    origin, made = Origin("dvc repro", workspace.git_commit()), {table.name for table in tables}
    for record in filter(None, [*tables, sizes]):
        log_record(store, record, origin)
    committed = [table for table in archived_tables(workspace.reports) if table.name not in made]
    for record in filter(None, [*committed, None if sizes else archived_sizes(workspace.reports)]):
        log_record(store, record, Origin("committed results", None), record.signature)
    log_models(store, workspace)
