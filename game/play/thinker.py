"""Runs searches in a second process, so that the window never waits, and drops late answers.

Every job takes a new ticket, and so does `cancel`. An answer with an old ticket is dropped: that
one rule makes New, Undo, Open and Exit safe while the computer thinks.
"""

import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, Any, TypeVar

from ..logic.engine.budget import ShouldStop
from ..paths import PACKAGE
from .worker import WORKER_FLAG

T = TypeVar("T")


class Thinker:
    def __init__(self, on_failure: Callable[[str], None]) -> None:
        self._on_failure = on_failure
        self._on_answer: Callable[[Any], None] | None = None
        self._ticket = 0
        self._messages: queue.SimpleQueue[tuple[int, str, Any] | None] = queue.SimpleQueue()
        self.process: subprocess.Popen[bytes] | None = None

    @property
    def is_busy(self) -> bool:
        return self._on_answer is not None

    def ask(
        self, job: Callable[[ShouldStop], T | Iterator[T]], on_answer: Callable[[T], None]
    ) -> int:
        """Replace the running job, and give the ticket. An iterator is answered item by item."""
        self._ticket += 1
        self._on_answer = on_answer
        try:
            self._send(job)
        except OSError:
            self._messages.put(None)
        return self._ticket

    def cancel(self, ticket: int | None = None) -> None:
        """The running job; or, given a ticket, only the job that holds it."""
        if self.is_busy and ticket in (None, self._ticket):
            self._ticket += 1
            self._on_answer = None
            with suppress(OSError):
                self._send(None)

    def deliver(self) -> bool:
        """Hand over the answers that have arrived. True if there were any."""
        delivered = False
        while not self._messages.empty():
            message = self._messages.get()
            if message is None:
                self._fail("its process ended")
            elif message[0] == self._ticket:
                self._receive(*message[1:])
            delivered = True
        return delivered

    def close(self) -> None:
        self._on_answer = None
        self._messages = queue.SimpleQueue()  # The old process's reader keeps the old queue.
        if process := self.process:
            self.process = None
            process.kill()
            process.wait()
            with suppress(OSError):
                _pipe(process.stdin).close()

    def _receive(self, kind: str, content: Any) -> None:
        on_answer = self._on_answer
        if kind == "error":
            self._fail(content)
        elif on_answer:
            if kind != "item":
                self._on_answer = None
            if kind != "end":
                on_answer(content)

    def _fail(self, cause: str) -> None:
        was_busy = self.is_busy
        self.close()
        if was_busy:
            self._on_failure(cause)

    def _send(self, job: object) -> None:
        if self.process is None:
            self.process = _start_worker()
            arguments = self.process.stdout, self._messages
            threading.Thread(target=_listen, args=arguments, daemon=True).start()
        jobs = _pipe(self.process.stdin)
        pickle.dump((self._ticket, job), jobs)
        jobs.flush()


def _pipe(stream: IO[bytes] | None) -> IO[bytes]:
    assert stream is not None, "the worker is started with both pipes"
    return stream


def _start_worker() -> subprocess.Popen[bytes]:
    frozen = getattr(sys, "frozen", False)
    return subprocess.Popen(
        [sys.executable, *([WORKER_FLAG] if frozen else ["-P", "-m", f"{__package__}.worker"])],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": str(PACKAGE.parent)},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _listen(answers: IO[bytes], messages: queue.SimpleQueue[Any]) -> None:
    with answers, suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            messages.put(pickle.load(answers))
    messages.put(None)
