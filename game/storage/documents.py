"""The JSON files that we store: settings, the record, and progress with the coach."""

import json
from collections import Counter
from dataclasses import asdict, dataclass, fields, replace
from enum import StrEnum
from typing import Any

from ..logic.rules.errors import InputError
from ..logic.rules.level import Level
from ..logic.rules.series import First
from .errors import FileFault, NewerFormatError, PartlyDamagedError
from .record import Entry, Record, Result

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Settings:
    level: Level = Level.BEGINNER
    first: First = First.PLAYER
    sound: bool = True
    monochrome: bool = False
    full_screen: bool = False
    show_threats: bool = False
    cube_tip_seen: bool = False


def format_settings(settings: Settings) -> str:
    return _format(asdict(settings))


def parse_settings(text: str) -> Settings:
    stored, settings, bad = _parse(text), Settings(), []
    for name in (field.name for field in fields(Settings) if field.name in stored):
        kind, value = type(getattr(settings, name)), stored[name]
        if issubclass(kind, StrEnum):
            value = {choice.value: choice for choice in kind}.get(str(value).strip().lower(), value)
        if isinstance(value, kind):
            settings = replace(settings, **{name: value})
        else:
            bad.append(name)
    if bad:
        raise PartlyDamagedError(settings, FileFault.BAD_SETTING, key=bad[0], word=stored[bad[0]])
    return settings


def format_record(record: Record) -> str:
    counted = sorted((+record).items())
    return _format({"games": [{**entry._asdict(), "count": count} for entry, count in counted]})


def parse_record(text: str) -> Record:
    record: Record = Counter()
    bad = 0
    for row in _list(_parse(text), "games"):
        match row:
            case {
                "board": str(board),
                "level": str(level),
                "result": str(result),
                "helped": bool(helped),
                "count": int(count),
            } if level in list(Level) and result in list(Result) and 0 <= count < 10**9:
                record[Entry(board, Level(level), Result(result), helped)] += count
            case _:
                bad += 1
    if bad:
        raise PartlyDamagedError(record, FileFault.BAD_ENTRIES)
    return record


def format_progress(done: frozenset[str]) -> str:
    return _format({"done": sorted(done)})


def parse_progress(text: str) -> frozenset[str]:
    entries = _list(_parse(text), "done")
    done = frozenset(entry for entry in entries if isinstance(entry, str))
    if not all(isinstance(entry, str) for entry in entries):
        raise PartlyDamagedError(done, FileFault.BAD_ENTRIES)
    return done


def _format(content: dict[str, Any]) -> str:
    return json.dumps({"format": FORMAT, **content}, indent=1) + "\n"


def _parse(text: str) -> dict[str, Any]:
    try:
        content = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(FileFault.NOT_JSON) from None
    if not isinstance(content, dict) or not isinstance(content.get("format"), int):
        raise InputError(FileFault.NO_FORMAT)
    if content["format"] > FORMAT:
        raise NewerFormatError(content["format"], FORMAT)
    return content


def _list(content: dict[str, Any], key: str) -> list[object]:
    if not isinstance(found := content.get(key), list):
        raise InputError(FileFault.BAD_ENTRIES)
    return found
