"""What the player must be told in a dialog. wording/notices.py says each."""

from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path

from ..logic.engine.values import Choice
from ..logic.rules.board import Board
from ..logic.rules.errors import InputError
from ..logic.rules.level import Level


@dataclass(frozen=True, slots=True)
class CannotSave:
    folder: Path | None
    cause: InputError


@dataclass(frozen=True, slots=True)
class LeftAlone:
    path: Path
    cause: InputError


@dataclass(frozen=True, slots=True)
class SetAside:
    path: Path
    aside: Path


@dataclass(frozen=True, slots=True)
class PartlyRead:
    path: Path
    cause: InputError


@dataclass(frozen=True, slots=True)
class StandInMoved:
    level: Level


@dataclass(frozen=True, slots=True)
class BookUnusable:
    board: Board
    choice: Choice


Notice = CannotSave | LeftAlone | SetAside | PartlyRead | StandInMoved | BookUnusable


class Notices:
    def __init__(self) -> None:
        self.waiting: list[Notice] = []
        self._told: set[tuple[type, Hashable]] = set()

    def tell_once(self, notice: Notice, about: Hashable = None) -> None:
        """Once a run, for each kind of notice and thing that it is about."""
        if (type(notice), about) not in self._told:
            self._told.add((type(notice), about))
            self.waiting.append(notice)
