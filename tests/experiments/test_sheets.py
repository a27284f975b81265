"""What printed tables and the page's answer say, on results that can be worked out on paper."""

import re
import shutil
import subprocess

import pytest

from xentail.errors import XentailError
from xentail.lab.report import notes
from xentail.lab.report.answer import against_rebuilds, findings, leads, main_panels
from xentail.lab.report.files import report_files
from xentail.lab.report.grids import Best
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
    assert column(grid, "Accuracy") == ["62.0 ± 10.0 [42.0, 81.0]", "50.0 ± 0.0 [40.0, 60.0]"]
    [brief] = results_sheet(table_of(*systems, *baselines), ["score"]).grids
    assert column(brief, "Accuracy") == ["62.0 ± 10.0", "50.0"]
    # The weakest seed wins two pairs and loses none.
    assert column(grid, "vs baseline (p)") == ["+12.0 (0.500)", ""]


def test_rows_from_before_and_after_an_edit_of_their_features_are_said_to_be(scoring, table_of):
    rows = scoring("mine", 60), scoring("mine", 70, classifier="tree")
    assert "edited" not in str(results_sheet(table_of(*rows)).notes)
    rows[1].scored.features_signature = "other"
    assert "edited" in str(results_sheet(table_of(*rows)).notes)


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
    assert ("tuning on test" in latex(sheet)) == warned and "protocol=" not in latex(sheet)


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
    bold = [[at for at, cell in enumerate(row) if isinstance(cell, Best)] for row in paper.rows]
    assert bold == [[2, 4], [3], []]
    assert column(full, "Classifier")[:2] == [
        "SVM",
        "decision tree",
    ]


def test_two_rebuilds_of_a_row_stand_side_by_side_and_the_stronger_is_the_reference(
    scoring, table_of
):
    printed = {"published": 0.6083, "as_published": (("Dataset", "A"),)}
    table = table_of(scoring("castillo", 52, **printed), scoring("castillo-min", 58, **printed))
    paper, full = results_sheet(table, ["score", "reference"]).grids
    assert (paper.spans, paper.rows) == (
        ["", "", "castillo", "castillo-min"],
        [["A", "60.83", "52.0", "58.0"]],
    )
    assert column(full, "vs reference (p)") == ["-6.0 (0.031)", "reference"]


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
    assert "Brackets are" in first and "Each p is" not in first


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


def test_latex_marks_what_is_significant_after_holms_correction(scoring, table_of):
    # Six pairs one way have p = 0.03, and Holm's correction doubles that here.
    lines = scoring("a", 56), scoring("b", 74), scoring("c", 80)
    text = latex(results_sheet(table_of(*lines, scoring("majority", 50, baseline=True)), BRIEF))
    marks = re.findall(r"([\d.]+)\}?\\textsuperscript\{(\S*)\} ", text)
    assert marks == [("56.0", r"\ddag{}"), ("74.0", "{*}"), ("80.0", "{*}")]


def test_latex_continues_a_long_table_in_another_float(scoring, table_of):
    table = table_of(*(scoring(f"row{count}", count) for count in range(30)))
    first, second, _ = latex(results_sheet(table, ["score"])).split(r"\end{table}")
    assert (first.count(" row"), second.count(" row")) == (22, 8) and "(continued)" in second


def test_latex_counts_the_rows_of_every_part_against_a_page(scoring, table_of):
    table = table_of(*(scoring(f"row{count}", count) for count in range(12)))
    *floats, _ = latex(results_sheet(table, FULL)).split(r"\end{table}")
    assert len(floats) > 1 and {own.count("raggedright row") for own in floats} == {12}
    assert ["Brackets are" in own for own in floats] == [False] * (len(floats) - 1) + [True]


