"""What an opponent notices. Like a person, it misses slanting rows and long sequences most."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from math import log
from random import Random

from ..rules.board import Board, Row, Square
from ..rules.position import Position, Side
from .bitboard import Grid, Node, Planes, grid_of, mask_of
from .forcing import Forcing

FURTHEST = 16  # The longest forcing win that a level sees, unless it is on guard.
LAYER_EASE = 2  # A sequence within one layer is seen so many times as far beyond what is sure.
# Shares of the squares, taken by quiet moves.
OPEN_BOARD, CROWDED_BOARD = 0.12, 0.2


class RowKind(IntEnum):
    """Easiest to see first. A flat board has only the first two."""

    STRAIGHT = 0
    FLAT_DIAGONAL = 1
    PILLAR = 2
    SLANT = 3
    LONG_DIAGONAL = 4


Chances = tuple[float, float, float, float, float]  # For each kind of row.


@dataclass(frozen=True, slots=True)
class Glance:
    """The eyes of a low rung: its chances to notice a row that lacks one piece."""

    wins: Chances
    blocks: Chances


@dataclass(frozen=True, slots=True)
class Foresight:
    """The eyes of the others. Lengths count the winner's moves, the last one included."""

    sure: int  # It sees every forcing win up to this length, for either side.
    fade: float = 0  # Each move beyond multiplies its chance to see one by this.
    wariness: float = 0  # On an open board, its chance to be on guard and see any danger.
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


def reach(eyes: Foresight, forcing: Forcing, attacker: Node, chance: Random) -> int:
    """The longest forcing win of the side to move that would be seen this time."""
    if not eyes.fade:
        return eyes.sure
    beyond = log(1 - chance.random(), eyes.fade)
    anywhere, in_layer = (min(eyes.sure + int(beyond * ease), FURTHEST) for ease in (1, LAYER_EASE))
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
