"""Brings the files of format 1 into the database, each once, and never changes them.

All of it is one transaction, so a run that is cut short leaves nothing, and the next starts over.
"""

import os
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from ..logic.rules.errors import InputError
from ..logic.rules.level import Level
from . import files, format_1
from .database import Database
from .errors import DiskError, NewerFormatError
from .format_1 import Rescued
from .keeping import add_game, keep_game
from .kept_game import FIRST_PERSON, KeptGame, Record
from .ledger import read_waiting, write_waiting
from .notices import LeftAlone, Notices, PartlyRead
from .saved_game import old_id, parse_saved_game
from .schema import facts, set_fact
from .settings import write_settings

T = TypeVar("T")
_NAMES = ("settings.json", "progress.json", "record.json", "series.txt")


def import_format_1(folder: Path, database: Database, notices: Notices) -> None:
    names = [name for name in _NAMES if os.path.lexists(folder / name)]
    with suppress(OSError):
        names += [f"recent/{path.name}" for path in sorted((folder / "recent").glob("[0-9]*.txt"))]
    if names and not {*map(ascii, names)} <= database.ask(_imported).keys():
        database.change(lambda connection: _Import(folder, names, connection, notices).run())


def _imported(database: Connection) -> dict[str, str]:
    return facts(database, "imported")


class _Import:
    def __init__(
        self, folder: Path, names: list[str], database: Connection, notices: Notices
    ) -> None:
        self._folder, self._database, self._notices = folder, database, notices
        self._names = [name for name in names if ascii(name) not in _imported(database)]

    def run(self) -> None:
        database = self._database
        settings = self._read("settings.json", format_1.parse_settings) or {}
        chosen_since = facts(database, "setting")
        write_settings(
            {key: it for key, it in settings.items() if key not in chosen_since}, database
        )
        for key in self._read("progress.json", format_1.parse_progress) or []:
            set_fact(database, f"done {FIRST_PERSON}", key)
        counts = self._read("record.json", format_1.parse_record) or Counter()
        for name in self._names:
            if name.startswith("recent/") and (recent := self._read_game(name)):
                self._add_recent(recent, counts)
        if waiting := self._read_game("series.txt"):
            self._add_waiting(waiting, settings.get("level", waiting.saved.level))
        rows = [(FIRST_PERSON, *entry, count) for entry, count in (+counts).items()]
        database.executemany("INSERT OR IGNORE INTO old_counts VALUES (?, ?, ?, ?, ?, ?)", rows)

    def _add_recent(self, kept: KeptGame, counts: Record) -> None:
        """It takes over its own count, so that it still counts once if it is played to its end."""
        is_counted = _may_count(kept) and kept.series.players == 1 and counts[kept.entry] > 0
        counts[kept.entry] -= is_counted
        if kept.series.has_played:
            in_record = is_counted or (_may_count(kept) and kept.series.players == 2)
            add_game(replace(kept, in_record=in_record), self._database)

    def _add_waiting(self, kept: KeptGame, level: Level) -> None:
        """The old record did not hold it yet, and its own level could be out of date."""
        kept = KeptGame(replace(kept.saved, level=level), in_record=_may_count(kept))
        if kept.series.has_played:
            keep_game(kept, self._database)
        if read_waiting(self._database) is None:
            write_waiting(kept, self._database)

    def _read_game(self, name: str) -> KeptGame | None:
        def parse(text: str) -> Rescued[KeptGame]:
            saved = parse_saved_game(text)
            # Two files that look alike are two games, so the name is part of the id.
            played = self._time(name) if saved.series.has_played else 0
            game = replace(saved.series.game, id=old_id(saved.series, name), played=played)
            return Rescued(KeptGame(replace(saved, series=saved.series.with_game(game))))

        return self._read(name, parse)

    def _time(self, name: str) -> int:
        with suppress(OSError):
            return max(0, int((self._folder / name).stat().st_mtime))
        return 0

    def _read(self, name: str, parse: Callable[[str], Rescued[T]]) -> T | None:
        if name not in self._names:
            return None
        path, value = self._folder / name, None
        try:
            rescued = parse(files.read_text(path))
            value, damage = rescued.value, rescued.damage
        except (DiskError, NewerFormatError) as error:
            self._notices.tell_once(LeftAlone(path, error), path)
            return None  # The next start tries again.
        except InputError as error:
            damage = error
        if damage:
            self._notices.tell_once(PartlyRead(path, damage), path)
        set_fact(self._database, "imported", ascii(name))
        return value


def _may_count(kept: KeptGame) -> bool:
    return kept.game.counts and not kept.game.recorded
