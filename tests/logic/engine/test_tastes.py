from game.logic.engine.tastes import EARLY, first_looks
from game.logic.rules.notation import parse_position


def test_on_the_empty_cube_the_sixteen_rich_squares_look_best():
    position = parse_position("4x4x4")
    looks, board = first_looks(position), position.board
    best = [at for at in board.squares if looks[at] == max(looks)]
    assert best == [at for at in board.squares if len(board.rows_through[at]) == 7]


def test_a_plane_counts_though_no_row_joins_the_pieces():
    """1c2 shares no row with 1a1, and no plane but the top layer."""
    square = parse_position("4x4x4").board.square_named["1c2"]
    apart, together = (parse_position(text) for text in ("4x4x4", "4x4x4 1a1"))
    change = first_looks(together)[square] - first_looks(apart)[square]
    assert change == EARLY.planes[0][1] - EARLY.planes[0][0]
