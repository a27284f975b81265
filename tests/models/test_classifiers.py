from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC

from xentail.errors import XentailError
from xentail.features.base import FeatureSet
from xentail.lab.workspace.layout import Workspace
from xentail.models.classifiers import build_classifier
from xentail.models.folds import sentence_groups, stratified_folds
from xentail.pairs.types import Label, Pair, Task

SHIPPED = Workspace(Path(__file__).parents[2])
LOGISTIC = {"_target_": "sklearn.linear_model.LogisticRegression"}


def configured(name, task=Task.FOUR_WAY, seed=0, **changes):
    return build_classifier(SHIPPED.config("classifier", name) | changes, task, seed)


def pairs_of_noise(count, noise, seed=0):
    """Each direction's column is +1 where it holds and -1 where it doesn't, plus noise."""
    random = np.random.default_rng(seed)
    holds = random.random((count, 2)) < 0.5
    values = 2 * holds - 1 + noise * random.normal(size=(count, 2))
    frame = pd.DataFrame(values, columns=["forward.entailment", "backward.entailment"])
    return frame, [Label.compose(*both) for both in holds]


@pytest.mark.parametrize("task", [Task.TWO_WAY, Task.FOUR_WAY])
@pytest.mark.parametrize(
    "name", ["svm", "mlp", "tree", "adaboost", "logistic", "threshold", "fbk-run-2", "fbk-run-4"]
)
def test_every_classifier_learns_an_easy_problem(name, task):
    features, labels = pairs_of_noise(60, 0.2)
    unseen, gold = pairs_of_noise(60, 0.2, seed=1)
    gold = [label.two_way() for label in gold] if task is Task.TWO_WAY else gold
    # A stump has two leaves, so it can't vote for four labels.
    changes = {"composition": "binary"} if name == "adaboost" else {}
    assert configured(name, task, **changes).fit(features, labels).score(unseen, gold) > 0.9


def test_threshold_composes_two_directions_without_learning():
    features = pd.DataFrame(
        {"forward.entailment": [2, 2, -2, -2, 0], "backward.entailment": [1, -1, 1, -1, np.log(3)]}
    )
    fitted = configured("threshold").fit(features, ["forward"] * 5)
    expected = ["bidirectional", "forward", "backward", "no_entailment", "backward"]
    assert list(fitted.predict(features)) == expected
    last = dict(zip(fitted.classes_, fitted.predict_proba(features)[-1], strict=True))
    assert last == pytest.approx(
        {"bidirectional": 3 / 8, "backward": 3 / 8, "forward": 1 / 8, "no_entailment": 1 / 8}
    )


def test_two_way_data_needs_no_backward_columns():
    features = pd.DataFrame({"forward.entailment": [1.0, -1.0]})
    fitted = configured("threshold", Task.TWO_WAY, swap=True).fit(features, ["entailment"] * 2)
    assert list(fitted.predict(features)) == ["entailment", "not_entailment"]


def test_majority_answers_with_the_commonest_label():
    features = pd.DataFrame({"x": [0.0, 1, 2]})
    fitted = configured("majority").fit(features, ["forward", "backward", "backward"])
    assert set(fitted.predict(features)) == {"backward"}
    assert fitted.predict_proba(features)[0].tolist() == [1, 0, 0, 0]


def test_binary_composition_is_one_model_on_both_orders():
    features, labels = pairs_of_noise(40, 1.0)
    fitted = build_classifier(LOGISTIC | {"composition": "binary"}, Task.FOUR_WAY).fit(
        features, labels
    )
    values = features.to_numpy()
    by_hand = LogisticRegression().fit(
        np.vstack([values, values[:, ::-1]]),
        [label.forward for label in labels] + [label.backward for label in labels],
    )
    assert fitted.estimator_.coef_ == pytest.approx(by_hand.coef_)
    answers = zip(by_hand.predict(values), by_hand.predict(values[:, ::-1]), strict=True)
    assert list(fitted.predict(features)) == [Label.compose(*both) for both in answers]


def test_swapped_pairs_teach_a_label_that_training_lacks():
    features, labels = pairs_of_noise(80, 0.2)
    kept = np.array([label is not Label.BACKWARD for label in labels])
    training = features[kept], np.array(labels)[kept]
    plain, swapped = (configured("logistic", swap=swap).fit(*training) for swap in (False, True))
    assert "backward" not in plain.predict(features[~kept])
    assert set(swapped.predict(features[~kept])) == {"backward"}


def test_balance_equals_scikit_learns_class_weights():
    features, labels = pairs_of_noise(50, 1.0)
    ours = build_classifier(LOGISTIC | {"balance": True}, Task.FOUR_WAY).fit(features, labels)
    theirs = LogisticRegression(class_weight="balanced").fit(features, list(map(str, labels)))
    assert ours.predict_proba(features) == pytest.approx(theirs.predict_proba(features))


