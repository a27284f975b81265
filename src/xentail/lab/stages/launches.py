"""Where `xentail-train` keeps its results: a folder for each command, and a file for each job."""

from datetime import datetime
from pathlib import Path
from secrets import token_hex

from xentail.lab.experiments.results import Job, Launch

COMMANDS = "outputs"
LAUNCH = "launch.json"


def new_folder() -> Path:
    """Relative to the workspace, and unique even if several commands start at once."""
    return Path(COMMANDS, f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{token_hex(3)}")


def save_job(folder: Path, launch: Launch, number: int, job: Job) -> None:
    job.save(folder / f"job-{number}.json")
    launch.save(folder / LAUNCH)


def read_jobs(folder: Path) -> dict[int, Job]:
    files = {int(path.stem.removeprefix("job-")): path for path in folder.glob("job-*.json")}
    return {number: Job.load(files[number]) for number in sorted(files)}
