import json
from collections import Counter

import numpy as np
import pytest
from sklearn.metrics import precision_recall_fscore_support

from xentail.lab.sync_evaluation.damage import KINDS, Parallel, damaged
from xentail.lab.sync_evaluation.measuring import UNDAMAGED, cross_validate, damage_tally
from xentail.lab.sync_evaluation.tables import damage_table, x_parade_table
from xentail.lab.sync_evaluation.x_parade import precision_recall_f1, read_paragraph_pairs
from xentail.sync.comparison import comparer_of
from xentail.sync.word_model import WordModel


@pytest.fixture
def parallel(versions):
    sides = ([it.strip("- ") for it in text.splitlines()[1:] if it] for text in versions)
    return Parallel(tuple(dict(enumerate(lines)) for lines in sides))


def test_damage_is_seeded_and_touches_only_the_lines_that_it_records(parallel):
    copies = list(damaged([parallel], 20, seed=3))
    assert copies == list(damaged([parallel], 20, seed=3)) != list(damaged([parallel], 20, seed=4))
    assert {it.kind for copy in copies for it in copy.damage} == set(KINDS) - {"clause"}
    for copy in copies:
        changed = {
            (side, line)
            for side in (0, 1)
            for line, text in parallel.lines[side].items()
            if copy.lines[side].get(line) != text
        }
        assert changed == {(it.side, it.line) for it in copy.damage if it.kind != "move"}


def test_the_tally_counts_every_damage_and_no_alarm_on_a_literal_translation(coverage, parallel):
    tally = damage_tally(comparer_of(coverage), [parallel])
    made = Counter(it.kind for copy in damaged([parallel], 6, 0) for it in copy.damage)
    assert tally.total == made + Counter({UNDAMAGED: 16})
    assert (tally.sure["number"], tally.sure[UNDAMAGED]) == (6, 0)
    assert ["coverage", "number", 6, 6, 6] in damage_table({"coverage": tally}, 1).rows


def test_scores_are_scikit_learns():
    gold, marked = np.random.default_rng(0).random((2, 500)) < [[0.4], [0.7]]
    expected = precision_recall_fscore_support(gold, marked, average="binary")[:3]
    assert precision_recall_f1(gold, marked) == pytest.approx(expected)


def test_a_model_fitted_to_paragraphs_marks_the_sentence_left_out(coverage, parallel, tmp_path):
    spanish, english = (list(lines.values()) for lines in parallel.lines)
    paths = tmp_path / "en-es.json", tmp_path / "es-en.json"
    for path, lines, other in zip(paths, (spanish, english), (1, 2), strict=True):
        rows = []
        for page in range(len(lines)):
            shared, new = lines[page].split(), lines[page - other].split()
            tokens = dict(enumerate(["XX:", *shared, *new]))
            labels = {"new": list(tokens)[-len(new) :]}
            text = " ".join(shared + new)
            rows.append({"pageid": page, "text": text, "tokens": tokens, "labels": labels})
        path.write_text(json.dumps(rows))
    pairs = read_paragraph_pairs(*paths)
    marks, model = cross_validate(comparer_of(coverage), pairs, [parallel])
    f1 = {(row[0], row[1]): row[-1] for row in x_parade_table(pairs, {"ours": marks}).rows}
    assert f1["ours", "measured"] > 0.9 > 0.75 > f1["mark everything", "measured"]
    model.save(tmp_path / "weights.json")
    assert WordModel.open(tmp_path / "weights.json").weights == pytest.approx(
        model.weights, abs=1e-5
    )


def test_marking_everything_scores_what_the_data_is_known_to_give(shared):
    folder = shared / "data/x-parade"
    pairs = read_paragraph_pairs(folder / "en-es.dev.json", folder / "es-en.dev.json")
    rows = [row for row in x_parade_table(pairs, {}).rows if row[1] == "measured"]
    assert [(row[3], round(row[-1], 3)) for row in rows] == [("es-en", 0.678), ("en-es", 0.609)]
