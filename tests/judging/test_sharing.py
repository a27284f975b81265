"""One saved model, shared among workers, threads and forks."""

import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import xentail
from xentail.template import template_root

pytestmark = pytest.mark.filterwarnings("ignore::xentail.LanguageWarning")


@pytest.fixture(scope="module")
def judge():
    return xentail.load(Path(__file__).parents[1] / "fixtures" / "model-1")


@pytest.fixture(scope="module")
def pairs():
    return list(xentail.read_pairs(template_root() / "data/sample/raw/clte-test.xml"))[:40]


def test_judgements_do_not_depend_on_the_workers(judge, pairs, monkeypatch):
    monkeypatch.setenv("XENTAIL_WORKERS", "3")
    shared = judge.judge_many(pairs)
    monkeypatch.setenv("XENTAIL_WORKERS", "1")
    assert shared == judge.judge_many(pairs)


def test_threads_get_the_answers_of_one_thread(judge, pairs):
    def explained(pair):
        return judge.judge(pair.t1, pair.t2, explain=True)

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(explained, pairs[:16])) == list(map(explained, pairs[:16]))


def test_a_judge_that_was_used_answers_in_a_fork(judge, pairs):
    expected, forks = judge.judge_many(pairs), multiprocessing.get_context("fork")
    answers = forks.Queue()
    child = forks.Process(target=lambda: answers.put(judge.judge_many(pairs)), daemon=True)
    child.start()
    assert answers.get(timeout=120) == expected
    child.join()
