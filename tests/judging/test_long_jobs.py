"""`xentail judge --input` when it is killed, and on a real Dask cluster on loopback."""

import os
import random
import signal
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
from typer.testing import CliRunner

import xentail
from xentail import Pair
from xentail.cli import app
from xentail.features.nli import NliScores
from xentail.neural import spreading

pytestmark = pytest.mark.slow

WORDS = ["el", "perro", "gato", "ladra", "duerme", "no", "the", "dog", "cat", "sleeps"]


def word_pairs(count):
    chance = random.Random(count)
    return [Pair(*(" ".join(chance.choices(WORDS, k=20)) for _ in "ab")) for _ in range(count)]


def stored(cache):
    with suppress(sqlite3.Error), closing(sqlite3.connect(cache / "scores/3.sqlite")) as database:
        return database.execute("SELECT count(*) FROM scores").fetchone()[0]
    return 0


@pytest.fixture
def judged(tmp_path, monkeypatch):
    """The bytes of a run with no score cached."""

    def judged(pairs, *options):
        source, output = tmp_path / "in.csv", tmp_path / "out.jsonl"
        xentail.write_pairs(source, pairs)
        (tmp_path / "cache/scores/3.sqlite").unlink(missing_ok=True)
        arguments = map(str, ["judge", "-i", source, "-o", output, *options])
        CliRunner().invoke(app, list(arguments), catch_exceptions=False)
        return output.read_bytes()

    monkeypatch.setenv("XENTAIL_CACHE", str(tmp_path / "cache"))
    return judged


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    from distributed import Client, LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "memory_limit": 0}
    options["local_directory"] = str(tmp_path_factory.mktemp("dask"))
    options["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


def loads(client):
    return client.run(lambda: xentail.neural.sessions._slot.cache_info().misses)


def test_a_killed_job_leaves_nothing_behind_and_resumes(judged, tiny_nli, run, start, tmp_path):
    model, cache = tiny_nli(), tmp_path / "cache"
    whole = judged(word_pairs(1000), "--model", model)
    for path in (tmp_path / "out.jsonl", cache / "scores/3.sqlite"):
        path.unlink()
    judge = ("xentail", "judge", "--model", model, "-i", "in.csv", "-o", "out.jsonl")
    with start(*judge, cwd=tmp_path) as process:
        while not stored(cache):
            assert process.poll() is None, process.stdout.read()
            time.sleep(0.01)
        os.killpg(process.pid, signal.SIGKILL)
    assert 0 < stored(cache) < 2000
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cache", "in.csv"]
    run(*judge, cwd=tmp_path)
    assert (tmp_path / "out.jsonl").read_bytes() == whole


@pytest.mark.parametrize(
    "options", [["--explain"], ["--model", Path(__file__).parents[1] / "fixtures/model-1"]]
)
def test_a_cluster_gives_the_bytes_of_a_local_run(options, judged, client, monkeypatch):
    pairs = [Pair(f"El tren {n} llegó tarde. " * 8, f"Train {n} arrived. " * 2) for n in range(12)]
    local = judged(pairs, *options)
    monkeypatch.setenv("XENTAIL_SCHEDULER", client.scheduler.address)
    tasks = client.cluster.scheduler.n_tasks
    assert judged(pairs, *options) == local
    assert client.cluster.scheduler.n_tasks >= tasks + 2


def test_features_load_once_a_worker_and_survive_its_death(tiny_nli, client, tmp_path, monkeypatch):
    def values(cache):
        monkeypatch.setenv("XENTAIL_CACHE", str(tmp_path / cache))
        return features.transform(word_pairs(300)).to_numpy().tobytes()

    def killing_a_worker(scores):
        for number, item in enumerate(scores):
            if number == 3:
                os.kill(min(client.run(os.getpid).values()), signal.SIGKILL)
            yield item

    features = NliScores(model=str(tiny_nli()))
    local = values("here")
    monkeypatch.setenv("XENTAIL_SCHEDULER", client.scheduler.address)
    assert values("first") == local
    before = loads(client)
    assert values("second") == local and loads(client) == before
    monkeypatch.setattr(
        "xentail.neural.score_cache.spread",
        lambda *arguments, **options: killing_a_worker(spreading.spread(*arguments, **options)),
    )
    assert values("disturbed") == local
    client.wait_for_workers(2, timeout=60)
    assert client.run(os.getpid).keys() != before.keys()


def test_a_worker_with_other_code_is_refused(judged, client, monkeypatch):
    monkeypatch.setenv("XENTAIL_SCHEDULER", client.scheduler.address)
    monkeypatch.setattr(spreading, "fingerprint", lambda code: "edited")
    with pytest.raises(xentail.XentailError, match="another version"):
        judged(word_pairs(1))
