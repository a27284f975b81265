"""The coverage measures, against values worked out on paper and by brute force."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from xentail.features.base import mirrored
from xentail.features.context import Context
from xentail.features.coverage import Coverage
from xentail.features.gaps import MatchedText
from xentail.text.analysis import Analysis, Relation, Token
from xentail.text.language import packaged_language

ES, EN = packaged_language("es"), packaged_language("en")


def side(support, weights=None, heads=None, relations=()):
    support = np.array(support, dtype=float)
    heads = heads or [0] * len(support)
    tokens = tuple(Token("w", 0, 1, "w", "w", "NOUN", "", head, "") for head in heads)
    weights = np.array(weights or [1] * len(support), dtype=float)
    return MatchedText(Analysis("", tokens, tuple(relations)), ES, weights, support)


def test_unmatched_weight_is_weight_times_missing_support():
    ours = side([[1, 0], [0.25, 0.5], [0, 0]], weights=[1, 0.8, 0.2])
    assert ours.unmatched.tolist() == pytest.approx([0, 0.4, 0.2])
    assert ours.share_of(ours.unmatched.sum()) == pytest.approx(0.3)
    assert ours.count_unmatched([True, True, False]) == 0.5


@given(st.lists(st.tuples(st.floats(0, 1), st.floats(0, 1)), min_size=1, max_size=9))
def test_the_heaviest_run_is_the_best_of_all_stretches(words):
    ours = side([[support] for support, _ in words], [weight for _, weight in words])
    gains = [weight * (1 - 2 * support) for support, weight in words]
    stretches = [sum(gains[a:b]) for b in range(len(gains) + 1) for a in range(b + 1)]
    assert ours.heaviest_run() == pytest.approx(max(stretches), abs=1e-9)


def test_a_subtree_need_not_be_one_stretch():
    # Word 3 hangs from word 0, across two matched words; both hang from the root, word 1.
    ours = side([[0], [1], [1], [0]], heads=[1, 1, 1, 0])
    assert (ours.heaviest_run(), ours.heaviest_subtree()) == (1, 2)


def test_a_rewording_is_no_insertion():
    reworded = np.diag([1.0, 0, 1])
    assert side(reworded).heaviest_insertion(side(reworded.T)) == 0
    inserted = np.array([[1.0, 0], [0, 0], [0, 1]])
    assert side(inserted).heaviest_insertion(side(inserted.T)) == 1
    assert side(inserted.T).heaviest_insertion(side(inserted)) == 0


def test_a_relation_is_matched_by_any_between_the_same_words():
    support = np.diag([1, 0.5, 1])
    ours = side(support, relations=[Relation("subject", 1, 0), Relation("object", 0, 2)])
    theirs = side(support, relations=[Relation("adjunct", 0, 1)])
    assert ours.unmatched_relations(theirs).tolist() == [0.5, 1]


@pytest.mark.parametrize(("distance", "kept", "window"), [(3, 1, 1), (6, 0, 1), (7, 0, 0.5)])
def test_matches_that_lie_apart(distance, kept, window):
    support = np.zeros((2, 20))
    support[0, 5] = support[1, 5 + distance] = 1
    assert side(support).share_of_neighbours_kept() == kept
    assert side(support).share_in_one_window() == window


@pytest.fixture
def coverage(sample_workspace):
    return lambda *languages: Coverage(context=Context(sample_workspace / "data/sample", languages))


PAIRS = [
    ("El gobierno no abrió 12 escuelas en Madrid.", "The government opened schools in Madrid."),
    ("La ciudad tiene un museo.", "The city has a museum and a large hospital."),
    ("...", "Water"),
]


def test_a_new_number_and_a_negation_count_against_their_own_side(coverage):
    row = coverage(ES, EN).transform(PAIRS).iloc[0]
    assert (row["backward.quantities"], row["backward.negation"]) == (math.log(2), 1)
    assert (row["forward.quantities"], row["forward.negation"]) == (0, 0)


def test_swapping_the_texts_swaps_the_columns(coverage):
    values = coverage(ES, EN).transform(PAIRS)
    swapped = coverage(EN, ES).transform([(t2, t1) for t1, t2 in PAIRS])
    np.testing.assert_allclose(values, swapped[[mirrored(column) for column in values]])
    shares = values.filter(regex="share|neighbours|window").to_numpy()
    assert ((shares >= 0) & (shares <= 1 + 1e-9)).all()


def test_a_text_covers_itself(coverage):
    row = coverage(ES, ES).transform([(PAIRS[0][0], PAIRS[0][0])]).iloc[0]
    assert row.filter(regex="unmatched|run|subtree|insertion|relations").eq(0).all()


def test_it_works_in_a_scikit_learn_pipeline(coverage):
    labels = ["forward", "backward", "no_entailment"]
    pipeline = make_pipeline(coverage(ES, EN), LogisticRegression(C=100)).fit(PAIRS, labels)
    assert pipeline.predict(PAIRS).tolist() == labels


@pytest.mark.slow
def test_vectors_match_words_that_the_tables_lack(coverage):
    from xentail.features.embedded import EmbeddedCoverage

    pair = [("El mago escondió un conejo.", "The wizard hid a rabbit.")]
    by_tables = coverage(ES, EN)
    embedded = EmbeddedCoverage(context=by_tables.context).transform(pair)
    assert by_tables.transform(pair)["forward.unmatched_share"][0] > 0.7
    assert embedded["forward.embedded_unmatched_share"][0] < 0.3
