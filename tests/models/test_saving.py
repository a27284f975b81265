"""Three-way labels through training and saving, and the pretrained models that a model names."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from xentail.errors import XentailError
from xentail.features.base import FeatureSet
from xentail.features.context import Context
from xentail.io.settings import read_yaml
from xentail.models.classifiers import build_classifier
from xentail.models.saved_model import SavedModel
from xentail.models.training import save_model
from xentail.neural.nli import DEFAULT
from xentail.pairs.types import Pair, Task

CONF = Path(__file__).parents[2] / "conf" / "classifier"
LOG_ODDS = {"entailment": (2, -2), "neutral": (-2, -2), "contradiction": (-2, 2)}


@dataclass(kw_only=True, eq=False, repr=False)
class Written(FeatureSet):
    """T2 spells out the log-odds of entailment and of contradiction."""

    model: str = ""

    def columns(self):
        return [
            side + name for side in self.directions() for name in ("entailment", "contradiction")
        ]

    def models(self):
        return [self.model] if self.model else []

    def compute(self, pairs):
        return [[*json.loads(pair.t2), -2, -2][: len(self.columns())] for pair in pairs]


def three_way_pairs(seed):
    noise = np.random.default_rng(seed).normal(0, 0.4, (45, 2))
    labels = Task.THREE_WAY.labels * 15
    return [
        Pair(str(number), json.dumps((noise[number] + LOG_ODDS[label]).tolist()), label)
        for number, label in enumerate(labels)
    ]


def three_way(verdict):
    if verdict.label.forward:
        return "entailment"
    return "contradiction" if verdict.contradiction > 0.5 else "neutral"


def classifier(name, task=Task.THREE_WAY):
    return build_classifier(read_yaml(CONF / f"{name}.yaml"), task)


def saved(folder, name="logistic", **settings):
    features = Written(context=Context(folder, task=Task.THREE_WAY), **settings)
    pairs = three_way_pairs(0)
    values = features.transform(pairs)
    options = {"classifier": classifier(name), "dataset": "noise", "pairs": pairs, "values": values}
    save_model(folder / "model", feature_sets=[features], **options)
    return folder / "model"


@pytest.mark.parametrize("name", ["balanced-logistic", "svm", "tree", "threshold"])
def test_a_saved_three_way_model_tells_neutral_from_contradiction(tmp_path, name):
    model, unseen = SavedModel(saved(tmp_path, name)), three_way_pairs(1)
    verdicts = model.verdicts(unseen)
    assert list(map(three_way, verdicts)) == [pair.label for pair in unseen]
    assert model.description.task is Task.THREE_WAY
    assert model.description.training.out_of_fold["accuracy"] == 1


def test_a_threshold_gives_three_way_labels_their_own_probabilities():
    odds = np.log([[3, 1 / 9], [1 / 4, 2 / 3], [1 / 9, 4]])
    features = pd.DataFrame(odds, columns=["forward.entailment", "forward.contradiction"])
    fitted = classifier("threshold").fit(features, ["neutral"] * 3)
    assert list(fitted.predict(features)) == ["entailment", "neutral", "contradiction"]
    assert list(fitted.classes_) == ["contradiction", "entailment", "neutral"]
    assert fitted.predict_proba(features)[0] == pytest.approx([0.1, 0.75, 0.15])


def test_three_way_labels_fold_for_a_two_way_classifier_and_not_the_other_way():
    pairs = three_way_pairs(0)
    features, labels = Written().transform(pairs), [pair.label for pair in pairs]
    folded = [label.two_way() for label in labels]
    assert list(classifier("svm", Task.TWO_WAY).fit(features, labels).predict(features)) == folded
    with pytest.raises(XentailError, match="three-way classifier can't learn from two-way"):
        classifier("svm").fit(features, folded)


def test_no_array_is_mapped_when_the_folder_is_put_in_place(tmp_path, monkeypatch):
    """Windows would refuse."""
    maps, rename = Path("/proc/self/maps"), Path.rename
    if not maps.exists():
        pytest.skip("the system doesn't list mapped files")

    def checked(path, target):
        assert f"{path}/" not in maps.read_text()
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", checked)
    assert saved(tmp_path).is_dir()


def test_a_hub_model_is_recorded_with_its_commit(tmp_path):
    name, _, commit = SavedModel(saved(tmp_path, model=DEFAULT)).features[0].model.partition("@")
    assert (name, len(commit)) == (DEFAULT.partition("@")[0], 40)


def test_a_model_folder_that_changed_or_went_is_noticed(tmp_path):
    (tuned := tmp_path / "tuned").mkdir()
    (tuned / "model.safetensors").write_bytes(b"weights")
    folder = saved(tmp_path, model=str(tuned))
    assert SavedModel(folder).features[0].model == str(tuned)
    (tuned / "model.safetensors").write_bytes(b"another")
    with pytest.raises(XentailError, match="tuned has changed since"):
        SavedModel(folder)
    tuned.rename(tmp_path / "moved")
    with pytest.raises(XentailError, match=r"there is no .*tuned"):
        SavedModel(folder)


def test_a_stored_model_of_version_2_opens():
    """It learnt to tell the three labels by the length of T2."""
    model = SavedModel(Path(__file__).parents[1] / "fixtures" / "model-2")
    pairs = [Pair("La casa es verde.", "The house" + " word" * extra) for extra in (0, 4, 12)]
    assert list(map(three_way, model.verdicts(pairs))) == list(Task.THREE_WAY.labels)
