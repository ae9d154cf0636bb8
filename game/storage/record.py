"""The player's record: how games against each level ended, on each board."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from ..logic.rules.game import Role
from ..logic.rules.level import Level
from ..logic.rules.series import Series


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    ABANDONED = "abandoned"


class Entry(NamedTuple):
    board: str
    level: Level
    result: Result
    helped: bool


Record = Counter[Entry]


def entry_for(series: Series, level: Level) -> Entry | None:
    """What the current game would add to the record if it were left now."""
    game = series.game
    if series.players != 1 or not game.counts or game.recorded or not series.has_played:
        return None
    if not game.is_over:
        result = Result.ABANDONED
    elif game.winner is None:
        result = Result.DRAWN
    else:
        result = Result.WON if game.winner is Role.CHALLENGER else Result.LOST
    return Entry(series.board.name, game.easiest_level or level, result, game.helped)
