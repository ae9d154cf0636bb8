"""How the opponent's portrait looks. It answers what has happened, never what may happen."""

from enum import IntEnum

from ..logic.rules.position import Position
from ..logic.rules.series import Series


class Mood(IntEnum):
    """In the order of the rows of assets/portraits.png."""

    CALM = 0
    THINKING = 1
    PLEASED = 2
    DISMAYED = 3


def mood_in(series: Series) -> Mood:
    game, position = series.game, series.game.position
    if game.winner:
        return Mood.DISMAYED if series.is_person(game.winner) else Mood.PLEASED
    if game.is_over:
        return Mood.CALM
    if series.computer_on_turn:
        return Mood.DISMAYED if _ended_all_threats(position) else Mood.THINKING
    return Mood.PLEASED if _ended_all_threats(position) else Mood.CALM


def _ended_all_threats(position: Position) -> bool:
    """A block that leaves nothing open for either side, so there is nothing to give away."""
    was_block = position.moves and position.after(-1).threats(position.to_move)
    return bool(was_block) and not (position.threats(0) or position.threats(1))
