"""What is to be heard."""

from enum import StrEnum

from ..logic.rules.series import Colour

PITCHES = 6  # Of each side's move.


class Cue(StrEnum):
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


def move_cue(colour: Colour, layer: int) -> Cue:
    """Each layer, from 0, is a step up the scale. After an octave the scale begins again."""
    step = layer % PITCHES
    return Cue(f"{colour}-{step + 1}" if step else colour)
