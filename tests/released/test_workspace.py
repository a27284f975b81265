"""A workspace that the first release made goes on working.

`workspace-1.tar.xz` is the result of `xentail init`, `dvc repro` and
`xentail-train -m dataset=rte3-sp classifier.C=-1,1 table=mine` at commit ca368d7, less the data
that is computed.
"""

import csv
import json
import tarfile
from pathlib import Path

import pytest
import yaml

import xentail
from xentail.lab.pipeline.dvc_file import write_pipelines
from xentail.lab.training.results import COMMANDS, Table, read_jobs, table_file
from xentail.lab.workspace.layout import Workspace

pytestmark = pytest.mark.filterwarnings("ignore::xentail.LanguageWarning")

ROW = ("table", "train", "test", "features", "classifier", "protocol")
FIGURES = ("accuracy", "ci_low", "ci_high", "balanced_accuracy", "p_reference", "p_baseline")
T1, T2 = "El tren llegó tarde a Sevilla.", "The train arrived late."


@pytest.fixture
def released(tmp_path, monkeypatch):
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    with tarfile.open(Path(__file__).with_name("workspace-1.tar.xz")) as archive:
        archive.extractall(tmp_path / "released", filter="data")
    return tmp_path / "released"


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


def test_the_report_is_rebuilt_from_the_released_store(released, run):
    run("xentail", "report", "--output", "rebuilt", cwd=released)
    before, after = figures(released / "reports/sample"), figures(released / "rebuilt")
    assert before.items() <= after.items()
    assert {row[0] for row in after.keys() - before.keys()} == {"mine"}


@pytest.mark.slow
def test_a_logged_model_loads_and_answers_as_the_saved_one(released, run):
    run("xentail", "log", cwd=released)
    script = f"""
import mlflow, pandas
mlflow.set_tracking_uri("sqlite:///mlflow/mlflow.db")
model = mlflow.pyfunc.load_model("models:/sample-coverage-clte/1")
print(model.predict(pandas.DataFrame({{"t1": [{T1!r}], "t2": [{T2!r}]}})).to_json())
"""
    quiet = {"MLFLOW_DISABLE_TELEMETRY": "true"}
    answer = json.loads(run("python", "-c", script, cwd=released, env=quiet).stdout.split("\n")[-2])
    saved = xentail.load(released / "models/sample/coverage-clte").judge(T1, T2)
    assert answer["forward"]["0"] == pytest.approx(saved.forward, abs=1e-4)
