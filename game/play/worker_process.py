"""The window's end of the pipes to a worker. Threads do the waiting, so no call here blocks."""

import os
import pickle
import queue
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO

from ..paths import PACKAGE
from .worker import WORKER_FLAG, Kind, Report, Work


class WorkerProcess:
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
    script = f"from {__package__}.worker import serve; serve()"
    frozen = getattr(sys, "frozen", False)
    return subprocess.Popen(
        [sys.executable, *([WORKER_FLAG] if frozen else ["-P", "-c", script])],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": str(PACKAGE.parent)},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
