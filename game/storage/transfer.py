"""Export and import: all that is kept, to and from another computer."""

import os
import sqlite3
import time
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from ..logic.rules.errors import AT_LINE, IN_FILE, N_, InputError, located
from ..logic.rules.game import Game, Role
from ..logic.rules.level import Level
from ..logic.rules.notation import format_position
from ..logic.rules.series import Series
from . import files
from .data_folder import DataFolder
from .db.database_file import NAME
from .db.game_rows import NOBODY, KeptGame, Person, Seats
from .db.merge import Merge, checked, contents_of, game_row, tally
from .errors_and_notices import LEFT_ALONE, DataTrouble
from .formats.export import KINDS, MARK, Contents, format_export, parse_export
from .formats.pasted_text import parse_game_list, plain_text
from .formats.saved_game import SavedGame

MOST_MEGABYTES, MOST_LINES = 200, 500_000
_FOLDER_FILES = (NAME, f"{NAME}-wal", f"{NAME}-shm", "record.json", "progress.json", "series.txt")


def export(store: DataFolder, path: Path) -> Counter[str]:
    """Gives what it wrote. Raises InputError."""
    if os.path.basename(os.path.realpath(path)) in _FOLDER_FILES:  # noqa: PTH119
        raise InputError(N_("that name belongs to a file of the data folder"))
    contents = store.database.ask(contents_of)
    for trouble in _troubles(store):
        if trouble.text == LEFT_ALONE:  # Else an empty file could replace a good one.
            raise trouble.cause
    files.write_text(path, format_export(contents))
    return tally(contents)


class Import:
    """Whatever takes long gives the share that is done, and may raise InputError."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._contents: Contents = {kind: [] for kind in KINDS}
        self.strangers: set[Person] = set()  # Not the people of the same names here.
        self.merge = Merge(self._contents, self.strangers)

    def read(self) -> Iterator[float]:
        """An export, a data folder or one of its files, or a list of games."""
        path = self._path
        if os.path.isdir(path):  # noqa: PTH112 - Path's raises on a name that is too long.
            yield from self._read_folder(path)
        elif path.name in _FOLDER_FILES and os.path.lexists(path):
            yield from self._read_folder(path.parent)
        else:
            text = files.read_text(path, _check_size)
            _check_size(0, lines=max(text.count("\n"), text.count("\r")))
            yield from self._read_export(text) if MARK in text else self._read_list(text)

    def rehearse(self, store: DataFolder) -> Iterator[float]:
        """On a copy, after which `merge` knows what would be added."""
        with closing(sqlite3.connect(":memory:")) as copy:
            store.database.ask(lambda database: database.backup(copy))
            yield from self.merge.steps(copy)

    def add_to(self, store: DataFolder) -> Counter[str]:
        """In one transaction."""
        store.database.change_now(lambda database: deque(self.merge.steps(database), maxlen=0))
        store.people.refresh()
        return self.merge.added

    def _read_folder(self, folder: Path) -> Iterator[float]:
        if not any(os.path.lexists(folder / name) for name in _FOLDER_FILES):
            raise InputError(N_("it is not a data folder of Fourfold"))
        with suppress(OSError):
            _check_size((folder / NAME).stat().st_size)
        with closing(DataFolder(folder, read_only=True)) as store:
            contents = store.database.ask(contents_of)
            for trouble in _troubles(store):
                if trouble.path.name != "settings.json":  # Settings do not travel.
                    with located(IN_FILE, trouble.path.name):
                        raise trouble.cause
        rows = [(kind, row) for kind in KINDS for row in contents[kind]]
        for done, (kind, row) in enumerate(rows):
            self._contents[kind].append(checked(kind, row))
            yield done / len(rows)

    def _read_export(self, text: str) -> Iterator[float]:
        lines = text.splitlines()
        for number, kind, row in parse_export(lines):
            with located(AT_LINE, number):
                self._contents[kind].append(checked(kind, row))
            yield number / len(lines)

    def _read_list(self, text: str) -> Iterator[float]:
        """A game is known by its moves, and by how often they have stood in the list before."""
        import hashlib  # It loads OpenSSL, which only a list is worth.

        lines, seen, now = plain_text(text).splitlines(), Counter[str](), int(time.time())
        files.check_size(max(map(len, lines), default=0))
        for number, position in parse_game_list(lines):
            seen[line := format_position(position)] += 1
            mark = hashlib.sha256(f"{seen[line]} {line}".encode()).hexdigest()[:24]
            game = Game(Role.CHALLENGER, position, counts=False, id=f"list-{mark}", played=now)
            saved = SavedGame(Series(game, players=2), Level.ONE)
            self._contents["games"].append(game_row(KeptGame(saved, Seats(NOBODY))))
            yield number / len(lines)
        if not seen:
            raise InputError(N_("it is neither an export nor a list of games"))


def _check_size(size: int, lines: int = 0) -> None:
    if size > MOST_MEGABYTES * 1024 * 1024 or lines > MOST_LINES:
        cause = N_("it has more than {size} MB or {lines} lines, which is too much")
        raise InputError(cause, size=MOST_MEGABYTES, lines=MOST_LINES)


def _troubles(store: DataFolder) -> list[DataTrouble]:
    return [it for it in store.notices.waiting if isinstance(it, DataTrouble)]
