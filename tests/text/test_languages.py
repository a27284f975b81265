from pathlib import PurePath

import pytest

from xentail.errors import XentailError
from xentail.text.detection import detect_language, is_in_language, language_from_path
from xentail.text.language import (
    Language,
    language_code,
    language_for,
    packaged_language,
    parse_languages,
    shipped_codes,
)


@pytest.mark.parametrize("code", shipped_codes())
def test_every_shipped_file_is_valid_and_names_itself(code):
    assert packaged_language(code).code == code
    assert len(packaged_language(code).months) in (0, 12)


def test_a_region_shares_its_languages_data_and_any_other_code_gets_defaults():
    assert language_for("pt_br").code == "pt-BR"
    assert language_for("pt-BR").negations == packaged_language("pt").negations
    assert language_for("sw").negations == ()
    assert [language_for(code).right_to_left for code in ("he", "ur", "ja")] == [True, True, False]


def test_a_language_stored_by_version_1_gets_the_new_fields():
    spanish = packaged_language("es")
    added = {"abbreviations", "numerals", "denials", "false_denials", "implied_denials"}
    stored = spanish.model_dump(exclude=added)
    assert Language.parse(stored, "a saved model") == spanish


def test_a_broken_expression_is_refused_by_name():
    with pytest.raises(XentailError, match=r"denials.*no regular expression"):
        Language.parse({"code": "sw", "denials": ["(si"]}, "sw.yaml")


@pytest.mark.parametrize("name", ["docs", "api", "bin", "v2", "xx", "en-docs", "it-is-late", ""])
def test_other_names_are_no_codes(name):
    assert language_code(name) is None


@pytest.mark.parametrize(
    ("option", "codes"),
    [
        ("EN-es", ["en", "es"]),
        ("en, pt-br", ["en", "pt-BR"]),
        ("en-pt-BR", ["en", "pt-BR"]),
        ("zh-Hant-ja", ["zh-Hant", "ja"]),
    ],
)
def test_two_languages_are_read_from_an_option(option, codes):
    assert [language.code for language in parse_languages(option)] == codes


@pytest.mark.parametrize("option", ["en", "en-xx", "en,es,fr", "fr-ca-es", ""])
def test_an_unclear_option_is_refused(option):
    with pytest.raises(XentailError, match="two codes"):
        parse_languages(option)


@pytest.mark.parametrize(
    ("path", "other", "code"),
    [
        ("docs/en/faq.de.md", None, "de"),
        ("docs/pt-BR/faq.md", None, "pt-BR"),
        ("locale/zh_Hant.json", None, "zh-Hant"),
        ("docs/id.md", None, None),
        ("de/os/faq.md", "en/os/faq.md", "de"),
    ],
)
def test_the_path_names_the_language(path, other, code):
    assert language_from_path(PurePath(path), other and PurePath(other)) == code


def test_the_detector_says_when_it_cannot_tell():
    german = "Der Server speichert jede Nacht eine Kopie der Datenbank und löscht die alten."
    assert detect_language(german) == ("de", True)
    assert detect_language("Llueve en Vigo.") == ("es", False)
    assert detect_language(german, among=["de-CH", "en"]).code == "de-CH"
    assert detect_language("1 → 2") is None
    assert [is_in_language(german, code) for code in ("de", "en", "haw")] == [True, False, None]
    assert is_in_language("Export", "es") is None
