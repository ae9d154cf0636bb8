import pytest

from game.logic.engine.budget import ASK_EVERY, Budget, CancelledError
from game.logic.engine.search.bitboard import grid_of, mask_of, passed, squares_in
from game.logic.engine.search.exact_solver import Pairings
from game.logic.engine.search.square_weights import scale_of
from game.logic.rules.board import BOARDS
from game.logic.rules.notation import parse_position
from tests.brute_force import quiet_positions


@pytest.mark.parametrize("name", BOARDS)
def test_planes_see_the_same_threats_as_the_rules(name):
    threatened = 0
    for position in quiet_positions(name, range(16), 60):
        grid = grid_of(position.board)
        node, threats = grid.node(position), sorted(position.threats(1 - position.to_move))
        assert squares_in(node[2]) == list(position.empty_squares)
        assert squares_in(grid.blocks(node)) == squares_in(grid.wins(passed(node))) == threats
        threatened += bool(threats)
    assert threatened


@pytest.mark.parametrize("name", BOARDS)
def test_a_weight_is_the_sum_over_the_open_rows(name):
    own, opposing = (9, 7, 3, 1), (8, 5, 2, 1)
    for position in quiet_positions(name, range(8), 10):
        grid = grid_of(position.board)
        weights = scale_of(grid, own, opposing).weights(grid.node(position))
        for square in position.empty_squares:
            assert weights[square] == sum(
                worth[len(position.missing(row)) - 1]
                for side, worth in ((position.to_move, own), (1 - position.to_move, opposing))
                for row in position.open_rows(side, through=square)
            )


def test_a_pairing_leaves_two_squares_in_every_open_row():
    found = 0
    for position in quiet_positions("5x5-free", range(8, 16), 100):
        grid = grid_of(position.board)
        attacker, _, empty = grid.node(position)
        if (pairing := Pairings(grid).find(attacker, empty)) is not None:
            found += 1
            for row in position.open_rows(position.to_move):
                assert (mask_of(position.missing(row)) & pairing).bit_count() >= 2
    assert found > 10


def test_rows_cannot_share_the_squares_of_a_pairing():
    position = parse_position("3x3 a1 b2")  # Four open rows, but seven empty squares.
    grid = grid_of(position.board)
    attacker, _, empty = grid.node(position)
    assert Pairings(grid).find(attacker, empty) is None


def test_a_limit_ends_its_block_and_no_more():
    budget = Budget()
    with budget.limited(10):
        while True:
            budget.spend()
    budget.spend(100)
    assert budget.spent == 111


def test_a_limit_lets_cancellation_through():
    budget = Budget(should_stop=lambda: budget.spent > 1)
    with pytest.raises(CancelledError), budget.limited(10 * ASK_EVERY):
        while True:
            budget.spend()
    assert budget.spent <= ASK_EVERY + 1
