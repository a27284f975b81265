import csv
import json
import shutil
import socket
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from xentail.errors import XentailError
from xentail.io.files import file_digest, value_digest, write_json
from xentail.lab.report.archive import write_archive
from xentail.lab.tracking.markers import log_marker
from xentail.lab.tracking.models import log_models
from xentail.lab.tracking.names import VISIBLE, run_names, sweep_name
from xentail.lab.tracking.reading import current_sizes, current_tables, stored_tables
from xentail.lab.tracking.reports import log_everything
from xentail.lab.tracking.store import open_store, project_database, sqlite_uri
from xentail.lab.tracking.ui import check_port
from xentail.lab.tracking.writing import Origin, log_jobs, log_record
from xentail.lab.training.results import table_file
from xentail.lab.workspace.layout import Workspace

PARAMS = "corpus: {sources: []}\nexperiments: [committed, seeded]\n"


def log_table(store, record):
    log_record(store, record, Origin("dvc repro", "0123abc"))


def with_params(workspace):
    workspace.pipeline.mkdir(parents=True, exist_ok=True)
    workspace.params_path.write_text(PARAMS)
    return workspace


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


def test_a_table_is_a_parent_with_a_complete_run_for_each_row(store, table, tmp_path):
    log_table(store, table(profile="content"))
    found = {run.info.run_name: run for run in runs(store, "content/one")}
    parent, strong = found["Table one"], found["strong · svm · lessons · on exam"]
    assert [name.split()[0] for name in found] == ["strong", "weak", "majority", "Table"]
    assert len(found) == 4 and "**90.0** [70.0, 100.0]" in parent.data.tags["mlflow.note.content"]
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
        log_table(store, version)
        log_table(store, own_sizes)
        assert len(runs(store, "again/one")) == count
        assert stored_tables(store, "again") == [version]
    assert len(runs(store, "again/phrase-tables")) == 1


