"""`xentail compare` and `xentail errors`."""

import csv
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from xentail.errors import XentailError
from xentail.lab.training.results import Table, table_file
from xentail.lab.workspace.layout import Workspace

LABELS = np.array(["entailment", "neutral", "contradiction"])
SIZE = 90
GOLD = LABELS[np.arange(SIZE) % 3]
HOSTILE = "<img src=x onerror=\"document.title='run'\"> \x1b[2J"


def wrong_on(rows):
    return np.array([LABELS[(row + (row in rows)) % 3] for row in range(SIZE)])


SAID = {"nli": wrong_on(range(9)), "weak": wrong_on(range(6, 40))}


def records(path):
    with Path(path).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def folder(tmp_path_factory, xentail):
    """The gold pairs give themselves away: every contradiction's hypothesis has a negation."""
    folder = tmp_path_factory.mktemp("el año")
    with (folder / "gold.csv").open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["id", "premise", "hypothesis", "label", "Genre"])
        for row, label in enumerate(GOLD):
            hypothesis = f"猫{row}は寝て{'いない' if label == 'contradiction' else 'いる'}"
            premise = f"secret {row} {HOSTILE if row == 0 else ''}"
            rows.writerow([f"p{row}", premise, hypothesis, label, "news" if row < 30 else "chat"])
    by_id = [f"p{row},{label}" for row, label in enumerate(SAID["nli"])]
    (folder / "nli.csv").write_text("\n".join(["id,prediction", *by_id[::-1]]))
    (folder / "weak.txt").write_text("\n".join(label[0] for label in SAID["weak"]))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        labels = "e=entailment,n=neutral,c=contradiction"
        printed = xentail(
            "compare", "gold.csv", "nli.csv", "weak.txt", "--labels", labels, "-o", "r"
        )
        (folder / "printed.md").write_text(printed, encoding="utf-8")
        yield folder


def test_scores_and_tests_equal_scikit_learns_and_scipys(folder):
    results = {row["system"]: row for row in records("r/results.csv")}
    assert list(results) == ["nli", "weak", "majority", "length", "hypothesis"]
    for name, said in SAID.items():
        assert float(results[name]["accuracy"]) == pytest.approx(np.mean(said == GOLD), abs=1e-5)
        expected = metrics.f1_score(GOLD, said, average="macro")
        assert float(results[name]["macro_f1"]) == pytest.approx(expected, abs=1e-5)
    first, *others = records("r/comparisons.csv")
    assert (first["first_system"], first["second_system"], len(others)) == ("nli", "weak", 6)
    assert float(first["p"]) == pytest.approx(stats.binomtest(6, 6 + 31).pvalue, rel=1e-4)
    assert float(first["p"]) < float(first["p_holm"])


def test_the_hypothesis_baseline_finds_the_negations_and_sees_no_label_that_it_predicts(folder):
    accuracy = next(row for row in records("r/results.csv") if row["system"] == "hypothesis")
    assert 0.5 < float(accuracy["accuracy"]) < 0.8


def test_the_report_holds_no_text_and_names_a_file_by_its_stem(folder, xentail):
    files = [path.read_text("utf-8") for path in Path("r").rglob("*.*")]
    assert not any("secret" in text or "猫" in text or "pretrained" in text for text in files)
    assert re.search(r"\| nli +\| +\*\*90.0\*\* \[", Path("printed.md").read_text("utf-8"))
    assert "xentail errors r --system" in Path("r/index.html").read_text("utf-8")
    assert xentail("latex", "r") == Path("r/compare.tex").read_text("utf-8")


def test_coarser_and_missing_labels_are_scored_and_said(xentail, tmp_path):
    (tmp_path / "gold.tsv").write_text(
        "t1\tt2\tlabel\na\tb\tentailment\nc\td\tneutral\ne\tf\t-\ng\th\tcontradiction\n"
    )
    (tmp_path / "mine.csv").write_text(
        "row,prediction\n1,entailment\n2,not_entailment\n3,yes\n4,\n"
    )
    said = xentail("compare", tmp_path / "gold.tsv", tmp_path / "mine.csv", "--metric", "macro-f1")
    assert "66.7 [" in said and "83.3" in said and "Differences are in macro-F1" in said
    for note in ("entailment or not", "no gold label: 1", "no label for 1", "Too few gold pairs"):
        assert note in said


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("compare gold.csv r/results.csv --output r", "results.csv is an input"),
        ("compare gold.csv nli.csv --label= ", "has no labels"),
        ("errors r --html gold.csv", "gold.csv is an input"),
        ("errors r --system nil", "'nil'; choose from: hypothesis, length, majority, nli, weak"),
        ("errors r --by topic", "'topic'; choose from: Genre, label"),
        ("errors r --system nli --against nli", "no two such rows"),
    ],
)
def test_a_mistake_is_named(folder, xentail, arguments, message):
    with pytest.raises(XentailError, match=message):
        xentail(*arguments.split())


