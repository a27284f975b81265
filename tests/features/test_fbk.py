"""Every expected value is worked out on paper from the tiny corpus below."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from xentail.features.base import mirrored
from xentail.features.context import Context
from xentail.features.fbk import PhraseMatching, RelationMatching, SemanticPhraseMatching
from xentail.io.parallel import executor
from xentail.phrases.building import build_dictionary, build_table
from xentail.phrases.settings import ExtractSettings

CORPORA = {
    "token": [
        ("compró", "acquired", "0-0"),
        ("compró", "acquired", "0-0"),
        ("ama", "loves", "0-0"),
        ("quiere", "loves", "0-0"),
        ("coche rojo", "red car", "0-1 1-0"),
        ("sin embargo", "however", "0-0 1-0"),
    ],
    "lemma": [("mujer", "woman", "0-0")],
    "stem": [("nacional", "nation", "0-0")],
    "semantic": [
        ("[person] nació en [location]", "[person] was born in [location]", "0-0 1-1 1-2 2-3 3-4")
    ],
}


@pytest.fixture(scope="module")
def context(tmp_path_factory):
    root = tmp_path_factory.mktemp("fbk")
    files = [root / name for name in ("source", "target", "links")]
    for level, rows in CORPORA.items():
        for file, lines in zip(files, zip(*rows, strict=True), strict=True):
            file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        with executor(1) as pool:
            build_table(*files, root / "tables/main" / level, ExtractSettings(), pool=pool)
        if level == "token":
            build_dictionary(*files, root / "tables/main/dictionary")
    return Context(root)


def scores(features, t1, t2):
    row = features.transform([(t1, t2)]).iloc[0].tolist()
    return row[:5], row[5:]


def test_phrases_match_exactly_or_through_the_table(context):
    # T2's words: yahoo, acquired, red, car match and `a` doesn't; of its bigrams only `red car`.
    # T1's: the same, less `un` and `ayer`; of its bigrams only `coche rojo`.
    forward, backward = scores(
        PhraseMatching(context=context),
        "Yahoo compró, ayer, un coche rojo.",
        "Yahoo acquired a red car!",
    )
    assert forward == [4 / 5, 1 / 4, 0, 0, 0]
    assert backward == [4 / 6, 1 / 5, 0, 0, 0]


def test_a_phrase_matches_one_of_another_length(context):
    forward, backward = scores(PhraseMatching(context=context), "sin embargo", "however")
    assert (forward[:2], backward[:2]) == ([1, 0], [0, 1])


def test_lemmas_and_stems_are_tried_after_tokens(context):
    forward, _ = scores(
        PhraseMatching(context=context), "mujeres nacionales", "national women sing"
    )
    assert forward[0] == 2 / 3


def test_the_footnote_divides_the_same_matches_by_the_other_side(context):
    features = PhraseMatching(context=context, reverse="footnote")
    assert scores(features, "sin embargo llueve", "however")[1][0] == 1 / 3


def test_cut_offs_leave_out_rare_entries(context):
    features = PhraseMatching(context=context, min_count=2)
    assert scores(features, "compró ama", "acquired loves")[0][0] == 1 / 2


def test_a_side_with_no_unit_gets_the_constant(context):
    assert scores(PhraseMatching(context=context, when_empty=0.5), "compró", "?") == (
        [0.5] * 5,
        [0, 0.5, 0.5, 0.5, 0.5],
    )


@pytest.mark.parametrize(
    ("t1", "t2", "subject_and_object"),
    [
        ("Yahoo compró Overture", "Yahoo acquired Overture", [1, 1]),
        ("Overture compró Yahoo", "Yahoo acquired Overture", [0, 0]),
        ("John ama a Mary.", "John loves Mary.", [1, 1]),
        ("John quiere a Mary.", "John loves Mary.", [1, 1]),
        ("Mary quiere a John.", "John loves Mary.", [0, 0]),
        ("John ama a Laura.", "John loves Mary.", [1, 0]),
    ],
)
def test_the_papers_examples_of_relations(context, t1, t2, subject_and_object):
    forward, backward = scores(RelationMatching(context=context), t1, t2)
    assert forward[:2] == backward[:2] == subject_and_object


def test_unseen_names_match_through_their_class(context):
    # [person] was born in [location]: `was` and `born` only match together, as `nació`.
    pair = "Pablo Picasso nació en Málaga.", "Marie Curie was born in Warsaw."
    forward, backward = scores(SemanticPhraseMatching(context=context), *pair)
    assert forward == [3 / 5, 2 / 4, 2 / 3, 1, 1]
    assert backward == [1, 1, 1, 1, 0]
    assert scores(PhraseMatching(context=context), *pair)[0] == [0] * 5


def sentences(words):
    return st.lists(st.sampled_from(words.split()), min_size=1, max_size=7).map(" ".join)


@pytest.mark.parametrize("kind", [PhraseMatching, SemanticPhraseMatching, RelationMatching])
@given(
    spanish=sentences("Yahoo compró el coche rojo , ama 2003"),
    english=sentences("Yahoo acquired the red car , loves 2003"),
)
def test_swapping_the_texts_swaps_the_directions(context, kind, spanish, english):
    swapped = Context(context.root, context.languages[::-1])
    given_order = kind(context=context).transform([(spanish, english)]).iloc[0]
    other_order = kind(context=swapped).transform([(english, spanish)]).iloc[0]
    assert given_order.to_dict() == other_order.rename(mirrored).to_dict()
    assert given_order.between(0, 1).all()


def test_a_feature_set_works_in_a_scikit_learn_pipeline(context):
    pairs = [("compró", "acquired"), ("ama", "acquired"), ("ama", "loves"), ("compró", "loves")]
    pipeline = clone(make_pipeline(PhraseMatching(context=context), LogisticRegression()))
    pipeline.set_output(transform="pandas")
    pipeline.set_params(phrasematching__min_count=1).fit(pairs, ["yes", "no", "yes", "no"])
    assert pipeline.predict([("quiere", "loves"), ("quiere", "car")]).tolist() == ["yes", "no"]