@pytest.mark.parametrize("balance", [False, True])
@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("extra", [{}, {"tol": 0.00099}], ids=["by kernel", "by estimator"])
def test_search_chooses_what_grid_search_does(extra, seed, balance):
    features, labels = pairs_of_noise(48, 1.0, seed)
    grid = {"C": [0.125, 2, 128], "gamma": [8, 0.5, 0.03125]}
    search = {"grid": grid, "folds": 2}
    ours = configured("fbk-run-1", search=search, balance=balance, **extra).fit(features, labels)
    names = list(map(str, labels))
    weights = {name: 12 / names.count(name) if balance else 1 for name in names}

    def total_right(model, values, gold):
        return round(sum(weights[x] for x in np.array(gold)[model.predict(values) == gold]), 9)

    theirs = GridSearchCV(
        make_pipeline(MinMaxScaler((-1, 1)), SVC(class_weight=weights)),
        {f"svc__{name}": values for name, values in grid.items()},
        scoring=total_right,
        cv=stratified_folds(labels, 2, 0),
    ).fit(features, names)
    assert {
        f"svc__{name}": value for name, value in ours.best_params_.items()
    } == theirs.best_params_
    assert list(ours.predict(features)) == list(theirs.predict(features))


def test_search_by_log_loss_agrees_with_grid_search():
    features, labels = pairs_of_noise(60, 1.5)
    search = {"grid": {"C": [0.001, 0.3, 1000]}, "folds": 3, "metric": "log_loss"}
    ours = build_classifier(LOGISTIC | {"search": search}, Task.FOUR_WAY).fit(features, labels)
    theirs = GridSearchCV(
        LogisticRegression(),
        search["grid"],
        scoring="neg_log_loss",
        cv=stratified_folds(labels, 3, 0),
    ).fit(features, list(map(str, labels)))
    assert ours.best_params_ == theirs.best_params_


def test_a_grouped_search_is_not_fooled_by_repeated_pairs():
    features, labels = pairs_of_noise(150, 1.2)
    doubled = pd.concat([features] * 4), labels * 4, np.tile(np.arange(150), 4)

    def neighbours(grouped):
        search = {"grid": {"n_neighbors": [1, 41]}, "grouped": grouped}
        config = {"_target_": "sklearn.neighbors.KNeighborsClassifier", "search": search}
        return build_classifier(config, Task.TWO_WAY).fit(*doubled).best_params_["n_neighbors"]

    assert (neighbours(False), neighbours(True)) == (1, 41)


def test_the_seed_alone_decides_a_random_fit():
    data = pairs_of_noise(30, 1.0)
    first, again, other = (
        configured("mlp", seed=seed, epochs=5).fit(*data).predict_proba(data[0])
        for seed in (3, 3, 4)
    )
    assert (first == again).all() and (first != other).any()


class Characters(FeatureSet):
    def columns(self):
        return ["forward.characters", "backward.characters"]

    def compute(self, pairs):
        return [(len(pair.t1), len(pair.t2)) for pair in pairs]


def test_a_feature_set_and_a_classifier_make_a_scikit_learn_pipeline():
    short, long = "El tren llega.", "The night train from the coast arrives late on every weekday."
    pairs = [(short, long), (short + " Hoy no sale ninguno de los otros trenes.", "It comes.")] * 6
    pipeline = clone(make_pipeline(Characters(), configured("logistic")))
    assert cross_val_score(pipeline, pairs, ["backward", "forward"] * 6, cv=2).tolist() == [1, 1]


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({}, "needs `_target_`"),
        ({"_target_": "sklearn.svm.SVX"}, "can't import the _target_"),
        ({"_target_": "pathlib.Path"}, "no scikit-learn estimator"),
        (LOGISTIC | {"scael": "standard"}, "unknown LogisticRegression key 'scael'.* C, .*scale"),
        (LOGISTIC | {"composition": "both"}, "'multiclass' or 'binary'"),
        (LOGISTIC | {"search": {"grid": {"c": [1]}}}, "parameter to search 'c'; choose from: C"),
        (LOGISTIC | {"columns": ["length*"]}, "choose from: backward.entailment, forward"),
    ],
)
def test_a_mistake_in_a_classifier_file_is_named(config, message):
    with pytest.raises(XentailError, match=message):
        build_classifier(config, Task.FOUR_WAY).fit(*pairs_of_noise(20, 1.0))


def test_groups_follow_chains_of_shared_sentences():
    texts = [("Comió.", "a"), ("x", "y"), ("b", "c"), ("comio\u0301. ", "b"), ("z", "w")]
    groups = sentence_groups([Pair(*both) for both in texts])
    assert groups[0] == groups[2] == groups[3]
    assert len(set(groups)) == 3


def test_one_group_cannot_be_cross_validated():
    with pytest.raises(XentailError, match="4 pairs, in 1 group"):
        stratified_folds(list("aabb"), 10, 0, np.zeros(4))
