"""Finding puzzles in a player's own games."""

import pytest

from game.logic.coach.puzzle_judge_and_clues import own_puzzle
from game.logic.coach.puzzles import Task
from game.logic.rules.notation import parse_position
from tools.verify.puzzles import defences


@pytest.mark.parametrize(
    ("game", "side", "moves_before", "task"),
    [
        ("3x3 b2 a2 a1 c3 a3 c1 c2", 1, 1, Task.HOLD),  # Lost at once, by the exact value.
        ("3x3 a1 a2 b1 b2 c3 c2", 0, 4, Task.CONVERT),
        ("4x4x4 4a1 4d1 3a1 1d4 1d1 3b3 1c1 2b2 1a4 4b2", 1, 9, Task.HOLD),
    ],
)
def test_the_last_mistake_of_a_game_becomes_a_puzzle(game, side, moves_before, task):
    game = parse_position(game)
    puzzle = own_puzzle(game, side)
    assert (puzzle.position, puzzle.task) == (game.after(moves_before), task)


def test_a_mistake_in_a_position_that_was_lost_anyway_gives_none():
    game = parse_position("4x4x4 1a1 2b3 1b1 4a3 1d3 3c1 1d4 4c2 1d1 1c1 1d2")
    assert defences(game.after(7)) and game.moves[7] not in defences(game.after(7))
    assert own_puzzle(game, 1) is None


def test_a_game_without_a_mistake_gives_none():
    game = parse_position("3x3 b2 a1 c1 a3 a2 c2 b1 b3 c3")
    assert own_puzzle(game, 0) is own_puzzle(game, 1) is None
