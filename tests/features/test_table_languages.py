"""Every reader of a table takes its direction from the table."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from xentail.corpus.frequencies import Frequencies
from xentail.errors import XentailError
from xentail.features.context import Context
from xentail.features.coverage import Coverage
from xentail.features.fbk import PhraseMatching, RelationMatching
from xentail.features.matching import WordMatcher
from xentail.io.parallel import executor
from xentail.judging.matched_phrases import explain, support_of
from xentail.phrases.building import build_dictionary, build_table
from xentail.phrases.settings import ExtractSettings
from xentail.text.analysis import Analysis, Relation, Token
from xentail.text.language import language_for
from xentail.translation.word_by_word import WordByWord

TEXTS = {"fr": "chien aboie", "en": "dog barks", "es": "perro ladra"}


def analysis(text):
    tokens, start = [], 0
    for word in text.split():
        tokens.append(Token(word, start, start + len(word), word, word, "NOUN", "", 1, ""))
        start += len(word) + 1
    return Analysis(text, tuple(tokens), (Relation("subject", 1, 0),))


def build(root, languages):
    """French-English tables, which record `languages`."""
    for name, line in {**TEXTS, "links": "0-0 1-1"}.items():
        (root / name).write_text(f"{line}\n" * 2)
    files, tables = [root / name for name in ("fr", "en", "links")], root / "tables/main"
    with executor(1) as pool:
        for level in ("token", "lemma", "stem"):
            build_table(*files, tables / level, ExtractSettings(), pool=pool, languages=languages)
    for name in ("dictionary", "stem-dictionary"):
        build_dictionary(*files, tables / name, languages=languages)
    Frequencies(100, {"fr": {}, "en": {}}).save(root / "tables/frequencies")
    return root


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    return build(tmp_path_factory.mktemp("recorded"), ("fr", "en"))


@pytest.fixture(scope="module")
def unrecorded(tmp_path_factory):
    return build(tmp_path_factory.mktemp("unrecorded"), None)


def context(root, *codes):
    analyses = {(code, text): analysis(text) for code, text in TEXTS.items()}
    return Context(root, tuple(map(language_for, codes)), analyses=analyses)


def row(feature_class, root, *codes, **settings):
    features = feature_class(context=context(root, *codes), **settings)
    return features.transform([[TEXTS[code] for code in codes]]).iloc[0]


@pytest.mark.parametrize("codes", [("fr", "en"), ("en", "fr")])
def test_features_read_the_tables_the_right_way_with_no_setting(recorded, codes):
    assert row(PhraseMatching, recorded, *codes)["forward.pt_2"] == 1
    assert row(RelationMatching, recorded, *codes)["forward.dr_subject"] == 1
    assert row(Coverage, recorded, *codes)["forward.unmatched"] == 0


@pytest.mark.parametrize("codes", [("fr", "en"), ("en", "fr")])
def test_so_do_the_matcher_and_the_translator(recorded, codes):
    matcher = WordMatcher(context(recorded, *codes))
    translator = WordByWord(context=matcher.context, dictionary="tables/main/dictionary")
    for side, (source, target) in enumerate([codes, codes[::-1]]):
        assert matcher.translations(TEXTS[source].split(), side) == TEXTS[target].split()
        assert translator.translate([TEXTS[source]], source, target) == [TEXTS[target]]


@pytest.mark.parametrize(
    ("feature_class", "codes"),
    [
        (PhraseMatching, ("es", "en")),
        (RelationMatching, ("en", "es")),
        (Coverage, ("es", "en")),
        (Coverage, ("es", "es")),
    ],
)
def test_tables_for_other_languages_are_refused_with_both_pairs(recorded, feature_class, codes):
    with pytest.raises(XentailError, match=f"is for fr-en, but the texts are {'-'.join(codes)}"):
        row(feature_class, recorded, *codes)


def test_a_setting_may_repeat_the_table_but_not_contradict_it(recorded):
    assert row(PhraseMatching, recorded, "en", "fr", source_language="fr")["forward.pt_1"] == 1
    with pytest.raises(XentailError, match=r"`source_language` is en, but .* is for fr-en"):
        row(PhraseMatching, recorded, "en", "fr", source_language="en")


def test_tables_that_record_no_languages_need_the_setting(unrecorded):
    assert row(Coverage, unrecorded, "en", "fr", source_language="fr")["forward.unmatched"] == 0
    of_a_saved_model = replace(context(unrecorded, "fr", "en"), source_language="fr")
    assert WordMatcher(of_a_saved_model).translations(["dog"], 1) == ["chien"]
    with pytest.raises(XentailError, match="doesn't record its languages"):
        row(PhraseMatching, unrecorded, "fr", "en")


def test_a_pruned_table_keeps_its_languages(recorded, tmp_path):
    features = PhraseMatching(context=context(recorded, "fr", "en"))
    features.open_tables()["stem"].save_pruned(tmp_path / "pruned", min_count=2)
    assert json.loads((tmp_path / "pruned/manifest.json").read_text())["languages"] == ["fr", "en"]


def test_a_repeated_number_is_compared_once(recorded, monkeypatch):
    from xentail.text.quantities import Quantity

    compared, agrees = [], Quantity.agrees
    monkeypatch.setattr(Quantity, "agrees", lambda *both: compared.append(1) or agrees(*both))
    a, b = analysis("dog 7 and 8.0 and " * 100), analysis("chien 8,0 et 9 et " * 100)
    support = WordMatcher(context(recorded, "en", "fr")).support(a, b)
    assert len(compared) <= 4
    assert support[3::5, 1::5].all() and not support[1::5].any()


@pytest.mark.parametrize("codes", [("fr", "en"), ("en", "fr")])
@pytest.mark.parametrize("features", [Coverage, PhraseMatching])
def test_an_explanation_reads_the_tables_in_either_order(recorded, features, codes):
    model = SimpleNamespace(features=[features(context=context(recorded, *codes))])
    first, second = (analysis(TEXTS[code]) for code in codes)
    found = explain(first, second, support_of(model)(first, second))
    assert [(ours.text, theirs.text) for ours, theirs in found.matched] == [
        (first.text, second.text)
    ]
