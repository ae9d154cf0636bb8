"""The players below Master."""

from dataclasses import dataclass
from random import Random

from ..rules.level import Level
from ..rules.position import Position, Status
from .bitboard import grid_of, squares_in
from .budget import Budget
from .forcing import Forcing
from .values import Choice, Value
from .weights import scale_of


@dataclass(frozen=True, slots=True)
class Style:
    """How a level below Master plays."""

    sight: int  # The longest forcing win that it sees, for either side, in the winner's moves.
    whim: int  # The most that chance adds to the weight of a square.
    saves_threats: bool = False


STYLES = {
    Level.BEGINNER: Style(sight=1, whim=40),
    Level.INTERMEDIATE: Style(sight=2, whim=12),
    Level.EXPERT: Style(sight=4, whim=3, saves_threats=True),
}


def styled_choice(position: Position, style: Style, chance: Random, budget: Budget) -> Choice:
    grid = grid_of(position.board)
    forcing, node = Forcing(grid, budget), grid.node(position)
    if line := forcing.shortest(node, style.sight):
        return Choice(line[0], Value.WIN)
    defences = list(forcing.longer_defences(node, style.sight))
    moves = defences[-1] if defences else grid.blocks(node)
    if style.saves_threats:
        moves = moves & ~grid.threat_moves(node) or moves
    weights = scale_of(grid, own=(0, 4, 3, 1), opposing=(0, 4, 2, 1)).weights(node)
    move = max(squares_in(moves), key=lambda at: weights[at] + style.whim * chance.random())
    if len(defences) < style.sight:
        return Choice(move, Value.LOSS)
    return Choice(move, Value.DRAW if position.status is Status.TIED else Value.UNKNOWN)