def listed(said):
    return [int(row) for row in re.findall(r"^p(\d+): gold", said, re.MULTILINE)]


def test_errors_lists_the_best_systems_wrong_pairs_or_those_where_two_differ(folder, xentail):
    said = xentail("errors", "r")
    assert said.startswith("nli on gold, three-way: 9 of 90 pairs are wrong")
    assert "p1: gold neutral, predicted contradiction\n  T1: secret 1\n  T2: 猫1は寝ている" in said
    assert listed(said) == list(range(9)) and "\x1b" not in said
    assert listed(xentail("errors", "r", "--system", "weak")) == list(range(6, 40))
    assert listed(xentail("errors", "r", "--against", "weak")) == [*range(6), *range(9, 40)]


def test_errors_prints_any_script_where_the_systems_encoding_lacks_it(folder, run):
    done = run("xentail", "errors", "r", env={"PYTHONIOENCODING": "cp1252"})
    assert r"T2: \u732b1\u306f" in done.stdout


def test_a_columns_values_cannot_steer_the_terminal(xentail, tmp_path):
    gold = tmp_path / "gold.tsv"
    gold.write_text("t1\tt2\tlabel\tgenre\na\tb\tentailment\t\x1b[2Jnews\n")
    xentail("compare", gold, gold, "--output", tmp_path)
    said = xentail("errors", tmp_path, "--by", "genre")
    assert "x1b[2Jnews" in said and "\x1b" not in said


def test_errors_scores_each_value_of_a_column(folder, xentail):
    said = " ".join(xentail("errors", "r", "--against", "weak", "--by", "genre").split())
    low = stats.binomtest(60, 60).proportion_ci().low
    assert (
        f"| chat | 60 | 100.0 [{100 * low:.1f}, 100.0] | 83.3 [73.3, 91.7] | +16.7 (0.002) |"
        in said
    )
    assert "| news | 30 | 70.0 [53.3, 86.7] | 20.0 [" in said


def test_errors_refuses_gold_pairs_that_have_changed(folder, xentail, tmp_path):
    gold = tmp_path / "gold.tsv"
    gold.write_text("t1\tt2\tlabel\na\tb\tentailment\n")
    xentail("compare", gold, gold, "--output", tmp_path)
    gold.write_text("t1\tt2\tlabel\na\tc\tentailment\n")
    with pytest.raises(XentailError, match="has changed"):
        xentail("errors", tmp_path)


@pytest.mark.slow
def test_the_page_filters_by_cell_in_a_browser(folder, xentail):
    playwright = pytest.importorskip("playwright.sync_api")
    if not shutil.which("chromium"):
        pytest.skip("Chromium is absent")
    xentail("errors", "r", "--by", "genre", "--html", "errors.html")
    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((folder / "errors.html").as_uri())
        shown = page.locator(".pair:visible")
        assert shown.count() == 9 and "onerror" in shown.first.inner_text()
        cell = page.get_by_role("button", name="gold neutral, predicted contradiction: 3")
        cell.click()
        assert [text[:2] for text in shown.all_inner_texts()] == ["p1", "p4", "p7"]
        assert page.get_by_role("status").inner_text() == "3 shown"
        cell.press("Enter")
        assert shown.count() == 9 and page.title() == "xentail errors"


def test_errors_in_a_workspace_come_with_the_features_behind_them(
    workspace_copy, xentail, monkeypatch
):
    monkeypatch.chdir(workspace_copy)
    said = xentail("errors", "castillo-1", "--system", "castillo,tree,rte3-sp")
    table = Table.load(table_file(Workspace(workspace_copy), "castillo-1"))
    wanted = ("castillo", "tree", "rte3-sp")
    [own] = [
        row.predictions
        for row in table.rows
        if (row.cell.system, row.cell.classifier, row.cell.dataset) == wanted
    ]
    wrong = [
        id_
        for id_, *labels in zip(own.ids, own.gold, own.predicted, strict=True)
        if len(set(labels)) > 1
    ]
    assert re.findall(r"^(\S+): gold", said, re.MULTILINE) == wrong
    assert said.count("levenshtein: ") == len(wrong) > 0
