"""Committed predictions, and `xentail tables`, `diff` and `latex`, in a workspace with no data."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from xentail.errors import XentailError
from xentail.lab.report.archive import (
    archived_sizes,
    archived_tables,
    packed,
    unpacked,
    write_archive,
)
from xentail.lab.report.files import report_files, write_files
from xentail.lab.training.results import table_file
from xentail.lab.workspace.layout import Workspace
from xentail.template import template_root

COMMITTED = sorted({path.parent for path in template_root().glob("reports/*/predictions")})


def git(*arguments, cwd=None):
    command = ["git", "-c", "user.name=t", "-c", "user.email=t@example.org", *arguments]
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def clone(tmp_path, monkeypatch, table, sizes):
    """A repository whose report has the tables `one` and `two`."""
    workspace = Workspace(tmp_path / "el año")
    workspace.conf.mkdir(parents=True)
    workspace.params_path.write_text("corpus: {sources: []}\nexperiments: [one, two, unrun]\n")
    tables = [table(), table("two")]
    write_archive(workspace.reports, tables, sizes)
    write_files(workspace.reports, report_files("sample", tables, sizes))
    monkeypatch.chdir(workspace.root)
    for command in (["init"], ["add", "."], ["commit", "-m", "Report"]):
        git(*command)
    return workspace


def test_packing_keeps_everything_and_each_list_of_pairs_once(line, table_of):
    folds = line("c", "fbex", "ffbb", first_row=3, protocol="folds", test=None, seed=7)
    folds.predictions.folds, folds.models, folds.code = [0, 1, 0, 1], ("m@1",), "abc"
    printed = {"published": 0.5, "as_published": (("Run", "1"),)}
    table = table_of(line("a", "yyn", "ynn", **printed), line("b", "yyn", "yyy"), folds)
    table.lines[1].predictions.predicted[2] = ""
    text = packed(table)
    assert unpacked(text.encode(), Path("t.json")) == table
    stored = json.loads(text)
    assert [pairs["gold"] for pairs in stored["pairs"]] == ["001", "0132"]
    assert [result["predicted"] for result in stored["results"]] == ["011", "00-", "0011"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version":2', '"version":99', "upgrade xentail"),
        ('"predicted":"0', '"predicted":"', "damaged"),
        ('"predicted":"0', '"predicted":"7', "damaged"),
        ('"results":[', "<<<<<<< HEAD", "damaged"),
    ],
)
def test_newer_or_damaged_predictions_are_refused(table, old, new, message):
    with pytest.raises(XentailError, match=f"one.json.*{message}"):
        unpacked(packed(table()).replace(old, new).encode(), Path("one.json"))


def test_tables_rewrites_every_file_and_names_the_absent_tables(clone, xentail):
    shutil.rmtree(clone.reports / "plots")
    for pattern in ("*.md", "*.tex", "*.csv", "*.svg", "*.html"):
        for path in clone.reports.glob(pattern):
            path.unlink()
    said = xentail("tables")
    assert git("status", "--porcelain") == ""
    assert "from predictions: one, two\n" in said and "no committed results: unrun" in said


def test_a_full_disk_leaves_the_last_report_and_a_killed_writers_files_go(clone, full_disk):
    (clone.reports / ".results.csv.0123abcd.tmp").write_text("cut sho")
    files = {"index.html": "new", "results.csv": "new" * 1000, "one.md": "new"}
    with pytest.raises(OSError, match="too large"), full_disk(100):
        write_files(clone.reports, files)
    assert git("status", "--porcelain") == ""


def test_diff_counts_the_pairs_that_differ(clone, xentail, table, line):
    with pytest.raises(XentailError, match="nothing to compare"):
        xentail("diff")
    table().save(table_file(clone, "one"))
    assert "you haven't run them: two" in xentail("diff", status=1)
    table("two").save(table_file(clone, "two"))
    assert "All 6 rows are the same" in xentail("diff")

    for name in ("one", "two"):
        own = table(name)
        # Of the weak system's answers, two become right and one wrong.
        own.lines[0] = line("weak", "yyyyynnnnn", "nyyyynnnyy", corpus_share=0.25)
        own.lines[0].scored.digest = "f" * 64
        own.lines[1].cell = line("new", "y", "y").cell
        own.lines[2].scored.digest = own.lines[1].scored.digest = "f" * 64
        own.save(table_file(clone, name))
    # The pipeline has overwritten the report, and git still has the committed one.
    shutil.rmtree(clone.reports)
    said = " ".join(xentail("diff", status=1).split())
    assert "4 of 6 rows differ" in said and "The data exam differs" in said
    assert "| weak, svm, lessons → exam | 60.0 | 70.0 | +1 | 3 of 10 |" in said
    assert "| 90.0 | absent |" in said and "aren't committed: 1 of the rows of one" in said
    with pytest.raises(XentailError, match="neither a folder nor a git revision"):
        xentail("diff", "--against", "nowhere")


def test_latex_prints_a_committed_table_with_the_chosen_columns(clone, xentail):
    assert xentail("latex", "one") == (clone.reports / "one.tex").read_text(encoding="utf-8")
    assert "Signature" in xentail("latex", "one", "--columns", "Score, signature")
    assert "Ours, v=2 &" in xentail("latex", "one", "--rename", "strong=Ours, v=2")
    by_f1 = xentail("latex", "one", "--columns", "macro-f1,baseline,published")
    # The strong system's two F1s are 10/11 and 8/9, and the majority label's 2/3 and 0.
    assert r"\textbf{89.9} & +56.6 (" in by_f1 and "60.83" not in by_f1
    with pytest.raises(XentailError, match="unknown row in 'stong=Ours'"):
        xentail("latex", "one", "--rename", "stong=Ours")
    with pytest.raises(XentailError, match="choose from: one, two"):
        xentail("latex", "three")


def test_a_report_names_its_code_data_and_models(line, table_of):
    row = line("nli", "yn", "yn")
    row.code, row.models = "c0de", ("owner/model@abc123",)
    page = " ".join(report_files("paper", [table_of(row)], None)["revisions.md"].split())
    for named in ("xentail | c0de", "owner/model | abc123", f"exam | {row.scored.digest[:16]}"):
        assert named in page


@pytest.mark.parametrize("folder", [own for own in COMMITTED if own.name != "sample"])
def test_the_committed_reports_are_what_make_tables_writes(folder):
    files = report_files(folder.name, archived_tables(folder), archived_sizes(folder))
    assert [name for name in files if (folder / name).read_bytes() != files[name].encode()] == []
