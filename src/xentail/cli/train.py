"""The `xentail-train` command, whose arguments are Hydra's."""

import os
import sys
from collections.abc import Sequence

from xentail.cli.process import command_process
from xentail.errors import XentailError
from xentail.io.progress import note

SOME_JOBS_FAILED = 1
OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


def main() -> None:
    with command_process(OBJECTS_BETWEEN_COLLECTIONS):
        sys.exit(_train(sys.argv[1:]))


def _train(arguments: Sequence[str]) -> int:
    from xentail.lab.report.markup import markdown
    from xentail.lab.report.sheets import results_sheet
    from xentail.lab.sweeps import command
    from xentail.lab.training.job_records import read_jobs
    from xentail.lab.workspace.layout import Workspace

    workspace, folder = Workspace.find(), command.new_command_folder()
    os.chdir(workspace.root)
    try:
        command.launch(workspace, folder, arguments)
    finally:
        # Jobs that finished before an interruption are still shown and logged.
        if jobs := read_jobs(folder):
            for table in command.tables_of(jobs):
                print(markdown(results_sheet(table)), flush=True)
                for row in table.lines:
                    if (saved := row.predictions.saved) and (workspace.root / saved).is_dir():
                        note(f"{row.label}, seed={row.cell.seed}: `xentail judge --model {saved}`")
            command.log_command(workspace, folder)
    failures = [job for job in jobs.values() if job.error]
    if not failures:
        return 0
    if not command.is_sweep(arguments):
        raise XentailError(failures[0].error)
    for job in failures:
        note(f"failed: {' '.join(job.overrides)}: {job.error}")
    note(f"{len(failures)} of {len(jobs)} jobs failed")
    return SOME_JOBS_FAILED
