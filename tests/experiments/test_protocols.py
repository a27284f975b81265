import numpy as np
import pandas as pd
import pytest

from xentail.errors import XentailError
from xentail.lab.training.experiments import Protocol
from xentail.lab.training.protocols import Labelled, folds_of, predict
from xentail.models.classifiers import build_classifier
from xentail.pairs.types import Label, Pair, Task

MEMORISER = {"_target_": "sklearn.neighbors.KNeighborsClassifier", "n_neighbors": 1}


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
    return Labelled(pairs, pd.DataFrame({"premise": numbers}))


def run(protocol, data, seed=0):
    classifier = build_classifier(MEMORISER, Task.TWO_WAY, seed)
    return predict(classifier, protocol, Task.TWO_WAY, data, data)


def accuracy(predictions):
    return np.mean(np.array(predictions.gold) == predictions.predicted)


def test_folds_score_every_pair_once_and_never_from_itself():
    data = premises(100, 1)
    predictions = run(Protocol(kind="folds"), data)
    assert predictions.ids == [pair.id for pair in data.pairs]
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
        folds_of(Protocol(kind="split"), premises(1, 1), premises(1, 1), 0)


def test_a_four_way_classifier_is_scored_two_way_on_two_way_data():
    features = pd.DataFrame({"x": range(4)})
    train = Labelled([Pair("a", "b", label) for label in Task.FOUR_WAY.labels], features)
    test = Labelled([Pair("c", "d", Label.ENTAILMENT)] * 4, features)
    classifier = build_classifier(MEMORISER, Task.FOUR_WAY)
    predictions = predict(classifier, Protocol(kind="test"), Task.TWO_WAY, train, test)
    assert predictions.predicted == ["entailment", "not_entailment", "not_entailment", "entailment"]
