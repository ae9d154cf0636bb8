"""What the checks share that run the real program, and watch it from outside."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


def output(*command: object, **options: Any) -> str:
    done = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=True, **options)
    return str(done.stdout.decode(errors="replace"))


def wait_for(what: str, look: Callable[[], T | None], seconds: float = 90) -> T:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.25)
    return found


@contextmanager
def running(
    *command: object, env: Mapping[str, str] | None = None, **options: Any
) -> Iterator[subprocess.Popen[bytes]]:
    whole = {**os.environ, **(env or {})}
    with subprocess.Popen(list(map(str, command)), env=whole, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def xdotool(*arguments: object) -> None:
    output("xdotool", *arguments)


def window_titled(pattern: str, by: str = "--name") -> str:
    """Waits for it, and gives its X11 id."""
    command = ["xdotool", "search", "--onlyvisible", by, pattern]
    return wait_for(
        f"a window called {pattern}",
        lambda: subprocess.run(command, capture_output=True, text=True).stdout.partition("\n")[0],
    )


def screenshot(path: Path) -> None:
    output("import", "-window", "root", path)
