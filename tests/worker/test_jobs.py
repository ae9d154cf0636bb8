import signal
import time
from functools import partial

import pytest

from tests import sample_jobs


def test_each_owner_gets_its_own_answers(jobs):
    one, other = (
        jobs.ask(partial(sample_jobs.echo, "a")),
        jobs.ask(partial(sample_jobs.count_to, 3)),
    )
    assert one.is_running and other.is_running
    sample_jobs.finish(jobs)
    assert (one.answer, other.answers) == ("a", [1, 2, 3])
    assert not (one.is_running or other.is_running or one.has_failed or other.has_failed)


def test_a_cancelled_job_makes_way_and_gets_no_answer(jobs):
    endless, quick = (
        jobs.ask(partial(sample_jobs.search_for, 600)),
        jobs.ask(partial(sample_jobs.echo, 1)),
    )
    wanted = jobs.ask(partial(sample_jobs.echo, 2))
    endless.cancel()
    jobs.poll()
    quick.cancel()
    sample_jobs.finish(jobs)
    assert (endless.answers, quick.answers, wanted.answers) == ([], [], [2])


def test_an_error_fails_its_own_job_and_no_other(jobs, logged):
    bad, good = jobs.ask(sample_jobs.divide_by_zero), jobs.ask(partial(sample_jobs.echo, 1))
    sample_jobs.finish(jobs)
    assert (bad.has_failed, good.has_failed, good.answer) == (True, False, 1)
    assert ["ZeroDivisionError" in entry for entry in logged] == [True]


def test_a_job_whose_worker_dies_is_tried_again_from_its_start(jobs, tmp_path):
    job = jobs.ask(partial(sample_jobs.count_and_die_once, tmp_path / "died"))
    sample_jobs.finish(jobs)
    assert (job.answers, job.has_failed) == ([1, 2], False)


def test_a_long_search_is_waited_for_but_a_silent_one_is_given_up(jobs, logged):
    jobs.ask(partial(sample_jobs.echo, "started"))
    sample_jobs.finish(jobs)
    jobs.patience = 1.5
    long = jobs.ask(partial(sample_jobs.search_for, 2))
    sample_jobs.finish(jobs)
    assert (long.answer, logged) == ("found", [])
    jobs.patience = 0.2
    silent = jobs.ask(sample_jobs.hang)
    sample_jobs.finish(jobs)
    assert silent.has_failed and "stopped answering" in logged[0]


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows cannot stop a process")
def test_asking_never_blocks_on_a_full_pipe(jobs):
    job = jobs.ask(partial(sample_jobs.echo, 1))
    jobs.worker.process.send_signal(signal.SIGSTOP)
    for _ in range(20):
        job.cancel()
        job = jobs.ask(partial(sample_jobs.echo, "x" * 100_000))
    assert job.is_running


def test_an_answer_that_crosses_its_cancellation_reaches_nobody(jobs, tmp_path):
    late = jobs.ask(partial(sample_jobs.answer_and_mark, tmp_path / "sent"))
    while not (tmp_path / "sent").exists():
        time.sleep(0.01)
    late.cancel()
    wanted = jobs.ask(partial(sample_jobs.echo, "new"))
    sample_jobs.finish(jobs)
    assert (late.answers, wanted.answers) == ([], ["new"])
