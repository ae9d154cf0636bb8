"""The thinker's process: runs the newest job that it was sent, and ends when its pipe closes."""

import os
import pickle
import queue
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from ..logic.engine.budget import CancelledError, ShouldStop

WORKER_FLAG = "--search-worker"  # A standalone build has no Python to start but itself.
Job = Callable[[ShouldStop], object]


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the window.
    if hasattr(os, "nice"):
        os.nice(5)  # Where the two share a core, the animation goes first.
    jobs: queue.SimpleQueue[tuple[int, Job | None]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    with suppress(OSError), os.fdopen(1, "wb") as answers:
        while True:
            ticket, job = jobs.get()
            if job is not None and jobs.empty():
                for kind, content in _run(job, lambda: not jobs.empty()):
                    pickle.dump((ticket, kind, content), answers)
                    answers.flush()


def _run(job: Job, should_stop: ShouldStop) -> Iterator[tuple[str, object]]:
    try:
        result = job(should_stop)
        if isinstance(result, Iterator):
            yield from (("item", item) for item in result)
            yield "end", None
        else:
            yield "answer", result
    except CancelledError:
        pass
    except Exception:
        yield "error", traceback.format_exc()


def _listen(jobs: queue.SimpleQueue[Any]) -> None:
    try:
        with os.fdopen(0, "rb") as requests:
            while True:
                jobs.put(pickle.load(requests))
    finally:
        os._exit(0)  # The window is gone, however it went, perhaps in mid-search.


if __name__ == "__main__":
    serve()
