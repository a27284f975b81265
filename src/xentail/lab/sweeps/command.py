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
from xentail.io.settings import read_yaml
from xentail.lab.sweeps.jobs import run_job
from xentail.lab.sweeps.overrides import checked_overrides
from xentail.lab.training.job_records import COMMANDS, Job, read_jobs
from xentail.lab.training.results import Table, merged
from xentail.lab.workspace.layout import Workspace

PROGRAM = "xentail-train"
SWEEP_FLAGS = {"-m", "--multirun", "hydra.mode=MULTIRUN"}


def new_command_folder() -> Path:
    """Relative to the workspace, and unique even if several commands start at once."""
    return Path(COMMANDS, f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{token_hex(3)}")


def is_sweep(arguments: Sequence[str]) -> bool:
    return not SWEEP_FLAGS.isdisjoint(arguments)


def launch(workspace: Workspace, folder: Path, arguments: Sequence[str]) -> None:
    """Have Hydra run a command's jobs, from the workspace's root. Each is saved in `folder`."""
    root, command, sweep = workspace.root, shlex.join([PROGRAM, *arguments]), is_sweep(arguments)
    # Hydra would report a fault in this file with a traceback.
    read_yaml(workspace.conf / "config.yaml")

    @hydra.main(config_path=str(workspace.conf), config_name="config", version_base="1.3")
    def job(config: DictConfig) -> float:
        return run_job(root, folder, command, sweep, config)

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


def tables_of(jobs: Mapping[int, Job]) -> list[Table]:
    """The jobs' rows, in one table for each profile and table name."""
    groups: dict[tuple[str, str], list[Table]] = {}
    for job in jobs.values():
        if job.table:
            groups.setdefault((job.profile, job.table_name), []).append(job.table)
    return list(map(merged, groups.values()))


def log_command(workspace: Workspace, folder: Path) -> None:
    # MLflow takes seconds to import, which help, refusals and workers don't need to pay.
    from xentail.lab.tracking.store import open_store
    from xentail.lab.tracking.writing import log_jobs

    with open_store(workspace) as store:
        log_jobs(store, folder.name, read_jobs(folder))
