import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics

from xentail.lab.training.statistics import holm, macro_f1_p_value, paired_p_value, score

LABELS = list("abcd")


def answers(count, *accuracies, seed=0):
    """Unbalanced gold labels, and the answers of a system for each rough accuracy."""
    random = np.random.default_rng(seed)
    gold = random.choice(LABELS, count, p=[0.4, 0.3, 0.2, 0.1])
    guesses = [random.choice(LABELS, count) for _ in accuracies]
    chosen = zip(accuracies, guesses, strict=True)
    return gold, *(np.where(random.random(count) < share, gold, guess) for share, guess in chosen)


def mean_recall(gold, right, axis=-1):
    return np.mean([right[..., gold == label].mean(axis) for label in set(gold)], axis=0)


def test_scores_equal_scikit_learns():
    gold, predicted = answers(200, 0.4)
    predicted[predicted == "d"] = "a"
    scores = score(gold, predicted, LABELS)
    assert scores.accuracy.value == metrics.accuracy_score(gold, predicted)
    assert scores.balanced_accuracy.value == pytest.approx(
        metrics.balanced_accuracy_score(gold, predicted)
    )
    assert (scores.confusion == metrics.confusion_matrix(gold, predicted)).all()
    by_class = metrics.precision_recall_fscore_support(gold, predicted, zero_division=0)[:3]
    assert np.array(list(scores.by_class().values())) == pytest.approx(np.array(by_class).T)


def test_a_label_that_the_pairs_lack_is_left_out_of_balanced_accuracy():
    assert score("aab", "acb", LABELS).balanced_accuracy.value == 0.75


def test_intervals_equal_scipys_bootstrap_of_the_pairs():
    gold, predicted = answers(261, 0.35)
    scores = score(gold, predicted, LABELS)

    def balanced(gold, right, axis):
        of_label = [gold == label for label in range(4)]
        return np.mean([(right * own).sum(axis) / own.sum(axis) for own in of_label], axis=0)

    data = np.searchsorted(LABELS, gold), gold == predicted
    options = {"method": "percentile", "paired": True, "random_state": 1}
    plain = stats.bootstrap(data[1:], np.mean, **options).confidence_interval
    weighted = stats.bootstrap(data, balanced, **options).confidence_interval
    assert scores.accuracy[1:] == pytest.approx(plain, abs=0.005)
    assert scores.balanced_accuracy[1:] == pytest.approx(weighted, abs=0.005)


def test_intervals_depend_on_the_seed_alone():
    data = (*answers(100, 0.5), LABELS)
    first, again, other = (score(*data, seed=seed).balanced_accuracy for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(("count", "rival"), [(10, 0.46), (261, 0.46), (5000, 0.46), (5000, 0.2)])
def test_the_accuracy_test_is_mcnemars(count, rival):
    gold, first, second = answers(count, 0.5, rival)
    only_first = ((first == gold) & (second != gold)).sum()
    only_second = ((first != gold) & (second == gold)).sum()
    expected = stats.binomtest(only_first, only_first + only_second).pvalue
    assert paired_p_value(gold, first, second) == pytest.approx(expected, rel=1e-6, abs=0)


@pytest.mark.parametrize("seed", range(6))
def test_the_balanced_test_equals_scipys_over_all_permutations(seed):
    gold, first, second = answers(12, 0.7, 0.2, seed=seed)
    expected = stats.permutation_test(
        (first == gold, second == gold),
        lambda a, b, axis: np.round(mean_recall(gold, a, axis) - mean_recall(gold, b, axis), 9),
        permutation_type="samples",
        n_resamples=np.inf,
    ).pvalue
    assert paired_p_value(gold, first, second, balanced=True) == pytest.approx(expected)


@given(st.lists(st.tuples(*[st.sampled_from(LABELS)] * 3), min_size=1), st.booleans())
def test_p_is_a_probability_that_ignores_the_order_of_the_systems(rows, balanced):
    gold, first, second = zip(*rows, strict=True)
    p = paired_p_value(gold, first, second, balanced=balanced)
    assert 0 < p <= 1
    assert p == paired_p_value(gold, second, first, balanced=balanced)
    assert paired_p_value(gold, first, first, balanced=balanced) == 1


def test_holm_worked_by_hand():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])
    assert holm([]) == []


def macro_f1(gold, predicted, axis=-1):
    """By the definition, for SciPy to resample: labels are numbers, and all four occur."""
    of_label = [(gold == label, predicted == label) for label in range(4)]
    f1 = [
        2 * (true & said).sum(axis) / (true.sum(axis) + said.sum(axis)) for true, said in of_label
    ]
    return np.mean(f1, axis=0)


@given(st.lists(st.tuples(st.sampled_from(LABELS), st.sampled_from([*LABELS, ""])), min_size=1))
def test_macro_f1_equals_scikit_learns_and_no_label_is_wrong(rows):
    gold, predicted = zip(*rows, strict=True)
    scores, labels = score(gold, predicted, LABELS), sorted({*gold, *predicted} - {""})
    expected = metrics.f1_score(gold, predicted, labels=labels, average="macro")
    assert scores.macro_f1.value == pytest.approx(expected)
    assert scores.accuracy.value == metrics.accuracy_score(gold, predicted)


def test_the_interval_of_macro_f1_equals_scipys():
    data = answers(261, 0.35)
    numbers = [np.searchsorted(LABELS, labels) for labels in data]
    expected = stats.bootstrap(numbers, macro_f1, method="percentile", paired=True, random_state=1)
    assert score(*data, LABELS).macro_f1[1:] == pytest.approx(
        expected.confidence_interval, abs=0.005
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_macro_f1_test_equals_scipys(seed):
    data = answers(150, 0.55, 0.45, seed=seed)
    gold, *systems = (np.searchsorted(LABELS, labels) for labels in data)
    expected = stats.permutation_test(
        systems,
        lambda a, b, axis: np.abs(macro_f1(gold, a, axis) - macro_f1(gold, b, axis)),
        permutation_type="samples",
        alternative="greater",
        random_state=1,
    ).pvalue
    gold, first, second = data
    p = macro_f1_p_value(gold, first, second, LABELS)
    assert p == pytest.approx(expected, abs=0.02)
    assert p == macro_f1_p_value(gold, second, first, LABELS)
    assert macro_f1_p_value(gold, first, first, LABELS) == 1
