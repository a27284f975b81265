"""What printed tables and the page's answer say, on results that can be worked out on paper."""

import re

import pytest

from xentail.errors import XentailError
from xentail.lab.report import notes
from xentail.lab.report.answer import answer
from xentail.lab.report.files import report_files
from xentail.lab.report.latex import latex
from xentail.lab.report.sheets import BRIEF, FULL, results_sheet

GOLD = "yn" * 50


def right_on(count):
    """Answers that are right on the first `count` pairs of `GOLD` only."""
    return GOLD[:count] + GOLD[count:].translate(str.maketrans("yn", "ny"))


@pytest.fixture(scope="module")
def scoring(line):
    def scoring(system, count, **changes):
        return line(system, GOLD, right_on(count), **changes)

    return scoring


def column(grid, name):
    return [row[grid.header.index(name)] for row in grid.rows]


@pytest.mark.parametrize("split", [False, True])
def test_several_seeds_are_one_row_and_each_baseline_comes_once(scoring, table_of, split):
    def seeded(system, count, seed, **changes):
        if split:
            changes |= {"protocol": "split", "test": None, "first_row": seed}
        return scoring(system, count, seed=seed, **changes)

    systems = [seeded("mine", count, seed) for seed, count in enumerate([52, 62, 72])]
    baselines = [seeded("majority", 50, seed, baseline=True) for seed in range(3)]
    sheet = results_sheet(table_of(*systems, *baselines))
    [grid] = sheet.grids
    assert grid.title.endswith("seeds 0, 1, 2") and notes.SEEDS in sheet.method
    assert column(grid, "Accuracy") == ["62.0 ± 10.0", "50.0 ± 0.0"]
    # The weakest seed wins two pairs and loses none.
    assert column(grid, "vs baseline (p)") == ["+12.0 (0.500)", ""]


def test_two_versions_of_one_seed_are_not_averaged(scoring, table_of):
    [grid] = results_sheet(table_of(scoring("mine", 60), scoring("mine", 70))).grids
    assert [cell[:4] for cell in column(grid, "Accuracy")] == ["60.0", "70.0"]


@pytest.mark.parametrize(
    ("first", "second", "warned"),
    [
        ({"label": "mine, C=1"}, {"label": "mine, C=10"}, True),
        ({"seed": 0}, {"seed": 1}, False),
        ({"dataset": "a"}, {"dataset": "b"}, False),
        (*({"label": f"C={c}", "protocol": "folds", "test": None} for c in (1, 10)), False),
    ],
)
def test_sweeping_a_parameter_on_the_test_set_is_called_tuning(
    scoring, table_of, first, second, warned
):
    sheet = results_sheet(table_of(scoring("mine", 60, **first), scoring("mine", 70, **second)))
    said = " ".join(sheet.notes)
    assert ("tuning on test" in said and "protocol=grouped-folds" in said) == warned


def test_a_papers_table_has_its_own_rows_and_words_beside_ours(scoring, table_of):
    def printed(name):
        return ("Dataset", name), ("Classifier", "SVM")

    table = table_of(
        scoring("castillo", 55, dataset="b", published=0.6083, as_published=printed("B")),
        scoring("castillo", 58, dataset="b", classifier="tree"),
        scoring("castillo", 57, dataset="a", published=0.5, as_published=printed("A")),
        scoring("castillo", 51, dataset="a", classifier="tree"),
        scoring("majority", 49, dataset="a", baseline=True),
        published_baseline=0.5,
    )
    paper, full = results_sheet(table, BRIEF).grids
    assert [paper.header, *paper.rows] == [
        ["Dataset", "Classifier", "Paper", "Ours", "Our best"],
        ["B", "SVM", "60.83", "55.0", "58.0"],
        ["A", "SVM", "50.0", "57.0", "57.0"],
        ["Baseline", "", "50.0", "49.0", ""],
    ]
    assert paper.best == {(0, 2), (1, 3), (0, 4)}
    assert column(full, "Classifier")[:2] == ["SVM", "decision tree"]


def test_a_three_way_table_says_so_and_scores_each_label(line, table_of):
    table = table_of(line("mine", "yyuucc", "yyuuuc"), line("majority", "yyuucc", "yyyyyy"))
    accuracy, by_label = results_sheet(table, BRIEF).grids
    assert accuracy.title.startswith("Exam, three-way (6 pairs)")
    assert list(by_label.header) == ["System", "Entailment", "Neutral", "Contradiction"]
    assert by_label.rows[0] == ("mine", "100.0", "80.0", "66.7")
    assert ">contradiction</th>" in report_files("paper", [table], None)["index.html"]


