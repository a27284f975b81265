"""The sample pipeline from end to end, and what DVC knows of it."""

import csv
import re

from xentail.lab.workspace.layout import Workspace

PAPER_TABLES = ["fbk-1", "fbk-2", "castillo-1", "castillo-2", "castillo-4", "castillo-5"]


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


def test_every_feature_does_real_work_on_the_sample(workspace_copy):
    from xentail.lab.data.features import load_features

    uses = [("clte-train", "fbk"), ("rte3-sp", "castillo"), ("rte3-sp", "castillo-omw")]
    for dataset, features in uses:
        values = load_features(Workspace(workspace_copy), dataset, features).values
        assert values.columns[values.nunique() < 2].tolist() == []


def test_a_second_run_only_plans(workspace_copy, run):
    printed = run("dvc", "repro", cwd=workspace_copy).stdout
    assert re.findall("Running stage '(.*)'", printed) == ["plan"]
