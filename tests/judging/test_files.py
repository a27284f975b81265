"""`xentail judge --input`: awkward files, terminals, and jobs that are stopped."""

import json
import re

import pytest
from typer.testing import CliRunner

import xentail
from xentail import Pair
from xentail.cli import app
from xentail.models.saved_model import SavedModel
from xentail.pairs import Task

CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


@pytest.fixture
def command(model):
    def invoke(*more, model=model):
        return CliRunner().invoke(app, ["judge", *map(str, ("--model", model, *more))])

    return invoke


@pytest.fixture(autouse=True)
def private_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XENTAIL_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def rows(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_escapes_in_a_file_are_spelt_out_in_the_terminal(command, tmp_path):
    pairs = [
        {"id": "\x1b[31mred", "t1": "", "t2": "x"},
        {"id": "=1+1", "t1": "=SUM(A1) \x9b31m", "t2": "@x \x1b]0;title\x07"},
    ]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, pairs)))
    done = command("-i", tmp_path / "in.jsonl")
    assert done.exit_code == 1 and "pair \\x1b[31mred: T1 is empty" in done.stderr
    assert not CONTROLS.search(done.stdout + done.stderr)
    assert [{name: row[name] for name in ("id", "t1", "t2")} for row in rows(done)] == pairs


def test_a_file_in_another_encoding(command, tmp_path):
    (tmp_path / "in.csv").write_bytes(
        "t1,t2\nniño árbol camión nube,child tree\n".encode("mac-roman")
    )
    [row] = rows(command("-i", tmp_path / "in.csv", "--encoding", "mac-roman"))
    assert (row["t1"], row["label"]) == ("niño árbol camión nube", "forward")


def test_three_way_labels_are_read_judged_and_scored(command, save, three_way_pairs, tmp_path):
    pairs, names = three_way_pairs(seed=1)[:9], "entailment,neutral,contradiction"
    lines = [f"{pair.t1},{pair.t2},{number % 3}" for number, pair in enumerate(pairs)]
    source = tmp_path / "in.csv"
    source.write_text("\n".join(["premise,hypothesis,label", *lines, "gato,cat,-1"]), "utf-8")
    options = ["-i", source, "--labels", names, "--task", "three-way"]
    done = command(*options, model=save(Task.THREE_WAY))
    assert [row["label"] for row in rows(done)] == [*names.split(",") * 3, "entailment"]
    assert [row.get("gold") for row in rows(done)] == [*names.split(",") * 3, None]
    assert "9 pairs" in done.stderr and re.search("contradiction +1.000 +1.000", done.stderr)
    assert "can't tell neutral from contradiction" in str(command(*options).exception)


def test_only_a_marker_can_be_strict(command):
    assert "leave out --model" in str(command("gato", "cat", "--strict").exception)


def test_an_output_that_cannot_be_written_is_refused_before_the_model_is_opened(command, tmp_path):
    xentail.write_pairs(tmp_path / "in.csv", [Pair("gato", "cat")])
    output = tmp_path / "in.csv" / "out.csv"
    done = command("-i", tmp_path / "in.csv", "-o", output, model=tmp_path / "absent")
    assert "in.csv" in str(done.exception) and "absent" not in str(done.exception)


def test_an_output_never_replaces_the_input_or_the_model(command, model, tmp_path):
    xentail.write_pairs(tmp_path / "in.csv", [Pair("gato", "cat")])
    for output in (tmp_path / "in.csv", model / "model.json"):
        assert "is an input" in str(command("-i", tmp_path / "in.csv", "-o", output).exception)


def test_labels_are_read_through_a_map(command, tmp_path):
    (tmp_path / "in.csv").write_text("t1,t2,label\ngato perro,cat,s\ngato,cat dog,n\n")
    done = command("-i", tmp_path / "in.csv", "--labels", "s=entailment,n=not_entailment")
    assert [row["gold"] for row in rows(done)] == ["entailment", "not_entailment"]


def test_an_interrupted_job_resumes_even_after_an_edit(command, word_pairs, tmp_path, monkeypatch):
    source, output = tmp_path / "in.csv", tmp_path / "out" / "judged.csv"
    pairs, verdicts, batches = word_pairs(300), SavedModel.verdicts, []

    def stopped_at_the_second_batch(self, pairs):
        batches.append(len(pairs))
        if len(batches) == 2:
            raise KeyboardInterrupt
        return verdicts(self, pairs)

    xentail.write_pairs(source, pairs)
    with monkeypatch.context() as patch:
        patch.setenv("XENTAIL_WORKERS", "1")
        patch.setattr(SavedModel, "verdicts", stopped_at_the_second_batch)
        assert command("-i", source, "-o", output).exit_code != 0
        assert not list(output.parent.iterdir())
        xentail.write_pairs(source, [*word_pairs(1, seed=1), *pairs[1:]])
        assert command("-i", source, "-o", output).exit_code == 0
    assert sum(batches[2:]) == len({(pair.t1, pair.t2) for pair in pairs}) - batches[0] + 1
    monkeypatch.setenv("XENTAIL_CACHE", str(tmp_path / "another"))
    command("-i", source, "-o", tmp_path / "whole.csv")
    assert output.read_bytes() == (tmp_path / "whole.csv").read_bytes()
