"""What is to be heard."""

from enum import StrEnum


class Cue(StrEnum):
    """Each is a file in sounds/."""

    BLUE = "blue"
    RED = "red"
    REFUSED = "refused"
    WIN = "win"
    LOSS = "loss"
    TIE = "tie"
