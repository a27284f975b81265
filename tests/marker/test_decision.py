"""Turning readings into probabilities, and fitting the rules that do it."""

import numpy as np
import pytest

from xentail import Label, XentailError
from xentail.lab.marker.decisions import Evidence, Fitter, claim_rule, head_alone
from xentail.marker.decision import SIGNALS, Decision, sigmoid, signals
from xentail.marker.reading import Reading, WordScores
from xentail.pairs import Task


def words(*chances_of_being_unsupported):
    chances = np.array(chances_of_being_unsupported)
    starts = 2 * np.arange(len(chances))
    logits = np.log([1 - chances, chances, np.full(len(chances), 1e-12)]).T
    return WordScores(np.column_stack([starts, starts + 1]), logits)


def test_signals_and_probabilities_worked_out_on_paper():
    nli = np.log([[0.8, 0.1, 0.1], [0.5, 0.1, 0.4]])
    reading = Reading((words(0.5, 0.1), words(0.1, 0.9, 0.5)), nli)
    found = signals(reading)
    assert found["entailment"] == pytest.approx(np.log(4))
    assert found["added"] == pytest.approx(np.log(9))
    assert found["added_sum"] == pytest.approx(np.log(1 / 9 + 9 + 1), abs=1e-4)
    assert (found["added_share"], found["repeated"]) == pytest.approx((0.5, 0.7))
    decision = Decision(
        inference={"entailment": 1}, strict={"added": -1}, contradiction={"contradiction": 1}
    )
    both = [decision.of(signals(way)) for way in (reading, reading.swapped())]
    np.testing.assert_allclose(both, np.exp(nli))
    assert decision.of(found, strict=True)[0] == pytest.approx(0.1)


def test_a_marked_word_is_unseen_unless_the_premise_has_it():
    reading = Reading((words(0.1, 0.1), words(0.9, 0.5, 0.25)), np.log([[0.8, 0.1, 0.1]]))
    found = signals(reading, ("a b", "B c d"), is_scattered=True)
    assert found["unseen_count"] == pytest.approx(np.log(1.75))
    assert found["entailment_if_scattered"] == pytest.approx(np.log(4))


@pytest.mark.parametrize(("chance", "entailment"), [(0.7, 0.8), (0.95, 0.05)])
def test_one_sure_conflict_rules_entailment_out(chance, entailment):
    word = WordScores(np.array([[0, 1]]), np.log([[1 - chance, 1e-12, chance]]))
    found = signals(Reading((words(0.1), word), np.log([[0.8, 0.1, 0.1]])))
    rule = {"entailment": 1}
    decision = Decision(inference=rule, strict=rule, contradiction={}, sure_conflict=2)
    assert decision.of(found)[0] == pytest.approx(entailment)


def test_a_span_takes_the_scores_of_its_most_marked_word():
    scores = words(0.1, 0.9, 0.5).over([(0, 3), (3, 4), (4, 5)])
    assert sigmoid(scores.differs) == pytest.approx([0.9, 0, 0.5], abs=1e-6)


def simulated(deciding, task=Task.THREE_WAY, pairs=1500):
    """Pairs that are entailed with log-odds of twice one signal."""
    chance = np.random.default_rng(0)
    values = chance.normal(size=(pairs, 1, len(SIGNALS)))
    sign = -1 if deciding.startswith(("added", "unseen")) else 1
    entailed, against = (
        chance.random(pairs) < sigmoid(2 * values[:, 0, SIGNALS.index(name)] * factor)
        for name, factor in ((deciding, sign), ("contradiction", 1))
    )
    labels = np.where(entailed, "entailment", np.where(against, "contradiction", "neutral"))
    folds = np.arange(pairs) % 5
    return Evidence(task, list(map(task.fold, labels)), values, entailed[:, None], folds)


def test_fitting_finds_the_rules_and_trades_one_question_for_the_other():
    fitter = Fitter(
        {"editor": simulated("added_sum"), "reader": simulated("entailment")}, {"editor": 1}
    )
    decision = fitter.decision(0.01)
    assert decision.inference["entailment"] == pytest.approx(2, abs=0.3)
    assert decision.strict["added_sum"] < -1.5 and abs(decision.strict["entailment"]) < 0.3
    assert decision.contradiction["contradiction"] == pytest.approx(2, abs=0.3)
    lenient, strict = fitter.out_of_fold(0.01), fitter.out_of_fold(0.99)
    assert lenient["reader"]["score"] > 0.75 > 0.55 > lenient["editor"]["score"]
    assert strict["editor"]["score"] > 0.75 > 0.55 > strict["reader"]["score"]
    assert lenient["reader"]["calibration_error"] < 0.04
    assert lenient["editor"]["calibration_error"] > 0.2
    assert head_alone(simulated("added"))["strict_auc"] > 0.8


def test_the_rule_for_claims_weighs_a_rare_class_as_much_as_the_other():
    claims = simulated("unseen_count", Task.TWO_WAY, 4000)
    kept = ~claims.entailed[:, 0] | (claims.folds < 2)
    rule = claim_rule([(claims.signals[kept, 0], claims.entailed[kept, 0], 1)])
    assert (rule["bias"], rule["unseen_count"]) == pytest.approx((0, -2), abs=0.25)


def test_scores_worked_out_on_paper():
    labels = [Label.FORWARD, Label.FORWARD, Label.NO_ENTAILMENT]
    entailed = np.array([[label.forward, label.backward] for label in labels])
    evidence = Evidence(Task.FOUR_WAY, labels, np.zeros(0), entailed, np.zeros(3))
    chances = np.array([[0.95, 0.05], [0.25, 0.05], [0.25, 0.25]])
    scores = evidence.scores(np.stack([chances, 1 - chances, 0 * chances], 2))
    assert scores["score"] == pytest.approx((1 / 2 + 1) / 2)
    assert scores["calibration_error"] == pytest.approx((3 * 0.05 + abs(3 * 0.75 - 2)) / 6)
    assert evidence.contradicted.tolist() == [[-1, 0], [-1, 0], [-1, -1]]


def test_datasets_with_no_contradiction_are_refused():
    two_way = simulated("added", Task.TWO_WAY, 50)
    with pytest.raises(XentailError, match="three-way"):
        Fitter({"a": two_way, "b": two_way}, {"a": 1}).decision(0.5)
