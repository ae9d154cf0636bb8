import pytest

from game.logic.rules.board import BOARDS
from game.logic.rules.planes import Lie, hidden_plane, plane_holding, planes_of

CUBE = BOARDS["4x4x4"]


def squares(names):
    return [CUBE.square_named[name] for name in names.split()]


@pytest.mark.parametrize(("name", "count"), [("4x4x4", 18), ("3x3x3", 15), ("5x5", 0)])
def test_each_plane_is_a_flat_board_with_all_its_rows(name, count):
    board = BOARDS[name]
    planes = planes_of(board)
    assert len({frozenset(plane.squares) for plane in planes}) == len(planes) == count
    flat_rows = type(board)("flat", board.side, 2, board.side).rows
    for plane in planes:
        laid_flat = {frozenset(plane.squares[at] for at in row) for row in flat_rows}
        assert laid_flat == {frozenset(row) for row in board.rows if set(row) <= {*plane.squares}}


def test_the_plane_that_holds_some_squares():
    assert plane_holding(CUBE, squares("1a1 1d1")).lie is Lie.FLAT
    assert plane_holding(CUBE, squares("1a1 1d4 3b2")).lie is Lie.UPRIGHT
    assert plane_holding(CUBE, squares("1a1 1d1 3b3")).lie is Lie.SLANTING
    assert plane_holding(CUBE, squares("1a1 2c4")) is None


def test_neither_a_layer_nor_a_single_row_is_worth_laying_flat():
    assert hidden_plane(CUBE, squares("1a1 1d1 1b3")) is None
    assert hidden_plane(CUBE, [], CUBE.rows_named("1a1-4a1")) is None
    assert hidden_plane(CUBE, []) is None
    assert 63 in hidden_plane(CUBE, [], CUBE.rows_named("1a1-4a1 1a1-1d4"))
