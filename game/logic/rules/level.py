"""How well the computer plays: the twelve rungs of one ladder."""

from enum import StrEnum


class Level(StrEnum):
    """Weakest first. Compare levels by `rung`, as their values compare like any other text."""

    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    BEGINNER = "beginner"
    SIX = "6"
    SEVEN = "7"
    INTERMEDIATE = "intermediate"
    NINE = "9"
    EXPERT = "expert"
    ELEVEN = "11"
    MASTER = "master"

    @property
    def rung(self) -> int:
        """From 1 to 12."""
        return _RUNGS[self]

    @classmethod
    def _missing_(cls, value: object) -> "Level | None":
        """A named level answers to its rung too."""
        return next((level for level in cls if str(level.rung) == value), None)


_RUNGS = {level: rung for rung, level in enumerate(Level, start=1)}
NAMED_LEVELS = (Level.BEGINNER, Level.INTERMEDIATE, Level.EXPERT, Level.MASTER)
