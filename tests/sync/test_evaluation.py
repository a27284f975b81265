"""The laboratory's side of `sync`, run with a reader that knows only spelling."""

import json
import shutil
from collections import Counter

import numpy as np
import pytest
from sklearn.metrics import precision_recall_fscore_support

from xentail.lab.sync_evaluation import running, samples, stages
from xentail.lab.sync_evaluation.calibration import FALSE_ALARMS, examples_in, fit_findings
from xentail.lab.sync_evaluation.cases import labelled_case, parallel_case
from xentail.lab.sync_evaluation.damage import KINDS, damaged
from xentail.lab.sync_evaluation.fitting import precision_recall_f1
from xentail.lab.sync_evaluation.labelled import UNSCORED, LabelledPair, LabelledText
from xentail.lab.sync_evaluation.measuring import UNDAMAGED, cross_validated, damage_tallies
from xentail.lab.sync_evaluation.tables import damage_table, swissgov_table, x_parade_table
from xentail.lab.workspace.layout import Workspace
from xentail.sync.comparison import Comparer
from xentail.sync.meaning import Reader
from xentail.sync.meaning.conclusions import Conclusions
from xentail.sync.meaning.weights import FOLDER, open_weights, save_weights, shipped_weights
from xentail.template import template_root
from xentail.text.language import language_for

ROOT = template_root()


@pytest.fixture(scope="module")
def locate(shared):
    return (shared / "data").joinpath


@pytest.fixture(scope="module")
def trials(locate):
    return samples.ntrex(locate, "coverage", for_tuning=True)[:2]


@pytest.fixture(scope="module")
def speller():
    return Reader("coverage")


@pytest.fixture(scope="module")
def fit(speller, trials, locate):
    pairs = samples.x_parade(locate, "coverage")[:40]
    documents = [own for trial in trials for own in (trial.original, *trial.copies)]
    parallel = [parallel_case(speller, document) for document in documents]
    return parallel, *running.fitted([labelled_case(speller, pair) for pair in pairs], [], parallel)


@pytest.mark.parametrize("name", ["neural", "nli", "coverage"])
def test_the_shipped_weights_are_those_that_the_stage_wrote(name):
    written = stages.weights_file(Workspace(ROOT, "paper"), name)
    assert json.loads((FOLDER / f"{name}.json").read_bytes()) == json.loads(written.read_bytes())


def test_damage_is_seeded_and_touches_only_the_lines_that_it_records(trials):
    originals = [trial.original for trial in trials]
    copies = list(damaged(originals, 3, seed=3))
    assert copies == list(damaged(originals, 3, seed=3)) != list(damaged(originals, 3, seed=4))
    assert {edit.kind for copy in copies[0] for edit in copy.damage} == set(KINDS)
    for copy in copies[0]:
        changed = {
            (side, line)
            for side in (0, 1)
            for line, text in originals[0].lines[side].items()
            if copy.lines[side].get(line) != text
        }
        assert changed == {(edit.side, edit.line) for edit in copy.damage if edit.kind != "move"}


def test_no_line_is_both_tuned_on_and_reported(locate):
    tuning, reported = (
        {
            line
            for trial in samples.ntrex(locate, "neural", for_tuning)
            for line in trial.original.lines[1].values()
        }
        for for_tuning in (True, False)
    )
    assert (len(tuning), len(reported)) == (800, 600)
    assert not tuning & reported


def test_scores_are_scikit_learns():
    gold, marked = np.random.default_rng(0).random((2, 500)) < [[0.4], [0.7]]
    expected = precision_recall_fscore_support(gold, marked, average="binary")[:3]
    assert precision_recall_f1(gold, marked) == pytest.approx(expected)


def test_marking_everything_scores_what_the_data_is_known_to_give(locate):
    pairs = samples.x_parade(locate, "coverage")
    gold = [np.concatenate([pair.sides[side].labels for pair in pairs]) for side in (0, 1)]
    rows = x_parade_table({"people": {"es.0": [gold[0]] * 2, "es.1": [gold[1]] * 2}}).rows
    f1 = {(row[0], row[3]): round(row[-1], 3) for row in rows if row[1] == "measured"}
    assert f1 == {
        ("people", "es-en"): 1,
        ("people", "en-es"): 1,
        ("mark everything", "es-en"): 0.678,
        ("mark everything", "en-es"): 0.609,
    }


