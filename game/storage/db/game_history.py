"""Every game that has been played, and the one that waits. The record is a query over them."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from itertools import product
from sqlite3 import Connection
from typing import Any, NamedTuple

from ...logic.rating import Outcome
from ...logic.rules.board import BOARDS, Board, Square
from ...logic.rules.errors import InputError
from ...logic.rules.game import Game, Role
from ...logic.rules.level import Level
from ...logic.rules.position import Position
from ..errors_and_notices import DamageError
from ..formats.saved_game import OLD_ID, SavedGame, Variation, parse_variation
from . import game_rows
from .database import Database
from .game_rows import FIRST_PERSON, GAME_COLUMNS, Entry, KeptGame, Person, Record, Result

_OWN_GAMES = "FROM games WHERE players = 1 AND challenger = ? AND in_record = 1"
_POINTS = {Result.WON: 1.0, Result.DRAWN: 0.5, Result.LOST: 0.0}
_MOST_GAMES = 200  # To be replayed for one question.
_MOST_EXPLORED = 2000


@dataclass(frozen=True, slots=True)
class Filter:
    """None lets every game through."""

    board: str | None = None
    players: int | None = None
    level: Level | None = None
    person: Person | None = None
    result: Result | None = None  # For `person`, if there is one.


class UnaidedResult(NamedTuple):
    """A way in which at least one game was won or drawn without help."""

    board: str
    level: Level
    result: Result
    opened: bool
    free: Square | None


class HeadToHead(NamedTuple):
    rival: Person
    games: Counter[Result]
    matches: Counter[Result]


class GameHistory:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def is_saved(self) -> bool:
        """False while the disk refuses, and games are held in memory alone."""
        return self._database.is_saved

    def waiting(self, person: Person | None = None) -> KeptGame | None:
        """The series as this person left it, or with None as the last window did."""
        return self._database.ask(partial(game_rows.read_waiting, person))

    def save(self, current: KeptGame, is_kept: bool) -> None:
        """The waiting series and its game go in together, so no crash can part them."""

        def change(database: Connection) -> None:
            game_rows.write_waiting(current, database)
            if is_kept or current.game.gave_up:
                game_rows.keep_game(current, database)

        self._database.change(change)

    def keep(self, kept: KeptGame) -> None:
        self._database.change(partial(game_rows.keep_game, kept))

    def find(self, game_id: str) -> KeptGame | None:
        return self._database.ask(partial(game_rows.find_game, game_id))

    def variations(self, game_id: str) -> list[str]:
        return self._database.ask(partial(game_rows.variations_of, game_id))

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
            kept = game_rows.find_game(game.id, database)
            game_rows.keep_variations(kept.game if kept else game, lines, database)

        self._database.change(change)

    def drop_variation(self, game: Game, line: Variation) -> None:
        self._database.change(partial(game_rows.drop_variation, game, line))

    def with_variations(self, saved: SavedGame) -> SavedGame:
        """As it goes into a file."""
        return replace(saved, variations=saved.variations or self.lines_tried(saved.game))

    def delete(self, game_id: str) -> None:
        self._database.change(partial(game_rows.delete_game, game_id))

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
        (found,) = self._database.ask(lambda database: database.execute(query, values).fetchone())
        return sorted(json.loads(f"[{found or ''}]"))

    def numbered(self, number: int) -> KeptGame | None:
        return next(iter(self._games("rowid = ?", number)), None)

    def latest(self, person: Person, players: int, board: str | None = None) -> KeptGame | None:
        """Of those that the person set up. Naming every `in_record` lets the index find a board."""
        kind, values = "players = ? AND challenger = ? AND in_record IN (0, 1)", [players, person]
        if board:
            kind, values = f"{kind} AND board = ?", [*values, board]
        test = f"rowid = (SELECT max(rowid) FROM games INDEXED BY games_by_kind WHERE {kind})"
        return next(iter(self._games(test, *values)), None)

    def unfinished_for_two(self, board: Board) -> list[KeptGame]:
        """The latest first."""
        return self._games("players = 2 AND board = ? AND result = ?", board.name, Result.ABANDONED)

    def finished_games(self, person: Person, board: Board) -> list[tuple[Position, Result]]:
        """The latest in a person's record that were finished, each with its result for them."""
        query = """SELECT saved, result, challenger = ?1 FROM games WHERE board = ?2 AND in_record
            AND ?1 IN (challenger, defender) AND result != 'abandoned'
            ORDER BY rowid DESC LIMIT ?3"""
        games = []
        rows = self._database.rows(query, person, board.name, _MOST_EXPLORED)
        for saved, result, is_challenger in rows:
            with suppress(ValueError, KeyError, IndexError):  # Damage is found elsewhere.
                # They were legal when they were kept, and a replay of each would be felt.
                words = str(saved).splitlines()[1].replace("free=", "").split()[2:]
                moves = [board.square_named[word] for word in words]
                own = board.with_free(moves.pop(0)) if board.has_free_square else board
                went = Result(result) if is_challenger else Result(result).reversed
                games.append((Position(own, tuple(moves)), went))
        return games

    def from_format_1(self) -> list[KeptGame]:
        return self._games("id GLOB ?", f"{OLD_ID}*")

    def record(self, person: Person = FIRST_PERSON, playing: str = "") -> Record:
        """Of 1P games. The game with the id `playing` is not abandoned, only not yet over."""
        record = self._database.ask(partial(_read_record, person))
        kept = self.find(playing)
        if kept and kept.in_record and (kept.series.players, kept.seats.challenger) == (1, person):
            record[kept.entry] -= kept.result is Result.ABANDONED
        return +record

    def unaided_results(self, person: Person) -> list[UnaidedResult]:
        return self._database.ask(partial(_unaided_results, person))

    def rated_games(self, person: Person, board: Board) -> list[Outcome]:
        return self._database.ask(partial(_rated_games, person, board))

    def head_to_head(self, person: Person) -> list[HeadToHead]:
        return self._database.ask(partial(_head_to_head, person))

    def reset_record(self, person: Person) -> None:
        """The games stay. One that is not finished counts again once it is played on."""

        def change(database: Connection) -> None:
            database.execute("DELETE FROM old_counts WHERE person = ?", [person])
            statement = "UPDATE games SET in_record = 0 WHERE players = 1 AND challenger = ?"
            database.execute(statement, [person])

        self._database.change(change)

    def _games(self, test: str, *values: object) -> list[KeptGame]:
        query = (
            f"SELECT {GAME_COLUMNS} FROM games WHERE {test} ORDER BY rowid DESC LIMIT {_MOST_GAMES}"
        )
        return self._database.ask(
            lambda database: [KeptGame.from_row(row) for row in database.execute(query, values)]
        )


