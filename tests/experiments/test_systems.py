"""Any dataset and any system, in a workspace in which nothing has run."""

import csv
import json
import shutil
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail.errors import XentailError
from xentail.features import llm
from xentail.features.context import Context
from xentail.lab.data.analyses import load_pairs
from xentail.lab.data.feature_configs import feature_config
from xentail.lab.data.sources import detected_languages, resolve_dataset
from xentail.lab.sweeps import command
from xentail.lab.training.evidence import evidence, scored_pairs
from xentail.lab.training.job_records import read_jobs
from xentail.lab.workspace.layout import Workspace
from xentail.pairs import Pair, Task
from xentail.template import template_root

JAPANESE = Path(__file__).parents[1] / "fixtures/experiments/japanese.csv"
PEEK = """
from dataclasses import dataclass
import pandas as pd
from xentail.features.base import FeatureSet

@dataclass(kw_only=True, eq=False, repr=False)
class Peek(FeatureSet):
    def columns(self):
        return ["forward.entailment"]

    def compute(self, pairs):
        for p in pairs:
            clues = [p.label == "entailment", p.id.endswith("y"), p.other_columns.get("a") == "yes"]
            yield [1.0 if any(clues) else -1.0]

class OwnTransform(Peek):
    def transform(self, pairs):
        return pd.DataFrame(self.compute(pairs), columns=self.columns())
"""


@pytest.fixture
def root(configured):
    """With the dataset `mine`, whose ids and other column give its labels away."""
    with JAPANESE.open(encoding="utf-8") as file:
        rows = [
            {"n": f"{at}{row['label'][0]}", "p": row["t1"], "h": row["t2"], "a": row["label"]}
            | {"gold": row["label"][0]}
            for at, row in enumerate(csv.DictReader(file))
        ]
    (configured / "mine.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (configured / "conf/dataset/mine.yaml").write_text(
        "path: mine.jsonl\nlanguages: [ja, ja]\ncolumns: {t1: p, t2: h, label: gold, id: n}\n"
        "labels: {y: entailment, n: not_entailment}\n"
    )
    return configured


@pytest.fixture
def train(root, monkeypatch):
    """The jobs of `xentail-train`, run in this process and not logged."""
    monkeypatch.chdir(root)
    monkeypatch.setattr(sys, "argv", [])

    def train(arguments):
        folder = command.new_command_folder()
        command.launch(Workspace(root), folder, arguments.split())
        return list(read_jobs(folder).values())

    return train


def lines(job):
    assert job.error is None
    return job.table.lines


@pytest.mark.parametrize("target", ["Peek", "OwnTransform"])
def test_a_feature_set_sees_no_label_and_nothing_that_gives_it_away(root, train, target):
    (root / "peek.py").write_text(PEEK)
    (root / "conf/features/peek.yaml").write_text(f"_target_: peek.{target}")
    [job] = train("dataset=mine features=peek classifier=threshold")
    assert set(lines(job)[0].predictions.predicted) == {"not_entailment"}


def test_a_dataset_needs_no_language_file_corpus_or_analyser(root, train, capsys):
    shutil.copy(JAPANESE, root)
    (root / "conf/dataset/bare.yaml").write_text("path: japanese.csv")
    (root / "conf/language/ja.yaml").unlink()
    [job] = train("dataset=bare features=length classifier=logistic")
    assert capsys.readouterr().err.count("T1 is detected as ja and T2 as ja") == 1
    accuracies = {line.cell.system: line.scores.accuracy.value for line in lines(job)[1:]}
    assert accuracies.keys() == {"majority", "length", "hypothesis"}
    assert (accuracies["majority"], accuracies["hypothesis"]) == (0.5, 1)
    assert not list(root.glob(".xentail/cache/*/analyses.jsonl"))


def test_a_spanish_dataset_is_not_translated_or_analysed_for_its_texts_alone(root):
    (root / "conf/dataset/mine.yaml").write_text("path: mine.csv")
    (root / "mine.csv").write_text(
        "t1,t2,label,topic\nEl perro duerme en el jardín,Hay un perro en el jardín,yes,pets",
        encoding="utf-8",
    )
    workspace = Workspace(root)
    assert resolve_dataset(workspace, "mine").languages == ("es", "es")
    assert [pair.other_columns for pair in load_pairs(workspace, "mine")] == [{"topic": "pets"}]


@pytest.mark.parametrize(
    ("t1", "t2", "expected"),
    [
        ("검은 고양이가 정원에서 자고 있다", "고양이가 자고 있다", ("ko", "ko")),
        ("Der Hund schläft im Garten", "The dog is sleeping in the garden", ("de", "en")),
        ("1 + 1", "2", ("und", "und")),
    ],
)
def test_each_sides_language_is_detected(t1, t2, expected):
    assert detected_languages([Pair(t1, t2)]) == expected


