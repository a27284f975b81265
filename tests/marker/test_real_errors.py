"""Reading what people marked in real texts, and the figures that are made of it."""

import json
import os
import random
from pathlib import Path

import numpy as np
import pytest
from sklearn.metrics import balanced_accuracy_score, roc_auc_score, roc_curve

from xentail import Label, Pair
from xentail.lab.marker import errors
from xentail.lab.marker.cases import Case, claim_cases, translation_cases
from xentail.marker.examples import ratings
from xentail.marker.examples.example import Mark
from xentail.marker.store import token_mark


def mistake(term, start=0, kind="Mistranslation", severity="Major", category="Accuracy"):
    return {
        "term": term,
        "startIndex": start,
        "error_category": category,
        "error_subcategory": kind,
        "severity": severity,
    }


def rating(source, target, target_errors=(), source_errors=(), document="doc1"):
    return {
        "source": source,
        "target": target,
        "source_errors": source_errors,
        "target_errors": target_errors,
        "DOC_ID": document,
    }


def read(path, *systems):
    path.write_text("".join(json.dumps(rows, indent=4) for rows in systems), encoding="utf-8")
    return ratings.read_bio_mqm([path])


def test_a_span_is_found_in_the_normalised_text_even_if_its_offset_is_a_little_off(tmp_path):
    chance, rows = random.Random(0), []
    for number in range(200):
        words = chance.choices(["an\u0303o", "“sí”", "el", "肝", "a+b", "]", "["], k=8)
        gaps = chance.choices([" ", "  ", "\u00a0", "\n"], k=8)
        before = "".join(word + gap for word, gap in zip(words, gaps, strict=True))
        error = mistake("riñón", len(f"riñón {before}") + chance.randint(-2, 2))
        rows.append(rating(f"liver {number}", f"riñón {before}riñón y más", [error]))
    pairs = read(tmp_path / "en2es.json", rows[:90], rows[90:])
    assert len(pairs) == 200
    for (_, target), _, _, [error] in pairs:
        assert (target[error.start : error.end], target[error.end :]) == ("riñón", " y más")


def test_raters_are_merged_and_only_major_errors_of_meaning_are_marked(tmp_path):
    texts = "The left kidney is large.", "El hígado es grandote."
    [pair] = read(
        tmp_path / "en2es.json",
        [rating(*texts, [mistake("hígado"), mistake("El", category="Style")])],
        [rating(*texts, [mistake("grandote", severity="Minor")], [mistake("left", 4, "Omission")])],
    )
    example = ratings.rated_example(pair, development=False)
    marks = {
        word: token_mark(side, side.text.index(word), side.text.index(word) + len(word))
        for side in example[:2]
        for word in side.text.rstrip(".").split()
    }
    assert {word: mark for word, mark in marks.items() if mark} == {
        "left": Mark.UNSUPPORTED,
        "hígado": Mark.CONFLICTING,
        "grandote": Mark.UNKNOWN,
    }


@pytest.mark.parametrize(
    ("error", "grade", "label"),
    [
        (mistake("b", kind="Omission"), "major", Label.FORWARD),
        (mistake("b", kind="Addition", severity="Critical"), "major", Label.BACKWARD),
        (mistake("absent"), "major", Label.NO_ENTAILMENT),
        (mistake("b", kind="Wrong_term", category="Terminology"), "minor", Label.BIDIRECTIONAL),
        (mistake("b", kind="Grammar", category="Style"), "clean", Label.BIDIRECTIONAL),
    ],
)
def test_an_error_gives_a_grade_and_a_label(tmp_path, error, grade, label):
    [pair] = read(tmp_path / "en2de.json", [rating("a", "b", [error])])
    [case] = translation_cases([pair])
    assert (pair.grade, case.pair.label, case.languages) == (grade, label, "en-de")


def test_splits_share_no_document_and_no_sentence(tmp_path):
    rows = [
        rating(
            f"sentence {document} {line}", f"frase {document} {line} {system}", document=document
        )
        for document in range(16)
        for line in range(3)
        for system in range(4)
    ]
    rows += [rating("Methods", f"Métodos {document}", document=document) for document in range(16)]
    pairs = read(tmp_path / "en2es.json", rows)
    assert pairs == read(tmp_path / "en2es.json", rows[::-1])
    splits = ratings.split_by_document(pairs)
    sizes = {split: len({pair.document for pair in own}) for split, own in splits.items()}
    assert sizes == {"test": 4, "development": 2, "train": 10}
    sources = [{pair.texts[0] for pair in own} for own in splits.values()]
    assert sum(map(len, sources)) == len(set.union(*sources))
    assert len(ratings.sample_by_source(splits["train"], {"clean": 2})) == 10 * 3 * 2


def test_the_published_files_are_read_whole():
    mirror = Path(os.environ.get("XENTAIL_MIRROR", Path(__file__).parents[3] / "shared/data"))
    if not (mirror / "wice").is_dir():
        pytest.skip("needs a mirror of the catalogue")
    ted = ratings.read_ted([mirror / "ted-mqm/ende.tsv"])
    assert not any("<v>" in text for pair in ted for text in pair.texts)
    assert {kind for pair in ted for kind in pair.major_kinds} == set(ratings.MARKS)
    for name, sound, total in (("wice/dev.jsonl", 115, 349), ("memerag/es.jsonl", 370, 555)):
        cases = list(claim_cases(mirror / name))
        assert (sum(not case.faults for case in cases), len(cases)) == (sound, total)


@pytest.mark.parametrize("seed", range(5))
def test_metrics_of_a_resample_are_scikit_learns(seed):
    chance = np.random.default_rng(seed)
    is_faulty, counts = chance.random(400) < 0.3, chance.integers(0, 3, 400)
    chances = (chance.random(400) * (1 - 0.4 * is_faulty)).round(2)
    found = errors.metrics(chances, is_faulty, counts[None])
    gold, scores = is_faulty.repeat(counts), chances.repeat(counts)
    alarms, hits, _ = roc_curve(gold, -scores, drop_intermediate=False)
    assert [values[0] for values in found.values()] == pytest.approx(
        [
            roc_auc_score(gold, -scores),
            hits[alarms <= 0.02].max(),
            balanced_accuracy_score(gold, scores <= 0.5),
        ]
    )


def test_copies_within_a_document_add_no_certainty():
    chance = np.random.default_rng(0)
    cases = [
        Case(Pair("a", "b"), frozenset(["omission"] * (at % 2)), "en-de", str(at))
        for at in range(120)
    ]
    good = chance.random(120) - 0.5 * (np.arange(120) % 2)
    chances = {"marker": good, "same": good, "chance": chance.random(120)}
    once = list(errors.figures("data", cases, chances))
    thrice = errors.figures("data", cases * 3, {k: np.tile(v, 3) for k, v in chances.items()})
    assert [(row.low, row.high) for row in thrice] == [
        pytest.approx((row.low, row.high)) for row in once
    ]
    marker, same, by_chance = once[:3]
    assert (marker.p, same.p) == (None, 1) and by_chance.p < 0.01
    assert by_chance.low < 0.5 < by_chance.high < marker.low < marker.value < marker.high
    assert {row.part for row in once} == {"all", "omission"}
