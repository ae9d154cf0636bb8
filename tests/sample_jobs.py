"""Work for the jobs's tests. The worker imports it from here."""

import os
import time

from game.logic.engine.budget import CancelledError


def echo(value, should_stop):
    return value


def count_to(number, should_stop):
    yield from range(1, number + 1)


def search_for(seconds, should_stop):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if should_stop():
            raise CancelledError
    return "found"


def hang(should_stop):
    time.sleep(600)


def divide_by_zero(should_stop):
    return 1 / 0


def count_and_die_once(marker, should_stop):
    yield 1
    if not marker.exists():
        marker.touch()
        os._exit(1)
    yield 2


def answer_and_mark(marker, should_stop):
    yield "old"
    marker.touch()


def finish(jobs):
    deadline = time.monotonic() + 60
    while jobs.has_work:
        assert time.monotonic() < deadline
        time.sleep(0.002)
        jobs.poll()