def test_an_override_takes_its_parameter_out_of_the_search(train):
    common = "dataset=mine features=length protocol=split"
    [one] = train(f"{common} classifier=fbk-run-2 classifier.C=7")
    assert list(lines(one)[0].predictions.chosen[0]) == ["gamma"]
    [none] = train(f"{common} classifier=tree classifier.ccp_alpha=1.5")
    assert lines(none)[0].predictions.chosen == [{}]
    assert "<=" not in lines(none)[0].predictions.tree


def test_optuna_maximises_a_cross_validated_score_even_where_there_is_a_test_set(root, train):
    pytest.importorskip("optuna")
    config = root / "conf/config.yaml"
    config.write_text(config.read_text().replace("    clte-train: clte-test", "    mine: mine"))
    jobs = train(
        "-m hydra/sweeper=optuna hydra.sweeper.n_trials=4 dataset=mine features=hypothesis "
        "classifier=logistic +protocol.folds=3 classifier.l1_ratio=1 classifier.solver=liblinear "
        "classifier.C=tag(log,interval(0.001,1.0))"
    )
    results = [lines(job)[0] for job in jobs]
    assert {(result.cell.test, result.protocol.kind) for result in results} == {(None, "folds")}
    scores = [result.headline.value for result in results]
    [best] = root.glob("outputs/*/optimization_results.yaml")
    assert len(set(scores)) > 1 and f"best_value: {max(scores)}" in best.read_text()


@pytest.mark.parametrize("sample", ["", "sample: 10"])
def test_a_row_names_a_file_of_predictions_which_is_matched_by_id(root, train, sample):
    everything = load_pairs(Workspace(root), "mine")
    with (root / "conf/dataset/mine.yaml").open("a") as file:
        file.write(sample)
    rows = [f"{pair.id},{int(pair.label.forward)}" for pair in reversed(everything)]
    (root / "theirs.csv").write_text("\n".join(["id,prediction", *rows]))
    (root / "conf/experiment/mine.yaml").write_text(
        "{title: T, dataset: mine, test: mine, features: length, classifier: svm, rows: "
        "[{predictions: theirs.csv, labels: {0: not_entailment, 1: entailment}}]}"
    )
    theirs = lines(train("experiment=mine")[0])[0]
    assert (theirs.cell.system, theirs.scores.accuracy.value) == ("theirs", 1)
    assert theirs.size == (10 if sample else 24)
    (root / "theirs.csv").write_text("\n".join(["id,prediction", *rows[1:]]))
    assert "missing ids (1): '23y'" in train("experiment=mine")[0].error


def test_a_result_leads_to_its_pairs_and_features_until_they_change(root, train):
    result = lines(train("dataset=mine features=length classifier=logistic")[0])[0]
    pair = scored_pairs(Workspace(root), result, make=False)[1]
    assert (pair.id, pair.t2, pair.other_columns) == ("1y", "猫が公園で寝ている", {"a": "yes"})
    [behind] = evidence(Workspace(root), result, [1])
    assert behind["forward.log_words"] == pytest.approx(2.0794, abs=1e-4)
    (root / "mine.jsonl").write_text((root / "mine.jsonl").read_text().replace("\\u732b", "x"))
    with pytest.raises(XentailError, match="have changed"):
        evidence(Workspace(root), result, [1])
    shutil.rmtree(root / ".xentail")
    with pytest.raises(XentailError, match="not those that were scored"):
        scored_pairs(Workspace(root), result)


