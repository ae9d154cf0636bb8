import pytest

from game.logic.engine.analysis import Engine, Limit, Race, analyse
from game.logic.engine.budget import Budget
from game.logic.engine.search.bitboard import grid_of
from game.logic.engine.search.exact_solver import Solver
from game.logic.engine.values import own_moves
from game.logic.rules.notation import parse_position
from tests import brute_force
from tests.logic.coaching import careless_game, wins
from tools.bench.sparring import shortest_win
from tools.verify.puzzles import Referee

WITH_LINE = Limit(search=0, detail=200_000)


@pytest.mark.parametrize(
    ("board", "deepest"), [("3x3", 5), ("3x3x3", 4), ("5x5", 4), ("5x5-free", 4), ("4x4x4", 3)]
)
def test_it_agrees_with_a_search_that_tries_everything(board, deepest):
    answers = set()
    for seed in range(2):
        game = careless_game(board, seed)
        for position in map(game.after, range(2, len(game.moves))):
            grid, referee = grid_of(position.board), Referee(position)
            solver = Solver(grid, Budget())
            for within in range(deepest + 1):
                found = solver.wins(grid.node(position), within)
                assert found == referee.wins_within(within), (position, within)
                answers.add(found)
    assert answers == {True, False}


def test_a_quiet_move_can_win_sooner_than_any_forcing_sequence():
    position = parse_position("5x5 free=a1 a4 e1 c3 d5")
    line = analyse(position, WITH_LINE).line
    assert wins(position, line)
    assert own_moves(line) < own_moves(shortest_win(position))


def test_an_exact_line_is_as_long_as_brute_force_says():
    lengths = set()
    for position in brute_force.quiet_positions("5x5-free", range(13, 18), 25):
        found, score = analyse(position, WITH_LINE), brute_force.score(position)
        assert found.is_exact == bool(score)
        assert len(found.line) == (100 - abs(score) if score else 1)
        lengths.add(len(found.line))
    assert len(lengths) > 2


def test_a_race_that_outlasts_the_nodes_is_left_open():
    position = parse_position("4x4x4 1a1 2b2 1d4")
    assert Engine(position.board, 500).race(position, 9) == Race(None, ())
