import csv
import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from xentail.errors import XentailError
from xentail.lab.report.files import OUTPUTS, report_files
from xentail.lab.report.latex import latex
from xentail.lab.report.markup import markdown
from xentail.lab.report.sheets import results_sheet
from xentail.lab.training.experiments import Experiment, Heading
from xentail.lab.training.job_records import Job
from xentail.lab.training.results import Table

FIXTURES = Path(__file__).parent.parent / "fixtures" / "results-1"
HOSTILE = r"<script>alert(1)</script> | 50% & $x_1$ \input{a}"


def records(text):
    return list(csv.DictReader(io.StringIO(text)))


def cells(text):
    rows = [line for line in text.splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in re.split(r"(?<!\\)\|", row)[1:-1]] for row in rows]


@pytest.fixture(scope="module")
def tables(table):
    return [table(), table("two", stand_in=True, title=HOSTILE)]


@pytest.fixture(scope="module")
def files(tables, sizes):
    return report_files("sample", tables, sizes)


def test_the_same_tables_give_the_same_bytes_in_any_order(files, tables, sizes):
    assert report_files("sample", tables[::-1], sizes) == files
    assert set(OUTPUTS) <= set(files)


def test_results_csv_has_the_figures_worked_by_hand(files):
    weak, strong, majority = records(files["results.csv"])[:3]
    keys = ("table", "system", "train", "test", "classifier", "n", "accuracy", "published")
    assert [strong[key] for key in keys] == [
        *("one", "strong", "lessons", "exam", "svm", "10", "0.9", "0.6083")
    ]
    assert (strong["ci_low"], strong["ci_high"]) == ("0.7", "1")
    # Three pairs all go one way with chance 2 / 2**3, and four with 2 / 2**4.
    assert (weak["p_reference"], strong["p_reference"], strong["p_baseline"]) == (
        "0.25",
        "",
        "0.125",
    )
    assert (majority["baseline"], majority["published"]) == ("True", "")


def test_every_two_rows_of_a_block_are_compared(files):
    rows = [row for row in records(files["comparisons.csv"]) if row["table"] == "one"]
    assert [(row["difference"], row["p"], row["p_holm"]) for row in rows] == [
        ("-0.3", "0.25", "0.5"),
        ("0.1", "1", "1"),
        ("0.4", "0.125", "0.375"),
    ]


def test_a_published_figure_beside_a_stand_in_is_marked(files):
    header, _, _, strong, _ = cells(files["two.md"])
    assert strong[header.index("Published")] == "60.83†"
    assert "Quiz in place of exam" in files["two.md"] and "It is a small part." in files["two.tex"]
    assert "60.83 " in files["one.md"] and "†" not in files["one.md"]
    row = records(files["results.csv"])[4]
    assert (row["test"], row["stand_in"]) == ("quiz", "True")
    assert row["published_for"] == "lessons against exam"


def test_text_stays_text_in_every_format(files, line):
    assert "<script" not in files["index.html"]
    assert ElementTree.fromstring(files["published.svg"]).tag.endswith("svg")
    assert ElementTree.fromstring(files["learning-curve.svg"]).tag.endswith("svg")
    assert not re.search(r'(src|href)="(?!data:|#)', files["index.html"])
    lines = [line("s", "yn", "yn", label=HOSTILE)]
    table = Table(name="t", profile="sample", heading=Heading(title="T"), lines=lines)
    sheet, hostile = results_sheet(table), report_files("sample", [table], None)
    assert "<script" not in hostile["index.html"] + hostile["published.svg"]
    header, _, row = cells(markdown(sheet))
    assert len(row) == len(header) and row[0].startswith(r"\<script>")
    assert r"50\% \& \$x\_1\$ \textbackslash{}input\{a\}" in latex(sheet)


