"""`xentail-train`, `xentail report` and `xentail ui`, run as commands on the sample."""

import csv
import os
import shutil
import signal
import socket
import sqlite3
import time
from contextlib import closing

import pytest
import requests

from xentail.errors import XentailError
from xentail.lab.sweeps.overrides import checked_overrides
from xentail.lab.training.job_records import COMMANDS, read_jobs
from xentail.lab.training.results import Table, table_file
from xentail.lab.workspace.layout import Workspace
from xentail.template import template_root

CLASSIFIERS = "classifier=svm,mlp,tree,adaboost"


def logged(database, experiment="sample/sweeps"):
    """Each run's name, status, accuracy and parent, read without MLflow."""
    query = """
        SELECT runs.name, status, latest_metrics.value, tags.value
        FROM runs JOIN experiments USING (experiment_id)
        LEFT JOIN latest_metrics
            ON latest_metrics.run_uuid = runs.run_uuid AND latest_metrics.key = 'accuracy'
        LEFT JOIN tags ON tags.run_uuid = runs.run_uuid AND tags.key = 'mlflow.parentRunId'
        WHERE experiments.name = ? ORDER BY runs.name
    """
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(query, [experiment]).fetchall()


def results(folder, table):
    with (folder / "results.csv").open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file) if row["table"] == table]


def feature_times(root):
    return {path: path.stat().st_mtime_ns for path in root.glob("data/sample/features/*/*/*")}


def pipeline_accuracies(root):
    rows = results(root / "reports/sample", "castillo-1")
    chosen = (it for it in rows if (it["train"], it["system"]) == ("sample-rte-a", "castillo"))
    return {row["classifier"]: float(row["accuracy"]) for row in chosen}


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("clasifier=svm", "unknown key 'clasifier'; choose from: classifier, dataset"),
        ("classifier=svm,tre", "unknown classifier 'tre'; choose from: adaboost, "),
        ("dataset=rte3-sp+rte9-sp", "unknown dataset 'rte9-sp'; choose from: .*rte4-sp"),
        ("test=rte5", "unknown dataset 'rte5'"),
        ("features=castilo", "choose from: castillo, "),
        ("protocol=fold", "choose from: folds, grouped-folds, split, test"),
        ("experiment=fbk-9", "choose from: .*fbk-1"),
        ("profile=papers", "choose from: de, fr, it, paper, sample, wmt"),
        ("classifier=svm classifier.c=2", "unknown classifier key 'c'; choose from: C, "),
        ("protocol.fold=2", "choose from: folds, grouped"),
        ("features=pt features.wordnet=omw", "unknown features key 'wordnet'.*min_count"),
        ("dataset.path=a.csv", "a file of their own"),
        ("seed=-1", "whole number"),
        ("table=fbk-1", "the pipeline has a table of that name"),
        ("table=Revisions", "the pipeline has a table of that name"),
        ("table=../up", "letters, digits"),
        ("experiment=fbk-1 classifier=svm", "leave out one of the two"),
        ("classifier=finetune classifier.epoch=1", "choose from: .*epochs"),
        ("classifier.C=interval(1,2)", "needs hydra/sweeper=optuna"),
        ("hydra/sweeper=optuna test=rte5-sp", "never a test set's"),
        ("hydra/sweeper=optuna protocol=folds,test", "never a test set's"),
        ("hydra/sweeper=optuna experiment=fbk-1", "never a test set's"),
    ],
)
def test_a_mistake_is_refused_with_the_choices(overrides, message):
    with pytest.raises(XentailError, match=message):
        checked_overrides(Workspace(template_root()), overrides.split(), sweep=True)


def test_several_values_need_the_sweep_flag():
    with pytest.raises(XentailError, match="add -m"):
        checked_overrides(Workspace(template_root()), [CLASSIFIERS], sweep=False)


@pytest.mark.slow
@pytest.mark.parametrize(
    "launcher",
    [
        "hydra/launcher=joblib hydra.launcher.n_jobs=4",
        "hydra/launcher=submitit_local",
    ],
)
def test_four_workers_on_a_new_store_lose_no_run(workspace_copy, run, launcher):
    database, before = workspace_copy / "new.db", feature_times(workspace_copy)
    command = f"xentail-train -m dataset=rte3-sp {CLASSIFIERS} {launcher}".split()
    run(*command, cwd=workspace_copy, env={"MLFLOW_TRACKING_URI": f"sqlite:///{database}"})
    children = [it for it in logged(database) if it[3]]
    assert len(logged(database)) == 5 and len({parent for *_, parent in children}) == 1
    accuracies = {name.split(" · ")[0]: accuracy for name, _, accuracy, _ in children}
    assert accuracies == pytest.approx(pipeline_accuracies(workspace_copy), abs=1e-5)
    assert logged(workspace_copy / "mlflow/mlflow.db") == []
    assert before and feature_times(workspace_copy) == before


