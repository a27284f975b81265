import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail.text.language import language_for
from xentail.text.sentences import LONGEST_SENTENCE, sentence_spans, split_sentences
from xentail.text.words import token_spans, word_spans


@pytest.mark.parametrize(
    ("code", "sentences"),
    [
        ("es", ["El Sr. García vive en EE. UU. desde 1990.", "¿Vuelve?", "¡No!"]),
        ("es", ["La Excma. Sra. Vidal vivió en la Pza. Mayor en el s. XX.", "Era de Vigo."]),
        ("en", ["Dr. J. R. Smith paid $1.50, i.e. too much.", '"Never again," he said.']),
        ("en", ["They left the U.S.", "The rest stayed."]),
        ("en", ["See fig. 3 for more.", "It has 2 parts."]),
        ("en", ["Chapter 2. Getting started"]),
        ("en", ['He said: "It is late.', 'We go home."', "Then (he left.)", "Open main.Py now."]),
        ("de", ["Am 3. Mai endete z. B. der 2. Weltkrieg.", "Das war 1945.", "Dann kam er."]),
        ("fr", ['M. Dupont dit : " Oui . "', "Puis il part ."]),
        ("hi", ["वह आया।", "डॉ. सिंह आए।"]),
        ("ar", ["ذهب إلى البيت، ثم نام.", "هل أنت بخير؟", "نعم."]),
        ("sw", ["Mvua inanyesha.", "Bandari imefungwa."]),
    ],
)
def test_sentences_end_at_full_stops_but_not_at_abbreviations(code, sentences):
    assert split_sentences(" ".join(sentences), language_for(code)) == sentences


@pytest.mark.parametrize(
    ("code", "sentences"),
    [
        ("ja", ["Python 3.10を使います。", "元気ですか？", "はい"]),
        ("zh", ['他说:"你好。', '再见。"', "然后走了。", '"好的。"']),
    ],
)
def test_sentences_need_no_spaces(code, sentences):
    assert split_sentences("".join(sentences), language_for(code)) == sentences


def test_a_long_sentence_is_cut_at_a_pause():
    pieces = split_sentences("one more clause of the list, " * 100)
    assert all(len(piece) <= LONGEST_SENTENCE and piece.endswith(",") for piece in pieces)


PIECES = [*'.!?。…"()[ \n\u0301', ". ", "Año", "word", "1", "語", "Dr", "🚚", "x" * 700]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.sampled_from(["de", "ja"]))
def test_sentences_and_tokens_keep_every_character_in_order(text, code):
    for spans in (sentence_spans(text, language_for(code)), token_spans(text)):
        assert all(start < end for start, end in spans)
        assert "".join("".join(text[a:b] for a, b in spans).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("It isn't 1,500.5 km, l'année.", ["It", "isn't", "1,500.5", "km", "l", "année"]),
        (
            "サーバーはPythonを保存します。",
            ["サーバー", "は", "Python", "を", "保", "存", "します"],
        ),
        ("वह नहीं आया।", ["वह", "नहीं", "आया"]),
    ],
)
def test_words_in_any_script(text, words):
    assert [text[start:end] for start, end in word_spans(text)] == words
