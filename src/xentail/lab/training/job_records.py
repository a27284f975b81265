"""What each job of an `xentail-train` command leaves on disk."""

import json
from pathlib import Path

from xentail.lab.training.results import Stored, Table

COMMANDS = "outputs"
"""The workspace's folder that holds a folder of jobs for each `xentail-train` command."""


class Job(Stored):
    """One job of an `xentail-train` command: its table, or why it has none."""

    version: int = 3
    command: str = ""
    sweep: bool = False
    profile: str
    table_name: str
    names: dict[str, str]
    """The configuration choices that it was given."""
    overrides: list[str]
    table: Table | None = None
    error: str | None = None
    started: float
    ended: float
    commit: str | None


def read_jobs(folder: Path) -> dict[int, Job]:
    """The finished jobs in the folder of one `xentail-train` command, by number."""
    files = {int(path.stem.removeprefix("job-")): path for path in folder.glob("job-*.json")}
    jobs = {number: Job.load(files[number]) for number in sorted(files)}
    # Version 1 kept the command in a file of its own.
    if (folder / "launch.json").is_file():
        launch = json.loads((folder / "launch.json").read_bytes())
        update = {key: launch[key] for key in ("command", "sweep")}
        return {number: job.model_copy(update=update) for number, job in jobs.items()}
    return jobs


def command_jobs(root: Path) -> dict[str, dict[int, Job]]:
    """The jobs of every `xentail-train` command in a workspace, by the name of its folder."""
    return {folder.name: read_jobs(folder) for folder in sorted((root / COMMANDS).glob("*"))}