@pytest.mark.slow
def test_a_feature_setting_sweeps_as_if_it_were_in_the_file(workspace_copy, run):
    command = "xentail-train -m features=fbk features.min_count=1,3 features.min_probability=0.0"
    run(*command.split(), cwd=workspace_copy)
    run("xentail-train", "features=fbk-uncut", cwd=workspace_copy)
    swept, on_file = map(read_jobs, sorted((workspace_copy / COMMANDS).iterdir()))
    one, three, uncut = (job.table.lines[0] for job in (swept[0], swept[1], on_file[0]))
    assert (one.predictions, one.train) == (uncut.predictions, uncut.train)
    assert one.train.features_signature != three.train.features_signature


@pytest.mark.slow
def test_a_sweep_outlives_a_failing_cell_and_is_reported_from_the_store(workspace_copy, run):
    command = "xentail-train -m dataset=rte3-sp classifier.C=-1,1 protocol=test,folds"
    done = run(*command.split(), cwd=workspace_copy / "conf", status=1)
    assert "2 of 4 jobs failed" in done.stderr and "'C' parameter" in done.stderr
    children = [it for it in logged(workspace_copy / "mlflow/mlflow.db") if it[3]]
    assert sorted(status for _, status, *_ in children) == 2 * ["FAILED"] + 2 * ["FINISHED"]

    pipelines = shutil.move(workspace_copy / "reports/sample", workspace_copy / "before")
    for folder in ("data", COMMANDS, ".xentail"):
        shutil.rmtree(workspace_copy / folder)
    run("xentail", "report", cwd=workspace_copy)
    rebuilt = workspace_copy / "reports/sample"
    own = [row for row in results(rebuilt, "sweeps") if row["baseline"] == "False"]
    assert sorted(row["protocol"] for row in own) == ["folds", "test"]
    tables = [*pipelines.glob("*-[0-9].md"), *pipelines.glob("*.tex")]
    assert len(tables) >= 12
    for table in tables:
        assert (rebuilt / table.name).read_bytes() == table.read_bytes()


@pytest.mark.slow
def test_every_experiment_file_runs_and_gives_the_pipelines_table(workspace_copy, run):
    workspace, before = Workspace(workspace_copy), feature_times(workspace_copy)
    run("xentail-train", "-m", "experiment=glob(*)", cwd=workspace_copy)
    [folder] = (workspace_copy / COMMANDS).iterdir()
    tables = {job.table_name: job.table for job in read_jobs(folder).values()}
    assert sorted(tables) == workspace.choices("experiment")
    assert all(table.lines for table in tables.values())
    for name in workspace.params.experiments:
        assert tables[name] == Table.load(table_file(workspace, name))
    assert before.items() <= feature_times(workspace_copy).items()


@pytest.mark.slow
def test_the_ui_has_every_result_after_the_store_is_deleted(workspace_copy, run, start):
    run("xentail-train", "dataset=rte3-sp", "table=mine", cwd=workspace_copy)
    database = workspace_copy / "mlflow/mlflow.db"
    experiments = [f"sample/{it}" for it in (*Workspace(workspace_copy).params.experiments, "mine")]
    before = {name: {it[:3] for it in logged(database, name)} for name in experiments}
    shutil.rmtree(database.parent)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    search = f"http://127.0.0.1:{port}/api/2.0/mlflow/experiments/search?max_results=99"
    with start("xentail", "ui", "--port", port, cwd=workspace_copy) as server:
        try:
            served = answer(search, server)["experiments"]
        finally:
            if server.poll() is None:
                os.killpg(server.pid, signal.SIGTERM)
    assert {experiment["name"] for experiment in served} >= set(experiments)
    assert all(before.values())
    assert {name: {it[:3] for it in logged(database, name)} for name in experiments} == before


def answer(address, server):
    with requests.Session() as session:
        session.trust_env = False
        while server.poll() is None:
            try:
                return session.get(address).json()
            except requests.ConnectionError:
                time.sleep(0.5)
    pytest.fail(server.stdout.read())
