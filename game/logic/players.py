"""The computer players. A position, a level and a seed always give the same move."""

from dataclasses import dataclass
from random import Random

from .budget import Budget
from .exact import is_small, perfect_choice
from .forcing import ANY_LENGTH, Forcing
from .levels import Choice, Level, ShouldStop, Value, never
from .planes import grid_of, several, squares_in
from .position import Position, Status
from .weights import scale_of


@dataclass(frozen=True, slots=True)
class Style:
    """How a level plays."""

    sight: int  # The longest forcing win that it sees, for either side, in the winner's moves.
    whim: int  # The most that chance adds to a square's weight.


STYLES = {
    Level.BEGINNER: Style(sight=1, whim=30),
    Level.INTERMEDIATE: Style(sight=2, whim=10),
    Level.EXPERT: Style(sight=4, whim=3),
    Level.MASTER: Style(sight=ANY_LENGTH, whim=1),
}


def choose(position: Position, level: Level, seed: int, should_stop: ShouldStop = never) -> Choice:
    """A level's move in a position that is not over. Raises CancelledError when told to stop."""
    chance = Random(f"{seed} {position.moves}")
    if level is Level.MASTER and is_small(position.board):
        return perfect_choice(position, chance, should_stop)
    return _by_sight(position, STYLES[level], chance, Budget(should_stop))


def _by_sight(position: Position, style: Style, chance: Random, budget: Budget) -> Choice:
    grid = grid_of(position.board)
    forcing, node = Forcing(grid, budget), grid.node(position)
    if line := forcing.shortest(node, style.sight):
        return Choice(line[0], Value.WIN)
    blocks = grid.blocks(node)
    safe = forcing.safe(node, style.sight)
    moves = squares_in(blocks or safe & ~grid.threat_moves(node) or safe or node[2])
    weights = scale_of(grid, own=(0, 4, 2, 1), opposing=(0, 4, 2, 1)).weights(node)
    move = max(moves, key=lambda at: weights[at] + style.whim * chance.random())
    if several(blocks) or not safe:
        return Choice(move, Value.LOSS)
    return Choice(move, Value.DRAW if position.status is Status.TIED else Value.UNKNOWN)
