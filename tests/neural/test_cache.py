"""The user's cache: what it holds, who can read it, how large it gets, and graphs built in it."""

import os
import stat
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from xentail.cli import app
from xentail.neural import score_cache, sessions
from xentail.neural.score_cache import ScoreCache, computed_once
from xentail.resources.cache import cached_folder, size_of

BUILDER = """
import os, sys, time
from xentail.neural.sessions import built

def fill(folder):
    (folder / "first").write_text("half")
    print("building", flush=True)
    os._exit(9) if sys.argv[1] == "dies" else time.sleep(1)
    (folder / "second").write_text("whole")

print(built("a network", fill, lambda folder: (folder / "second").read_text()))
"""


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XENTAIL_CACHE", str(tmp_path / "cache"))
    sessions._slot.cache_clear()
    return tmp_path / "cache"


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def files(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def write(size):
    return lambda folder: (folder / "graph").write_text("x" * size)


def read(folder):
    return (folder / "graph").read_text()[0]


def test_an_earlier_releases_cache_becomes_private_and_loses_its_texts(cache):
    (cache / "unfinished").mkdir(parents=True)
    cache.chmod(0o755)
    for name in ("scores-2.sqlite", "scores-2.sqlite-journal", f"unfinished/{'0f' * 16}.jsonl"):
        (cache / name).touch()
    ScoreCache("model").put({("a secret", "un secreto"): b"score"})
    assert files(cache) == ["scores", "scores/3.sqlite"]
    assert (mode(cache), mode(cache / "scores/3.sqlite")) == (0o700, 0o600)
    assert b"secret" not in (cache / "scores/3.sqlite").read_bytes()


def test_the_oldest_scores_make_room(cache, monkeypatch):
    monkeypatch.setattr(score_cache, "MOST_BYTES", 100_000)
    store, keys = ScoreCache("model"), [(str(number),) for number in range(600)]
    for first in range(0, 600, 10):
        store.put(dict.fromkeys(keys[first : first + 10], bytes(1000)))
    kept = list(store.get(keys))
    assert 40 < len(kept) < 100 and kept == keys[-len(kept) :]
    assert size_of(cache) < 130_000


def test_a_stopped_job_loses_one_group():
    keys, done = [(f"{number:0500}", "b") for number in range(40)], []

    def compute(group):
        if len(done) == 12 and not resumed:
            raise KeyboardInterrupt
        done.extend(group)
        return [first[-2:].encode() for first, _ in group]

    resumed = False
    with pytest.raises(KeyboardInterrupt):
        computed_once(compute, keys, ScoreCache("model"), "", threads=False)
    resumed = True
    results = computed_once(compute, keys * 2, ScoreCache("model"), "")
    assert results == [b"%02d" % number for number in range(40)] * 2
    assert sorted(done) == keys


def test_the_command_shows_and_clears_only_what_is_ours(cache):
    (cache / "scores").mkdir(parents=True)
    (cache / "scores/mine.csv").touch()
    (cache / "thesis.tex").touch()
    cache.chmod(0o755)
    ScoreCache("model").put({("a", "b"): b"score"})
    sessions.built("a network", write(2_000_000), read)
    for name in ("spacy/es_core_news_sm-3.8.0", "wordnet-3.0"):
        cached_folder(name, write(1))
    shown = CliRunner().invoke(app, ["cache"]).stdout.splitlines()
    assert shown[0] == str(cache) and shown[-1].split() == ["in", "all", "2.0", "MB"]
    assert CliRunner().invoke(app, ["cache", "--clear"]).stdout.split()[-2] == "0.0"
    assert files(cache) == ["scores", "scores/mine.csv", "thesis.tex"] and mode(cache) == 0o755


def test_showing_an_absent_cache_makes_none(cache):
    assert CliRunner().invoke(app, ["cache", "--clear"]).exit_code == 0 and not cache.exists()


def test_after_a_killed_build_two_processes_build_once(cache):
    def builder(fate):
        return subprocess.Popen([sys.executable, "-c", BUILDER, fate], stdout=subprocess.PIPE)

    assert builder("dies").communicate()[0].split() == [b"building"]
    outputs = [process.communicate()[0].split() for process in [builder("lives"), builder("lives")]]
    assert sorted(outputs) == [[b"building", b"whole"], [b"whole"]]
    assert len(list(cache.rglob("first"))) == 1


def test_a_damaged_network_is_built_again(cache):
    sessions.built("a network", write(5), read)
    sessions._slot.cache_clear()
    next(cache.rglob("graph")).write_text("")
    assert sessions.built("a network", write(5), read) == "x"


def test_the_networks_used_longest_ago_make_room(cache, monkeypatch):
    monkeypatch.setattr(sessions, "MOST_BYTES", 25)
    for size in (10, 11, 12):
        os.utime(sessions.built(size, write(size), lambda folder: folder), (size, size))
    sessions._slot.cache_clear()
    for size in (10, 13):
        sessions.built(size, write(size), read)
    assert sorted(path.stat().st_size for path in cache.rglob("graph")) == [10, 12, 13]
