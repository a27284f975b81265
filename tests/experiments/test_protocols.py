import numpy as np
import pandas as pd
import pytest
from sklearn.inspection import permutation_importance

from xentail.errors import XentailError
from xentail.lab.training.experiments import Protocol
from xentail.lab.training.protocols import commonest_label, folds_of, predict
from xentail.models.classifiers import build_classifier
from xentail.models.systems import FeatureClassifier, GivenLabels
from xentail.pairs.types import Label, Pair, Task

MEMORISER = {"_target_": "sklearn.neighbors.KNeighborsClassifier", "n_neighbors": 1}
TEST = Protocol(kind="test")


def premises(count, copies):
    """Labels are random for each premise, whose number is the only feature."""
    labels = np.random.default_rng(0).choice(2, count)
    numbers = list(range(count)) * copies
    pairs = [
        Pair(
            f"premise {number}", f"hypothesis {row}", Task.TWO_WAY.labels[labels[number]], f"p{row}"
        )
        for row, number in enumerate(numbers)
    ]
    return pairs, pd.DataFrame({"premise": numbers})


def run(protocol, data, seed=0, config=MEMORISER):
    pairs, values = data
    system = FeatureClassifier(build_classifier(config, Task.TWO_WAY, seed), values, values)
    return predict(system, folds_of(protocol, pairs, len(pairs), seed), Task.TWO_WAY, pairs, pairs)


def accuracy(predictions):
    return np.mean(np.array(predictions.gold) == predictions.predicted)


def test_folds_score_every_pair_once_and_never_from_itself():
    data = premises(100, 1)
    predictions = run(Protocol(kind="folds"), data)
    assert predictions.ids == [pair.id for pair in data[0]]
    assert np.bincount(predictions.folds).tolist() == [10] * 10
    assert accuracy(predictions) < 0.7


def test_remembering_a_sentence_pays_only_in_ungrouped_folds():
    data = premises(150, 4)
    plain, grouped = (run(Protocol(kind="folds", grouped=kept), data) for kept in (False, True))
    assert (accuracy(plain), plain.seen_in_training) == (1, 600)
    assert accuracy(grouped) < 0.7 and grouped.seen_in_training == 0


def test_a_split_scores_the_rest_and_follows_the_seed():
    data, protocol = premises(1352, 1), Protocol(kind="split")
    first, again, other = (run(protocol, data, seed).rows for seed in (0, 0, 1))
    assert len(first) == 406
    assert first == again != other


def test_a_grouped_split_shares_no_sentence():
    predictions = run(Protocol(kind="split", grouped=True), premises(20, 3))
    assert (len(predictions.rows), predictions.seen_in_training) == (18, 0)


def test_a_split_of_one_pair_is_refused():
    with pytest.raises(XentailError, match="too little data for a 70% split"):
        folds_of(Protocol(kind="split"), premises(1, 1)[0], 1, 0)


def test_a_four_way_classifier_is_scored_two_way_on_two_way_data():
    features = pd.DataFrame({"x": range(4)})
    train = [Pair("a", "b", label) for label in Task.FOUR_WAY.labels]
    test = [Pair("c", "d", Label.ENTAILMENT)] * 4
    system = FeatureClassifier(build_classifier(MEMORISER, Task.FOUR_WAY), features, features)
    predictions = predict(system, folds_of(TEST, train, 4, 0), Task.TWO_WAY, train, test)
    assert predictions.predicted == ["entailment", "not_entailment", "not_entailment", "entailment"]


def test_a_system_is_given_nothing_of_a_scored_pair_but_its_texts_and_position():
    class Spy(GivenLabels):
        def predict(self, pairs):
            seen.extend((pair.label, pair.id, pair.other_columns) for pair in pairs)
            return super().predict(pairs)

    seen, pairs = [], [Pair("a", "b", Label.ENTAILMENT, "31e", {"author_label": "e"})]
    predictions = predict(Spy([""]), folds_of(TEST, pairs, 1, 0), Task.TWO_WAY, pairs, pairs)
    assert seen == [(None, "0", {})]
    assert (predictions.ids, predictions.predicted) == (["31e"], [""])


@pytest.mark.parametrize("protocol", [Protocol(kind="folds"), Protocol(kind="split")])
@pytest.mark.parametrize("task", [Task.TWO_WAY, Task.THREE_WAY])
def test_the_majority_of_held_out_pairs_is_never_below_chance(protocol, task):
    pairs = [Pair(f"t{row}", f"h{row}", label) for row, label in enumerate(task.labels * 15)]
    for seed in range(10):
        folds = folds_of(protocol, pairs, len(pairs), seed)
        system = GivenLabels([commonest_label(pairs, folds)] * len(pairs))
        assert accuracy(predict(system, folds, task, pairs, pairs)) >= 1 / len(task.labels)


def test_importances_agree_with_scikit_learns_and_a_tree_is_shown():
    values = pd.DataFrame(np.random.default_rng(0).normal(size=(600, 3)), columns=list("abc"))
    entails = 2 * values["a"] + values["b"] > 0
    pairs = [Pair("t", "h", Task.TWO_WAY.labels[not yes]) for yes in entails]
    config = {"_target_": "sklearn.tree.DecisionTreeClassifier", "max_depth": 4}
    predictions = run(TEST, (pairs, values), config=config)
    labels = [pair.label.value for pair in pairs]
    fitted = build_classifier(config, Task.TWO_WAY).fit(values, labels)
    expected = permutation_importance(fitted, values, labels, n_repeats=20, random_state=0)
    found = [predictions.importances[name] for name in "abc"]
    assert found == pytest.approx(expected.importances_mean, abs=0.02)
    assert found[0] > found[1] > 0.05
    assert predictions.tree.startswith("|--- a <= ") and "class: entails" in predictions.tree
