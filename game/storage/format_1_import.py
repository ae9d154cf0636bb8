"""Brings the files of format 1 into the database, each once, and never changes them.

All of it is one transaction, so a run that is cut short leaves nothing, and the next starts over.
"""

import json
import os
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from ..logic.coach.puzzles import Stars
from ..logic.rules.errors import N_, InputError
from ..logic.rules.level import Level
from . import files
from .db import game_rows
from .db.database import Database
from .db.game_rows import FIRST_PERSON, Entry, KeptGame, Record, Result
from .db.schema import FORMAT, infer_opponents, put
from .db.settings import Settings, valid_settings, write_settings
from .errors_and_notices import LEFT_ALONE, PARTLY_READ, DiskError, NewerFormatError, Notices
from .formats.saved_game import old_id, parse_saved_game

_STRING = r'"[^"\n]*"'
_BAD_ENTRIES = N_("some of its entries cannot be read")
T = TypeVar("T")
_NAMES = ("settings.json", "progress.json", "record.json", "series.txt")
Rescued = tuple[T, InputError | None]  # What could be read, and what was wrong with the rest.


def parse_settings(text: str) -> Rescued[dict[str, Any]]:
    stored, damage = _document(text)
    if damage:
        pairs = _pieces(text, rf"{_STRING}\s*:\s*(?:{_STRING}|true|false)", "{%s}")
        stored = {name: value for pair in pairs for name, value in pair.items()}
    valid = valid_settings(stored)
    for name in asdict(Settings()).keys() & stored.keys() - valid.keys():
        damage = InputError(N_("{key} cannot be {word}"), key=name, word=stored[name])
    return valid, damage


def parse_record(text: str) -> Rescued[Record]:
    rows, damage = _list(text, "games", r'\{[^{}]*?"count"\s*:\s*\d+(?=\s|\})', "%s}")
    record: Record = Counter()
    for row in rows:
        match row:
            case {
                "board": str(board),
                "level": str(level),
                "result": str(result),
                "helped": bool(helped),
                "count": int(count),
            } if level in list(Level) and result in list(Result) and 0 <= count < 10**9:
                record[Entry(_storable(board), Level(level), Result(result), helped)] += count
            case _:
                damage = InputError(_BAD_ENTRIES)
    return record, damage


def parse_progress(text: str) -> Rescued[list[str]]:
    entries, damage = _list(text, "done", r'"(?:lesson |\dx\d)[^"\n]*"', "%s")
    done = [_storable(entry) for entry in entries if isinstance(entry, str)]
    return done, InputError(_BAD_ENTRIES) if len(done) < len(entries) else damage


def _document(text: str) -> Rescued[dict[str, Any]]:
    try:
        content = json.loads(text)
    except (ValueError, RecursionError):
        return {}, InputError(N_("it is not valid JSON"))
    if not isinstance(content, dict) or not isinstance(content.get("format"), int):
        return {}, InputError(N_("it does not name its format"))
    if content["format"] > FORMAT:
        raise NewerFormatError(content["format"], FORMAT)
    return content, None


def _list(text: str, key: str, item: str, frame: str) -> Rescued[list[Any]]:
    content, damage = _document(text)
    if isinstance(found := content.get(key), list):
        return found, None
    return _pieces(text, item, frame), damage or InputError(_BAD_ENTRIES)


def _pieces(text: str, pattern: str, frame: str) -> list[Any]:
    """Each stretch of a broken file that is valid JSON once it is put in the frame."""
    pieces = []
    for found in re.findall(pattern, text):
        with suppress(ValueError, RecursionError):
            pieces.append(json.loads(frame % found))
    return pieces


def _storable(text: str) -> str:
    """JSON can hold half a surrogate pair, which the database cannot."""
    return text.encode(errors="replace").decode()


def import_format_1(folder: Path, database: Database, notices: Notices) -> None:
    names = [name for name in _NAMES if os.path.lexists(folder / name)]
    with suppress(OSError):
        names += [f"recent/{path.name}" for path in sorted((folder / "recent").glob("[0-9]*.txt"))]
    if names and not {*map(ascii, names)} <= database.ask(_imported):
        database.change(lambda connection: _Import(folder, names, connection, notices).run())


def _imported(database: Connection) -> set[str]:
    return {name for (name,) in database.execute("SELECT name FROM imported_files")}


class _Import:
    def __init__(
        self, folder: Path, names: list[str], database: Connection, notices: Notices
    ) -> None:
        self._folder, self._database, self._notices = folder, database, notices
        imported = _imported(database)
        self._names = [name for name in names if ascii(name) not in imported]

    def run(self) -> None:
        database = self._database
        settings = self._read("settings.json", parse_settings) or {}
        chosen_since = {name for (name,) in database.execute("SELECT name FROM settings")}
        unchosen = {key: it for key, it in settings.items() if key not in chosen_since}
        write_settings(unchosen, database)
        for key in self._read("progress.json", parse_progress) or []:
            put(database, "solved", person=FIRST_PERSON, key=key, stars=Stars.CLEAN)
        counts = self._read("record.json", parse_record) or Counter()
        for name in self._names:
            if name.startswith("recent/") and (recent := self._read_game(name)):
                self._add_recent(recent, counts)
        if waiting := self._read_game("series.txt"):
            self._add_waiting(waiting, settings.get("level", waiting.saved.level))
        rows = [(FIRST_PERSON, *entry, count) for entry, count in (+counts).items()]
        table = "old_counts (person, board, level, result, helped, count)"
        database.executemany(f"INSERT OR IGNORE INTO {table} VALUES (?, ?, ?, ?, ?, ?)", rows)
        infer_opponents(database)

    def _add_recent(self, kept: KeptGame, counts: Record) -> None:
        """It takes over its own count, so that it still counts once if it is played to its end."""
        is_counted = _may_count(kept) and kept.series.players == 1 and counts[kept.entry] > 0
        counts[kept.entry] -= is_counted
        if kept.series.has_played:
            in_record = is_counted or (_may_count(kept) and kept.series.players == 2)
            game_rows.add_game(replace(kept, in_record=in_record), self._database)

    def _add_waiting(self, kept: KeptGame, level: Level) -> None:
        """The old record did not hold it yet, and its own level could be out of date."""
        kept = KeptGame(replace(kept.saved, level=level), in_record=_may_count(kept))
        if kept.series.has_played:
            game_rows.keep_game(kept, self._database)
        if game_rows.read_waiting(None, self._database) is None:
            game_rows.write_waiting(kept, self._database)
            board = kept.series.board.name
            put(self._database, "opponents", person=FIRST_PERSON, board=board, level=level)

    def _read_game(self, name: str) -> KeptGame | None:
        def parse(text: str) -> Rescued[KeptGame]:
            saved = parse_saved_game(text)
            # Two files that look alike are two games, so the name is part of the id.
            played = self._time(name) if saved.series.has_played else 0
            game = replace(saved.game, id=old_id(saved.series, name), played=played)
            return KeptGame(saved.with_game(game)), None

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
            value, damage = parse(files.read_text(path))
        except (DiskError, NewerFormatError) as error:
            self._notices.report(LEFT_ALONE, path, error)
            return None  # The next start tries again.
        except InputError as error:
            damage = error
        if damage:
            self._notices.report(PARTLY_READ, path, damage)
        put(self._database, "imported_files", name=ascii(name))
        return value


def _may_count(kept: KeptGame) -> bool:
    return kept.game.counts and not kept.game.recorded
