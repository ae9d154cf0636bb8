import signal
import time
from functools import partial

import pytest

from tests.play import jobs


def test_each_owner_gets_its_own_answers(thinker):
    one, other = thinker.ask(partial(jobs.echo, "a")), thinker.ask(partial(jobs.count_to, 3))
    assert one.is_running and other.is_running
    jobs.finish(thinker)
    assert (one.answer, other.answers) == ("a", [1, 2, 3])
    assert not (one.is_running or other.is_running or one.has_failed or other.has_failed)


def test_a_cancelled_job_makes_way_and_gets_no_answer(thinker):
    endless, quick = thinker.ask(partial(jobs.search_for, 600)), thinker.ask(partial(jobs.echo, 1))
    wanted = thinker.ask(partial(jobs.echo, 2))
    endless.cancel()
    thinker.poll()
    quick.cancel()
    jobs.finish(thinker)
    assert (endless.answers, quick.answers, wanted.answers) == ([], [], [2])


def test_an_error_fails_its_own_job_and_no_other(thinker, logged):
    bad, good = thinker.ask(jobs.divide_by_zero), thinker.ask(partial(jobs.echo, 1))
    jobs.finish(thinker)
    assert (bad.has_failed, good.has_failed, good.answer) == (True, False, 1)
    assert ["ZeroDivisionError" in entry for entry in logged] == [True]


def test_a_job_whose_worker_dies_is_tried_again_from_its_start(thinker, tmp_path):
    job = thinker.ask(partial(jobs.count_and_die_once, tmp_path / "died"))
    jobs.finish(thinker)
    assert (job.answers, job.has_failed) == ([1, 2], False)


def test_a_long_search_is_waited_for_but_a_silent_one_is_given_up(thinker, logged):
    thinker.ask(partial(jobs.echo, "started"))
    jobs.finish(thinker)
    thinker.patience = 1.5
    long = thinker.ask(partial(jobs.search_for, 2))
    jobs.finish(thinker)
    assert (long.answer, logged) == ("found", [])
    thinker.patience = 0.2
    silent = thinker.ask(jobs.hang)
    jobs.finish(thinker)
    assert silent.has_failed and "stopped answering" in logged[0]


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows cannot stop a process")
def test_asking_never_blocks_on_a_full_pipe(thinker):
    job = thinker.ask(partial(jobs.echo, 1))
    thinker.worker.process.send_signal(signal.SIGSTOP)
    for _ in range(20):
        job.cancel()
        job = thinker.ask(partial(jobs.echo, "x" * 100_000))
    assert job.is_running


def test_an_answer_that_crosses_its_cancellation_reaches_nobody(thinker, tmp_path):
    late = thinker.ask(partial(jobs.answer_and_mark, tmp_path / "sent"))
    while not (tmp_path / "sent").exists():
        time.sleep(0.01)
    late.cancel()
    wanted = thinker.ask(partial(jobs.echo, "new"))
    jobs.finish(thinker)
    assert (late.answers, wanted.answers) == ([], ["new"])
