"""`Reader` with no network: numbers by value, matching, and what it asks of a judge."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail.documents import Document
from xentail.marker.reading import Reading
from xentail.sync.comparison import Comparer
from xentail.sync.meaning import Reader
from xentail.sync.meaning.verdicts import UNMARKED
from xentail.sync.ordering import in_order
from xentail.text.language import language_for
from xentail.text.words import word_spans

SENTENCES = [
    "The company bought a factory in Valencia.",
    "An earthquake shook the north of Chile.",
    "Many children eat too much sugar.",
    "Napoleon lost the Battle of Waterloo.",
    "The solar plant produces electricity for homes.",
    "Two Mexican banks announced their merger.",
]


def compared(a, b, reader=None, codes=("en", "en")):
    documents = (
        Document.parse(text, False, language=code) for text, code in zip((a, b), codes, strict=True)
    )
    return Comparer(reader).compare(*documents)


def conflicts(a, b, codes, reader=None):
    found = compared(a, b, reader, codes).conflicts
    return [(own.kind, own.a.text, own.b.text, own.sure) for own in found]


@pytest.mark.parametrize(
    ("code", "text", "english"),
    [
        (
            "de",
            "Es kostet 1.500,50 Euro für zwölf Monate.",
            "It costs 1,500.50 euros for 12 months.",
        ),
        ("es", "Ganó 4,2 miles de millones de dólares.", "It earned 4.2 billion dollars."),
        ("fr", "Ouvert le 3 mai 2020 à 14h30.", "Opened on May 3, 2020 at 2:30 pm."),
        ("ja", "2020年5月3日に1億2000万円を払った。", "It paid 120 million yen on May 3, 2020."),
        ("ar", "دفع ١٥ دولارا.", "He paid 15 dollars."),
        ("hi", "इसकी कीमत 1,50,000 रुपये है।", "It costs 150,000 rupees."),
        ("sw", "Watoto kumi na wawili walikuja.", "12 children came."),
    ],
)
def test_one_value_in_two_languages_ways_is_no_conflict(code, text, english):
    assert conflicts(text, english, (code, "en")) == []


@pytest.mark.parametrize(
    ("codes", "a", "b", "conflict"),
    [
        ("de fr", "Es gilt vierzehn Tage.", "Valable 30 jours.", ("number", "vierzehn", "30")),
        ("ja ar", "期間は14日です。", "المدة ٣٠ يوما.", ("number", "14", "٣٠")),
        ("ru pt", "Открыт 3 мая.", "Aberto a 3 de março.", ("date", "3 мая", "3 de março")),
        ("es en", "Quedan -250 euros.", "There are 250 euros left.", ("number", "-250", "250")),
        (
            "es en",
            "Hay más de 300 casos.",
            "There are fewer than 300 cases.",
            ("number", "más de 300", "fewer than 300"),
        ),
        ("sw und", "Siku 14 tu.", "Only 30 days.", ("number", "14", "30")),
    ],
)
def test_another_value_is_a_conflict_between_any_two_languages(codes, a, b, conflict):
    assert conflicts(a, b, codes.split()) == [(*conflict, True)]


def test_a_number_that_may_be_in_words_that_we_cannot_read_is_not_sure():
    found = conflicts(
        "Watoto wawili wa miaka 9.", "Two children aged nine, in room 4.", ("sw", "en")
    )
    assert not any(sure for *_, sure in found)


def test_a_negation_is_not_missed_in_a_language_whose_negations_are_unknown():
    a, b = "Server Valencia haihifadhi backup data.", "Server Valencia does not save backup data."
    assert conflicts(a, b, ("sw", "en"), Reader("coverage")) == []


def test_thousands_of_repeated_numbers_leave_the_one_that_differs():
    ones = ", ".join("01" * 1500)
    assert conflicts(f"{ones}, 7.", f"{ones}, 8.", ("es", "en")) == [("number", "7", "8", True)]


@given(st.permutations(range(7)))
def test_the_links_that_stay_are_a_longest_run_in_order(order):
    rising = [run for n in range(8) for run in combinations(order, n) if sorted(run) == list(run)]
    kept = tuple(in_order(order, int))
    assert kept in rising
    assert len(kept) == max(map(len, rising))


@given(st.permutations(SENTENCES), st.integers(1, len(SENTENCES)))
def test_sentences_are_linked_wherever_they_stand_and_the_rest_are_missing(shuffled, count):
    kept = [sentence.replace(".", "!") for sentence in shuffled[:count]]
    comparison = compared(" ".join(SENTENCES), " ".join(kept), Reader("coverage"))
    assert {(link.a[0].sentence, link.b[0].sentence) for link in comparison.links} == {
        (SENTENCES.index(sentence), at) for at, sentence in enumerate(shuffled[:count])
    }
    assert {own.text for own in comparison.only_in_a} == set(shuffled[count:])


@pytest.mark.parametrize("name", [None, "coverage"])
def test_every_word_has_a_score_and_a_missing_ones_is_higher(name):
    a, b = "\n\n".join(SENTENCES[:3]), "\n\n".join(SENTENCES[:3:2])
    scores = compared(a, b, Reader(name)).scores_a
    assert [word[:2] for word in scores] == word_spans(a)
    missing = [score for start, _, score in scores if 0 <= start - a.index(SENTENCES[1]) < 39]
    assert len(missing) == 7
    assert 0 <= sorted(score for *_, score in scores)[-8] < min(missing) <= 1


class RecordingJudge:
    """Sees a contradiction wherever `never` stands, and marks no words."""

    def __init__(self):
        self.asked = []

    def __call__(self, pairs, both_orders):
        self.asked += [(*pair, both_orders) for pair in pairs]
        rows = ([[0, 0, 5.0] if "never" in "".join(pair) else [5.0, 0, 0]] for pair in pairs)
        return [Reading((UNMARKED, UNMARKED), np.array(own)) for own in rows]


def test_the_judge_reads_a_link_once_a_suspicious_one_twice_and_the_same_text_never():
    judge, a = RecordingJudge(), SENTENCES[:3]
    b = [a[0], "An earthquake never shook the north of Chile.", "Many children eat lots of sugar."]
    compared(" ".join(a), " ".join(b), Reader("nli", judge=judge))
    assert judge.asked == [(b[1], a[1], False), (b[2], a[2], False), (b[1], a[1], True)]


def test_passages_in_one_place_are_read_together_before_either_is_called_missing():
    judge = RecordingJudge()
    a, b = SENTENCES[:3], ["The company bought a factory.", SENTENCES[3]]
    compared("{} {}\n\n{}".format(*a), "\n\n".join(b), Reader("nli", judge=judge))
    assert judge.asked == [(f"{a[0]} {a[1]}", b[0], False), (a[2], b[1], False)]


def test_a_rewording_is_equivalent_only_with_the_same_numbers_and_negations():
    pairs = [
        ("It takes ten days.", "It needs 10 days."),
        ("It takes ten days.", "It takes 12 days."),
        ("It is free.", "It is not free."),
    ]
    reader = Reader("nli", judge=RecordingJudge())
    assert np.round(reader.equivalence(pairs, language_for("en"))).tolist() == [1, 0, 0]
