"""Defence that looks past the next move, for the levels below Master.

Any threat is safe for one move, as it must be blocked. A player who settles for that puts the
danger off until its threats run out, and hands the other side a piece each time.
"""

from collections.abc import Iterable, Iterator

from ..rules.board import Square
from .bitboard import Node, passed, several, squares_in
from .forcing import Forcing
from .weights import scale_of

MOST_DELAYS = 2  # The longest run of threats that is tried as a way out.
LIKELY_REPLIES = 12


class Caution:
    """Judges moves by the other side's forcing wins of at most so many moves. It proves nothing."""

    def __init__(self, forcing: Forcing, within: int) -> None:
        self._forcing = forcing
        self._grid = forcing.grid
        self._within = within
        self._scale = scale_of(self._grid, own=(0, 0, 4, 1), opposing=(0, 0, 0, 0))
        self._traps: list[Square] = []  # What refuted one move mostly refutes the next.

    def sound_among(
        self, node: Node, moves: Iterable[Square], delays: int = MOST_DELAYS
    ) -> Iterator[Square]:
        """The safe moves, without the threats that only put a loss off."""
        safe = self._forcing.safe_among(node, moves, self._within)
        return (move for move in safe if not self._only_delays(node, move, delays))

    def allows_trap(self, node: Node, move: Square) -> bool:
        """Whether the other side then has a likely quiet move against which nothing holds."""
        grid = self._grid
        after = grid.play(node, move)
        if grid.blocks(after):
            return True  # A threat only puts the question off.
        replies = after[2] & ~grid.threat_moves(after)
        known = [at for at in self._traps if replies >> at & 1]
        for reply in dict.fromkeys(known + self._scale.ranked(after, replies)[:LIKELY_REPLIES]):
            if not self._holds(grid.play(after, reply), delays=0):
                self._traps = [reply, *known]
                return True
        return False

    def _only_delays(self, node: Node, move: Square, delays: int) -> bool:
        after = self._grid.play(node, move)
        blocks = self._grid.blocks(after)
        if not blocks or several(blocks):
            return False
        blocked = self._grid.play(after, blocks.bit_length() - 1)
        return not (delays and self._holds(blocked, delays - 1))

    def _holds(self, node: Node, delays: int) -> bool:
        """Whether the side to move is in no danger, or has a way out."""
        forcing, grid = self._forcing, self._grid
        danger = forcing.win(passed(node), self._within)
        if not danger:
            return True
        hopeful, threats = grid.blocks(node) or forcing.zone(node, danger), grid.threat_moves(node)
        moves = self._scale.ranked(passed(node), hopeful & ~threats)
        moves += squares_in(hopeful & threats) if delays or grid.blocks(node) else []
        way_out = next(self.sound_among(node, moves, delays), None)
        return way_out is not None or bool(forcing.win(node, self._within))
