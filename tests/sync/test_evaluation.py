"""The laboratory's side of `sync`, run with a reader that knows only spelling."""

import json
import shutil

import numpy as np
import pytest
from sklearn.metrics import f1_score

from xentail.lab.sync_evaluation import fitting, measuring, running, samples, stages, tables
from xentail.lab.sync_evaluation.damage import EDITS
from xentail.lab.sync_evaluation.findings import FALSE_ALARMS, examples_in, fit_findings
from xentail.lab.sync_evaluation.labelled import UNSCORED, LabelledPair, labelled
from xentail.lab.workspace.layout import Workspace
from xentail.sync.comparison import Comparer
from xentail.sync.meaning import Reader
from xentail.sync.meaning.conclusions import Conclusions
from xentail.sync.meaning.weights import FOLDER, open_weights, save_weights, shipped_weights
from xentail.template import template_root

ROOT = template_root()


@pytest.fixture(scope="module")
def locate(shared):
    return (shared / "data").joinpath


@pytest.fixture(scope="module")
def news(locate):
    return list(samples.ntrex(locate, "coverage", for_tuning=True))[:3]


@pytest.fixture(scope="module")
def speller():
    return Reader("coverage")


@pytest.fixture(scope="module")
def cases(speller, news):
    documents = [*news, next(samples.catalogues("coverage"))]
    return [(own, fitting.examined(speller, own.documents)) for own in documents]


@pytest.fixture(scope="module")
def fit(speller, cases, locate):
    pairs = samples.x_parade(locate, "coverage")[:40]
    return running.fitted(speller, pairs, [], [document for document, _ in cases])


def measured(table):
    return {
        (row, column): figures
        for grid, row, column, *figures in table.rows
        if "Published" not in grid
    }


@pytest.mark.parametrize("name", ["neural", "nli", "coverage"])
def test_the_shipped_weights_are_those_that_the_stage_wrote(name):
    written = stages.weights_file(Workspace(ROOT, "paper"), name)
    assert json.loads((FOLDER / f"{name}.json").read_bytes()) == json.loads(written.read_bytes())


def test_damage_is_seeded_and_touches_only_the_lines_that_it_records(news, locate):
    again = next(samples.ntrex(locate, "coverage", for_tuning=True))
    assert (again.lines, again.errors) == (news[0].lines, news[0].errors)
    kinds = {error.kind for own in news for [error] in own.errors.values()}
    assert kinds == {"deletion", "move", *EDITS}
    changed = {
        (side, line)
        for side, code in enumerate(("es", "en"))
        for line, text in enumerate(
            locate(f"parallel/ntrex.{code}").read_text("utf-8").splitlines()[:40]
        )
        if again.lines[side].get(line) != text
    }
    assert changed == {
        (own.side, line) for line, [own] in again.errors.items() if own.kind != "move"
    }


@pytest.mark.parametrize("source", [samples.ntrex, samples.bio_mqm])
def test_no_line_is_both_tuned_on_and_reported(locate, source):
    tuning, reported = (
        {line for own in source(locate, "coverage", for_tuning) for line in own.lines[1].values()}
        for for_tuning in (True, False)
    )
    assert min(len(tuning), len(reported)) > 50
    assert not tuning & reported


def test_f1_is_scikit_learns():
    gold, marked = np.random.default_rng(0).random((2, 500)) < [[0.4], [0.7]]
    assert fitting.f1(gold, marked) == pytest.approx(f1_score(gold, marked))


def test_marking_everything_scores_what_the_data_is_known_to_give(locate):
    pairs = samples.x_parade(locate, "coverage")
    gold = {f"es.{side}": [[pair.sides[side].labels] * 2 for pair in pairs] for side in (0, 1)}
    f1 = measured(tables.x_parade_table({"people": gold}))
    assert f1["people", "es-en"] == f1["people", "en-es"] == [1, 1, 1]
    for direction, known in (("es-en", 0.678), ("en-es", 0.609)):
        value, low, high = f1["mark everything", direction]
        assert low < round(value, 3) == known < high


