"""Wins by force: forcing wins, and those that the defender can put off but not prevent.

A threat of the defender's own takes the turn from the attacker, and so looks safe. It is safe only
if, once it has been blocked, the defender still has a safe move.
"""

from functools import cache

from .bitboard import Node, passed, several, squares_in
from .forcing import Forcing, Line, own_moves


class Traps:
    """It remembers its answers, as one game meets the same positions again and again."""

    def __init__(self, forcing: Forcing) -> None:
        self.grid = forcing.grid
        self.budget = forcing.budget
        self._forcing = forcing
        self.forcing_win = cache(forcing.win)
        self.trapped = cache(self._trapped)

    def shortest_win(self, node: Node) -> Line:
        line = self.forcing_win(node)
        return line and self._forcing.shortest(node, own_moves(line))

    def wins_by_force(self, node: Node) -> bool:
        """The side to move has a forcing win, or must block and so traps its opponent."""
        if self.forcing_win(node):
            return True
        blocks = self.grid.blocks(node)
        if not blocks or several(blocks):
            return False
        return self.trapped(self.grid.play(node, blocks.bit_length() - 1))

    def line_by_force(self, node: Node) -> Line:
        """A win by force played out. Where the defender has a choice, it tries the obvious."""
        if line := self.shortest_win(node):
            return line
        block = self.grid.blocks(node).bit_length() - 1
        after = self.grid.play(node, block)
        attempt, *_ = self.shortest_win(passed(after)) or squares_in(after[2])
        return block, attempt, *self.line_by_force(self.grid.play(after, attempt))

    def _trapped(self, node: Node) -> bool:
        """Whether every move gives the opponent a win by force."""
        grid, empty = self.grid, node[2]
        if not empty or self.forcing_win(node):
            return False
        moves = grid.blocks(node) or empty
        threats = moves & grid.threat_moves(node)
        quiet_and_safe = self._forcing.safe_among(node, squares_in(moves & ~threats))
        if next(quiet_and_safe, None) is not None:
            return False
        return all(self.wins_by_force(grid.play(node, threat)) for threat in squares_in(threats))
