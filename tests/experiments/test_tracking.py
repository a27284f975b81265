import json
import shutil
import socket
from pathlib import Path

import pytest

from xentail.errors import XentailError
from xentail.lab.tracking.models import log_models
from xentail.lab.tracking.reading import stored_sizes, stored_tables
from xentail.lab.tracking.store import check_port, open_store
from xentail.lab.tracking.writing import Origin, log_jobs, log_sizes, log_table
from xentail.lab.training.results import Job
from xentail.lab.workspace.layout import Workspace

PIPELINE = Origin("dvc repro", "0123abc")


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    return Workspace(tmp_path_factory.mktemp("el año's 100% #1"))


@pytest.fixture
def store(workspace, monkeypatch):
    """Making a store takes seconds, so the tests share one and each has a profile of its own."""
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    with open_store(workspace) as opened:
        yield opened


def runs(store, experiment):
    return list(store.runs(store.client.get_experiment_by_name(experiment).experiment_id, ""))


def job(table, started, error=None, profile=None, sweep=True):
    return Job(
        command="xentail-train -m a=b",
        sweep=sweep,
        profile=profile or table.profile,
        table_name="sweeps",
        names={"classifier": "svm"},
        overrides=["classifier=svm"],
        table=table,
        error=error,
        started=started,
        ended=started + 1,
        commit=None,
    )


def test_a_table_is_a_parent_with_a_complete_run_for_each_row(store, table, tmp_path):
    log_table(store, table(profile="content"), PIPELINE)
    found = {run.info.run_name: run for run in runs(store, "content/one")}
    parent, strong = found["Table one"], found["svm · strong · lessons → exam"]
    assert len(found) == 4 and "90.0 [70.0, 100.0]" in parent.data.tags["mlflow.note.content"]
    assert strong.data.tags["mlflow.parentRunId"] == parent.info.run_id
    assert strong.data.tags["mlflow.source.git.commit"] == "0123abc"
    metrics, params = strong.data.metrics, strong.data.params
    assert (metrics["accuracy"], metrics["not_entailment.recall"]) == (0.9, 0.8)
    assert (params["classifier.search.folds"], params["chosen.C"]) == ("5", "2")
    tags = store.client.get_experiment_by_name("content/one").tags
    assert f"(#/experiments/{strong.info.experiment_id}/runs?" in tags["mlflow.note.content"]
    for column in json.loads(tags["mlflow.sharedViewState.scores"])["selectedColumns"]:
        kind, name, _ = column.split("`")
        assert name in {"metrics.": metrics, "params.": params}[kind]
    folder = Path(store.client.download_artifacts(strong.info.run_id, "", str(tmp_path)))
    assert json.loads((folder / "confusion.json").read_text())["gold_by_predicted"] == [
        [5, 0],
        [1, 4],
    ]
    assert (folder / "predictions.csv").read_text().endswith("9,'=9,0,not_entailment,entailment\n")


def test_logging_again_adds_nothing_and_the_last_version_is_read(store, table, sizes):
    first, second = table(profile="again"), table(profile="again", stand_in=True)
    own_sizes = sizes.model_copy(update={"profile": "again"})
    for version, count in ((first, 4), (first, 4), (second, 8), (first, 12)):
        log_table(store, version, PIPELINE)
        log_sizes(store, own_sizes, PIPELINE)
        assert len(runs(store, "again/one")) == count
        assert stored_tables(store, "again") == [version]
    assert len(runs(store, "again/phrase-tables")) == 1
    assert stored_sizes(store, "again") == own_sizes


def test_logging_that_was_cut_short_is_completed(store, table, monkeypatch):
    def stop(*arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(store.client, "set_terminated", stop)
        log_table(store, table(profile="cut"), PIPELINE)
    assert stored_tables(store, "cut") == []
    log_table(store, table(profile="cut"), PIPELINE)
    assert [run.info.status for run in runs(store, "cut/one")] == ["FINISHED"] * 4


def test_a_sweep_records_its_failure_and_reports_each_signature_once(store, table):
    whole = table("sweeps", profile="sweep")
    weak, strong = (
        whole.model_copy(update={"lines": [it, whole.lines[2]]}) for it in whole.lines[:2]
    )
    jobs = {0: job(weak, 1), 1: job(None, 2, "no good", "sweep"), 2: job(strong, 3)}
    for _ in range(2):
        log_jobs(store, "first", jobs)
    log_jobs(store, "second", {0: job(weak, 9, sweep=False)})
    found = runs(store, "sweep/sweeps")
    assert sum("mlflow.parentRunId" in run.data.tags for run in found) == 3 and len(found) == 5
    assert [it.data.tags["error"] for it in found if it.info.status == "FAILED"] == ["no good"]
    assert stored_tables(store, "sweep") == [whole]

    store.client.delete_run(next(it for it in found if "strong" in it.info.run_name).info.run_id)
    log_jobs(store, "first", jobs)
    assert stored_tables(store, "sweep") == [weak]


def test_a_copied_workspace_uses_its_own_artifacts(store, workspace, table, tmp_path):
    log_table(store, table(profile="copied"), PIPELINE)
    shutil.copytree(workspace.root / "mlflow", tmp_path / "mlflow")
    shutil.rmtree(workspace.root / "mlflow" / "artifacts" / "copied")
    with open_store(Workspace(tmp_path)) as copy:
        assert stored_tables(copy, "copied") == [table(profile="copied")]


def test_a_damaged_store_is_refused_with_the_way_out(tmp_path, monkeypatch):
    (tmp_path / "other.db").write_text("not a database")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{tmp_path}/other.db")
    with pytest.raises(XentailError, match=r"(?s)other\.db.*xentail log"):
        open_store(Workspace(tmp_path)).__enter__()


def test_a_busy_port_is_refused():
    with (
        socket.create_server(("127.0.0.1", 0)) as busy,
        pytest.raises(XentailError, match="--port"),
    ):
        check_port(busy.getsockname()[1])


def test_a_saved_model_is_registered_once_in_this_store(store, workspace, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fixture = Path(__file__).parents[1] / "fixtures" / "model-1"
    shutil.copytree(fixture, workspace.models / "tiny")
    log_models(store, workspace)
    log_models(store, workspace)
    [version] = store.client.search_model_versions("name = 'sample-tiny'")
    model = store.client.get_logged_model(version.source.removeprefix("models:/"))
    assert model.params["languages"] == "es-en"
    [logged] = store.artifacts.glob("sample/models/**/data/tiny/manifest.json")
    assert logged.read_bytes() == (fixture / "manifest.json").read_bytes()
    assert not list(tmp_path.iterdir())
