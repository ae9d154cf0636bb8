"""The settings. Each is stored by itself, so that two copies never undo each other's changes."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from sqlite3 import Connection
from typing import Any

from ..logic.rules.level import Level
from ..logic.rules.series import First
from .schema import facts, set_fact


class TextSize(StrEnum):
    SMALL = "small"
    NORMAL = "normal"
    LARGE = "large"


@dataclass(frozen=True, slots=True)
class Settings:
    level: Level = Level.ONE
    first: First = First.PLAYER
    sound: bool = True
    volume: int = 80  # Of 100.
    animation: bool = True
    text_size: TextSize = TextSize.NORMAL
    language: str = ""  # Its code; or empty, to follow the desktop.
    monochrome: bool = False
    full_screen: bool = False
    window: str = ""  # Its place and size, as ui/placement.py writes them.
    show_threats: bool = False
    both_rows: bool = False
    guarded_game: bool = False
    cube_tip_seen: bool = False


def sound_settings(stored: Mapping[str, object]) -> dict[str, Any]:
    """Those that this version knows and whose values are of the right kind."""
    sound = {}
    for name in (field.name for field in fields(Settings) if field.name in stored):
        kind, value = type(getattr(Settings(), name)), stored[name]
        if issubclass(kind, StrEnum):
            value = {choice.value: choice for choice in kind}.get(str(value).strip().lower(), value)
        if type(value) is kind and (name != "volume" or value in range(101)):
            sound[name] = value
    return sound


def read_settings(database: Connection) -> Settings:
    stored = {}
    for name, value in facts(database, "setting").items():
        with suppress(ValueError):
            stored[name] = json.loads(value)
    return replace(Settings(), **sound_settings(stored))


def write_settings(changes: Mapping[str, object], database: Connection) -> None:
    for name, value in changes.items():
        set_fact(database, "setting", name, json.dumps(value))