def test_sizes_and_the_learning_curve(files):
    assert cells(files["phrase-tables.md"])[2] == ["main", "2,000", "1,500", "25.0"]
    curve = records(files["plots/learning-curve.csv"])
    assert [(point["sentence_pairs"], point["score"]) for point in curve] == [
        ("250", "0.6"),
        ("1000", "0.9"),
    ]


def test_four_way_rows_are_scored_by_class_and_compared_balanced(line):
    heading = Heading(title="T", published_by_class={"forward": (0.515, 0.704, 0.595)})
    lines = [line("s", "fffbex", "ffbbbx")]
    scored = Table(name="t", profile="sample", heading=heading, lines=lines)
    assert scored.rows[0].headline.value == pytest.approx((2 / 3 + 1 + 0 + 1) / 4)
    header, _, theirs, ours = (row[:5] for row in cells(markdown(results_sheet(scored)))[:4])
    assert header == ["", "Forward P", "Forward R", "Forward F1", "Backward P"]
    assert theirs == ["Paper", "51.5", "70.4", "59.5", ""]
    assert ours == ["Ours", "100.0", "66.7", "80.0", "33.3"]


def test_the_page_shows_what_a_model_relies_on_and_the_way_to_its_errors(line, table_of):
    row = line("mine", "yn", "yn")
    row.predictions.importances = {"idle": -0.004, "<overlap>": 0.125}
    row.predictions.tree = "|--- <overlap> <= 0.50"
    files = report_files("paper", [table_of(row)], None)
    shown = re.findall(r'<td>([^<]*)</td><td class="figure">([^<]*)</td></tr>', files["index.html"])
    assert shown == [("&lt;overlap&gt;", "12.5"), ("idle", "-0.4")]
    assert "|--- &lt;overlap&gt; &lt;= 0.50" in files["index.html"]
    for name in ("index.html", "t.md"):
        assert "xentail errors t --profile paper --system NAME" in files[name]
    assert "xentail" not in files["t.tex"]


def test_a_table_that_the_profile_cannot_run_is_still_reported():
    empty = Table(name="neural", profile="sample", heading=Heading(title="Neural"), lines=[])
    files = report_files("sample", [empty], None)
    assert records(files["results.csv"]) == [] and files["neural.md"].startswith("# Neural")


def test_lists_in_an_experiment_are_crossed_and_rows_inherit():
    rows = [{"dataset": ["a", "b"], "published": {"mlp": 0.6}}, {"dataset": "c", "classifier": "x"}]
    shared = {"title": "T", "test": "t", "features": "f", "classifier": ["svm", "mlp"]}
    found = list(Experiment.parse(shared | {"rows": rows}, "file").cells())
    names = [("a", "svm"), ("a", "mlp"), ("b", "svm"), ("b", "mlp"), ("c", "x")]
    assert [(cell.dataset, cell.classifier) for cell in found] == names
    assert [cell.published for cell in found] == [None, 0.6, None, 0.6, None]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"clasifier": "svm"}, "unknown key 'clasifier'; choose from: .*classifier"),
        ({}, "every row needs"),
        ({"classifier": "svm", "published": 60.83}, "less than or equal to 1"),
        ({"classifier": "svm", "published": {"smv": 0.6}}, "'smv'; choose from: svm"),
    ],
)
def test_a_mistake_in_an_experiment_is_named(row, message):
    values = {"title": "T", "dataset": "d", "features": "f", "rows": [row]}
    with pytest.raises(XentailError, match=message):
        list(Experiment.parse(values, "file").cells())


def test_stored_results_of_version_1_keep_opening():
    job = Job.load(FIXTURES / "job-0.json")
    assert [row.scores.accuracy.value for row in job.table.rows] == [0.6, 0.9, 0.5]


@pytest.mark.parametrize(
    ("text", "message"), [(json.dumps({"version": 99}), "upgrade xentail"), ('{"name', "damaged")]
)
def test_newer_or_damaged_results_are_refused(tmp_path, text, message):
    (tmp_path / "table.json").write_text(text)
    with pytest.raises(XentailError, match=message):
        Table.load(tmp_path / "table.json")
