"""How a move is answered: by which sound, and by how large a celebration."""

from enum import IntEnum

from ..logic.rules.level import Level
from ..logic.rules.series import Series
from .cues import Cue, move_cue
from .standing import Reward


class Triumph(IntEnum):
    NONE = 0
    WIN = 1
    MEDAL = 2
    GREAT = 3  # A match, or Master.


def triumph_in(series: Series, reward: Reward | None) -> Triumph:
    game = series.game
    has_won = game.winner is not None and series.is_person(game.winner)
    if has_won and game.counts and (series.champion or game.easiest_level is Level.MASTER):
        return Triumph.GREAT
    if reward and reward.has_medal:
        return Triumph.MEDAL
    return Triumph.WIN if has_won else Triumph.NONE


def cue_after(series: Series, reward: Reward | None) -> Cue:
    """Of the step that has just been taken."""
    game, position = series.game, series.game.position
    if triumph := triumph_in(series, reward):
        return {Triumph.WIN: Cue.WIN, Triumph.MEDAL: Cue.MEDAL, Triumph.GREAT: Cue.FANFARE}[triumph]
    if game.is_over:
        return Cue.LOSS if game.winner else Cue.TIE
    mover = game.on_turn.other
    # Only against the computer: a friend would be told of threats that they have yet to see.
    is_own = series.players == 1 and series.is_person(mover)
    if is_own and len(position.threats(1 - position.to_move)) > 1:
        return Cue.SPLIT
    layer, _, _ = series.board.coordinates(position.moves[-1])
    return move_cue(series.colour(mover), layer)