ODD = (
    'T 100% & <script>alert(1)</script> \\input{x} _a_ #1 ~^ "quoted" ?` !` -- \\\\ [x] \x1b',
    "≥ β Привет 日本 ✓ «ą»",
)
LATIN = "".join(map(chr, [*range(0xA1, 0x180), *range(0x2010, 0x2030), 0x2192]))


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["pdflatex", "xelatex"])
def test_latex_compiles_and_fits_with_the_engine_that_it_names(
    scoring, table_of, table, tmp_path, engine
):
    if not shutil.which(engine):
        pytest.skip(f"{engine} is not installed")

    def of(label):
        lines = [scoring("a", 60, label=label, published=0.5, seed=seed) for seed in (0, 1)]
        return latex(results_sheet(table_of(*lines, caption=label), BRIEF))

    lacking = of(" ".join(LATIN)).splitlines()[1].partition("has: ")[2]
    label = ODD[0] + " ".join(own for own in LATIN if own not in lacking)
    text = of(label if engine == "pdflatex" else " ".join(ODD))
    assert ("XeLaTeX or LuaLaTeX" in text) == (engine == "xelatex")
    text += latex(results_sheet(table(), FULL))
    packages = "booktabs" if engine == "pdflatex" else "booktabs,fontspec"
    preamble = rf"\documentclass{{article}}\usepackage{{{packages}}}\setlength\textwidth{{7.7cm}}"
    document = preamble + r"\renewcommand\small{\normalsize}\begin{document}" + f"\n{text}"
    (tmp_path / "paper.tex").write_text(document + r"\end{document}", encoding="utf-8")
    command = [engine, "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, errors="replace")
    assert done.returncode == 0 and "in alignment" not in done.stdout, done.stdout


@pytest.mark.parametrize(
    ("published", "stand_in", "verdict", "counts"),
    [
        ((0.75, 0.8), False, "not reproduced", "0 of 2 inside our intervals, 2 above"),
        ((0.75, 0.6), False, "partly reproduced", "1 of 2 inside our intervals, 1 above"),
        ((0.65, 0.6), False, "reproduced", "2 of 2 inside"),
        ((0.45, 0.4), False, "reproduced, and exceeded", "0 above them and 2 below"),
        ((0.45, 0.6), True, "not tested on the paper's data", "a stand-in: 1 of 2 inside"),
    ],
)
def test_a_paper_is_reproduced_only_within_our_intervals_on_its_data(
    scoring, table_of, published, stand_in, verdict, counts
):
    test = scoring("castillo", 60, published=published[0], stand_in=stand_in)
    folds = scoring(
        "castillo", 62, published=published[1], stand_in=stand_in, protocol="folds", test=None
    )
    [finding] = findings([table_of(folds, test)])
    assert finding.subject.startswith("Castillo (2010)") and finding.verdict == verdict
    assert "60.0 [50.0, " in finding.evidence and counts in finding.evidence


def test_a_lead_is_called_significant_only_by_its_corrected_p(scoring, table_of):
    def lead(*lines):
        majority = scoring("majority", 50, baseline=True)
        return leads(main_panels([table_of(*lines, majority)])).rows[0][1:]

    assert lead(scoring("coverage", 54), scoring("nli", 60)) == [
        *("pretrained NLI: 60.0", "word coverage: 54.0", "not significant", "+6.0 (0.063)")
    ]
    assert lead(scoring("nli", 70))[2:] == ["significant", "+20.0 (<.001)"]
    assert lead(scoring("nli", 50))[:2] == ["majority label: 50.0", "pretrained NLI: 50.0"]


def test_a_paper_is_beaten_only_if_its_strongest_rebuild_in_any_table_is(scoring, table_of):
    printed, inferred = (
        scoring(system, count, published=0.65)
        for system, count in (("castillo", 50), ("castillo-min", 62))
    )
    inferred.scored.digest = inferred.train.digest = "of a later release"
    paper = table_of(printed, inferred, notes=("castillo-min is inferred.", "Other."))
    systems = table_of(printed, scoring("coverage", 65), scoring("nli", 85), name="systems")
    assert against_rebuilds(main_panels([paper, systems])).rows[0][1:] == [
        *("Castillo rebuilt with min: 62.0", "pretrained NLI: 85.0", "word coverage: 65.0")
    ]
    found = findings([paper, systems])
    assert [(own.verdict, own.evidence.endswith("is inferred.")) for own in found] == [
        ("not reproduced", False),
        ("reproduced", True),
    ]


def test_the_page_opens_with_the_answer_and_a_chart_of_every_system(scoring, table_of):
    paper = table_of(scoring("fbk", 55, published=0.504), name="fbk-1")
    systems = table_of(*paper.lines, scoring("coverage", 65), scoring("nli", 85), name="systems")
    page = report_files("paper", [paper, systems], None)["index.html"]
    top = page[page.index("<h1>") : page.index("<nav>")]
    assert top.index("FBK (Mehdad") < top.index("The highest scores") < top.index("<svg")
    drawn = re.findall(r"<text[^>]*>([^<]*)</text>", top)
    assert {"FBK rebuilt", "word coverage", "pretrained NLI", "55.0", "50.4", "85.0"} <= set(drawn)
    assert top.count("<svg") == 1 and top.count("<dd>") == 3
