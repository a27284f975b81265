"""The sample pipeline from end to end, and what DVC knows of it."""

import csv
import json

import pytest

from xentail.lab.workspace.layout import Workspace

PAPER_TABLES = ["fbk-1", "fbk-2", "castillo-1", "castillo-2", "castillo-4", "castillo-5"]


def replace(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_both_papers_tables_come_out_under_the_samples_own_names(sample_workspace):
    reports = sample_workspace / "reports/sample"
    with (reports / "results.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert {row["table"] for row in rows} >= set(PAPER_TABLES)
    assert all(row["train"].startswith("sample-") for row in rows)
    assert {row["n"] for row in rows if row["table"] == "fbk-1"} == {"56"}
    for table in PAPER_TABLES:
        assert "model-written" in (reports / f"{table}.md").read_text(encoding="utf-8")
        assert "tabular" in (reports / f"{table}.tex").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("dataset", "features"),
    [("clte-train", "fbk"), ("rte3-sp", "castillo"), ("rte3-sp", "castillo-omw")],
)
def test_every_feature_does_real_work_on_the_sample(workspace_copy, dataset, features):
    from xentail.lab.data.features import load_features

    values = load_features(Workspace(workspace_copy), dataset, features).values
    assert values.columns[values.nunique() < 2].tolist() == []


def test_a_second_run_does_nothing(sample_workspace, run):
    assert "Running stage" not in run("dvc", "repro", cwd=sample_workspace).stdout


def test_edits_make_exactly_their_own_stages_stale(workspace_copy, run):
    conf = workspace_copy / "conf"
    replace(conf / "classifier/fbk-run-2.yaml", "folds: 2", "folds: 3")
    replace(conf / "features/castillo.yaml", "denominator: printed", "denominator: hypothesis")
    replace(conf / "features/length.yaml", "_target_", "# A comment.\n_target_")
    replace(workspace_copy / "params.yaml", "max_length: 5", "max_length: 4")
    (conf / "dataset/unused.yaml").write_text("path: unused.csv\n")
    (conf / "baseline/__pycache__").mkdir()
    (conf / "baseline/__pycache__/x.pyc").touch()
    stale = json.loads(run("dvc", "status", "--json", "dvc.yaml", cwd=workspace_copy).stdout)
    variants = Workspace(workspace_copy).params.variants
    assert set(stale) == {
        *("train-fbk-1", "features-castillo"),
        *(f"extract-{variant}" for variant in variants),
    }


def test_a_stage_refuses_an_outdated_pipeline(workspace_copy, run):
    replace(workspace_copy / "conf/experiment/fbk-2.yaml", "features: fbk", "features: fbk-uncut")
    refusal = run("xentail", "stage", "train", "fbk-2", cwd=workspace_copy, status=2)
    assert "xentail pipelines" in refusal.stderr
