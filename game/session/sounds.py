"""What is to be heard."""

from enum import IntEnum, StrEnum
from typing import TYPE_CHECKING

from ..logic.rules.level import Level
from ..logic.rules.series import Colour, Series

if TYPE_CHECKING:
    from .path import Reward

PITCHES = 6  # Of each side's move.


class Sound(StrEnum):
    """Each is a file in sounds/."""

    BLUE = "blue"
    BLUE_2 = "blue-2"
    BLUE_3 = "blue-3"
    BLUE_4 = "blue-4"
    BLUE_5 = "blue-5"
    BLUE_6 = "blue-6"
    RED = "red"
    RED_2 = "red-2"
    RED_3 = "red-3"
    RED_4 = "red-4"
    RED_5 = "red-5"
    RED_6 = "red-6"
    REFUSED = "refused"
    SPLIT = "split"
    WIN = "win"
    LOSS = "loss"
    TIE = "tie"
    SOLVED = "solved"
    MEDAL = "medal"
    FANFARE = "fanfare"


def move_sound(colour: Colour, layer: int) -> Sound:
    """Each layer, from 0, is a step up the scale. After an octave the scale begins again."""
    step = layer % PITCHES
    return Sound(f"{colour}-{step + 1}" if step else colour)


class Celebration(IntEnum):
    NONE = 0
    WIN = 1
    MEDAL = 2
    GREAT = 3  # A match, a chapter, or Master.


def celebration_in(series: Series, reward: "Reward | None") -> Celebration:
    game = series.game
    has_won = game.winner is not None and series.is_person(game.winner)
    is_great = has_won and game.counts and (series.champion or game.easiest_level is Level.MASTER)
    if is_great or (reward and reward.cup is not None):
        return Celebration.GREAT
    if reward and reward.has_medal:
        return Celebration.MEDAL
    return Celebration.WIN if has_won else Celebration.NONE


def sound_after(series: Series, reward: "Reward | None") -> Sound:
    """Of the step that has just been taken."""
    game, position = series.game, series.game.position
    if celebration := celebration_in(series, reward):
        return {
            Celebration.WIN: Sound.WIN,
            Celebration.MEDAL: Sound.MEDAL,
            Celebration.GREAT: Sound.FANFARE,
        }[celebration]
    if game.is_over:
        return Sound.LOSS if game.winner else Sound.TIE
    mover = game.on_turn.other
    # Only against the computer: a friend would be told of threats that they have yet to see.
    is_own = series.players == 1 and series.is_person(mover)
    if is_own and len(position.threats(1 - position.to_move)) > 1:
        return Sound.SPLIT
    layer, _, _ = series.board.coordinates(position.moves[-1])
    return move_sound(series.colour(mover), layer)
