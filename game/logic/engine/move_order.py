"""On a board too large to solve: the safe moves, the most promising first."""

from collections.abc import Iterator
from itertools import chain, islice
from random import Random

from ..rules.board import Square
from ..rules.position import Position
from .bitboard import Mask, Node, squares_in
from .delaying_threats import DelayingThreats
from .forcing import Forcing
from .hasty_forcing import CAREFUL, HASTY, HastyForcing
from .proof_search import SIGHT
from .tastes import Taste, first_looks, taste_for
from .weights import scale_of

QUIET_NODES = 50_000  # To rank the quiet moves.
THREAT_NODES = 30_000  # To rank the threats.
SHORTLIST = 8  # The best liked safe moves, which are tried for the pressure that they make.
WHIM = 0.25  # Enough to vary the choice among equals.
MOST_DELAYS = 4  # The longest run of threats that counts as ending the danger soon.


class MoveOrder:
    def __init__(self, forcing: Forcing, delays: DelayingThreats) -> None:
        self._grid, self._budget = forcing.grid, forcing.budget
        self._forcing, self._delays = forcing, delays
        self._hasty, self._careful = HastyForcing(forcing, HASTY), HastyForcing(forcing, CAREFUL)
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
        node, taste, looks = self._grid.node(position), taste_for(position), first_looks(position)
        liking = {move: looks[move] + WHIM * chance.random() for move in squares_in(moves)}
        liked = sorted(liking, key=liking.__getitem__, reverse=True)
        promise: dict[Square, float] = {}
        with self._budget.limited(QUIET_NODES):
            for move in islice(self._careful.safe_among(node, liked, SIGHT), SHORTLIST):
                promise[move] = liking[move] + self._pressure(self._grid.play(node, move), taste)
        return list(dict.fromkeys(sorted(promise, key=promise.__getitem__, reverse=True) + liked))

    def _pressure(self, reply: Node, taste: Taste) -> float:
        """How little the opponent gets from its quiet moves, and from the safe ones among them."""
        safe = self._hasty.safe(reply, SIGHT)
        weights, quiet = self._scale.weights(reply), reply[2] & ~self._grid.threat_moves(reply)
        wanted, allowed = (
            max((weights[move] for move in squares_in(moves)), default=0)
            for moves in (quiet, quiet & safe)
        )
        loss = taste.forgone * (wanted - allowed) if quiet & safe else taste.no_reply
        return taste.pressure * (safe != reply[2]) + taste.best_reply * wanted + loss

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
