import pytest

from game.logic.engine.budget import Budget
from game.logic.engine.search.bitboard import grid_of, squares_in
from game.logic.engine.search.forcing import Forcing
from game.logic.engine.values import own_moves
from game.logic.rules.board import BOARDS
from game.logic.rules.notation import parse_position
from tests.brute_force import forces_win, quiet_positions
from tests.logic.coaching import wins_by_threats
from tests.reference import reference
from tools.bench.sparring import safe_moves, shortest_win

FRESH = {"3x3": range(7), "3x3x3": range(4), "4x4x4": range(6, 11)}


def winning_moves(position):
    """Every first move of a forcing win of any length; only the wins in one if there are any."""
    grid = grid_of(position.board)
    forcing, node = Forcing(grid, Budget()), grid.node(position)
    threats = squares_in(grid.threat_moves(node))
    return squares_in(grid.wins(node)) or [at for at in threats if forcing.win(node, first=1 << at)]


def names(position, squares):
    return set(map(position.board.square_name, squares))


def assert_forced(position, line):
    assert position.play_all(line).winning_rows
    for index in range(1, len(line), 2):
        before_block = position.play_all(line[:index])
        assert line[index] in before_block.threats(position.to_move)
        assert not before_block.threats(1 - position.to_move)


def test_reference_wins_have_their_lengths_and_first_moves():
    for text, length, first_moves in reference("forcing"):
        position = parse_position(text)
        line = shortest_win(position)
        assert own_moves(line) == int(length), text
        assert_forced(position, line)
        assert names(position, winning_moves(position)) == set(first_moves.split()), text


def test_reference_defences_are_exactly_the_safe_moves():
    for text, _, safe in reference("defence"):
        position = parse_position(text)
        assert names(position, safe_moves(position)) == set(safe.split()), text


@pytest.mark.parametrize("name", BOARDS)
def test_fresh_wins_are_real_and_none_is_shorter(name):
    wins = 0
    for position in quiet_positions(name, FRESH.get(name, range(3, 14)), 60):
        if line := shortest_win(position):
            wins += 1
            assert_forced(position, line)
        assert not forces_win(position, own_moves(line) - 1 if line else 4)
    assert wins


@pytest.mark.parametrize("name", BOARDS)
def test_skipping_moves_outside_the_zone_loses_no_safe_move(name):
    for position in quiet_positions(name, FRESH.get(name, range(3, 14)), 40):
        one_by_one = [at for at in position.empty_squares if not shortest_win(position.play(at))]
        assert safe_moves(position) == one_by_one


def test_two_rows_that_lack_the_same_squares_are_not_a_split():
    position = parse_position("5x5 a1 a5 c1 e4 e1 b3")  # b1 then d1 completes both rows.
    assert own_moves(shortest_win(position)) != 2


def test_a_line_no_longer_wins_once_a_block_would_make_an_unanswered_threat():
    spoiled = 0
    for position in quiet_positions("4x4x4", range(8, 14), 20):
        line, grid = shortest_win(position), grid_of(position.board)
        spare = [at for at in position.empty_squares if at not in line]
        for moves in zip(spare, reversed(spare), strict=True) if len(line) > 3 else ():
            if moves[0] == moves[1] or position.play(moves[0]).threats(position.to_move):
                continue
            later = position.play_all(moves)
            if later.is_over:
                continue
            expected = wins_by_threats(later, line)
            assert Forcing(grid, Budget()).still_wins(grid.node(later), line) == expected
            spoiled += not expected
    assert spoiled
