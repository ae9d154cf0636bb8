"""The settings. Each is stored by itself, so that two copies never undo each other's changes."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import partial
from sqlite3 import Connection
from typing import Any

from ...logic.rules.board import Board
from ...logic.rules.level import Level
from ...logic.rules.series import First
from .database import Database
from .schema import put


class TextSize(StrEnum):
    SMALL = "small"
    NORMAL = "normal"
    LARGE = "large"


@dataclass(frozen=True, slots=True)
class Settings:
    level: Level = Level.ONE  # Format 1's one opponent, which the upgrade hands on.
    first: First = First.PLAYER
    sound: bool = True
    volume: int = 80  # Of 100.
    animation: bool = True
    text_size: TextSize = TextSize.NORMAL
    language: str = ""  # Its code; or empty, to follow the desktop.
    speech: bool = False
    monochrome: bool = False
    full_screen: bool = False
    window: str = ""  # Its place and size, as ui/window.py writes them.
    show_threats: bool = False
    both_rows: bool = False
    guarded_game: bool = False


def valid_settings(stored: Mapping[str, object]) -> dict[str, Any]:
    """Those that this version knows and whose values are of the right kind."""
    valid = {}
    for name in (field.name for field in fields(Settings) if field.name in stored):
        kind, value = type(getattr(Settings(), name)), stored[name]
        if issubclass(kind, StrEnum):
            value = {choice.value: choice for choice in kind}.get(str(value).strip().lower(), value)
        if type(value) is kind and (name != "volume" or value in range(101)):
            valid[name] = value
    return valid


def write_settings(changes: Mapping[str, object], database: Connection) -> None:
    for name, value in changes.items():
        put(database, "settings", name=name, json=json.dumps(value))


class Preferences:
    """This window's settings. Another copy's changes are stored too, but never reach this one."""

    def __init__(self, database: Database, muted: bool = False) -> None:
        stored = {}
        for name, value in database.rows("SELECT name, json FROM settings"):
            with suppress(ValueError):
                stored[name] = json.loads(str(value))
        self.settings = Settings(**valid_settings(stored))
        self._database = database
        self._muted = muted
        self._five_square_first = First.PLAYER

    @property
    def sound_is_on(self) -> bool:
        return self.settings.sound and not self._muted

    def toggle_sound(self) -> None:
        self.change(sound=not self.sound_is_on)
        self._muted = False

    def first_on(self, board: Board) -> First:
        """A choice made on a classic board does not follow the player into FiveSquare."""
        return self._five_square_first if board.five_square else self.settings.first

    def choose_first(self, first: First, board: Board | None) -> None:
        """For that board's family; with None, for both. FiveSquare's is not stored."""
        if board is None or board.five_square:
            self._five_square_first = First.PLAYER if first is First.LOSER else first
        if board is None or not board.five_square:
            self.change(first=first)

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._database.change(partial(write_settings, changes))
