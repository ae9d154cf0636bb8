"""Exact values on the small boards: every board but 4x4x4."""

from .budget import Budget
from .levels import ShouldStop, Value, never
from .planes import grid_of
from .position import Position
from .rules import Board, Square
from .solver import Solver

MOST_SQUARES = 27


def is_small(board: Board) -> bool:
    """Whether every position of this board can be solved while the player waits."""
    return len(board.squares) <= MOST_SQUARES


def exact_value(position: Position, should_stop: ShouldStop = never) -> Value:
    """Win, draw or loss for the side to move. The game may be over."""
    if position.winning_rows:
        return Value.LOSS
    grid = grid_of(position.board)
    return Solver(grid, Budget(should_stop)).value(grid.node(position))


def move_values(position: Position, should_stop: ShouldStop = never) -> dict[Square, Value]:
    """For each legal move, its value for the side that makes it."""
    grid = grid_of(position.board)
    solver, node = Solver(grid, Budget(should_stop)), grid.node(position)
    wins = grid.wins(node)
    return {
        move: Value.WIN if wins >> move & 1 else solver.value(grid.play(node, move)).opposite
        for move in position.empty_squares
    }
