"""The thinker's process: runs the newest job that it was sent, and ends when its pipe closes."""

import os
import pickle
import queue
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import IO, Any, NamedTuple

from ..logic.engine.budget import CancelledError, ShouldStop

WORKER_FLAG = "--search-worker"  # A standalone build has no Python to start but itself.
_HEARTBEAT = 0.25  # Seconds between two signs of life.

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


def serve() -> None:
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
