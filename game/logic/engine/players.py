"""The computer players. A position, a level and a seed always give the same move."""

from random import Random

from ..rules.level import Level
from ..rules.position import Position
from .budget import Budget, ShouldStop, never
from .cube import cube_choice
from .exact import is_small, perfect_choice
from .ladder import STYLES, styled_choice
from .values import Choice


def choose(position: Position, level: Level, seed: int, should_stop: ShouldStop = never) -> Choice:
    """A level's move in a position that is not over. Raises CancelledError when told to stop."""
    budget = Budget(should_stop)
    budget.spend()  # Even an answer from a book is not given once it is unwanted.
    chance = Random(f"{seed} {position.moves}")
    if level in STYLES:
        return styled_choice(position, STYLES[level], chance, budget)
    master = perfect_choice if is_small(position.board) else cube_choice
    return master(position, chance, should_stop)