def check_row(table: str, row: dict[str, Any]) -> None:
    """Raises DamageError for a row that would raise it when it is read."""
    if table == "games":
        KeptGame.from_row([row[name] for name in game_rows.GAME_KEYS])
    elif table == "old_counts":
        _counted([row[name] for name in (*Entry._fields, "count")])
    elif table == "waiting":
        game_rows.parse_waiting(row["challenger"], row["defender"], row["saved"])
    elif table == "studies":
        from .studies import parse_study  # The start needs none.

        if parse_study(row["saved"], row["person"], row["changed"]).id != row["id"]:
            raise DamageError
    elif table == "facts" and str(row["topic"]).split() == ["waiting"]:
        game_rows.parse_waiting("", "", row["value"])


def _read_record(person: Person, database: Connection) -> Record:
    record: Record = Counter()
    for query in (
        f"SELECT board, level, result, helped, count(*) {_OWN_GAMES} GROUP BY 1, 2, 3, 4",
        "SELECT board, level, result, helped, count FROM old_counts WHERE person = ?",
    ):
        for entry, count in map(_counted, database.execute(query, [person])):
            record[entry] += count
    return record


def _counted(row: Sequence[Any]) -> tuple[Entry, int]:
    with game_rows.as_damage():
        board, level, result, helped, count = row
        return Entry(str(board), Level(level), Result(result), bool(helped)), int(count)


def _unaided_results(person: Person, database: Connection) -> list[UnaidedResult]:
    """One win of a kind is looked up in the index, so that the start never reads them all."""
    unhelped = f"""SELECT DISTINCT board, level, result, opener, free {_OWN_GAMES}
        AND board = ? AND level = ? AND helped = 0"""
    rows = database.execute(
        """SELECT board, level, result, 'challenger', NULL FROM old_counts
        WHERE person = ? AND result IN ('won', 'drawn') AND NOT helped""",
        [person],
    ).fetchall()
    for kind in product([person], BOARDS, Level):
        rows += database.execute(f"{unhelped} AND result = 'won' LIMIT 1", kind)
        rows += database.execute(f"{unhelped} AND result = 'drawn'", kind)
    with game_rows.as_damage():
        return [
            UnaidedResult(board, Level(level), Result(result), opener == Role.CHALLENGER, free)
            for board, level, result, opener, free in rows
        ]


def _rated_games(person: Person, board: Board, database: Connection) -> list[Outcome]:
    """The oldest first. Help spoils a win or a draw, but does not excuse a loss."""
    rows = database.execute(
        f"""SELECT level, result, opener {_OWN_GAMES} AND board = ?
        AND (result = 'lost' OR (result != 'abandoned' AND NOT helped)) ORDER BY rowid""",
        [person, board.name],
    )
    with game_rows.as_damage():
        return [_outcome(*row) for row in rows]


def _head_to_head(person: Person, database: Connection) -> list[HeadToHead]:
    """Over all boards, with the most played rival first."""
    rows = database.execute(
        """SELECT challenger, defender, result, count(*), sum(ends_match) FROM games
        WHERE players = 2 AND in_record = 1 AND result != 'abandoned'
        AND ? IN (challenger, defender) GROUP BY 1, 2, 3""",
        [person],
    )
    scores: dict[Person, HeadToHead] = {}
    with game_rows.as_damage():
        for challenger, defender, result, games, matches in rows:
            rival = defender if challenger == person else challenger
            own = Result(result) if challenger == person else Result(result).reversed
            score = scores.setdefault(rival, HeadToHead(rival, Counter(), Counter()))
            score.games[own] += games
            score.matches[own] += matches
    return sorted(scores.values(), key=lambda it: -it.games.total())


@cache
def _outcome(level: str, result: str, opener: str) -> Outcome:
    return Outcome(Level(level), _POINTS[Result(result)], opener == Role.CHALLENGER)
