import pytest

from game.logic.engine.budget import Budget
from game.logic.engine.search.bitboard import grid_of
from game.logic.engine.search.forcing import Forcing
from game.logic.engine.search.quick_forcing import CAREFUL, HASTY, HastyForcing
from game.logic.rules.board import BOARDS
from game.logic.rules.notation import parse_position
from tests.brute_force import quiet_positions
from tests.reference import reference


def searches(board, detours):
    grid = grid_of(board)
    return Forcing(grid, Budget()), HastyForcing(Forcing(grid, Budget()), detours)


def assert_is_forcing(position, line):
    for count in range(1, len(line), 2):
        after = position.play_all(line[:count])
        assert line[count] in after.threats(position.to_move) and not after.threats(after.to_move)
    assert position.play_all(line).winning_rows and len(line) % 2


@pytest.mark.parametrize("board", ["4x4x4", "5x5", "5x5-free"])
@pytest.mark.parametrize("detours", [0, HASTY, CAREFUL])
def test_what_it_finds_is_a_win_and_it_drops_no_safe_move(board, detours):
    wins = 0
    for position in quiet_positions(board, range(7, 15), 30):
        full, hasty = searches(position.board, detours)
        node = full.grid.node(position)
        if line := hasty.win(node):
            wins += 1
            assert_is_forcing(position, line)
        assert not full.safe(node, 6) & ~hasty.safe(node, 6)
    assert wins


def test_with_detours_enough_it_finds_every_reference_win():
    full, hasty = searches(BOARDS["4x4x4"], detours=100)
    for text, _, _ in reference("forcing"):
        position = parse_position(text)
        assert_is_forcing(position, hasty.win(full.grid.node(position)))


def test_it_gives_up_sooner_than_the_full_search():
    full, hasty = searches(BOARDS["4x4x4"], HASTY)
    for text, _, safe in reference("defence"):
        position = parse_position(text)
        node = full.grid.node(position.play(position.board.square_named[safe.split()[0]]))
        assert not full.win(node) and not hasty.win(node)
    assert 1.5 * hasty.budget.spent < full.budget.spent