def test_swissgovs_figure_pools_both_sides_of_a_language():
    # Ranks 1 2 3 4 against 1 3 2 4 give 1 - 6 * 2 / (4 * 15).
    sides = {"0": [[0, 0.2], [0.1, 0.5]], "1": [[0.4, 1], [0.3, 0.9]]}
    predictions = {f"{code}.{side}": sides[side] for code in ("de", "fr", "it") for side in sides}
    rows = swissgov_table({"ours": predictions}).rows
    assert [row[-1] for row in rows if row[0] == "ours"] == pytest.approx([0.8] * 4)


def test_a_page_is_scored_by_weights_that_never_saw_it(speller):
    def page(number, code):
        words = ["Page", str(number), "."]
        text = LabelledText(" ".join(words), language_for(code), words, [0, number, UNSCORED])
        return labelled_case(speller, LabelledPair((text, text), number))

    cases = [page(number, code) for number in range(10) for code in ("de", "fr")]
    left_out = []

    def fit(kept):
        left_out.append(sorted(case.pair.page for case in cases if case not in kept))
        return shipped_weights("coverage")

    predictions = cross_validated(cases, fit, lambda case, reading, side: np.arange(3))
    assert left_out == [[fold, fold, fold + 5, fold + 5] for fold in range(5)]
    assert predictions["fr.1"] == [[label for n in range(10) for label in (0, n)], [0, 1] * 10]


def test_fitted_weights_beat_marking_everything_and_survive_their_file(fit, tmp_path):
    _, weights, predictions = fit
    rows = x_parade_table({"ours": predictions["x-parade"]}).rows
    f1 = {(row[0], row[3]): row[-1] for row in rows if row[1] == "measured"}
    assert f1["ours", "es-en"] > f1["mark everything", "es-en"] + 0.03
    save_weights(weights, tmp_path / "weights.json")
    assert open_weights(tmp_path / "weights.json") == weights


def test_thresholds_allow_the_stated_false_alarms_on_what_they_were_fitted_to(fit):
    parallel, weights, _ = fit
    alarms = {
        example.alarm
        for case in parallel
        for example in examples_in(case, weights["new_word"])
        if example.candidate.kind == "words"
        and not example.is_right
        and weights["words"].probability(example.candidate.signals) >= weights["words"].shown
    }
    assert 0 < len(alarms) <= 80 * FALSE_ALARMS["words"][0]


def test_a_kind_with_too_few_examples_is_named_and_then_not_found(fit, capsys):
    parallel, weights, _ = fit
    undamaged = [case for case in parallel if not case.document.damage]
    assert fit_findings(undamaged, weights["new_word"]) == {}
    assert "too few examples to fit 'words'" in capsys.readouterr().err

    def omitted(models):
        readings = [Conclusions(case.examination, models).reading() for case in parallel]
        return {omission.kind for reading in readings for omission in reading.omissions}

    assert "words" in omitted(weights)
    assert omitted({name: weights[name] for name in ("new_word", "difference")}) == {"sentence"}


def test_the_tally_counts_every_damage_once(speller, trials):
    [tally] = damage_tallies(Comparer(speller), trials[:1]).values()
    made = Counter(edit.kind for copy in trials[0].copies for edit in copy.damage)
    assert tally.total - made == {UNDAMAGED: tally.total[UNDAMAGED]}
    assert tally.total >= tally.shown >= tally.sure
    assert tally.named["number"] >= made["number"] - 1
    [row] = [row for row in damage_table({"a": {"es": tally}}).rows if row[1::5] == ["name", "es"]]
    assert row[2:6] == [own["name"] for own in (made, tally.shown, tally.sure, tally.named)]


def test_the_released_stages_write_their_tables(fit, tmp_path):
    for name in ("conf", "pipelines"):
        shutil.copytree(ROOT / name, tmp_path / name)
    workspace = Workspace(tmp_path, "paper")
    assert {"x-parade", "damage"} < set(stages.KINDS["sync"].names(workspace))
    stage = stages.KINDS["sync"].describe(workspace, "x-parade")
    assert set(stage.inputs) < set(stages.KINDS["sync"].describe(workspace, "weights").outputs)
    for path in stage.inputs:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(fit[2]))
    running.tabulate(workspace, *stage.arguments)
    assert all("mark everything" in path.read_text() for path in stage.outputs)
