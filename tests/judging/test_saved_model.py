import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

import xentail
from xentail import XentailError
from xentail.io.manifest import write_manifest
from xentail.models.saved_model import VERSION
from xentail.pairs import Task


@pytest.fixture
def copy(model, tmp_path):
    return shutil.copytree(model, tmp_path / "moved")


def edit(folder, change):
    """Alter the description as its author could, with a manifest to match."""
    description = json.loads((folder / "model.json").read_bytes())
    change(description)
    (folder / "model.json").write_text(json.dumps(description))
    write_manifest(folder, "model", 1)


@pytest.mark.parametrize("second", ["en", "es"])
@pytest.mark.parametrize("task", [Task.TWO_WAY, Task.FOUR_WAY])
def test_any_model_gives_four_way_labels_on_unseen_pairs(save, word_pairs, task, second):
    pairs = word_pairs(20, second, seed=1)
    results = xentail.load(save(task, second)).judge_many(pairs)
    assert [(one.id, one.label) for one in results] == [(pair.id, pair.label) for pair in pairs]


@pytest.mark.parametrize("second", ["en", "es"])
def test_a_three_way_model_tells_neutral_from_contradiction(save, three_way_pairs, second):
    pairs, judge = three_way_pairs(second, seed=1), xentail.load(save(Task.THREE_WAY, second))
    results = judge.judge_many(pairs)
    assert [result.label_in("three-way") for result in results] == [pair.label for pair in pairs]
    assert [result.contradicts for result in results[:3]] == [False, False, True]
    assert all(sum(result.forward_probabilities) == pytest.approx(1) for result in results)


def test_saving_twice_gives_the_same_bytes_and_no_pickle(save, model):
    manifest = (model / "manifest.json").read_bytes()
    assert (save() / "manifest.json").read_bytes() == manifest
    for name in json.loads(manifest)["files"]:
        assert name.endswith((".json", ".txt")) or np.load(model / name).dtype.kind in "fi"


def test_a_feature_set_that_reads_an_undeclared_file_cannot_be_saved(save):
    with pytest.raises(XentailError, match=r"inputs\(\)|lacks"):
        save(inputs=list)


def test_every_missing_cut_or_altered_file_is_noticed(copy):
    for path in filter(lambda path: path.is_file(), list(copy.rglob("*"))):
        whole = path.read_bytes()
        for damaged in (None, whole[:-3], whole[:-3] + bytes(3 * [whole[-3] ^ 1])):
            path.unlink() if damaged is None else path.write_bytes(damaged)
            with pytest.raises(XentailError, match=r"damaged|no saved model"):
                xentail.load(copy)
        path.write_bytes(whole)
    assert xentail.load(copy).judge("gato", "cat").label == "bidirectional"


def test_a_newer_format_is_refused(copy):
    write_manifest(copy, "model", VERSION + 1)
    with pytest.raises(XentailError, match="upgrade xentail"):
        xentail.load(copy)


@pytest.mark.parametrize("array", [np.array([{}], dtype=object), np.zeros((5, 5)), np.array(["a"])])
def test_an_array_of_objects_or_of_another_shape_is_refused(copy, array):
    np.save(copy / "classifier" / "weights-0.npy", array)
    write_manifest(copy, "model", 1)
    with pytest.raises(XentailError, match="damaged"):
        xentail.load(copy)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            lambda saved: saved["features"][0].update(target="stranger.Features"),
            "isn't part of xentail",
        ),
        (lambda saved: saved["features"][0].update(target="pathlib.Path"), "no feature set"),
        (
            lambda saved: saved["features"][0].update(target="xentail.features.new.X"),
            "no feature set",
        ),
        (lambda saved: saved["languages"][0].update(spacy_model="stranger"), "spaCy model"),
        (lambda saved: saved["features"][0]["settings"].update(glossaries=["../x"]), "lacks"),
        (lambda saved: saved["classifier"].update(slope="steep"), "slope"),
    ],
)
def test_a_description_cannot_make_xentail_import_a_module(copy, monkeypatch, change, message):
    (copy / "stranger.py").write_text("")
    monkeypatch.syspath_prepend(copy)
    edit(copy, change)
    with pytest.raises(XentailError, match=message):
        xentail.load(copy)
    assert "stranger" not in sys.modules


def test_a_model_of_format_1_keeps_opening_and_answering_alike():
    """FBK's best run on the sample. The figures are those that it gave when it was saved."""
    judge = xentail.load(Path(__file__).parents[1] / "fixtures" / "model-1")
    longer = (
        "The train from the north arrived at the station with two hundred passengers on Monday."
    )
    train, water, storm = judge.judge_many(
        [
            ("El tren llegó.", longer),
            ("El agua de la ciudad es buena.", "The water of the city is good."),
            ("Los niños juegan en el parque.", "A storm closed three roads."),
        ],
        explain=True,
    )
    assert (train.label, water.label, storm.label) == ("backward", "bidirectional", "no_entailment")
    figures = [train.forward, train.backward, water.forward, storm.backward]
    assert figures == pytest.approx([0.0653, 0.7748, 0.8702, 0.0486], abs=1e-3)
    matched = [(ours.text, theirs.text) for ours, theirs in train.explanation.matched]
    assert matched == [("tren", "train"), ("llegó", "arrived")]
