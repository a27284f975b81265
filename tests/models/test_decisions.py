import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from xentail import Label, Pair, XentailError
from xentail.models.classifiers import build_classifier
from xentail.models.exporting import export_estimator
from xentail.models.training import fit_decision, fit_slope
from xentail.pairs import Task

ESTIMATORS = {
    "logistic": {"_target_": "sklearn.linear_model.LogisticRegression", "scale": "standard"},
    "ridge": {"_target_": "sklearn.linear_model.RidgeClassifier"},
    "rbf": {"_target_": "sklearn.svm.SVC", "scale": [-1, 1], "search": {"grid": {"C": [1, 30]}}},
    "linear svm": {"_target_": "sklearn.svm.SVC", "kernel": "linear"},
    "polynomial": {"_target_": "sklearn.svm.SVC", "kernel": "poly", "coef0": 1.0},
    "perceptron": {"_target_": "xentail.models.estimators.WekaPerceptron", "epochs": 30},
    "tree": {"_target_": "sklearn.tree.DecisionTreeClassifier", "min_samples_leaf": 2},
    "forest": {"_target_": "sklearn.ensemble.RandomForestClassifier", "n_estimators": 3},
    "adaboost": {"_target_": "sklearn.ensemble.AdaBoostClassifier", "n_estimators": 4},
    "boosting": {"_target_": "sklearn.ensemble.GradientBoostingClassifier", "n_estimators": 3},
}


def noisy(count, seed):
    """Pairs whose chance of entailment in each direction is expit(2 * evidence)."""
    chance = np.random.default_rng(seed)
    values = chance.normal(size=(count, 3))
    entailed = chance.random((count, 2)) < expit(2 * values[:, :2])
    pairs = [Pair(f"t{n}", f"h{n}", Label.compose(*both)) for n, both in enumerate(entailed)]
    return pairs, pd.DataFrame(values, columns=["forward.evidence", "backward.evidence", "noise"])


@pytest.mark.parametrize("composition", ["multiclass", "binary"])
@pytest.mark.parametrize("name", ESTIMATORS)
def test_arrays_give_scikit_learns_labels_on_unseen_pairs(name, composition):
    classifier = build_classifier(ESTIMATORS[name] | {"composition": composition}, Task.FOUR_WAY)
    (pairs, values), (_, unseen) = noisy(80, 0), noisy(400, 1)
    decision, _ = fit_decision(classifier, pairs, values)
    forward, backward = decision.answers(unseen), decision.answers(unseen, "backward")
    expected = classifier.fit(values, [pair.label for pair in pairs]).predict(unseen)
    assert list(map(Label.compose, forward.yes, backward.yes)) == list(expected)
    for side in (forward, backward):
        chances = decision.probabilities(side)
        assert chances[side.yes].min() >= 0.5 >= chances[~side.yes].max()


def test_an_svm_gets_the_true_probabilities():
    config = ESTIMATORS["linear svm"] | {"composition": "binary"}
    decision, quality = fit_decision(build_classifier(config, Task.FOUR_WAY), *noisy(500, 0))
    _, unseen = noisy(300, 1)
    chances = decision.probabilities(decision.answers(unseen))
    assert np.abs(chances - expit(2 * unseen["forward.evidence"])).mean() < 0.04
    assert quality["calibration_error"] < 0.05


def test_a_tree_that_memorises_is_not_believed():
    config = {"_target_": "sklearn.tree.DecisionTreeClassifier", "columns": ["noise"]}
    pairs, values = noisy(400, 0)
    decision, _ = fit_decision(build_classifier(config, Task.TWO_WAY), pairs, values)
    assert decision.probabilities(decision.answers(values)).max() < 0.6


def test_the_slope_on_separable_pairs_gives_platts_target():
    margins = np.repeat([2.0, -2.0], 8)
    assert expit(2 * fit_slope(margins, margins > 0)) == pytest.approx(9 / 10, abs=1e-4)


def test_an_estimator_with_no_form_as_arrays_is_refused():
    config = {"_target_": "sklearn.neighbors.KNeighborsClassifier"}
    with pytest.raises(XentailError, match="KNeighborsClassifier can't be saved"):
        export_estimator(build_classifier(config, Task.TWO_WAY).estimator, variance=1)
