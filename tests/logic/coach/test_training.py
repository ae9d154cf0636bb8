"""Picking puzzles by results, and finding them in a player's games."""

import pytest

from game.logic.coach.own_puzzles import own_puzzle
from game.logic.coach.picking import Stars, difficulty, pick, suited_difficulty
from game.logic.coach.puzzles import PuzzleTheme, Task, shipped_puzzles
from game.logic.rules.notation import parse_position


def run_of(stars, results=()):
    """The results after a player has taken whatever was picked, with these outcomes."""
    results = list(results)
    for each in stars:
        met = {id(puzzle) for puzzle, _ in results}
        results.append((pick([it for it in shipped_puzzles() if id(it) not in met], results), each))
    return results


def test_clean_solves_lead_to_harder_puzzles_of_both_kinds_and_hints_back_to_easier_ones():
    climb = run_of([Stars.CLEAN] * 12)
    assert difficulty(climb[0][0]) == 2 and difficulty(climb[-1][0]) >= 5
    assert {puzzle.task for puzzle, _ in climb} == {Task.WIN, Task.DEFEND}
    assert difficulty(run_of([Stars.HINTED] * 6, climb)[-1][0]) <= 3.5


def test_a_player_who_needs_hints_stays_with_the_easiest():
    assert {difficulty(puzzle) for puzzle, _ in run_of([Stars.HINTED] * 5)} == {2}


def test_failing_a_puzzle_far_too_hard_changes_nothing():
    climb = run_of([Stars.CLEAN] * 4)
    failure = shipped_puzzles()[-1], Stars.FAILED
    assert suited_difficulty([*climb, failure]) == suited_difficulty(climb)


def test_a_theme_that_went_badly_comes_again():
    alike = [it for it in shipped_puzzles() if difficulty(it) == 3.5 and it.task is Task.WIN]
    for theme in (PuzzleTheme.COUNTER_THREAT, PuzzleTheme.ACROSS_PLANES):
        slip = next(it for it in alike if it.themes == (theme,))
        rest = [it for it in alike if it != slip]
        assert theme in pick(rest, [(slip, Stars.SLIPPED)]).themes


@pytest.mark.parametrize(
    ("game", "side", "moves_before", "task"),
    [
        ("3x3 b2 a2 a1 c3 a3 c1 c2", 1, 1, Task.HOLD),  # Lost at once, by the exact value.
        ("3x3 a1 a2 b1 b2 c3 c2", 0, 4, Task.CONVERT),
        ("4x4x4 1a1 2b3 1b1 4a3 1d3 3c1 1d4 4c2 1d1 1c1 1d2", 1, 7, Task.HOLD),
    ],
)
def test_the_last_mistake_of_a_game_becomes_a_puzzle(game, side, moves_before, task):
    game = parse_position(game)
    puzzle = own_puzzle(game, side)
    assert (puzzle.position, puzzle.task) == (game.after(moves_before), task)


def test_a_game_without_a_mistake_gives_none():
    game = parse_position("3x3 b2 a1 c1 a3 a2 c2 b1 b3 c3")
    assert own_puzzle(game, 0) is own_puzzle(game, 1) is None
