"""The computer players. A position, a level and a seed always give the same move."""

from dataclasses import dataclass
from random import Random

from .budget import Budget
from .exact import is_small, move_values
from .forcing import ANY_LENGTH, Forcing
from .levels import Choice, Level, ShouldStop, Value, never
from .planes import grid_of, several, squares_in
from .position import Position, Status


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
    if (
        level is Level.MASTER
        and is_small(position.board)
        and not position.threats(position.to_move)
    ):
        values = move_values(position, should_stop)
        best = next(v for v in (Value.WIN, Value.DRAW, Value.LOSS) if v in values.values())
        moves = [move for move, value in values.items() if value is best]
        return Choice(chance.choice(list(position.threats(1 - position.to_move)) or moves), best)
    return _by_sight(position, STYLES[level], chance, Budget(should_stop))


def _by_sight(position: Position, style: Style, chance: Random, budget: Budget) -> Choice:
    grid = grid_of(position.board)
    forcing, node = Forcing(grid, budget), grid.node(position)
    if line := forcing.shortest(node, style.sight):
        return Choice(line[0], Value.WIN)
    blocks = grid.blocks(node)
    safe = forcing.safe(node, style.sight)
    moves = squares_in(blocks or safe & ~grid.threat_moves(node) or safe or node[2])
    move = max(moves, key=lambda at: grid.weight(node, at) + style.whim * chance.random())
    if several(blocks) or not safe:
        return Choice(move, Value.LOSS)
    return Choice(move, Value.DRAW if position.status is Status.TIED else Value.UNKNOWN)
