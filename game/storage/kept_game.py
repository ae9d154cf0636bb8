"""A game as the ledger holds it, and an entry of the record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from ..logic.rules.game import Game, Role
from ..logic.rules.level import Level
from ..logic.rules.series import Series
from .errors import DamageError
from .saved_game import SavedGame, format_saved_game, parse_saved_game

Person = str  # An id, which stays when the name changes.
FIRST_PERSON: Person = "you"
NOBODY: Person = ""  # The computer, or a guest.


class Seats(NamedTuple):
    challenger: Person = FIRST_PERSON
    defender: Person = NOBODY


class Result(StrEnum):
    """For the challenger."""

    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    ABANDONED = "abandoned"  # Not finished, so far.

    @property
    def reversed(self) -> "Result":
        """For the defender."""
        return {Result.WON: Result.LOST, Result.LOST: Result.WON}.get(self, self)


class Entry(NamedTuple):
    board: str
    level: Level
    result: Result
    helped: bool


Record = Counter[Entry]


@dataclass(frozen=True, slots=True)
class KeptGame:
    saved: SavedGame
    seats: Seats = Seats()  # noqa: RUF009 - a tuple.
    in_record: bool = False

    @property
    def series(self) -> Series:
        return self.saved.series

    @property
    def game(self) -> Game:
        return self.saved.series.game

    @property
    def result(self) -> Result:
        if not self.game.is_over:
            return Result.ABANDONED
        if self.game.winner is None:
            return Result.DRAWN
        return Result.WON if self.game.winner is Role.CHALLENGER else Result.LOST

    @property
    def level(self) -> Level:
        """The easiest that has moved, which the record goes by."""
        return self.game.easiest_level or self.saved.level

    @property
    def entry(self) -> Entry:
        return Entry(self.series.board.name, self.level, self.result, self.game.helped)

    def to_row(self) -> tuple[object, ...]:
        game, series = self.game, self.series
        kind: tuple[object, ...] = (
            game.id,
            series.board.name,
            series.players,
            *self.seats,
            self.level,
            game.opener,
        )
        ends_match = game.counts and series.champion is not None
        kind += series.board.free, ends_match
        return *kind, self.result, game.helped, self.in_record, format_saved_game(self.saved)

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> "KeptGame":
        """Raises DamageError unless the text is a saved game, and the other columns agree."""
        _, _, _, challenger, defender, *_, in_record, text = row
        with as_damage():
            kept = cls(parse_saved_game(str(text)), Seats(challenger, defender), bool(in_record))
        if kept.to_row()[:-1] != tuple(row[:-1]):
            raise DamageError
        return kept


@contextmanager
def as_damage() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, KeyError):
        raise DamageError from None
