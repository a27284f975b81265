"""Shards in threads, in local processes, and on a real Dask scheduler on loopback."""

import json
import os
import signal
import socket
import time
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import pytest

from xentail.alignment.settings import AlignerSettings
from xentail.alignment.training import align_files
from xentail.corpus import annotation, shards
from xentail.errors import XentailError
from xentail.io import parallel
from xentail.io.decoding import read_lines
from xentail.io.parallel import executor, resumable
from xentail.phrases import building
from xentail.phrases.settings import ExtractSettings
from xentail.text.language import packaged_language

SAMPLE = Path(__file__).parents[2] / "data" / "sample" / "raw" / "parallel"
TEXTS = SAMPLE / "sample.es", SAMPLE / "sample.en"


def test_results_keep_their_order_and_few_items_are_read_ahead():
    items = iter(range(1000))
    with executor(3) as pool:
        results = pool.map(lambda n: time.sleep(0.01 * (n % 3 == 0)) or -n, items)
        assert list(islice(results, 10)) == [-n for n in range(10)]
    assert next(items) < 20


@pytest.mark.parametrize("workers", [1, 2])
def test_a_failed_shard_leaves_no_folder_and_finished_ones_are_kept(workers, tmp_path):
    def divide(divisor, folder):
        (folder / "result").touch()
        (folder / "result").write_text(str(6 // divisor))

    with executor(workers) as pool:
        with pytest.raises(ZeroDivisionError):
            list(resumable(pool, divide, {"a": 1, "b": 0}, tmp_path))
        assert [path.name for path in tmp_path.iterdir()] == ["a"]
        folders = resumable(pool, divide, {"a": 0, "b": 2}, tmp_path)
        assert [(folder / "result").read_text() for folder in folders] == ["6", "3"]


def test_local_workers_are_processes_and_a_shard_that_kills_them_is_reported():
    with executor(2, processes=True) as pool:
        assert os.getpid() not in set(pool.map(lambda _: os.getpid(), range(4)))
        with pytest.raises(ChildProcessError, match="died"):
            list(pool.map(lambda n: n and os.kill(os.getpid(), signal.SIGKILL), range(2)))


@pytest.mark.slow
def test_an_address_without_a_scheduler_is_refused(monkeypatch):
    monkeypatch.setattr(parallel, "CONNECT_SECONDS", 0.5)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        with pytest.raises(XentailError, match="no Dask scheduler"), executor(scheduler=address):
            pass


def wait_for(condition):
    deadline = time.monotonic() + 180
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture(scope="module")
def dask(start, tmp_path_factory):
    """A scheduler, and a way to bring it up to two worker processes."""
    folder = tmp_path_factory.mktemp("dask")
    local = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    workers = []
    with ExitStack() as cleanup:
        log = cleanup.enter_context((folder / "log").open("w"))

        def launch(*arguments):
            process = cleanup.enter_context(start("dask", *arguments, *local, stdout=log))
            cleanup.callback(process.kill)
            return process

        def two_workers(pool):
            workers[:] = [worker for worker in workers if worker.poll() is None]
            while len(workers) < 2:
                options = "--nthreads", 1, "--no-nanny", "--local-directory", folder
                workers.append(launch("worker", address, *options))
            wait_for(lambda: pool.workers == 2)

        file = folder / "scheduler.json"
        launch("scheduler", "--port", 0, "--scheduler-file", file)
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        address = json.loads(file.read_text())["address"]
        yield SimpleNamespace(address=address, two_workers=two_workers)


def annotate(pool, folder):
    languages = packaged_language("es"), packaged_language("en")
    pairs = list(zip(*map(read_lines, TEXTS), strict=True))
    jobs = {str(n): annotation.Shard(pairs[n:120:6], languages) for n in range(6)}
    list(resumable(pool, annotation.annotate, jobs, folder))


def align(pool, folder):
    align_files(*TEXTS, folder / "links", AlignerSettings(), pool=pool, save=folder / "model")


def extract(pool, folder):
    with executor(1) as here:
        align(here, folder)
    settings = ExtractSettings(min_count=1)
    building.build_table(*TEXTS, folder / "links", folder / "table", settings, pool=pool)


def contents(folder):
    """All but the scratch folders of killed workers, which go with a stage's work folder."""
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {name: (folder / name).read_bytes() for name in files if ".tmp/" not in str(name)}


def kill_a_worker_in_the_third_shard(pool, monkeypatch, marker):
    """The worker dies once it has written that shard, before the shard counts as finished."""

    def dying(function, job, folder):
        function(job, folder)
        if folder.name.startswith(".2.") and not marker.exists():
            marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)

    def map_with_a_fault(fill, tasks):
        return map_as_usual(partial(fill.func, partial(dying, *fill.args)), tasks)

    map_as_usual = pool.map
    monkeypatch.setattr(pool, "map", map_with_a_fault)


@pytest.mark.slow
@pytest.mark.parametrize("stage", [annotate, align, extract])
def test_a_cluster_gives_the_same_bytes_even_if_a_worker_is_killed(
    stage, dask, monkeypatch, tmp_path
):
    monkeypatch.setattr(shards, "SHARD_PAIRS", 200)
    monkeypatch.setattr(building, "RANGE_ROWS", 10_000)
    with executor(1) as pool:
        stage(pool, tmp_path / "here")
    expected = contents(tmp_path / "here")
    assert len(expected) > 5

    with executor(scheduler=dask.address) as pool:
        dask.two_workers(pool)
        stage(pool, tmp_path / "cluster")
        assert contents(tmp_path / "cluster") == expected

        kill_a_worker_in_the_third_shard(pool, monkeypatch, tmp_path / "killed")
        stage(pool, tmp_path / "disturbed")
        assert (tmp_path / "killed").exists() and pool.workers == 1
        assert contents(tmp_path / "disturbed") == expected
