"""`xentail-train`: Hydra composes and launches the jobs, and their results go to MLflow."""

import os
import shlex
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import hydra
from hydra.errors import HydraException
from omegaconf import DictConfig
from omegaconf.errors import OmegaConfBaseException

from xentail.errors import XentailError
from xentail.io.progress import note
from xentail.io.settings import read_yaml
from xentail.lab.experiments.comparison import ScoredTable
from xentail.lab.experiments.markup import markdown
from xentail.lab.experiments.results import Job, Launch, Table, merged
from xentail.lab.experiments.sheets import results_sheet
from xentail.lab.stages.jobs import run_job
from xentail.lab.stages.launches import new_folder, read_jobs
from xentail.lab.stages.overrides import checked_overrides
from xentail.lab.workspace.layout import Workspace

PROGRAM = "xentail-train"
SWEEP_FLAGS = {"-m", "--multirun", "hydra.mode=MULTIRUN"}
SOME_JOBS_FAILED = 1


def train_command(arguments: Sequence[str]) -> int:
    """Run the command and return its exit status."""
    workspace, folder = Workspace.find(), new_folder()
    os.chdir(workspace.root)
    launch = Launch(
        command=shlex.join([PROGRAM, *arguments]), sweep=not SWEEP_FLAGS.isdisjoint(arguments)
    )
    try:
        _run_hydra(workspace, folder, launch, arguments)
    finally:
        if jobs := list(read_jobs(folder).values()):
            _print_tables(jobs)
            _log(workspace, folder)
    failures = [job for job in jobs if job.error]
    if failures and not launch.sweep:
        raise XentailError(failures[0].error)
    for job in failures:
        note(f"failed: {' '.join(job.overrides)}: {job.error}")
    if failures:
        note(f"{len(failures)} of {len(jobs)} jobs failed")
    return SOME_JOBS_FAILED if failures else 0


def _run_hydra(
    workspace: Workspace, folder: Path, launch: Launch, arguments: Sequence[str]
) -> None:
    root = workspace.root
    read_yaml(workspace.conf / "config.yaml")

    @hydra.main(config_path=str(workspace.conf), config_name="config", version_base="1.3")
    def job(config: DictConfig) -> None:
        run_job(root, folder, launch, config)

    lines = [it for it in arguments if it.startswith("~") or ("=" in it and it[0] != "-")]
    flags = [it for it in arguments if it not in lines]
    folders = [f"hydra.{mode}.dir={folder.as_posix()}" for mode in ("run", "sweep")]
    # Otherwise Hydra prints a traceback and exits by itself.
    os.environ["HYDRA_FULL_ERROR"] = "1"
    try:
        sys.argv = [PROGRAM, *folders, *checked_overrides(workspace, lines, launch.sweep), *flags]
        job()
    except (HydraException, OmegaConfBaseException, RuntimeError) as error:
        # The launchers raise RuntimeError when there is no Slurm, or when a worker is killed.
        raise XentailError(str(error).partition("\n\nConfig search path")[0].strip()) from None


def _print_tables(jobs: Iterable[Job]) -> None:
    groups: dict[tuple[str, str], list[Table]] = {}
    for job in jobs:
        if job.table:
            groups.setdefault((job.profile, job.table_name), []).append(job.table)
    for tables in groups.values():
        print(markdown(results_sheet(ScoredTable(merged(tables)))), flush=True)


def _log(workspace: Workspace, folder: Path) -> None:
    # MLflow takes seconds to import, which help, refusals and workers don't need to pay.
    from xentail.lab.stages.records import log_command
    from xentail.lab.tracking.store import open_store

    with open_store(workspace) as store:
        log_command(store, folder)
