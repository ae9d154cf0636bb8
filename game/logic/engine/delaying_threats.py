"""Wins by force: forcing wins, and those that the defender can put off but not prevent.

A threat of the defender's own takes the turn from the attacker, and so looks safe. It is a way out
only if, once it and any further threats have been blocked, the defender has a safe quiet move.
"""

from collections import deque
from functools import cache
from math import inf

from ..rules.board import Square
from .bitboard import Mask, Node, several, squares_in
from .forcing import Forcing
from .values import Line, own_moves

KEPT_LINES = 6


class DelayingThreats:
    """It remembers its answers, as one game meets the same positions again and again."""

    def __init__(self, forcing: Forcing) -> None:
        self._grid = forcing.grid
        self._forcing = forcing
        self._recent_wins: deque[Line] = deque(maxlen=KEPT_LINES)
        self._holds = cache(self._has_way_out)
        self.forcing_win = cache(forcing.any_win)
        self.shortest_win = cache(self._shortest_win)

    def wins_by_force(self, node: Node) -> bool:
        """The side to move has a forcing win, or must block and so traps its opponent."""
        if self.forcing_win(node):
            return True
        blocks = self._grid.blocks(node)
        if not blocks or several(blocks):
            return False
        return self.is_trapped(self._grid.play(node, blocks.bit_length() - 1))

    def is_trapped(self, node: Node) -> bool:
        """Whether every move gives the opponent a win by force."""
        return not (self.forcing_win(node) or self._holds(node, inf))

    def escapes(self, node: Node, threat: Square, delays: float = inf) -> bool:
        """Whether, after a threat and at most so many more, there is a safe move that is quiet."""
        grid = self._grid
        after = grid.play(node, threat)
        blocks = grid.blocks(after)
        if several(blocks):
            return True
        if self._refutation(after):
            return False
        return self._holds(grid.play(after, blocks.bit_length() - 1), delays)

    def _shortest_win(self, node: Node) -> Line:
        line = self.forcing_win(node)
        return line and self._forcing.shortest(node, own_moves(line))

    def _has_way_out(self, node: Node, delays: float) -> bool:
        grid, empty = self._grid, node[2]
        blocks = grid.blocks(node)
        if several(blocks):
            return False
        moves = blocks or empty
        threats = moves & grid.threat_moves(node)
        if not empty or self._any_is_safe(node, moves & ~threats):
            return True
        return delays > 0 and any(self.escapes(node, at, delays - 1) for at in squares_in(threats))

    def _any_is_safe(self, node: Node, moves: Mask) -> bool:
        while moves:
            move = moves.bit_length() - 1
            line = self._refutation(self._grid.play(node, move))
            if not line:
                return True
            moves &= self._forcing.zone(node, line) & ~(1 << move)
        return False

    def _refutation(self, node: Node) -> Line:
        """A forcing win. Delays seldom touch the last few found, so those are tried first."""
        for line in self._recent_wins:
            if self._forcing.still_wins(node, line):
                return line
        if line := self._forcing.any_win(node):
            self._recent_wins.appendleft(line)
        return line