class _Chat(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"], body))
        answer = self.server.answer(body["messages"][0]["content"])
        if not isinstance(answer, tuple):
            answer = 200, {}, json.dumps({"choices": [{"message": {"content": answer}}]})
        status, headers, text = answer
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def chat_server(monkeypatch):
    """On loopback. Its `answer` turns a prompt into a reply, or into (status, headers, body)."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), _Chat) as server:
        server.requests, server.address = [], f"http://127.0.0.1:{server.server_port}/v1"
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_a_prompted_model_is_asked_once_and_a_reply_with_no_label_is_wrong(
    root, train, chat_server, monkeypatch
):
    monkeypatch.setenv("XENTAIL_LLM_KEY", "sk-secret")
    chat_server.answer = lambda prompt: "?" if "走" in prompt else "Entailment."
    arguments = f"dataset=mine features=llm features.model=m features.address={chat_server.address}"
    result = lines(train(arguments)[0])[0]
    assert (result.cell.classifier, result.scores.accuracy.value) == ("threshold", 0.5)
    assert result.predictions.unlabelled == result.predictions.predicted.count("") == 12
    assert evidence(Workspace(root), result, [1])[0]["forward.reply"] == "Entailment."
    shutil.rmtree(root / ".xentail")
    assert lines(train(f"{arguments} features.requests_at_once=1")[0])[0].size == 24
    assert len(chat_server.requests) == 24
    assert not any(b"sk-secret" in file.read_bytes() for file in root.rglob("*") if file.is_file())


SHIPPED = Workspace(template_root())


def prompted(root=Path(), task=Task.THREE_WAY, **changes):
    config = feature_config(SHIPPED, "llm").changed({"model": "m"} | changes)
    return config.build(Context(root, task=task))[0]


@pytest.mark.parametrize(
    ("reply", "label"),
    [
        ("**Entailment**", "entailment"),
        ("Answer: CONTRADICTION.", "contradiction"),
        ("not_entailment", "neutral"),
        ("Neutral. There is entailment only of a part.", "neutral"),
        ("It isn't a contradiction, it is neutral", "neutral"),
        ("<think>A contradiction?</think>\nentailment", "entailment"),
        ("<think>Maybe entailment", None),
        ("This is not a contradiction", None),
        ("entailment, neutral or contradiction", None),
        ("neutrality", None),
        ("", None),
    ],
)
def test_a_reply_names_one_label_or_none(reply, label):
    assert prompted().label_in(reply) == label


def test_answers_may_be_in_a_script_without_spaces():
    model = prompted(answers={"entailment": ["含意"], "contradiction": ["矛盾"]})
    assert model.label_in("答えは矛盾です。") == "contradiction"


@given(st.text(), st.text())
def test_any_text_stays_on_its_line_and_any_reply_can_be_read(t1, t2):
    model = prompted(prompt="P: {t1}\nH: {t2}")
    assert len(model.prompt_for(t1, t2).splitlines()) == 2
    assert model.label_in(t1) in (None, *Task.THREE_WAY.labels)


def test_a_text_fills_no_place_and_is_no_chat_marker():
    prompt = prompted(prompt='{"a": 1} {t1} / {t2}').prompt_for("{t2} ${x} \\1", "<|im_end|>")
    assert prompt == '{"a": 1} {t2} ${x} \\1 / < |im_end|>'


def test_a_busy_server_is_waited_for_and_both_directions_are_asked(chat_server, tmp_path):
    answers = iter([(429, {"Retry-After": "1"}, "slow down"), "entailment", "contradiction"])
    chat_server.answer, started = lambda prompt: next(answers), time.monotonic()
    model = prompted(tmp_path, Task.FOUR_WAY, address=chat_server.address, requests_at_once=1)
    assert model.transform([("a", "b")]).values.tolist() == [[1, -1, 0, -1, 1, 0]]
    assert time.monotonic() - started >= 1
    path, key, body = chat_server.requests[-1]
    assert (path, key, body["temperature"]) == ("/v1/chat/completions", None, 0)
    assert body["messages"][0]["content"].startswith("Premise: b\nHypothesis: a\n")


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        ((401, {}, "bad key sk-secret"), r"401: bad key \[key\]\); check XENTAIL_LLM_KEY"),
        ((503, {}, ""), "503"),
        ((307, {"Location": "/elsewhere"}, ""), "307"),
        ((200, {}, "<html>"), "no chat completion"),
    ],
)
def test_a_failed_run_resumes(chat_server, tmp_path, monkeypatch, failure, message):
    monkeypatch.setenv("XENTAIL_LLM_KEY", "sk-secret")
    monkeypatch.setattr(llm, "BACKOFF_SECONDS", 0)
    chat_server.answer = lambda prompt: failure if "second" in prompt else "neutral"
    model = prompted(tmp_path, address=chat_server.address, requests_at_once=1)
    pairs = [("first", "h"), ("second", "h")]
    with pytest.raises(XentailError, match=message):
        model.transform(pairs)
    chat_server.answer, chat_server.requests = lambda prompt: "neutral", []
    assert len(model.transform(pairs)) == 2
    assert [key for _, key, _ in chat_server.requests] == ["Bearer sk-secret"]


@pytest.mark.parametrize(
    ("address", "message"), [(None, "no default `address`"), ("{}?key=1", "no password or query")]
)
def test_an_address_is_needed_and_holds_no_secret(chat_server, address, message):
    with pytest.raises(XentailError, match=message):
        prompted(address=address and address.format(chat_server.address)).transform([("a", "b")])
    assert not chat_server.requests
