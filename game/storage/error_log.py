"""The log of unexpected errors."""

import platform
import tempfile
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from .. import __version__
from .files import SIZE_LIMIT

_NAME = "fourfold-errors.log"


def log_error(folder: Path | None, details: str) -> Path | None:
    """Add to the log, wherever it can be written, and give its path."""
    system = f"Fourfold {__version__}, Python {platform.python_version()}, {platform.system()}"
    entry = f"--- {datetime.now():%Y-%m-%d %H:%M:%S} {system}\n{details.rstrip()}"
    with suppress(OSError):
        if folder:
            return _append(folder / _NAME, entry)
    with suppress(OSError):
        return _append(Path(tempfile.mkdtemp(prefix="fourfold-")) / _NAME, entry)
    return None


def _append(path: Path, entry: str) -> Path:
    from logging import handlers, makeLogRecord  # Slow to import, and seldom needed.

    path.parent.mkdir(parents=True, exist_ok=True)
    log = handlers.RotatingFileHandler(
        path, maxBytes=SIZE_LIMIT, backupCount=1, encoding="utf-8", errors="backslashreplace"
    )
    with closing(log):  # Windows cannot rotate a file that another copy holds open.
        log.emit(makeLogRecord({"msg": entry}))
    return path
