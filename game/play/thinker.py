"""Runs searches in a second process, one after another, so that the window never waits.

Whoever asks gets a `Job`, and owns it: it holds the answers, says whether it still runs or has
failed, and can be cancelled. A cancelled job never gets another answer, which is what makes New,
Undo, Open and Exit safe while the computer thinks.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, Generic, TypeVar

from ..logic.engine.budget import ShouldStop
from .worker import Kind, Report
from .worker_process import WorkerProcess

T = TypeVar("T")
PATIENCE = 8.0  # Seconds of silence, after which a worker is taken to hang.
_TRIES = 2
_LONGEST_FRAME = 1.0  # A longer gap between two polls means that the computer was asleep.


class Job(Generic[T]):
    def __init__(self, work: Callable[[ShouldStop], T | Iterator[T]]) -> None:
        self.work = work
        self.answers: list[T] = []  # An iterator is answered item by item.
        self.is_running = True
        self.has_failed = False

    @property
    def answer(self) -> T | None:
        return self.answers[-1] if self.answers else None

    def cancel(self) -> None:
        self.is_running = False


class Thinker:
    def __init__(self, log: Callable[[str], object], patience: float = PATIENCE) -> None:
        self.patience = patience
        self.worker: WorkerProcess | None = None  # Started by the first job.
        self._log = log
        self._jobs: deque[Job[Any]] = deque()
        self._tickets = count(1)
        self._ticket: int | None = None  # Under which the first job was sent, if it has been.
        self._tries = 0
        self._silence = self._polled_at = 0.0

    @property
    def has_work(self) -> bool:
        """For the main loop, which must not rest meanwhile. An owner asks its own job."""
        return bool(self._jobs)

    def ask(self, work: Callable[[ShouldStop], T | Iterator[T]]) -> Job[T]:
        if not self._jobs:
            self._polled_at = time.monotonic()
        self._jobs.append(job := Job(work))
        self._move_on()
        return job

    def poll(self) -> bool:
        """Call on every frame. True if a job has had an answer, or has ended."""
        self._move_on()
        has_news = False
        while self.worker and (report := self.worker.receive()):
            self._silence = 0
            has_news |= self._take(report)
        if self._jobs and self._has_run_out_of_patience():
            self._replace_worker("its process stopped answering")
            has_news = True
        self._move_on()
        return has_news

    def close(self) -> None:
        self._ticket, self._silence = None, 0
        if worker := self.worker:
            self.worker = None
            worker.close()

    def _move_on(self) -> None:
        """Drop the jobs that have ended, and have the worker on the first of the rest."""
        while self._jobs and not self._jobs[0].is_running:
            self._jobs.popleft()
            if self.worker and self._ticket:
                self.worker.send(self._ticket, None)
            self._ticket, self._tries = None, 0
        if self._jobs and self._ticket is None:
            self.worker = self.worker or WorkerProcess()
            self._ticket = next(self._tickets)
            self._jobs[0].answers.clear()  # A second try gives them all again.
            self.worker.send(self._ticket, self._jobs[0].work)

    def _take(self, report: Report) -> bool:
        if report.kind is Kind.GONE:
            self._replace_worker(report.content)
            return True
        if report.ticket != self._ticket or report.kind is Kind.ALIVE:
            return False
        job = self._jobs[0]
        if report.kind in (Kind.ITEM, Kind.ANSWER):
            job.answers.append(report.content)
        elif report.kind is Kind.ERROR:  # Searches repeat exactly, so another try is no use.
            self._log(f"The search failed: {report.content}")
            job.has_failed = True
        if report.kind is not Kind.ITEM:
            job.is_running, self._ticket = False, None
        return True

    def _has_run_out_of_patience(self) -> bool:
        before, self._polled_at = self._polled_at, time.monotonic()
        self._silence += min(self._polled_at - before, _LONGEST_FRAME)
        return self._silence > self.patience

    def _replace_worker(self, cause: str) -> None:
        if self._ticket:
            self._log(f"The search failed: {cause}")
            self._tries += 1
            if self._tries == _TRIES:
                self._jobs[0].is_running, self._jobs[0].has_failed = False, True
        self.close()