def test_logging_that_was_cut_short_is_completed(store, table, monkeypatch):
    def stop(*arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(store.client, "set_terminated", stop)
        log_table(store, table(profile="cut"))
    assert stored_tables(store, "cut") == []
    log_table(store, table(profile="cut"))
    assert [run.info.status for run in runs(store, "cut/one")] == ["FINISHED"] * 4


def test_a_full_disk_is_one_message_and_the_store_is_whole_afterwards(
    workspace, table, full_disk, capsys, monkeypatch
):
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    refused = pytest.raises(XentailError, match=r"(?s)disk I/O error.*Free the disk")
    with refused, open_store(workspace) as store, full_disk(100):
        log_table(store, table(profile="full"))
    assert "Traceback" not in capsys.readouterr().err
    with open_store(workspace) as store:
        log_table(store, table(profile="full"))
        assert stored_tables(store, "full") == [table(profile="full")]


def test_a_sweep_records_its_failure_and_reports_each_configuration_once(store, table, job):
    whole = table("sweeps", profile="sweep")
    weak, strong = (
        whole.model_copy(update={"lines": [row, whole.lines[2]]}) for row in whole.lines[:2]
    )
    jobs = {0: job(weak, 1), 1: job(None, 2, "no good", "sweep"), 2: job(strong, 3)}
    for _ in range(2):
        log_jobs(store, "first", jobs)
    log_jobs(store, "second", {0: job(weak, 9, sweep=False)})
    found = runs(store, "sweep/sweeps")
    assert sum("mlflow.parentRunId" in run.data.tags for run in found) == 3 and len(found) == 5
    failed = {run.info.run_name: run.data for run in found if run.info.status == "FAILED"}
    assert failed.keys() == {"a=b", "svm"} and failed["svm"].tags["error"] == "no good"
    assert failed["a=b"].tags["mlflow.note.content"].startswith("1 of 3 jobs failed")
    experiment = store.client.get_experiment_by_name("sweep/sweeps")
    view = json.loads(experiment.tags["mlflow.sharedViewState.scores"])
    shown = store.runs(experiment.experiment_id, view["searchFilter"])
    assert sorted(run.info.status for run in shown) == ["FAILED", *["FINISHED"] * 3]
    assert stored_tables(store, "sweep") == [whole]

    store.client.delete_run(next(run for run in found if "strong" in run.info.run_name).info.run_id)
    log_jobs(store, "first", jobs)
    assert stored_tables(store, "sweep") == [weak]


def test_a_job_that_fails_after_its_sweep_was_logged_fails_the_sweep(store, table, job):
    jobs = {0: job(table("sweeps", profile="late"), 1)}
    for later, status in (({}, "FINISHED"), ({1: job(None, 2, "no good", "late")}, "FAILED")):
        log_jobs(store, "late", jobs | later)
        [parent] = [run for run in runs(store, "late/sweeps") if run.info.run_name == "a=b"]
        assert parent.info.status == status


def test_an_experiment_run_with_several_seeds_is_one_table(store, line, table_of, job, tmp_path):
    workspace, jobs = with_params(Workspace(tmp_path, "paper")), {}
    for seed in (0, 1):
        table = table_of(line("mine", "yn", "yn", seed=seed), name="seeded")
        update = {"names": {"experiment": "seeded"}, "table_name": "seeded"}
        jobs[seed] = job(table, seed).model_copy(update=update)
        jobs[seed].save(tmp_path / "outputs" / "seeds" / f"job-{seed}.json")
    log_jobs(store, "seeds", jobs)
    [logged] = [own for own in stored_tables(store, "paper") if own.name == "seeded"]
    assert [row.cell.seed for row in logged.rows] == [0, 1]
    assert current_tables(workspace) == {"seeded": logged}
    table.save(table_file(workspace, "seeded"))
    assert current_tables(workspace) == {"seeded": table}


def test_run_names_start_with_what_differs():
    def run(**changes):
        usual = {"system": "castillo", "classifier": "svm", "dataset": "lessons", "test": "exam"}
        return usual | {"seed": "0", "protocol": "test", "classifier.C": "1"} | changes

    assert run_names([run(), run(**{"classifier.C": "10"})], []) == [
        "C=1 · castillo · svm · lessons · on exam",
        "C=10 · castillo · svm · lessons · on exam",
    ]
    names = run_names([run(dataset=name, seed=seed) for name in "ab" for seed in "01"], [])
    assert [name[:10] for name in names] == ["seed 0 · a", "seed 1 · a", "seed 0 · b", "seed 1 · b"]
    names = run_names([run(dataset=f"{'long-' * 9}{end}") for end in "ab"], [])
    assert len({name[:VISIBLE] for name in names}) == 2
    [first] = run_names([run()], [])
    assert run_names([run()], [(first, run())]) == [f"2. {first}"]
    assert sweep_name("xentail-train -m dataset=a seed=0,1") == "seed=0,1 dataset=a"


def test_a_rerun_after_an_edit_supersedes_its_row_and_mlflow_keeps_both(
    workspace, line, table_of, job, xentail, monkeypatch
):
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    monkeypatch.chdir(workspace.root)
    workspace.conf.mkdir(exist_ok=True)
    with_params(workspace)
    with_params(Workspace(workspace.root, "edited"))

    def ran(number, predicted, least, **cell):
        row, baseline = line("mine", "yyyn", predicted, **cell), line("majority", "yyyn", "yyyy")
        row.feature_settings, row.scored.features_signature = {"least": least}, str(least)
        baseline.cell = replace(baseline.cell, baseline=True, seed=row.cell.seed)
        table = table_of(row, baseline, name="mine").model_copy(update={"profile": "edited"})
        # The names of two commands' folders needn't sort as their times do.
        job(table, number + 1, sweep=False).save(Path(f"outputs/{9 - number}/job-0.json"))

    def shown():
        xentail("report", "--profile", "edited", "--output", "report")
        assert (
            xentail("latex", "mine", "--profile", "edited") == Path("report/mine.tex").read_text()
        )
        with Path("report/results.csv").open() as file:
            return [(row["system"], row["accuracy"]) for row in csv.DictReader(file)]

    ran(0, "yyyn", least=1)
    ran(1, "yyyn", least=1, seed=1)
    xentail("log")
    ran(2, "ynnn", least=2)
    assert shown() == [("mine", "0.5"), ("majority", "0.75")]
    xentail("log")
    shutil.rmtree("outputs")
    assert shown() == [("mine", "0.5"), ("majority", "0.75")]
    with open_store(workspace) as store:
        latest, *earlier = runs(store, "edited/mine")
        assert (len(earlier), latest.data.params["features.least"]) == (2, "2")
        assert "least=2" in latest.info.run_name[:VISIBLE]
        store.client.delete_run(latest.info.run_id)
    assert shown()[:2] == [("mine", "1"), ("mine", "1")]


@pytest.mark.parametrize(
    ("is_own", "asked", "has_texts"), [(True, "", True), (False, "", False), (False, "1", True)]
)
def test_texts_go_only_to_the_workspaces_own_store_or_on_request(
    workspace, line, table_of, tmp_path, monkeypatch, is_own, asked, has_texts
):
    root, name = workspace.root if is_own else tmp_path, f"texts-{is_own}{asked}"
    pairs = Workspace(root, "paper").dataset("exam") / "pairs.parquet"
    pairs.parent.mkdir(parents=True)
    texts = {"t1": ["unused", "Sí", "=1+1"], "t2": ["", "Yes", "secret"]}
    pq.write_table(pa.table({"id": ["0", "1", "2"], "label": ["entailment"] * 3, **texts}), pairs)
    same, other = (line(system, "yn", "yy", first_row=1) for system in ("same", "other"))
    same.scored.digest = value_digest([file_digest(pairs)])
    monkeypatch.setenv("MLFLOW_TRACKING_URI", sqlite_uri(project_database(workspace)))
    monkeypatch.setenv("XENTAIL_LOG_TEXTS", asked)
    with open_store(Workspace(root)) as store:
        log_table(store, table_of(same, other, name=name))
    files = [path for path in (store.artifacts / "paper" / name).rglob("*.*") if path.is_file()]
    ends = sorted(path.read_text("utf-8").splitlines()[-1] for path in files if ".csv" in path.name)
    row = "2,'=2,0,not_entailment,entailment"
    assert ends == [row, f"{row},'=1+1,secret" if has_texts else row]
    assert sum(b"secret" in path.read_bytes() for path in files) == has_texts


def test_a_clone_shows_its_committed_runs_once(store, table, sizes, tmp_path):
    with_params(Workspace(tmp_path))
    write_archive(Workspace(tmp_path).reports, [table("committed")], sizes)
    for _ in range(2):
        log_everything(store, tmp_path)
    assert len(runs(store, "sample/committed")) == 4
    assert stored_tables(store, "sample") == [table("committed")]
    assert len(runs(store, "sample/phrase-tables")) == 1


def test_a_report_finds_every_table_among_1000_other_experiments(
    store, workspace, table, sizes, tmp_path
):
    own_sizes = sizes.model_copy(update={"profile": "crowded"})
    log_table(store, own_sizes)
    log_table(store, table("older", profile="crowded"))
    shutil.copytree(workspace.root / "mlflow", tmp_path / "mlflow")
    crowded = with_params(Workspace(tmp_path, "crowded"))
    # MLflow takes a quarter of a minute to make so many.
    with closing(sqlite3.connect(project_database(crowded))) as connection, connection:
        connection.executemany(
            "INSERT INTO experiments (name, lifecycle_stage, creation_time) "
            "VALUES (?, 'active', ?)",
            [(f"other {number}", 2**42) for number in range(1000)],
        )
    assert current_tables(crowded) == {"older": table("older", profile="crowded")}
    assert current_sizes(crowded) == own_sizes


def test_a_copied_workspace_uses_its_own_artifacts(store, workspace, table, tmp_path):
    log_table(store, table(profile="copied"))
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
    for name in ("requirements.txt", "conda.yaml"):
        assert "xentail" not in (logged.parents[2] / name).read_text()
    assert not list(tmp_path.iterdir())


def test_a_markers_training_is_logged_once_with_its_loss(store, tmp_path):
    workspace = Workspace(tmp_path, "marked")
    reports, head = workspace.reports / "markers/mine", workspace.data / "markers/mine/head"
    write_json(head / "manifest.json", {"base": {"name": "tiny"}, "head": {"width": 8}})
    write_json(reports / "head.json", {"a+b": {"f1": 0.5}})
    (reports / "loss.csv").write_text("step,loss\n10,0.9\n20,0.4\n")
    for _ in range(2):
        log_marker(store, workspace, "mine")
    [run] = runs(store, "marked/markers")
    assert (run.data.params["head.width"], run.data.metrics["a and b.f1"]) == ("8", 0.5)
    losses = store.client.get_metric_history(run.info.run_id, "loss")
    assert [(own.step, own.value) for own in losses] == [(10, 0.9), (20, 0.4)]
