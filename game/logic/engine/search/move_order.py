"""On a board too large to solve: the safe moves, the most promising first."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from ...rules.board import Square
from ...rules.position import Position
from .bitboard import Mask, Node
from .forcing import DelayingThreats, Forcing
from .move_bias import MoveBias
from .square_weights import scale_of

QUIET_NODES = 50_000  # To rank the quiet moves.
THREAT_NODES = 30_000  # To rank the threats.
MOST_DELAYS = 4  # The longest run of threats that counts as ending the danger soon.


class MoveOrder:
    def __init__(self, forcing: Forcing, delays: DelayingThreats) -> None:
        self._grid, self._budget = forcing.grid, forcing.budget
        self._forcing, self._delays = forcing, delays
        self._bias = MoveBias(forcing)
        self._scale = scale_of(self._grid, own=(0, 0, 4, 2), opposing=(0, 5, 1, 0))
        self._quiet: dict[Node, list[Square]] = {}

    def by_weight(self, node: Node, moves: Mask) -> list[Square]:
        """Without any search: quiet moves and then threats, safe or not."""
        threats = self._grid.threat_moves(node)
        ranked = self._scale.ranked
        return ranked(node, moves & ~threats) + ranked(node, moves & threats)

    def by_promise(self, position: Position, moves: Mask, chance: Random) -> Iterator[Square]:
        """The safe ones, quiet moves first. Each is searched only when it is asked for."""
        node = self._grid.node(position)
        threats = self._grid.threat_moves(node)
        if node not in self._quiet:
            self._quiet[node] = self._ranked_quiet(position, moves & ~threats, chance)
        ranked = chain(self._quiet[node], self._ranked_threats(node, moves & threats))
        return self._forcing.safe_among(node, ranked)

    def _ranked_quiet(self, position: Position, moves: Mask, chance: Random) -> list[Square]:
        scores: dict[Square, float] = {}
        with self._budget.limited(QUIET_NODES):
            for move in self._bias.shortlist(position, moves, chance):
                scores[move] = self._bias.score(position.play(move))
        best = sorted(scores, key=scores.__getitem__, reverse=True)
        return list(dict.fromkeys(best + self._scale.ranked(self._grid.node(position), moves)))

    def _ranked_threats(self, node: Node, moves: Mask) -> Iterator[Square]:
        """Those that end the danger soonest come first."""
        ranked = self._scale.ranked(node, moves)
        escapes: list[Square] = []
        with self._budget.limited(THREAT_NODES):
            for delays in range(MOST_DELAYS):
                escapes.extend(move for move in ranked if self._delays.escapes(node, move, delays))
                if escapes:
                    break
        yield from dict.fromkeys(escapes + ranked)
