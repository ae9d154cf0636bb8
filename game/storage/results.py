"""The questions to the ledger that medals, ratings and head-to-head scores are made from."""

from collections import Counter
from functools import cache
from itertools import product
from sqlite3 import Connection
from typing import NamedTuple

from ..logic.rating import Outcome
from ..logic.rules.board import BOARDS, Board, Square
from ..logic.rules.game import Role
from ..logic.rules.level import Level
from .kept_game import Person, Result, as_damage

_OWN = "FROM games WHERE players = 1 AND challenger = ? AND in_record = 1"
_FEAT = "SELECT DISTINCT board, level, result, opener, free"
_POINTS = {Result.WON: 1.0, Result.DRAWN: 0.5, Result.LOST: 0.0}


class Feat(NamedTuple):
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


def feats(person: Person, database: Connection) -> list[Feat]:
    """One win of a kind is looked up in the index, so that the start never reads them all."""
    unhelped = f"{_OWN} AND board = ? AND level = ? AND helped = 0 AND result"
    rows = database.execute(
        """SELECT board, level, result, 'challenger', NULL FROM old_counts
        WHERE person = ? AND result IN ('won', 'drawn') AND NOT helped""",
        [person],
    ).fetchall()
    for kind in product([person], BOARDS, Level):
        rows += database.execute(f"{_FEAT} {unhelped} = 'won' LIMIT 1", kind)
        rows += database.execute(f"{_FEAT} {unhelped} = 'drawn'", kind)
    with as_damage():
        return [
            Feat(board, Level(level), Result(result), opener == Role.CHALLENGER, free)
            for board, level, result, opener, free in rows
        ]


def rated_games(person: Person, board: Board, database: Connection) -> list[Outcome]:
    """The oldest first. Help spoils a win or a draw, but does not excuse a loss."""
    rows = database.execute(
        f"""SELECT level, result, opener {_OWN} AND board = ?
        AND (result = 'lost' OR (result != 'abandoned' AND NOT helped)) ORDER BY rowid""",
        [person, board.name],
    )
    with as_damage():
        return [_outcome(*row) for row in rows]


def last_level(person: Person, database: Connection) -> Level | None:
    row = database.execute(f"SELECT level {_OWN} ORDER BY rowid DESC LIMIT 1", [person]).fetchone()
    with as_damage():
        return Level(row[0]) if row else None


def head_to_head(person: Person, database: Connection) -> list[HeadToHead]:
    """Over all boards, with the most played rival first."""
    rows = database.execute(
        """SELECT challenger, defender, result, count(*), sum(ends_match) FROM games
        WHERE players = 2 AND in_record = 1 AND result != 'abandoned'
        AND ? IN (challenger, defender) GROUP BY 1, 2, 3""",
        [person],
    )
    scores: dict[Person, HeadToHead] = {}
    with as_damage():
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
