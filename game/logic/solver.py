"""Perfect play on the small boards, from one question: can this side force a row?"""

from .budget import Budget
from .forcing import ANY_LENGTH, Forcing
from .levels import Value
from .planes import Grid, Node, Planes, passed, several, squares_in
from .rules import Square


class Solver:
    def __init__(self, grid: Grid, budget: Budget) -> None:
        self.grid = grid
        self.budget = budget
        self._forcing = Forcing(grid, budget)
        self._known: dict[Node, bool] = {}

    def value(self, node: Node) -> Value:
        if self.wins(node):
            return Value.WIN
        return Value.LOSS if self.loses(node) else Value.DRAW

    def wins(self, node: Node) -> bool:
        """Whether the side to move can force a row."""
        grid = self.grid
        if node[0] & grid.ones:
            return True
        blocks = grid.blocks(node)
        if blocks:
            return not several(blocks) and self.loses(grid.play(node, blocks.bit_length() - 1))
        if self._potential(node[0]) < 8:
            return False
        if node not in self._known:
            self.budget.spend()
            self._known[node] = bool(self._forcing.win(node, ANY_LENGTH)) or any(
                self.loses(grid.play(node, move)) for move in self._ordered(node, node[2])
            )
        return self._known[node]

    def loses(self, node: Node) -> bool:
        """Whether the opponent can force a row, whatever the side to move does."""
        grid = self.grid
        if node[0] & grid.ones:
            return False
        blocks = grid.blocks(node)
        if blocks:
            return several(blocks) or self.wins(grid.play(node, blocks.bit_length() - 1))
        if self._potential(node[1]) < 16:
            return False
        threat = self._forcing.win(passed(node))
        moves = self._forcing.zone(node, threat) if threat else node[2]
        return all(self.wins(grid.play(node, move)) for move in self._ordered(node, moves))

    def _potential(self, planes: Planes) -> int:
        grid = self.grid
        return sum((planes >> k * grid.width & grid.ones).bit_count() << 3 - k for k in range(4))

    def _ordered(self, node: Node, moves: int) -> list[Square]:
        return sorted(squares_in(moves), key=lambda move: -self.grid.weight(node, move))
