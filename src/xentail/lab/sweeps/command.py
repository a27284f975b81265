"""`xentail-train`: Hydra composes and launches the jobs, and their results go to MLflow."""

import os
import shlex
import sys
from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path
from secrets import token_hex

import hydra
from hydra.errors import HydraException
from omegaconf import DictConfig
from omegaconf.errors import OmegaConfBaseException

from xentail.errors import XentailError
from xentail.io.progress import note
from xentail.io.settings import read_yaml
from xentail.lab.report.markup import markdown
from xentail.lab.report.sheets import results_sheet
from xentail.lab.sweeps.jobs import run_job
from xentail.lab.sweeps.overrides import checked_overrides
from xentail.lab.training.job_records import COMMANDS, Job, read_jobs
from xentail.lab.training.results import Table, merged
from xentail.lab.workspace.layout import Workspace

PROGRAM = "xentail-train"
SWEEP_FLAGS = {"-m", "--multirun", "hydra.mode=MULTIRUN"}
SOME_JOBS_FAILED = 1


def train(workspace: Workspace, arguments: Sequence[str]) -> int:
    """Run, show and log a command's jobs, and give the exit status."""
    folder = new_command_folder()
    os.chdir(workspace.root)
    try:
        launch(workspace, folder, arguments)
    finally:
        # Jobs that finished before an interruption are still shown and logged.
        if jobs := read_jobs(folder):
            _show_and_log(workspace, folder.name, jobs)
    if not (failures := [job for job in jobs.values() if job.error]):
        return 0
    if not failures[0].sweep:
        raise XentailError(failures[0].error)
    for job in failures:
        note(f"failed: {' '.join(job.overrides)}: {job.error}")
    note(f"{len(failures)} of {len(jobs)} jobs failed")
    return SOME_JOBS_FAILED


def new_command_folder() -> Path:
    """Relative to the workspace, and unique even if several commands start at once."""
    return Path(COMMANDS, f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{token_hex(3)}")


def launch(workspace: Workspace, folder: Path, arguments: Sequence[str]) -> None:
    """Have Hydra run a command's jobs, from the workspace's root. Each is saved in `folder`."""
    command, sweep = shlex.join([PROGRAM, *arguments]), not SWEEP_FLAGS.isdisjoint(arguments)
    # Hydra would report a fault in this file with a traceback.
    read_yaml(workspace.conf / "config.yaml")

    @hydra.main(config_path=str(workspace.conf), config_name="config", version_base="1.3")
    def job(config: DictConfig) -> float:
        return run_job(workspace.root, folder, command, sweep, config)

    overrides = [word for word in arguments if word[:1] == "~" or ("=" in word and word[0] != "-")]
    flags = [word for word in arguments if word not in overrides]
    folders = [f"hydra.{mode}.dir={folder.as_posix()}" for mode in ("run", "sweep")]
    # Otherwise Hydra prints a traceback and exits by itself.
    os.environ["HYDRA_FULL_ERROR"] = "1"
    try:
        sys.argv = [PROGRAM, *folders, *checked_overrides(workspace, overrides, sweep), *flags]
        job()
    except (HydraException, OmegaConfBaseException, RuntimeError) as error:
        # The launchers raise RuntimeError when there is no Slurm, or when a worker is killed.
        raise XentailError(str(error).partition("\n\nConfig search path")[0].strip()) from None


def _show_and_log(workspace: Workspace, command: str, jobs: Mapping[int, Job]) -> None:
    groups: dict[tuple[str, str], list[Table]] = {}
    for table in filter(None, (job.table for job in jobs.values())):
        groups.setdefault((table.profile, table.name), []).append(table)
    for table in map(merged, groups.values()):
        print(markdown(results_sheet(table)), flush=True)
        for row in table.lines:
            if (saved := row.predictions.saved) and (workspace.root / saved).is_dir():
                note(f"{row.label}, seed={row.cell.seed}: `xentail judge --model {saved}`")
    # MLflow takes seconds to import, which help, refusals and workers don't need to pay.
    from xentail.lab.tracking.store import open_store
    from xentail.lab.tracking.writing import log_jobs

    with open_store(workspace) as store:
        log_jobs(store, command, jobs)
