"""What levels 1 to 11 notice. Like people, they miss slanting rows and long sequences most."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from math import log
from random import Random

from ...rules.board import Board, Row, Square
from ...rules.planes import planes_of
from ...rules.position import Position, Side
from ..search.bitboard import Grid, Node, Planes, grid_of, mask_of, passed, several, squares_in
from ..search.forcing import Forcing
from ..search.square_weights import scale_of

FURTHEST = 16  # The longest forcing win that a level sees, unless it is on guard.
LAYER_EASE = 2  # A sequence within one layer is seen so many times as far beyond what is sure.
# Shares of the squares, taken by quiet moves.
OPEN_BOARD, CROWDED_BOARD = 0.12, 0.2
DANGER = (0, 2, 12, 24)  # Of a plane in which the other side has 0, 1, 2 and more pieces.
GUARDED = 0.25  # What each piece of one's own leaves of that danger.
MOST_DELAYS = 2  # The longest run of threats that is tried as a way out.
LIKELY_REPLIES = 12


class RowKind(IntEnum):
    """Easiest to see first. A flat board has only the first two."""

    STRAIGHT = 0
    FLAT_DIAGONAL = 1
    PILLAR = 2
    SLANT = 3
    LONG_DIAGONAL = 4


Chances = tuple[float, float, float, float, float]  # For each kind of row.


@dataclass(frozen=True, slots=True)
class NoticeChances:
    """A low level's chances to notice a row that lacks one piece."""

    wins: Chances
    blocks: Chances


@dataclass(frozen=True, slots=True)
class Lookahead:
    """How far the others see. Lengths count the winner's moves, the last one included."""

    sure: int  # It sees every forcing win up to this length, for either side.
    fade: float = 0  # Each move beyond multiplies its chance to see one by this.
    guard_chance: float = 0  # On an open board, its chance to be on guard and see any danger.
    suspects_traps: bool = False  # On guard, it also looks a quiet move ahead.


def row_kind(board: Board, row: Row) -> RowKind:
    ends = zip(board.coordinates(row[0]), board.coordinates(row[-1]), strict=True)
    climbs, *across = (start != end for start, end in ends)
    return RowKind(RowKind.PILLAR + sum(across) if climbs else sum(across) - 1)


def noticed(position: Position, side: Side, chances: Chances, chance: Random) -> list[Square]:
    """Of the squares that would complete a row for a side, those that catch the eye this time."""
    return [
        square
        for square, rows in position.threats(side).items()
        if any(chance.random() < chances[row_kind(position.board, row)] for row in rows)
    ]


def length_seen(sight: Lookahead, forcing: Forcing, attacker: Node, chance: Random) -> int:
    """The longest forcing win of the side to move that would be seen this time."""
    if not sight.fade:
        return sight.sure
    beyond = log(1 - chance.random(), sight.fade)
    anywhere, in_layer = (
        min(sight.sure + int(beyond * ease), FURTHEST) for ease in (1, LAYER_EASE)
    )
    if in_layer > anywhere and _wins_in_one_layer(forcing, attacker, in_layer):
        return in_layer
    return anywhere


def openness_of(position: Position) -> float:
    """From 1, where a plan stands out, to 0. A threat and its block hide nothing."""
    grid = grid_of(position.board)
    node, quiet_moves = grid.node(position.after(0)), 0
    for move in position.moves:
        quiet_moves += -1 if grid.blocks(node) else 1
        node = grid.play(node, move)
    taken = quiet_moves / len(position.board.squares)
    return max(0, min(1, (CROWDED_BOARD - taken) / (CROWDED_BOARD - OPEN_BOARD)))


def _wins_in_one_layer(forcing: Forcing, node: Node, within: int) -> bool:
    mine, theirs, empty = node
    layers = _rows_by_layer(forcing.grid)
    return any(forcing.win((mine & rows, theirs, empty), within) for rows in layers)


@cache
def _rows_by_layer(grid: Grid) -> list[Planes]:
    """Nothing for a flat board, where no sequence is plainer than another."""
    board = grid.board
    size = board.side**2
    layers = [((1 << size) - 1) << size * layer for layer in range(board.layers) if board.is_cube]
    return [
        mask_of(bit for bit, row in enumerate(grid.row_masks) if row & layer == row)
        for layer in layers
    ]


def plane_dangers(position: Position) -> list[float]:
    """For each square, the danger to the side to move in the planes through it."""
    me = position.to_move
    mine, theirs = set(position.moves[me::2]), set(position.moves[1 - me :: 2])
    dangers = [0.0] * len(position.board.squares)
    for squares in (plane.squares for plane in planes_of(position.board)):
        attackers = min(len(theirs.intersection(squares)), len(DANGER) - 1)
        danger = DANGER[attackers] * GUARDED ** len(mine.intersection(squares))
        for square in squares:
            dangers[square] += danger
    return dangers


class SafetyCheck:
    """Judges moves by the other side's forcing wins of at most so many moves. It proves nothing.

    Any threat is safe for one move, as it must be blocked. A player who settles for that only puts
    the danger off, and hands the other side a piece each time.
    """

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
