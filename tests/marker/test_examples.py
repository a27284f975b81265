"""Making pairs in which every word's label is known."""

import random
from collections import Counter

import pytest

from xentail import XentailError
from xentail.marker.examples.corpus import AlignedCorpus, Sentence, Version, Word
from xentail.marker.examples.edits import BOTH, Editor
from xentail.marker.examples.example import Mark, read_examples, write_examples
from xentail.marker.examples.lexicon import Lexicon
from xentail.marker.examples.recipes import make_examples
from xentail.marker.examples.written import SLOT, TEMPLATES, written_example

ENGLISH = [
    ("Ana", "Ana", "NNP", "PROPN", "nsubj", 3, range(0, 1)),
    ("did", "do", "VBD", "AUX", "aux", 3, range(1, 2)),
    ("not", "not", "RB", "PART", "neg", 3, range(2, 3)),
    ("buy", "buy", "VB", "VERB", "ROOT", 3, range(0, 10)),
    ("a", "a", "DT", "DET", "det", 6, range(4, 5)),
    ("red", "red", "JJ", "ADJ", "amod", 6, range(5, 6)),
    ("car", "car", "NN", "NOUN", "dobj", 3, range(4, 7)),
    ("in", "in", "IN", "ADP", "prep", 3, range(7, 9)),
    ("northern Spain", "Spain", "NNP", "PROPN", "pobj", 7, range(8, 9)),
    (".", ".", ".", "PUNCT", "punct", 3, range(9, 10)),
]
SPANISH = ["Ana", "no", "compró", "un", "coche", "rojo", "en", "España", "."]
LINKS = [[0], [], [1], [2], [3], [5], [4], [6], [7], [8]]


@pytest.fixture
def corpus():
    words = [
        Word(*facts, "", facts[3] in ("PROPN", "VERB", "ADJ", "NOUN"), subtree)
        for *facts, subtree in ENGLISH
    ]

    def version(code, tokens, links):
        return Version(code, tokens, [False, *[True] * (len(tokens) - 2), False], links)

    itself = [[at] for at in range(len(words))]
    versions = {
        "en": version("en", [word.text for word in words], itself),
        "es": version("es", SPANISH, list(map(list, LINKS))),
    }
    translations = {
        word.text.lower(): Counter({SPANISH[at]: 9 for at in links})
        for word, links in zip(words, LINKS, strict=True)
    }
    translations["blue"] = Counter(azul=9)
    return AlignedCorpus([Sentence(words, versions, False)], {"es": translations})


def editor(corpus, seed=0):
    return Editor(corpus.sentences[0], ["es", "en"], Lexicon(corpus), random.Random(seed))


def marked(text, mark):
    return " ".join(text.text[start:end] for start, end, own in text.marks if own == mark)


def finished(editor):
    return [draft.finished() for draft in editor.drafts]


def test_what_one_side_loses_is_marked_on_the_other(corpus):
    outcomes = set()
    for seed in range(12):
        edits = editor(corpus, seed)
        assert edits.omit((1,))
        spanish, english = finished(edits)
        assert not english.marks and spanish.text == "Ana no compró un coche rojo en España."
        outcomes.add((marked(spanish, Mark.UNSUPPORTED), english.text))
    assert outcomes == {
        ("rojo", "Ana did not buy a car in northern Spain."),
        ("en España", "Ana did not buy a red car."),
    }


def test_the_same_edit_to_both_sides_leaves_nothing_to_mark(corpus):
    edits = editor(corpus)
    assert edits.omit(BOTH) and edits.omit(BOTH) and not edits.omit(BOTH)
    assert [(side.text, side.marks) for side in finished(edits)] == [
        ("Ana no compró un coche.", ()),
        ("Ana did not buy a car.", ()),
    ]


def test_a_unit_whose_links_cross_another_word_stays(corpus):
    corpus.sentences[0].versions["es"].links[5].append(2)
    for seed in range(6):
        edits = editor(corpus, seed)
        edits.omit((0,))
        assert "rojo" in finished(edits)[0].text


def test_a_swapped_word_conflicts_on_both_sides(corpus):
    edits = editor(corpus)
    assert edits.swap((0,), lambda word: ["blue"] * (word.text == "red"), Mark.CONFLICTING)
    assert [marked(side, Mark.CONFLICTING) for side in finished(edits)] == ["azul", "red"]


def test_words_that_change_places_conflict_unless_they_do_so_on_both_sides(corpus):
    def exchanged(sides):
        edits = editor(corpus)
        assert edits.exchange(sides, lambda word, other: True, Mark.CONFLICTING)
        return [(side.text, marked(side, Mark.CONFLICTING)) for side in finished(edits)]

    assert exchanged((0,)) == [
        ("España no compró un coche rojo en Ana.", "España Ana"),
        ("Ana did not buy a red car in northern Spain.", "Ana northern Spain"),
    ]
    assert [marks for _, marks in exchanged(BOTH)] == ["", ""]


def test_related_words_are_wrong_and_no_synonyms():
    spanish = {"liver": "hígado", "pancreas": "páncreas", "bank": "banco", "bench": "banco"}
    spanish |= {"car": "coche", "automobile": "coche", "carpet": "alfombra"}
    spanish |= {"folder": "carpeta", "stomach": "estómago"}
    nouns = {text: Word(text, text, "NN", "NOUN", "", 0, "", True, range(1)) for text in spanish}
    translations = {text: Counter({other: 9}) for text, other in spanish.items()}
    sentence = Sentence(list(nouns.values()), {}, False)
    lexicon = Lexicon(AlignedCorpus([sentence], {"es": translations}))
    assert lexicon.siblings(nouns["liver"]) == ["stomach"]
    assert lexicon.other_senses(nouns["bank"]) == ["bench"]
    assert lexicon.other_senses(nouns["car"]) == []
    assert lexicon.false_friends(nouns["folder"]) == ["carpet"]


def test_a_dropped_negation_conflicts_with_the_bare_verb(corpus):
    edits = editor(corpus)
    assert edits.drop_negation((0,))
    spanish, english = finished(edits)
    assert spanish.text == "Ana compró un coche rojo en España."
    assert [marked(side, Mark.CONFLICTING) for side in (spanish, english)] == ["compró", "not"]


@pytest.mark.parametrize("templates", TEMPLATES.values())
def test_every_line_of_a_template_has_the_same_slots(templates):
    def slots(text):
        found = SLOT.findall(text)
        assert all(readings.count("|") == 1 for *_, choice, readings in found if choice)
        return {(optional, choice) for optional, _, choice, _ in found}

    for (language, english), *others in templates():
        assert language == "en" and others
        assert all(slots(text) == slots(english) for _, text in others), english


def test_written_pairs_are_a_prefix_and_survive_a_file(corpus, tmp_path):
    examples = list(make_examples(corpus, 200, shares={"written": 1}))
    assert examples[:50] == list(make_examples(corpus, 50, shares={"written": 1}))
    write_examples(tmp_path / "pairs.jsonl", examples)
    assert read_examples(tmp_path / "pairs.jsonl") == examples
    for example in map(written_example, map(random.Random, range(200))):
        assert len({bool(marked(side, Mark.CONFLICTING)) for side in example[:2]}) == 1


@pytest.mark.parametrize(("kind", "message"), [("pasage", "passage"), ("passage", "share to 0")])
def test_a_kind_that_cannot_be_made_is_refused(corpus, kind, message):
    with pytest.raises(XentailError, match=message):
        list(make_examples(corpus, 1, shares={kind: 1}))
