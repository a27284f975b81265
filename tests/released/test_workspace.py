"""The workspaces that each release made go on working.

`workspace-1.tar.xz` (commit ca368d7) and `workspace-2.tar.xz` (86e3549) are the results of
`xentail init`, `dvc repro` and `xentail-train -m dataset=rte3-sp classifier.C=-1,1 table=mine`,
less the data that is computed.
"""

import csv
import shutil
import tarfile
from pathlib import Path

import pandas as pd
import pytest
import yaml
from typer.testing import CliRunner

import xentail
from xentail.cli import app
from xentail.lab.pipeline.dvc_file import write_pipelines
from xentail.lab.tracking.store import open_store, sqlite_uri
from xentail.lab.training.job_records import COMMANDS, read_jobs
from xentail.lab.training.results import Table, table_file
from xentail.lab.workspace.layout import Workspace
from xentail.template import template_root

pytestmark = pytest.mark.filterwarnings("ignore::xentail.LanguageWarning")

ROW = ("table", "train", "test", "features", "classifier", "protocol")
FIGURES = ("accuracy", "ci_low", "ci_high", "balanced_accuracy", "p_reference", "p_baseline")
T1, T2 = "El tren llegó tarde a Sevilla.", "The train arrived late."


@pytest.fixture(params=[1, 2])
def released(request, tmp_path, monkeypatch):
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    with tarfile.open(Path(__file__).with_name(f"workspace-{request.param}.tar.xz")) as archive:
        archive.extractall(tmp_path / "released", filter="data")
    monkeypatch.chdir(tmp_path / "released")
    return tmp_path / "released"


def command(*arguments):
    assert CliRunner().invoke(app, arguments, catch_exceptions=False).exit_code == 0


def figures(report):
    with (report / "results.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return {tuple(map(row.get, ROW)): tuple(map(row.get, FIGURES)) for row in rows}


def test_every_profile_keeps_its_stages(released):
    def stages():
        files = sorted(released.glob("**/dvc.yaml"))
        return {
            (file, name) for file in files for name in yaml.safe_load(file.read_text())["stages"]
        }

    before = stages()
    # The languages of a dataset that names none are detected from its text.
    raw = "data/sample/raw"
    shutil.copytree(template_root() / raw, released / raw, dirs_exist_ok=True)
    write_pipelines(released)
    assert len(before) > 100 and before <= stages()


def test_the_shipped_configuration_has_every_released_name(released, configured):
    def names(root):
        return {path.relative_to(root) for path in root.glob("conf/*/*.yaml")}

    assert names(released) <= names(configured)


def test_stored_results_and_jobs_open(released):
    workspace, before = Workspace(released), figures(released / "reports/sample")
    accuracies = {
        (name, round(row.scores.accuracy.value, 3))
        for name in workspace.params.experiments
        for row in Table.load(table_file(workspace, name)).rows
    }
    assert accuracies == {(row[0], round(float(before[row][0]), 3)) for row in before}
    [folder] = (released / COMMANDS).iterdir()
    failed, finished = read_jobs(folder).values()
    assert "'C' parameter" in failed.error and "table=mine" in finished.command
    assert finished.table.systems()[0].classifier["C"] == 1


@pytest.mark.parametrize("deleted", [["mlflow"], ["data", "outputs", "reports"]])
def test_the_report_is_rebuilt_from_the_disk_alone_or_the_store_alone(released, deleted):
    before = figures(released / "reports/sample")
    for name in deleted:
        shutil.rmtree(name)
    command("report", "--output", "rebuilt")
    after = figures(released / "rebuilt")
    assert before.items() <= after.items()
    assert {row[0] for row in after.keys() - before.keys()} == {"mine"}


@pytest.mark.slow
def test_a_store_gains_no_run_twice_and_its_models_load_and_need_no_package_from_pypi(released):
    def runs():
        with open_store(Workspace(released)) as store:
            experiments = [own.experiment_id for own in store.experiments("")]
            return {run.info.run_id for own in experiments for run in store.runs(own, "")}

    before = runs()
    command("log")
    assert runs() == before
    listed = [*released.glob("mlflow/**/requirements.txt"), *released.glob("mlflow/**/conda.yaml")]
    assert listed and not any("xentail" in path.read_text() for path in listed)

    import mlflow

    mlflow.set_tracking_uri(sqlite_uri(released / "mlflow/mlflow.db"))
    try:
        model = mlflow.pyfunc.load_model("models:/sample-coverage-clte/1")
    finally:
        mlflow.set_tracking_uri(None)
    answer = model.predict(pd.DataFrame({"t1": [T1], "t2": [T2]}))
    saved = xentail.load(released / "models/sample/coverage-clte").judge(T1, T2)
    assert answer["forward"][0] == pytest.approx(saved.forward, abs=1e-4)
