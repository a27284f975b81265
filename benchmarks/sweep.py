"""Times a 20-cell sweep on cached features: `python benchmarks/sweep.py [PROFILE]`.

Run it in a workspace in which that profile's pipeline has run.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from page import write_block

from xentail.lab.training.job_records import COMMANDS
from xentail.lab.training.train import PREDICTIONS
from xentail.lab.workspace.layout import Workspace

DATASETS = ["rte3-sp", "rte4-sp", "rte3-sp+rte4-sp", "sparte-bal", "sparte-bal+rte3-sp+rte4-sp"]
SWEEP = ["-m", f"dataset={','.join(DATASETS)}", "classifier=svm,mlp,tree,adaboost"]


def seconds(workspace: Workspace, arguments: list[str]) -> float:
    """The whole command, with a new MLflow store. It leaves no results behind."""
    command = [Path(sys.executable).with_name("xentail-train"), *arguments]
    before = set((workspace.root / COMMANDS).glob("*"))
    # Otherwise the second sweep would take the first one's predictions.
    for predictions in workspace.root.glob(f".xentail/cache/*/{PREDICTIONS}"):
        shutil.rmtree(predictions.parent)
    with TemporaryDirectory() as folder:
        environment = os.environ | {"MLFLOW_TRACKING_URI": f"sqlite:///{folder}/mlflow.db"}
        start = time.perf_counter()
        subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
        elapsed = time.perf_counter() - start
    for made in set((workspace.root / COMMANDS).glob("*")) - before:
        shutil.rmtree(made)
    return elapsed


def main(profile: str = "paper") -> None:
    workspace = Workspace.find(profile)
    serial, joblib = (
        seconds(workspace, [*SWEEP, f"profile={profile}", *launcher])
        for launcher in ([], ["hydra/launcher=joblib"])
    )
    text = (
        f"Castillo's 20 cells, from cached features and logged to a new store, take {serial:.0f} s "
        f"one at a time and {joblib:.0f} s with `joblib` on {os.cpu_count()} cores "
        f"(`python benchmarks/sweep.py {profile}`)."
    )
    write_block("sweep", text)
    print(text)


if __name__ == "__main__":
    main(*sys.argv[1:])
