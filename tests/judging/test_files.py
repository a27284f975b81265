"""`xentail judge --input`: awkward files, terminals, and jobs that are stopped."""

import json
import os
import re
import signal
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

import xentail
from xentail import Pair
from xentail.cli import app
from xentail.judging.saved_models import SavedBackend
from xentail.pairs import Task
from xentail.resources.cache import cache_folder

CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


@pytest.fixture
def command(model):
    def invoke(*more, model=model):
        return CliRunner().invoke(app, ["judge", *map(str, ("--model", model, *more))])

    return invoke


@pytest.fixture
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


def test_an_interrupted_job_resumes(command, word_pairs, tmp_path, private_cache, monkeypatch):
    source, output = tmp_path / "in.csv", tmp_path / "out" / "judged.csv"
    output.parent.mkdir()
    xentail.write_pairs(source, word_pairs(300))
    command("-i", source, "-o", tmp_path / "whole.csv")
    judgements, batches = SavedBackend.judgements, []

    def stopped_at_the_second_batch(self, pairs, **options):
        batches.append(len(pairs))
        if len(batches) == 2:
            raise KeyboardInterrupt
        return judgements(self, pairs, **options)

    monkeypatch.setattr(SavedBackend, "judgements", stopped_at_the_second_batch)
    assert command("-i", source, "-o", output).exit_code != 0
    assert not list(output.parent.iterdir())
    [journal] = private_cache.glob("unfinished/*.jsonl")
    with journal.open("ab") as file:
        file.write(b'{"label": "forw')

    assert "Resuming after the 128 pairs" in command("-i", source, "-o", output).stderr
    assert sum(batches[2:]) == 300 - 128
    assert output.read_bytes() == (tmp_path / "whole.csv").read_bytes()
    assert not list(private_cache.glob("unfinished/*.jsonl"))


def test_an_edited_input_is_not_resumed(command, word_pairs, tmp_path, private_cache, monkeypatch):
    source, output = tmp_path / "in.csv", tmp_path / "out.csv"
    xentail.write_pairs(source, word_pairs(4))
    with monkeypatch.context() as patch:
        patch.setattr("xentail.judging.pair_files.write_rows", lambda *_: 1 / 0)
        command("-i", source, "-o", output)
    assert list(private_cache.glob("unfinished/*.jsonl"))
    edited = word_pairs(5)[1:]
    xentail.write_pairs(source, edited)
    assert "Resuming" not in command("-i", source, "-o", output).stderr
    assert list(xentail.read_pairs(output)) == edited


@pytest.mark.slow
def test_a_killed_job_resumes(run, start, tmp_path):
    model = Path(__file__).parents[1] / "fixtures" / "model-1"
    pairs = [
        Pair(f"El tren {n} llegó tarde.", f"Train {n} arrived.", id=str(n)) for n in range(400)
    ]
    xentail.write_pairs(tmp_path / "in.csv", pairs)
    judge = ("xentail", "judge", "--model", model, "-i", "in.csv", "-o", "out.csv")
    journals = cache_folder() / "unfinished"
    earlier = set(journals.glob("*.jsonl"))
    with start(*judge, cwd=tmp_path) as process:
        while not any(path.stat().st_size for path in set(journals.glob("*.jsonl")) - earlier):
            assert process.poll() is None, process.stdout.read()
            time.sleep(0.01)
        os.killpg(process.pid, signal.SIGKILL)
    assert "Resuming" in run(*judge, cwd=tmp_path).stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "out.csv"]
    assert [pair.t1 for pair in xentail.read_pairs(tmp_path / "out.csv")] == [p.t1 for p in pairs]
