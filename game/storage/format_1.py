"""Reads the JSON files of format 1, rescuing what it can from damaged ones."""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any, Generic, TypeVar

from ..logic.rules.errors import InputError
from ..logic.rules.level import Level
from .errors import FileFault, NewerFormatError
from .kept_game import Entry, Record, Result
from .schema import FORMAT
from .settings import Settings, sound_settings

T = TypeVar("T")
_STRING = r'"[^"\n]*"'


@dataclass(frozen=True)
class Rescued(Generic[T]):
    value: T
    damage: InputError | None = None


def parse_settings(text: str) -> Rescued[dict[str, Any]]:
    stored, damage = _document(text)
    if damage:
        pairs = _pieces(text, rf"{_STRING}\s*:\s*(?:{_STRING}|true|false)", "{%s}")
        stored = {name: value for pair in pairs for name, value in pair.items()}
    sound = sound_settings(stored)
    for name in asdict(Settings()).keys() & stored.keys() - sound.keys():
        damage = InputError(FileFault.BAD_SETTING, key=name, word=stored[name])
    return Rescued(sound, damage)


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
                damage = InputError(FileFault.BAD_ENTRIES)
    return Rescued(record, damage)


def parse_progress(text: str) -> Rescued[list[str]]:
    entries, damage = _list(text, "done", r'"(?:lesson |\dx\d)[^"\n]*"', "%s")
    done = [_storable(entry) for entry in entries if isinstance(entry, str)]
    return Rescued(done, InputError(FileFault.BAD_ENTRIES) if len(done) < len(entries) else damage)


def _document(text: str) -> tuple[dict[str, Any], InputError | None]:
    try:
        content = json.loads(text)
    except (ValueError, RecursionError):
        return {}, InputError(FileFault.NOT_JSON)
    if not isinstance(content, dict) or not isinstance(content.get("format"), int):
        return {}, InputError(FileFault.NO_FORMAT)
    if content["format"] > FORMAT:
        raise NewerFormatError(content["format"], FORMAT)
    return content, None


def _list(text: str, key: str, item: str, frame: str) -> tuple[list[Any], InputError | None]:
    content, damage = _document(text)
    if isinstance(found := content.get(key), list):
        return found, None
    return _pieces(text, item, frame), damage or InputError(FileFault.BAD_ENTRIES)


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
