"""Runs searches in a second process, one after another, so that the window never waits.

Whoever asks gets a `Job`, and owns it: it holds the answers, says whether it still runs or has
failed, and can be cancelled. A cancelled job never gets another answer, which is what makes New,
Undo, Open and Exit safe while the computer thinks.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from itertools import count
from typing import IO, Any, Generic, NamedTuple, TypeVar

from . import PACKAGE
from .logic.engine.budget import CancelledError, ShouldStop

WORKER_FLAG = "--search-worker"  # A standalone build has no Python to start but itself.
_HEARTBEAT = 0.25  # Seconds between two signs of life.
_TRIES = 2
_LONGEST_FRAME = 1.0  # A longer gap between two polls means that the computer was asleep.

T = TypeVar("T")
Work = Callable[[ShouldStop], object]
_Requests = queue.SimpleQueue[tuple[int, Work | None]]


class Kind(Enum):
    ALIVE = auto()
    ANSWER = auto()
    ITEM = auto()
    END = auto()  # Of the items.
    ERROR = auto()
    GONE = auto()  # Said for the worker, by the window's end of the pipe.


class Report(NamedTuple):
    kind: Kind
    ticket: int = 0
    content: Any = None


class Job(Generic[T]):
    def __init__(self, work: Callable[[ShouldStop], T | Iterator[T]], is_awaited: bool) -> None:
        self.work, self.is_awaited = work, is_awaited
        self.answers: list[T] = []  # An iterator is answered item by item.
        self.is_running = True
        self.has_failed = False

    @property
    def answer(self) -> T | None:
        return self.answers[-1] if self.answers else None

    def cancel(self) -> None:
        self.is_running = False


class JobQueue:
    def __init__(self, log: Callable[[str], object]) -> None:
        self.patience = 8.0  # Seconds of silence, after which a worker is taken to hang.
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
        return any(job.is_awaited for job in self._jobs)

    def ask(self, work: Callable[[ShouldStop], T | Iterator[T]], is_awaited: bool = True) -> Job[T]:
        """A job that is not awaited only improves on an answer, so the loop may rest meanwhile."""
        if not self._jobs:
            self._polled_at = time.monotonic()
        self._jobs.append(job := Job(work, is_awaited))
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


def cancel(*jobs: Job[Any] | None) -> None:
    for job in filter(None, jobs):
        job.cancel()


class WorkerProcess:
    """The window's end of the pipes. Threads do the waiting, so no call here blocks."""

    def __init__(self) -> None:
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._reports: queue.SimpleQueue[Report] = queue.SimpleQueue()
        self.process: subprocess.Popen[bytes] | None = None
        try:
            self.process = _start()
        except OSError as error:
            self._reports.put(Report(Kind.GONE, content=f"its process did not start: {error}"))
            return
        for carry, pipe in ((self._write, self.process.stdin), (self._read, self.process.stdout)):
            threading.Thread(target=carry, args=(pipe,), daemon=True).start()

    def send(self, ticket: int, work: Work | None) -> None:
        """The worker leaves whatever it is doing for this."""
        self._requests.put(pickle.dumps((ticket, work)))

    def receive(self) -> Report | None:
        return None if self._reports.empty() else self._reports.get()

    def close(self) -> None:
        self._requests.put(None)
        if self.process:
            self.process.kill()
            self.process.wait()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while request := self._requests.get():
                pipe.write(request)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._reports.put(pickle.load(pipe))
        self._reports.put(Report(Kind.GONE, content="its process ended"))


def _start() -> subprocess.Popen[bytes]:
    # Not `-m`, under which a Report would be pickled as a class of `__main__`.
    script = f"from {__name__} import serve; serve()"
    frozen = getattr(sys, "frozen", False)
    return subprocess.Popen(
        [sys.executable, *([WORKER_FLAG] if frozen else ["-P", "-c", script])],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": str(PACKAGE.parent)},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def serve() -> None:
    """The worker runs the newest job that it was sent, and ends when its pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the window.
    if hasattr(os, "nice"):
        os.nice(5)  # Where the two share a core, the animation goes first.
    requests: _Requests = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    with suppress(OSError), os.fdopen(1, "wb") as pipe:
        while True:
            ticket, work = requests.get()
            _send(pipe, Report(Kind.ALIVE))
            if work is not None and requests.empty():
                for kind, content in _run(work, _watch(requests, pipe)):
                    _send(pipe, Report(kind, ticket, content))


def _watch(requests: _Requests, pipe: IO[bytes]) -> ShouldStop:
    """The search itself gives the signs of life, so one that is stuck falls silent."""
    due = time.monotonic() + _HEARTBEAT

    def should_stop() -> bool:
        nonlocal due
        if (now := time.monotonic()) > due:
            due = now + _HEARTBEAT
            _send(pipe, Report(Kind.ALIVE))
        return not requests.empty()

    return should_stop


def _run(work: Work, should_stop: ShouldStop) -> Iterator[tuple[Kind, object]]:
    try:
        result = work(should_stop)
        if isinstance(result, Iterator):
            yield from ((Kind.ITEM, item) for item in result)
            yield Kind.END, None
        else:
            yield Kind.ANSWER, result
    except CancelledError:
        pass
    except Exception:
        yield Kind.ERROR, traceback.format_exc()


def _send(pipe: IO[bytes], report: Report) -> None:
    pickle.dump(report, pipe)
    pipe.flush()


def _listen(requests: _Requests) -> None:
    try:
        with os.fdopen(0, "rb") as pipe:
            while True:
                requests.put(pickle.load(pipe))
    finally:
        os._exit(0)  # The window is gone, however it went, perhaps in mid-search.
