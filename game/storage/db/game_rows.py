"""A game as the database holds it: once, under its id, and frozen at its first result."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from itertools import pairwise
from sqlite3 import Connection
from typing import Any, NamedTuple

from ...logic.rules.game import Game, Role
from ...logic.rules.level import Level
from ...logic.rules.series import Series
from ..errors_and_notices import DamageError
from ..formats.saved_game import (
    SavedGame,
    Variation,
    format_saved_game,
    parse_saved_game,
    step_names,
)
from .schema import put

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
GAME_COLUMNS = """id, board, players, challenger, defender, level, opener, free, ends_match,
    result, helped, in_record, saved"""
GAME_KEYS = GAME_COLUMNS.replace(",", " ").split()
_MARKS = ", ".join("?" for _ in GAME_KEYS)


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
        return self.saved.game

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
        board, ends_match = series.board, game.counts and series.champion is not None
        who = series.players, *self.seats, self.level, game.opener
        outcome = ends_match, self.result, game.helped, self.in_record
        return game.id, board.name, *who, board.free, *outcome, format_saved_game(self.saved)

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


def find_game(game_id: str, database: Connection) -> KeptGame | None:
    row = database.execute(f"SELECT {GAME_COLUMNS} FROM games WHERE id = ?", [game_id]).fetchone()
    return KeptGame.from_row(row) if row else None


def add_game(kept: KeptGame, database: Connection) -> None:
    database.execute(
        f"INSERT OR IGNORE INTO games ({GAME_COLUMNS}) VALUES ({_MARKS})", kept.to_row()
    )


def replace_game(kept: KeptGame, database: Connection) -> None:
    statement = f"UPDATE games SET ({GAME_COLUMNS}) = ({_MARKS}) WHERE id = ?"
    database.execute(statement, (*kept.to_row(), kept.game.id))


def keep_game(new: KeptGame, database: Connection) -> None:
    """Add the game, or bring it up to date. No line of play that was kept is lost by that."""
    old = find_game(new.game.id, database)
    if old is None:
        is_given_up = new.game.gave_up is not None and new.game.counts and not new.game.recorded
        add_game(replace(new, in_record=new.in_record or is_given_up), database)
    elif old.game.is_over:
        keep_variations(old.game, [new.game.known_steps], database)
    else:
        replace_game(_merged(old, new), database)
        keep_variations(new.game, [old.game.known_steps], database)


def variations_of(game_id: str, database: Connection) -> list[str]:
    """Each from the first move, as the names of its steps."""
    rows = database.execute("SELECT steps FROM variations WHERE game = ? ORDER BY rowid", [game_id])
    return [str(steps) for (steps,) in rows]


def keep_variations(game: Game, more: Sequence[Variation], database: Connection) -> None:
    """Of two lines where one only goes on from the other, the longer is enough."""
    known, names = variations_of(game.id, database), partial(step_names, game.position.board)
    main_line = names(game.known_steps)
    lines = dict.fromkeys([*known, *map(names, more), main_line])
    starts = {line for line, after in pairwise(sorted(lines)) if after.startswith(f"{line} ")}
    wanted = [line for line in lines if line and line != main_line and line not in starts]
    if wanted != known:
        database.execute("DELETE FROM variations WHERE game = ?", [game.id])
        database.executemany(
            "INSERT INTO variations (game, steps) VALUES (?, ?)", [(game.id, it) for it in wanted]
        )


def drop_variation(game: Game, line: Variation, database: Connection) -> None:
    names = step_names(game.position.board, line)
    statement = "DELETE FROM variations WHERE game = ? AND steps IN (?, ?)"
    database.execute(statement, [game.id, names, f"{names} tie"])


def delete_game(game_id: str, database: Connection) -> None:
    database.execute("DELETE FROM games WHERE id = ?", [game_id])
    database.execute("DELETE FROM variations WHERE game = ?", [game_id])
    database.execute("DELETE FROM waiting WHERE game = ?", [game_id])


def read_waiting(person: Person | None, database: Connection) -> KeptGame | None:
    query = """SELECT challenger, defender, saved FROM waiting
        WHERE challenger = coalesce(?, challenger) ORDER BY rowid DESC LIMIT 1"""
    row = database.execute(query, [person]).fetchone()
    return parse_waiting(*row) if row else None


def write_waiting(kept: KeptGame, database: Connection) -> None:
    database.execute("DELETE FROM waiting WHERE challenger = ?", [kept.seats.challenger])
    saved = format_saved_game(kept.saved)
    put(database, "waiting", **kept.seats._asdict(), game=kept.game.id, saved=saved)


def parse_waiting(challenger: Person, defender: Person, saved: str) -> KeptGame:
    with as_damage():
        return KeptGame(parse_saved_game(str(saved)), Seats(str(challenger), str(defender)))


def _merged(old: KeptGame, new: KeptGame) -> KeptGame:
    """A file or another window may not know of help that was taken, or of an easier level."""
    levels = filter(None, (old.game.easiest_level, new.game.easiest_level))
    game = replace(
        new.game,
        helped=old.game.helped or new.game.helped,
        easiest_level=min(levels, key=lambda it: it.rung, default=None),
        played=old.game.played or new.game.played,
    )
    ends_here = game.is_over and game.counts and not game.recorded
    seats = new.seats if game.by_mail else old.seats  # A reply tells who is at the other end.
    return KeptGame(new.saved.with_game(game), seats, old.in_record or new.in_record or ends_here)
