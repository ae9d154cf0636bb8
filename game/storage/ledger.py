"""Every game that has been played, and the one that waits. The record is a query over them."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from sqlite3 import Connection
from typing import Any

from ..logic.rating import Outcome
from ..logic.rules.board import Board
from ..logic.rules.errors import InputError
from ..logic.rules.game import Game
from ..logic.rules.level import Level
from .database import Database
from .keeping import (
    delete_game,
    drop_variation,
    find_game,
    keep_game,
    keep_variations,
    variations_of,
)
from .kept_game import FIRST_PERSON, Entry, KeptGame, Person, Record, Result, Seats, as_damage
from .results import Feat, HeadToHead, feats, head_to_head, last_level, rated_games
from .saved_game import (
    OLD_ID,
    SavedGame,
    Variation,
    format_saved_game,
    parse_saved_game,
    parse_variation,
)
from .schema import facts, set_fact

_MOST_GAMES = 200  # To be replayed for one question.


@dataclass(frozen=True, slots=True)
class Filter:
    """None lets every game through."""

    board: str | None = None
    players: int | None = None
    level: Level | None = None
    person: Person | None = None
    result: Result | None = None  # For `person`, if there is one.


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def is_saved(self) -> bool:
        """False while the disk refuses, and games are held in memory alone."""
        return self._database.is_saved

    def waiting(self) -> KeptGame | None:
        """The series as the last window left it."""
        return self._database.ask(read_waiting)

    def save(self, current: KeptGame, is_kept: bool) -> None:
        """The waiting series and its game go in together, so no crash can part them."""

        def change(database: Connection) -> None:
            write_waiting(current, database)
            if is_kept:
                keep_game(current, database)

        self._database.change(change)

    def keep(self, kept: KeptGame) -> None:
        self._database.change(partial(keep_game, kept))

    def find(self, game_id: str) -> KeptGame | None:
        return self._database.ask(partial(find_game, game_id))

    def variations(self, game_id: str) -> list[str]:
        return self._database.ask(partial(variations_of, game_id))

    def lines_tried(self, game: Game) -> tuple[Variation, ...]:
        """Its variations as steps, but for any that damage has made illegal."""
        lines = []
        for words in self.variations(game.id):
            with suppress(InputError):
                lines.append(parse_variation(game.position.board, words))
        return tuple(lines)

    def keep_variations(self, game: Game, lines: Sequence[Variation]) -> None:
        """They stand beside the game, and no query for the record reads them."""

        def change(database: Connection) -> None:
            kept = find_game(game.id, database)
            keep_variations(kept.game if kept else game, lines, database)

        self._database.change(change)

    def drop_variation(self, game: Game, line: Variation) -> None:
        self._database.change(partial(drop_variation, game, line))

    def with_variations(self, saved: SavedGame) -> SavedGame:
        """As it goes into a file."""
        return replace(saved, variations=saved.variations or self.lines_tried(saved.series.game))

    def delete(self, game_id: str) -> None:
        self._database.change(partial(delete_game, game_id))

    def numbers(self, wanted: Filter) -> list[int]:
        """Of the games that pass, the oldest first."""
        tests = [
            f"{column} = :{column}"
            for column in ("board", "players", "level")
            if getattr(wanted, column) is not None
        ]
        tests += ["players = 1"] * (wanted.level is not None)
        as_challenger = ["challenger = :person"] * (wanted.person is not None)
        as_challenger += ["result = :result"] * (wanted.result is not None)
        as_defender = ["players = 2 AND defender = :person"]
        as_defender += ["result = :reversed"] * (wanted.result is not None)
        seats = [as_challenger, as_defender] if wanted.person else [as_challenger]
        tests.append(" OR ".join(" AND ".join(seat) or "1" for seat in seats))
        values = asdict(wanted) | {"reversed": wanted.result and wanted.result.reversed}
        where = " AND ".join(f"({test})" for test in tests)
        # The index is a tenth the size of the table, and one string is quicker than many rows.
        query = f"SELECT group_concat(rowid) FROM games INDEXED BY games_by_kind WHERE {where}"
        (found,) = self._rows(query, values)[0]
        return sorted(json.loads(f"[{found or ''}]"))

    def numbered(self, number: int) -> KeptGame | None:
        return next(iter(self._games("rowid = ?", number)), None)

    def unfinished_for_two(self, board: Board) -> list[KeptGame]:
        """The latest first."""
        return self._games("players = 2 AND board = ? AND result = ?", board.name, Result.ABANDONED)

    def from_format_1(self) -> list[KeptGame]:
        return self._games("id GLOB ?", f"{OLD_ID}*")

    def record(self, person: Person = FIRST_PERSON, playing: str = "") -> Record:
        """Of 1P games. The game with the id `playing` is not abandoned, only not yet over."""
        record = self._database.ask(partial(_read_record, person))
        kept = self.find(playing)
        if kept and kept.in_record and (kept.series.players, kept.seats.challenger) == (1, person):
            record[kept.entry] -= kept.result is Result.ABANDONED
        return +record

    def feats(self, person: Person) -> list[Feat]:
        return self._database.ask(partial(feats, person))

    def rated_games(self, person: Person, board: Board) -> list[Outcome]:
        return self._database.ask(partial(rated_games, person, board))

    def last_level(self, person: Person) -> Level | None:
        return self._database.ask(partial(last_level, person))

    def head_to_head(self, person: Person) -> list[HeadToHead]:
        return self._database.ask(partial(head_to_head, person))

    def reset_record(self, person: Person) -> None:
        """The games stay. One that is not finished counts again once it is played on."""

        def change(database: Connection) -> None:
            database.execute("DELETE FROM old_counts WHERE person = ?", [person])
            statement = "UPDATE games SET in_record = 0 WHERE players = 1 AND challenger = ?"
            database.execute(statement, [person])

        self._database.change(change)

    def _games(self, test: str, *values: object) -> list[KeptGame]:
        query = f"SELECT * FROM games WHERE {test} ORDER BY rowid DESC LIMIT {_MOST_GAMES}"
        return self._database.ask(
            lambda database: [KeptGame.from_row(row) for row in database.execute(query, values)]
        )

    def _rows(self, query: str, values: dict[str, Any]) -> list[Any]:
        return self._database.ask(lambda database: database.execute(query, values).fetchall())


def read_waiting(database: Connection) -> KeptGame | None:
    stored = facts(database, "waiting").get("series")
    return None if stored is None else parse_waiting(stored)


def parse_waiting(stored: str) -> KeptGame:
    with as_damage():
        challenger, defender, text = stored.split("\n", 2)
        return KeptGame(parse_saved_game(text), Seats(challenger, defender))


def write_waiting(kept: KeptGame, database: Connection) -> None:
    set_fact(database, "waiting", "series", "\n".join([*kept.seats, format_saved_game(kept.saved)]))


def check_row(table: str, row: Sequence[Any]) -> None:
    """Raises DamageError for a row that would raise it when it is read."""
    if table == "games":
        KeptGame.from_row(row)
    elif table == "old_counts":
        _counted(row[1:])
    elif tuple(row[:2]) == ("waiting", "series"):
        parse_waiting(str(row[2]))


def _read_record(person: Person, database: Connection) -> Record:
    record: Record = Counter()
    for query in (
        """SELECT board, level, result, helped, count(*) FROM games
        WHERE players = 1 AND challenger = ? AND in_record = 1 GROUP BY 1, 2, 3, 4""",
        "SELECT board, level, result, helped, count FROM old_counts WHERE person = ?",
    ):
        for entry, count in map(_counted, database.execute(query, [person])):
            record[entry] += count
    return record


def _counted(row: Sequence[Any]) -> tuple[Entry, int]:
    with as_damage():
        board, level, result, helped, count = row
        return Entry(str(board), Level(level), Result(result), bool(helped)), int(count)