def test_swissgovs_figure_pools_both_sides_of_a_language():
    # Ranks 1 2 3 4 against 1 3 2 4 give 1 - 6 * 2 / (4 * 15).
    sides = {"0": [[[0, 0.2], [0.1, 0.5]]], "1": [[[0.4, 1], [0.3, 0.9]]]}
    predictions = {f"{code}.{side}": sides[side] for code in ("de", "fr", "it") for side in sides}
    figures = measured(tables.swissgov_table({"ours": predictions})).values()
    assert np.allclose(list(figures), 0.8)


def test_an_interval_draws_whole_pages():
    value, *draws = measuring.resampled([np.zeros((1, 500)), np.ones((1, 500))], np.mean)
    assert (value, set(draws)) == (0.5, {0, 0.5, 1})


def test_a_page_is_scored_by_weights_that_never_saw_it(speller):
    def page(number, code):
        words = ["Page", str(number), "."]
        text = labelled(" ".join(words), code, words, [0, number, UNSCORED])
        return LabelledPair((text, text), number), fitting.examined(speller, [text.document] * 2)

    cases = [page(number, code) for number in range(10) for code in ("de", "fr")]
    left_out = []

    def fit(kept):
        left_out.append([pair.page for at, (pair, _) in enumerate(cases) if at not in kept])
        return shipped_weights("coverage")

    predictions = measuring.cross_validated(cases, fit, lambda _: [[(5, 6, 1.0)]] * 2)
    assert left_out == [[fold, fold, fold + 5, fold + 5] for fold in range(5)]
    assert predictions["fr.1"] == [[[0, number], [0, 1]] for number in range(10)]


def test_fitted_weights_beat_marking_everything_and_survive_their_file(fit, tmp_path):
    weights, predictions = fit
    f1 = measured(tables.x_parade_table({"ours": predictions["x-parade"]}))
    assert f1["ours", "es-en"][0] > f1["mark everything", "es-en"][0] + 0.03
    save_weights(weights, tmp_path / "weights.json")
    assert open_weights(tmp_path / "weights.json") == weights


def test_thresholds_allow_the_stated_false_alarms_on_what_they_were_fitted_to(fit, cases):
    weights, _ = fit
    for is_message, lines in enumerate((60, 100)):
        alarms = {
            words
            for case in cases
            for own, is_right, _, words in examples_in(case, weights["new_word"])
            if (own.finding.kind, own.is_message, is_right) == ("words", is_message, False)
            and weights["words"].decided(own._replace(is_always_shown=False))
        }
        assert len(alarms) <= 1.3 * lines * FALSE_ALARMS["words"][2 * is_message] / 1000


def test_a_kind_with_too_few_examples_is_named_and_then_not_found(fit, cases, capsys):
    weights, _ = fit
    assert fit_findings([], weights["new_word"]) == {}
    assert "too few examples to fit 'words'" in capsys.readouterr().err

    def omitted(models):
        return {own.kind for _, case in cases for own in Conclusions(case, models).omissions}

    assert "words" in omitted(weights)
    assert omitted({"new_word": weights["new_word"]}) == {"sentence"}


def test_every_line_has_one_outcome(speller, news):
    outcomes = list(measuring.outcomes(Comparer(speller), news[:1]))
    errors = news[0].errors
    assert [own.error for own in outcomes] == [
        errors[n][0].kind if n in errors else "" for n in range(40)
    ]
    found = [own.sure for own in outcomes if own.error == "number"]
    figures = measured(tables.damage_table({"a": outcomes}))
    assert figures[f"NTREX: a digit changed ({len(found)})", "% sure"][0] == np.mean(found) > 0.5


def test_the_released_stages_write_their_tables(fit, tmp_path):
    for name in ("conf", "pipelines"):
        shutil.copytree(ROOT / name, tmp_path / name)
    workspace = Workspace(tmp_path, "paper")
    assert {"x-parade", "damage"} < set(stages.KINDS["sync"].names(workspace))
    stage = stages.KINDS["sync"].describe(workspace, "x-parade")
    assert set(stage.inputs) < set(stages.KINDS["sync"].describe(workspace, "weights").outputs)
    for path in stage.inputs:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(fit[1]))
    stage.run()
    assert all("mark everything" in path.read_text() for path in stage.outputs)
