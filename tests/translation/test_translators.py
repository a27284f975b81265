import shutil

import pytest

from xentail.errors import XentailError
from xentail.features.context import Context
from xentail.phrases.building import build_dictionary
from xentail.text.language import packaged_language
from xentail.translation.apertium import Apertium
from xentail.translation.seq2seq import Seq2Seq
from xentail.translation.word_by_word import WordByWord

MODES = {"en-es": "eng-spa", "es-en": "spa-eng"}


def test_word_by_word_goes_both_ways_and_keeps_unknown_words(tmp_path):
    for name, text in {
        "es": "el perro ladra",
        "en": "the dog barks",
        "links": "0-0 1-1 2-2",
    }.items():
        (tmp_path / name).write_text(text)
    build_dictionary(tmp_path / "es", tmp_path / "en", tmp_path / "links", tmp_path / "words")
    translator = WordByWord(context=Context(tmp_path), dictionary="words")
    assert translator.translate(["The dog Laika barks."], "en", "es") == ["El perro Laika ladra ."]
    assert translator.translate(["ladra el perro"], "es", "en") == ["barks the dog"]
    with pytest.raises(XentailError, match="en-es, es-en"):
        translator.translate(["chien"], "fr", "es")


@pytest.mark.skipif(not shutil.which("apertium"), reason="Apertium is not installed")
def test_apertium_keeps_texts_apart():
    texts = ["The red", "house is\n\nbig.", "$(cat) [water] ^"]
    spanish = Apertium(context=Context(), modes=MODES).translate(texts, "en", "es")
    assert [
        "roj" in spanish[0],
        "casa es grande" in spanish[1].lower(),
        "[agua]" in spanish[2],
    ] == [True] * 3


def test_a_missing_apertium_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(XentailError, match="apt install apertium apertium-eng-spa"):
        Apertium(context=Context(), modes=MODES).check()


@pytest.mark.skipif(not shutil.which("apertium"), reason="Apertium is not installed")
def test_apertium_goes_through_another_language():
    translator = Apertium(context=Context(), modes={"en-en": ["eng-spa", "spa-eng"]})
    assert translator.translate(["The town"], "en", "en") == ["The city"]


def test_apertiums_version_follows_its_data(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path / "new/bin"))
    translator, versions = Apertium(context=Context(), modes=MODES), set()
    assert translator.version() == ""
    for name in ("old", "new"):
        program, mode = (tmp_path / name / own for own in ("bin/apertium", "share/apertium/modes"))
        program.parent.mkdir(parents=True)
        program.write_text("#!/bin/sh\necho Apertium 3")
        program.chmod(0o755)
        mode.mkdir(parents=True)
        (mode / "eng-spa.mode").write_text(f"lt-proc '{mode / 'words.bin'}'")
        (mode / "words.bin").write_text(name)
        monkeypatch.setenv("PATH", str(program.parent))
        versions.add(translator.version())
    assert len(versions) == 2 and all(own.startswith("Apertium 3 ") for own in versions)


def test_only_the_profiles_directions_need_to_be_installed(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    modes = MODES | {"it-en": ["ita-spa", "spa-eng"]}
    german, italian, english = map(packaged_language, ("de", "it", "en"))
    Apertium(context=Context(languages=(german, english)), modes=modes).check()
    with pytest.raises(XentailError, match="apertium apertium-spa-ita cg3 apertium-eng-spa`"):
        Apertium(context=Context(languages=(italian, english)), modes=modes).check()


@pytest.mark.parametrize(
    "translator",
    [
        Apertium(context=Context(), modes=MODES),
        Seq2Seq(context=Context(), models={"es-en": "absent", "en-es": "absent"}),
        WordByWord(context=Context(), dictionary="absent"),
    ],
)
def test_a_direction_is_refused_before_anything_is_loaded(translator):
    with pytest.raises(XentailError, match=r"de-en, only en-es, es-en; .*`translator"):
        translator.translate(["Hallo"], "de", "en")


@pytest.mark.slow
def test_a_seq2seq_model_translates_every_sentence_in_order():
    pytest.importorskip("transformers", reason="the neural extra is not installed")
    translator = Seq2Seq(
        context=Context(),
        models={"en-de": "google-t5/t5-small"},
        prompts={"en-de": "translate English to German: "},
        beams=1,
    )
    long, short = translator.translate(
        ["The house is wonderful. Good morning.", "Thank you."], "en", "de"
    )
    assert long.index("Haus") < long.index("Morgen")
    assert "Dank" in short
