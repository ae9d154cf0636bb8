"""The player's data folder and its log of errors. Nothing here raises, so the game goes on."""

import os
import platform
import sys
import tempfile
from contextlib import closing, suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from .. import __version__
from . import files
from .db.database import Database
from .db.game_history import GameHistory, check_row
from .db.players import People
from .db.puzzle_progress import PuzzleProgress
from .errors_and_notices import Notices
from .files import SIZE_LIMIT
from .format_1_import import import_format_1

if TYPE_CHECKING:
    from .db.studies import Studies

_NAME = "fourfold-errors.log"


def data_folder() -> Path | None:
    """FOURFOLD_HOME, else the platform's folder for user data, else None: there is no home."""
    if chosen := os.environ.get("FOURFOLD_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 - Path's would raise.
    from platformdirs import user_data_path

    # The folders are promised: Windows' follows APPDATA, and the Mac's follows no variable.
    os.environ["WIN_PD_OVERRIDE_APPDATA"] = os.environ.get("APPDATA", "")
    if sys.platform == "darwin":
        os.environ.pop("XDG_DATA_HOME", None)
    name = "Fourfold" if sys.platform in ("darwin", "win32") else "fourfold"
    with suppress(RuntimeError):
        return user_data_path(name, appauthor=False, roaming=True)
    return None


class DataFolder:
    def __init__(self, folder: Path | None, read_only: bool = False) -> None:
        self.folder = folder
        self.notices = Notices()
        self.database = Database(folder, self.notices, check_row, read_only)
        self.history = GameHistory(self.database)
        if folder:
            import_format_1(folder, self.database, self.notices)
        self.people = People(self.database)
        self.progress = PuzzleProgress(self.database)
        if folder and not read_only:
            files.sweep_drafts(folder)

    @cached_property
    def studies(self) -> "Studies":
        from .db.studies import Studies  # The first frame needs none.

        return Studies(self.database)

    def close(self) -> None:
        self.database.close()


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
