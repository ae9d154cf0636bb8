"""The log of unexpected errors."""

import platform
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from .. import __version__
from .files import SIZE_LIMIT

_NAME = "fourfold-errors.log"


def log_error(folder: Path | None, details: str) -> str:
    """Add to the log, wherever it can be written, and say where in a sentence."""
    system = f"Fourfold {__version__}, Python {platform.python_version()}, {platform.system()}"
    entry = f"--- {datetime.now():%Y-%m-%d %H:%M:%S} {system}\n{details.rstrip()}\n"
    with suppress(OSError):
        if folder:
            return _append(folder / _NAME, entry)
    with suppress(OSError):
        return _append(Path(tempfile.mkdtemp(prefix="fourfold-")) / _NAME, entry)
    return "No log could be written."


def _append(path: Path, entry: str) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    is_full = path.exists() and path.stat().st_size > SIZE_LIMIT
    with path.open("w" if is_full else "a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(entry)
    return f"The details are in {path}."
