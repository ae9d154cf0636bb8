"""The computer players. A position, a level and a seed always give the same move."""

from dataclasses import replace
from random import Random

from ..rules.level import Level
from ..rules.position import Position
from .analysis import Limit, analyse
from .budget import Budget, ShouldStop, never
from .ladder import styled_choice
from .styles import STYLES
from .values import Choice, Value, evident_value

MASTER = Limit(search=120_000)


def choose(position: Position, level: Level, seed: int, should_stop: ShouldStop = never) -> Choice:
    """A level's move in a position that is not over. Raises CancelledError when told to stop."""
    if level not in STYLES:
        analysis = analyse(position, MASTER, should_stop, seed)
        return Choice(analysis.move, analysis.value, analysis.warning)
    chance, budget = Random(f"{seed} {position.moves}"), Budget(should_stop)
    choice = styled_choice(position, STYLES[level], chance, budget)
    return replace(choice, value=Value.DRAW) if evident_value(position) is Value.DRAW else choice