def test_latex_is_never_scaled_and_each_float_has_its_own_best_and_notes(scoring, table_of):
    table = table_of(
        *(scoring("a", 60), scoring("b", 70)),
        *(scoring("a", 90, stand_in=True), scoring("b", 80, stand_in=True)),
    )
    text = latex(results_sheet(table, BRIEF))
    assert not re.search(r"table\*|adjustbox|resizebox|footnotesize|scriptsize", text)
    first, second = text.split(r"\end{table}")[:2]
    assert re.findall(r"\\textbf\{(.*?)\}", first + second) == ["70.0", "90.0"]
    assert "a small part" in second and "a small part" not in first
    assert "Brackets are" in first and "permutation" not in first


def test_latex_has_the_chosen_columns_and_divides_those_that_do_not_fit(table):
    chosen = latex(results_sheet(table(), ["baseline", "accuracy"]))
    assert r"strong & +40.0 (0.125) & \textbf{90.0} \tab" in chosen and "Published" not in chosen
    assert "permutation" in chosen and "Brackets" not in chosen
    everything = results_sheet(table(), FULL)
    assert latex(everything).count(r"\toprule") > latex(everything, wide=True).count(r"\toprule")
    with pytest.raises(XentailError, match="unknown column 'f1'; choose from: accuracy"):
        results_sheet(table(), ["f1"])


def test_latex_breaks_a_long_name_and_keeps_its_figures_beside_it(scoring, table_of):
    label = "nli, model=MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
    text = latex(results_sheet(table_of(scoring("nli", 60, label=label, published=0.5)), BRIEF))
    assert text.count(r"\toprule") == 1 and label not in text
    assert label in text.replace(r"\allowbreak{}", "")
    assert float(re.search(r"p\{([\d.]+)\\linewidth", text)[1]) < 0.6


@pytest.mark.parametrize(
    ("published", "stand_in", "verdict"),
    [
        (0.75, False, "not reproduced"),
        (0.65, False, "reproduced, within our interval"),
        (0.45, False, "reproduced, and exceeded"),
        (0.45, True, "not tested on the paper's data; on a stand-in, above its figure"),
    ],
)
def test_a_paper_is_reproduced_only_within_our_interval_on_its_data(
    scoring, table_of, published, stand_in, verdict
):
    folds = scoring("castillo", 99, published=0.9, protocol="folds", test=None)
    table = table_of(folds, scoring("castillo", 60, published=published, stand_in=stand_in))
    finding = answer("paper", [table]).findings[0]
    assert (finding.subject, finding.verdict) == ("Castillo (2010)", verdict)
    assert "60.0 [50.0, " in finding.evidence


@pytest.mark.parametrize(
    ("counts", "verdict", "evidence"),
    [
        ((60, 80, 50), "pretrained NLI", "Its lead over the next row is significant"),
        # Six pairs one way have p = 0.03, and Holm's correction doubles that here.
        ((54, 60, 50), "pretrained NLI, but by no significant margin", "No lead over"),
        ((60, 60, 50), "none stands out", "tie at 60.0: word coverage and pretrained NLI"),
        ((40, 50, 50), "none stands out", "no system is above the baselines"),
    ],
)
def test_the_best_system_is_claimed_only_as_far_as_its_test_goes(
    scoring, table_of, counts, verdict, evidence
):
    coverage, nli, majority = counts
    lines = scoring("coverage", coverage), scoring("nli", nli)
    table = table_of(*lines, scoring("majority", majority, baseline=True))
    [finding] = answer("paper", [table]).findings
    assert finding.verdict == verdict and evidence in finding.evidence


def test_the_page_opens_with_the_answer_and_a_chart_of_every_system(scoring, table_of):
    paper = table_of(scoring("fbk", 55, published=0.504), name="fbk-1")
    systems = table_of(*paper.lines, scoring("coverage", 65), scoring("nli", 85), name="systems")
    page = report_files("paper", [paper, systems], None)["index.html"]
    top = page[page.index("<h1>") : page.index("<nav>")]
    assert top.index("FBK (Mehdad") < top.index("Best system: pretrained NLI") < top.index("<svg")
    drawn = re.findall(r"<text[^>]*>([^<]*)</text>", top)
    assert {"FBK rebuilt", "word coverage", "pretrained NLI", "55.0", "50.4", "85.0"} <= set(drawn)
    assert top.count("<svg") == 1 and top.count("<dd>") == 3
