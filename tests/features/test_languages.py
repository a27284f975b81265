import numpy as np
import pytest

from xentail.errors import XentailError
from xentail.features.baselines import HypothesisWords, Length
from xentail.features.castillo import CastilloFeatures
from xentail.features.context import Context
from xentail.features.coverage import Coverage
from xentail.features.fbk import PhraseMatching, RelationMatching, SemanticPhraseMatching
from xentail.pairs import Pair
from xentail.text.language import Language, packaged_language

FBK = [PhraseMatching, RelationMatching, SemanticPhraseMatching]


def context(*codes, **changes):
    return Context(languages=tuple(map(packaged_language, codes)), **changes)


@pytest.mark.parametrize("code", ["es", "de", "fr", "it", "pt"])
def test_the_shipped_languages_can_run_every_system(code):
    for features in [*FBK, Coverage, Length]:
        for codes in [(code, code), (code, "en"), ("en", code), ("en", "en")]:
            features(context=context(*codes)).check_languages((code, "en"))
    castillo = CastilloFeatures(context=context(code, code))
    castillo.check_languages((code, "en"))
    assert castillo.needs_english()


@pytest.mark.parametrize("features", [*FBK, Coverage])
def test_a_corpus_of_other_languages_is_refused_with_both_pairs(features):
    with pytest.raises(XentailError, match="is for es-en, but the texts are fr-en"):
        features(context=context("fr", "en")).check_languages(("es", "en"))


@pytest.mark.parametrize(
    ("features", "key"),
    [(RelationMatching, "relations"), (SemanticPhraseMatching, "entities")],
)
def test_a_language_that_lacks_a_key_is_refused_with_its_file(features, key):
    values = packaged_language("fr").model_dump(exclude={key})
    languages = Language.parse(values, "test"), packaged_language("en")
    with pytest.raises(XentailError, match=rf"has no {key}: .* conf/language/fr\.yaml"):
        features(context=Context(languages=languages)).check_languages(("fr", "en"))


def test_only_a_set_that_analyses_needs_an_analyser():
    japanese, pair = context("ja", "ja"), [("黒い猫が寝ている", "猫")]
    assert np.expm1(Length(context=japanese).transform(pair)).round().values.tolist() == [[1, 6]]
    assert HypothesisWords(context=japanese).transform(pair).values.sum() == 1
    with pytest.raises(XentailError, match=r"has no spacy_model or stemmer: .*/ja\.yaml"):
        Length(context=japanese).analysed([Pair(*pair[0])])


def test_a_wordnet_of_another_language_is_refused_by_its_name_or_its_header(tmp_path):
    (tmp_path / "mine.tab").write_text("# A wordnet\tspa\thttp://example.org\tCC BY\n")
    for name in ("not-fetched/wn-data-spa.tab", "mine.tab"):
        spanish = CastilloFeatures(context=context("es", "es", root=tmp_path), wordnet=name)
        spanish.check_languages(("es", "en"))
        assert not spanish.needs_english()
        french = CastilloFeatures(context=context("fr", "fr", root=tmp_path), wordnet=name)
        with pytest.raises(XentailError, match="a wordnet of es, but the texts are in fr"):
            french.transform([("un chat", "un chien")])
