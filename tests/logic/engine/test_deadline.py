import pytest

from game.logic.engine.bitboard import grid_of
from game.logic.engine.budget import Budget
from game.logic.engine.deadline import Deadline
from game.logic.engine.forcing import own_moves, shortest_win
from game.logic.rules.notation import parse_position
from tests.logic.coaching import careless_game, wins
from tools.check_puzzles import Referee


def start(position):
    grid = grid_of(position.board)
    return Deadline(grid, Budget()), grid.node(position)


@pytest.mark.parametrize(
    ("board", "deepest"), [("3x3", 5), ("3x3x3", 4), ("5x5", 4), ("5x5-free", 4), ("4x4x4", 3)]
)
def test_it_agrees_with_a_search_that_tries_everything(board, deepest):
    answers = set()
    for seed in range(3):
        game = careless_game(board, seed)
        for position in map(game.after, range(2, len(game.moves))):
            search, node = start(position)
            referee = Referee(position)
            for within in range(deepest + 1):
                found = search.winning_move(node, within) is not None
                assert found == referee.wins_within(within), (position, within)
                answers.add(found)
    assert answers == {True, False}


def test_a_quiet_move_can_win_sooner_than_any_forcing_sequence():
    position = parse_position("5x5 free=a1 a4 e1 c3 d5")
    search, node = start(position)
    line = search.quickest_win(node)
    assert wins(position, line)
    assert own_moves(line) < own_moves(shortest_win(position))


def test_a_drawn_position_has_no_quickest_win():
    search, node = start(parse_position("3x3 a1 b2"))
    assert search.quickest_win(node) == ()
