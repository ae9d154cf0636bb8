"""Wins in time: can a side force a row within so many of its own moves?

Quiet moves count as well as threats, and so does each block that the defender extorts. The answer
is exact on every board. `Solver` can be asked the same, but leans on pairings, which 4x4x4 seldom
has. This search has the defender spend its threats first, and is quick while there are any.
"""

from collections.abc import Iterator

from ..rules.board import Square
from .bitboard import Grid, Mask, Node, passed, several
from .budget import Budget
from .forcing import ANY_LENGTH, Forcing, Line
from .weights import scale_of

_ROW_WORTH = (0, 8, 4, 1)  # By the pieces that a row lacks. It only orders the search.


class Deadline:
    def __init__(self, grid: Grid, budget: Budget) -> None:
        self.grid = grid
        self.budget = budget
        self._forcing = Forcing(grid, budget)
        self._scale = scale_of(grid, _ROW_WORTH, _ROW_WORTH)
        self._known: dict[tuple[Node, int], Square | None] = {}

    def winning_move(self, node: Node, within: int) -> Square | None:
        """A move with which the side to move wins in time, by threats if that can be done."""
        if within < 1:
            return None
        if line := self._forcing.win(node, within):
            return line[0]
        blocks = self.grid.blocks(node)
        if within < 3 or several(blocks) or self._too_few_rows(node, within):
            return None
        if (node, within) not in self._known:
            moves = self._ordered(node, blocks or node[2])
            wins = (move for move in moves if self.loses(self.grid.play(node, move), within - 1))
            self._known[node, within] = next(wins, None)
        return self._known[node, within]

    def loses(self, node: Node, within: int) -> bool:
        """Whether the side to move cannot stop a row within so many of the opponent's moves."""
        return bool(node[2]) and self.defence(node, within) is None

    def defence(self, node: Node, within: int) -> Square | None:
        """A move after which the opponent cannot win in time."""
        grid = self.grid
        if wins := grid.wins(node):
            return wins.bit_length() - 1
        for move in self._ordered(node, grid.blocks(node) or self._relevant(node, within)):
            if self.winning_move(grid.play(node, move), within) is None:
                return move
        return None

    def escape(self, node: Node, within: int) -> Line:
        """A defence, played on while the opponent has to block; () if there is none."""
        move = self.defence(node, within)
        if move is None:
            return ()
        after = self.grid.play(node, move)
        blocks = self.grid.blocks(after)
        if not blocks or within < 1 or self.grid.wins(node):
            return (move,)
        block = blocks.bit_length() - 1
        return move, block, *self.escape(self.grid.play(after, block), within - 1)

    def longest_defence(self, node: Node) -> Square:
        """The move that holds out longest, in a position that is known to be lost."""
        longest = node[2].bit_length() - 1
        for within in range(node[2].bit_count()):
            if (move := self.defence(node, within)) is None:
                break
            longest = move
        return longest

    def quickest_win(self, node: Node, within: int = ANY_LENGTH) -> Line:
        """A quickest win against the longest defence, with both sides' moves; () if none."""
        for length in range(1, within + 1):
            if (move := self.winning_move(node, length)) is None:
                continue
            if length == 1:
                return (move,)
            after = self.grid.play(node, move)
            reply = self.longest_defence(after)
            return move, reply, *self.quickest_win(self.grid.play(after, reply))
        return ()

    def _relevant(self, node: Node, within: int) -> Mask:
        """The defender's moves, less those that leave a forcing win standing as it is."""
        threat = self._forcing.win(passed(node), within)
        return self._forcing.zone(node, threat) if threat else node[2]

    def _too_few_rows(self, node: Node, within: int) -> bool:
        """Erdős and Selfridge: the attacker needs the sum of 2 ** -missing to reach a half."""
        grid = self.grid
        planes = range(min(within, grid.board.row_length))
        rows = ((node[0] >> plane * grid.width & grid.ones).bit_count() for plane in planes)
        return sum(number / 2**plane for plane, number in enumerate(rows)) < 1

    def _ordered(self, node: Node, moves: Mask) -> Iterator[Square]:
        """Threats first, as each uses up one of the opponent's moves; the heavier squares first."""
        threats = self.grid.threat_moves(node)
        yield from self._scale.ranked(node, moves & threats)
        yield from self._scale.ranked(node, moves & ~threats)
