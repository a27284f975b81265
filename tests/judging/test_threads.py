"""Work that is handed to a thread which outlives its caller."""

import gc
import multiprocessing
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from xentail.api import Judge
from xentail.judging.backends import Backend
from xentail.judging.threads import on_a_lasting_thread
from xentail.pairs.judgements import Judgement
from xentail.pairs.types import Label


class ThreadRecorder(Backend):
    def judgements(self, pairs, *, explain, strict):
        self.thread = threading.current_thread()
        return [Judgement(Label.FORWARD, 1.0, 0.0) for _ in pairs]


def from_a_short_thread(work):
    with ThreadPoolExecutor(1) as threads:
        return threads.submit(on_a_lasting_thread, work).result()


def test_a_judge_runs_no_model_on_a_thread_that_ends():
    backend = ThreadRecorder()
    with ThreadPoolExecutor(1) as threads:
        assert threads.submit(Judge(backend).judge, "uno", "one").result().label == Label.FORWARD
    assert backend.thread.is_alive()


def test_the_main_thread_does_its_own_work_so_that_it_can_be_interrupted():
    assert on_a_lasting_thread(threading.current_thread) is threading.current_thread()


def test_callers_in_turn_share_one_thread():
    assert len({from_a_short_thread(threading.current_thread) for _ in range(5)}) == 1


def test_callers_at_once_do_not_wait_for_each_other():
    meeting = threading.Barrier(3, timeout=30)
    with ThreadPoolExecutor(3) as threads:
        assert sorted(threads.map(on_a_lasting_thread, [meeting.wait] * 3)) == [0, 1, 2]


def test_an_error_reaches_the_caller_and_the_thread_goes_on():
    with pytest.raises(SystemExit):
        from_a_short_thread(sys.exit)
    assert from_a_short_thread(lambda: 7) == 7


def test_an_idle_thread_keeps_nothing_alive():
    held, freed = ThreadRecorder(), threading.Event()
    weakref.finalize(held, freed.set)
    from_a_short_thread(held.__repr__)
    del held
    gc.collect()
    assert freed.wait(30)


def test_a_fork_starts_threads_of_its_own():
    from_a_short_thread(int)
    with multiprocessing.get_context("fork").Pool(1) as child:
        assert child.apply_async(from_a_short_thread, (int,)).get(30) == 0


def test_a_thread_may_go_on_after_the_main_one_has_finished(run):
    program = """
import threading
from xentail.judging.threads import on_a_lasting_thread

def late():
    on_a_lasting_thread(started.set)
    threading.main_thread().join()
    print(on_a_lasting_thread(lambda: "answered"))

started = threading.Event()
threading.Thread(target=late).start()
started.wait()
"""
    assert run(sys.executable, "-c", program).stdout == "answered\n"
