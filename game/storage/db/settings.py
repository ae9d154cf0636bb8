"""The settings. Each is stored by itself, so that two copies never undo each other's changes."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import partial
from sqlite3 import Connection
from typing import Any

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


class StoredSettings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self) -> Settings:
        stored = {}
        for name, value in self._database.rows("SELECT name, json FROM settings"):
            with suppress(ValueError):
                stored[name] = json.loads(str(value))
        return Settings(**valid_settings(stored))

    def change(self, changes: Mapping[str, object]) -> None:
        self._database.change(partial(write_settings, changes))


def write_settings(changes: Mapping[str, object], database: Connection) -> None:
    for name, value in changes.items():
        put(database, "settings", name=name, json=json.dumps(value))
