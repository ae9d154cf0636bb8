"""The settings of levels 1 to 11. After a change, run `python -m tools.tournament` again."""

from dataclasses import dataclass

from ..rules.level import Level
from .eyesight import Foresight, Glance
from .manners import Manner


@dataclass(frozen=True, slots=True)
class Style:
    """What a level sees, and how it picks among the moves that look safe to it."""

    eyes: Glance | Foresight
    manner: Manner
    zeal: int  # What its manner adds to the weight of a square.
    whim: int  # The most that chance adds.
    saves_threats: bool = False
    # In place of manner and whim for its first two moves, so that no start can count on them.
    early_whim: int = 0


STYLES = {
    Level.ONE: Style(
        Glance(wins=(0.55, 0.35, 0.3, 0.25, 0.25), blocks=(0.2, 0.15, 0.1, 0.1, 0.1)),
        Manner.MIRRORS,
        zeal=120,
        whim=250,
    ),
    Level.TWO: Style(
        Glance(wins=(0.75, 0.6, 0.5, 0.3, 0.3), blocks=(0.45, 0.35, 0.25, 0.15, 0.15)),
        Manner.TOP_DOWN,
        zeal=14,
        whim=170,
    ),
    Level.THREE: Style(
        Glance(wins=(0.9, 0.8, 0.6, 0.45, 0.4), blocks=(0.8, 0.65, 0.5, 0.3, 0.3)),
        Manner.CORNERS,
        zeal=22,
        whim=120,
    ),
    Level.FOUR: Style(
        Glance(wins=(1, 1, 0.95, 0.9, 0.8), blocks=(0.97, 0.93, 0.9, 0.85, 0.75)),
        Manner.EDGES,
        zeal=6,
        whim=27,
    ),
    Level.BEGINNER: Style(Foresight(1), Manner.HUDDLES, zeal=8, whim=29),
    Level.SIX: Style(Foresight(1, fade=0.45), Manner.THREATENS, zeal=18, whim=18),
    Level.SEVEN: Style(Foresight(1, fade=0.55, wariness=0.3), Manner.DEFENDS, zeal=11, whim=14),
    Level.INTERMEDIATE: Style(Foresight(2, fade=0.3, wariness=0.95), Manner.LEAPS, zeal=6, whim=9),
    Level.NINE: Style(Foresight(3, fade=0.35, wariness=1), Manner.FOLLOWS, zeal=5, whim=7),
    Level.EXPERT: Style(
        Foresight(4, fade=0.05, wariness=1, suspects_traps=True),
        Manner.SLANTS,
        zeal=12,
        whim=7,
        saves_threats=True,
        early_whim=12,
    ),
    Level.ELEVEN: Style(
        Foresight(6, fade=0.82, wariness=1, suspects_traps=True),
        Manner.MIDDLE,
        zeal=10,
        whim=3,
        saves_threats=True,
    ),
}
