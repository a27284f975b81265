"""Every expected value is worked out on paper, or by brute force."""

from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from xentail.errors import XentailError
from xentail.features import senses
from xentail.features.castillo import CastilloFeatures, best_assignment, common_substring
from xentail.features.context import Context
from xentail.pairs.types import Task
from xentail.resources.wordnet import wordnet
from xentail.text.language import packaged_language

SPANISH, ENGLISH = packaged_language("es"), packaged_language("en")
# `carnivore` is 12 deep, and a dog and a cat are each two steps below it.
DOG_AND_CAT = 2 * 12 / (2 * 12 + 2 + 2)


def features(t1, t2, english=None, root=None, **settings):
    translations = dict(zip((t1, t2), english or (t1, t2), strict=True))
    context = Context(root, (SPANISH, SPANISH), Task.TWO_WAY, translations=translations)
    return CastilloFeatures(context=context, **settings).transform([(t1, t2)]).iloc[0].to_dict()


def test_all_four_features_of_a_small_pair():
    # Stems `el perr duerm` and `el gat`: `perr duerm` is ten edits from `gat`, and only `el` pairs.
    pair, english = ("El perro duerme.", "El gato."), ("The dog sleeps.", "The cat.")
    assert features(*pair, english) == approx(
        {
            "levenshtein": 1 - 10 / 13,
            "lexical": 1 / 3,
            "wordnet": 2 * (1 + DOG_AND_CAT) / (3 + 2),
            "substring": len("el ") / len("el gato."),
        }
    )
    assert features(*pair, english, denominator="min") == features(*pair, english) | {
        "lexical": 0.5
    }
    by_hypothesis = features(*pair, english, denominator="hypothesis")
    assert by_hypothesis["forward.lexical"] == approx(1 / 2)
    assert by_hypothesis["forward.wordnet"] == approx((1 + DOG_AND_CAT) / 2)


def test_the_papers_question_pair():
    # la, capital, de and croaci and es pair exactly; `cual` with `onu` shares nothing in place.
    row = features("¿Cuál es la capital de Croacia?", "La capital de Croacia es ONU.")
    assert row["lexical"] == approx(5 / 6)
    assert row["substring"] == approx(len("la capital de croacia") / 29)


def test_the_papers_sentencing_pair():
    # Of H's 8 words, 6 are in T. `ha` is one edit from `han`, and `sid` is two from `se` of 3.
    text = "Tyler Jackson ya se han declarado, condenados a 21 meses y 18 meses."
    row = features(text, "Tyler Jackson ha sido condenado a 18 meses.")
    assert row["lexical"] == approx((6 + 2 / 3 + 1 / 3) / 13)
    assert row["substring"] == approx(len("tyler jackson ") / 43)


def test_the_spanish_wordnet_needs_no_translation(tmp_path):
    (tmp_path / "spa.tab").write_text(
        "# senses\n02084071-n\tlemma\tperro\n02121620-n\tlemma\tgato\n"
    )
    row = features("El perro duerme.", "El gato.", root=tmp_path, wordnet="spa.tab")
    assert row["wordnet"] == approx(2 * (1 + DOG_AND_CAT) / (3 + 2))


def test_similarity_of_senses():
    dog, cat, run = map(wordnet().synset, ["dog.n.01", "cat.n.01", "run.v.01"])
    assert senses.similarity(dog, cat) == approx(DOG_AND_CAT)
    assert senses.similarity(dog, dog) == 1
    assert senses.similarity(dog, run) == 0


@pytest.mark.parametrize(
    ("text", "sense"),
    [
        ("The bank accepts deposits of money.", "depository_financial_institution.n.01"),
        ("The bank is a slope beside the water.", "bank.n.01"),
    ],
)
def test_lesk_picks_the_sense_whose_definition_fits(text, sense):
    words = Context().analyse([text], ENGLISH)[0].words
    assert senses.disambiguate(words, senses.english_senses, english=True)[1].name() == sense


@given(st.lists(st.lists(st.floats(0, 1), min_size=4, max_size=4), min_size=1, max_size=4))
def test_the_assignment_is_the_best_of_all(rows):
    sums = (
        sum(row[at] for row, at in zip(rows, order, strict=False))
        for order in permutations(range(4))
    )
    assert best_assignment(np.array(rows)) == approx(max(sums))


@given(st.text("abc", min_size=1, max_size=12), st.text("abc", min_size=1, max_size=12))
def test_the_common_substring_is_the_longest_of_all(t, h):
    longest = max(j - i for i in range(len(h)) for j in range(i, len(h) + 1) if h[i:j] in t)
    assert common_substring(t, h) == longest / min(len(t), len(h))


def test_texts_without_words_score_zero_where_words_count():
    row = features("?", "!")
    assert (row["lexical"], row["wordnet"], row["substring"]) == (0, 0, 0)


def test_two_languages_are_refused():
    with pytest.raises(XentailError, match="one language"):
        CastilloFeatures().transform([("hola", "hello")])
