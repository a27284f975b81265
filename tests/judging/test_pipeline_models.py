"""The models that the sample pipeline saved, used as a user would."""

import json
import shutil

import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.pipeline import make_pipeline
from sklearn.svm import SVC

import xentail
from xentail import Label
from xentail.features.context import Context
from xentail.features.fbk import PhraseMatching
from xentail.lab.data.features import load_features
from xentail.lab.workspace.layout import Workspace
from xentail.models.classifiers import Classifier, build_classifier
from xentail.models.folds import sentence_groups

pytestmark = pytest.mark.filterwarnings("ignore::xentail.LanguageWarning")

T1, T2 = "El tren llegó tarde a Sevilla.", "The train arrived late."
NO_TELEMETRY = {"MLFLOW_DISABLE_TELEMETRY": "true"}


@pytest.mark.parametrize(
    ("name", "unseen"), [("coverage-clte", "clte-test"), ("coverage-rte", "rte5-sp")]
)
def test_a_moved_model_answers_as_in_training(sample_workspace, tmp_path, name, unseen):
    workspace = Workspace(sample_workspace)
    config = workspace.config("model", name)
    train, test = (
        load_features(workspace, it, config["features"]) for it in (config["dataset"], unseen)
    )
    classifier = workspace.config("classifier", config["classifier"])
    fitted = build_classifier(classifier, train.dataset.task).fit(
        train.values, [pair.label for pair in train.pairs], sentence_groups(train.pairs)
    )
    judge = xentail.load(shutil.copytree(workspace.models / name, tmp_path / "moved"))
    labels = [result.label for result in judge.judge_many(test.pairs)]
    if name.endswith("rte"):
        labels = list(map(Label.two_way, labels))
    assert labels == list(fitted.predict(test.values))
    assert len(set(labels)) > 1


def test_an_explanation_has_phrases_and_their_offsets(sample_workspace):
    judge = xentail.load(sample_workspace / "models/sample/coverage-clte")
    found = judge.judge(f"  {T1}", T2, explain=True).explanation
    assert any("tren" in ours.text and "train" in theirs.text for ours, theirs in found.matched)
    text, start, end = found.only_in_t1[-1]
    assert text.endswith("Sevilla") and (start, end) == (2 + T1.index(text), 31)
    assert all(T2[span.start : span.end] == span.text for _, span in found.matched)


def test_a_feature_set_and_a_classifier_make_a_scikit_learn_pipeline(sample_workspace):
    workspace = Workspace(sample_workspace)
    table = load_features(workspace, "clte-train", "pt")
    labels = [pair.label.value for pair in table.pairs]
    settings = workspace.config("features", "pt")
    del settings["_target_"]
    features = PhraseMatching(context=Context(workspace.data), **settings)
    classifier = Classifier(SVC(), composition="binary")
    rows = [(pair.t1, pair.t2) for pair in table.pairs]
    predicted = clone(make_pipeline(features, classifier)).fit(rows, labels).predict(rows)
    assert list(predicted) == list(classifier.fit(table.values, labels).predict(table.values))


@pytest.mark.slow
def test_the_pipeline_logged_a_model_that_mlflow_loads(workspace_copy, run):
    script = f"""
import mlflow, pandas
mlflow.set_tracking_uri("sqlite:///mlflow/mlflow.db")
model = mlflow.pyfunc.load_model("models:/sample-coverage-clte/latest")
frame = pandas.DataFrame({{"t1": [{T1!r}, ""], "t2": [{T2!r}, "Empty."]}})
print(model.predict(frame).to_json())
"""
    expected = xentail.load(workspace_copy / "models/sample/coverage-clte").judge(T1, T2)
    shutil.rmtree(workspace_copy / "models")
    printed = run("python", "-c", script, cwd=workspace_copy, env=NO_TELEMETRY).stdout
    judged, empty = pd.DataFrame(json.loads(printed.splitlines()[-1])).to_dict("records")
    assert (judged["label"], judged["forward"]) == (expected.label, round(expected.forward, 4))
    assert empty["error"] == "T1 is empty"
