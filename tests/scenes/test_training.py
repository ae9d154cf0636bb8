from datetime import date

import pytest

from game.commands import Screen
from game.logic.coach.clues import defending_clue, winning_clue
from game.logic.coach.judge import judge, judge_defence
from game.logic.coach.picking import Stars
from game.play.shelves import Shelf, daily_puzzle
from tests.scenes.test_coaching import note, take


def open_page(window, shelf):
    window.choose("puzzles")
    window.settle()
    window.push_on("puzzles-dialog", list(Shelf).index(shelf))
    return window.desktop.front


def right_move(attempt):
    if attempt.puzzle.is_defence:
        return defending_clue(attempt.position).move
    return winning_clue(attempt.position, attempt.moves_left).move


def is_accepted(puzzle, move):
    if puzzle.is_defence:
        return judge_defence(puzzle.position, move).accepted
    return judge(puzzle.position, move, puzzle.wins_in).accepted


def solve(window):
    attempt = window.desktop.scene.attempt
    for _ in range(attempt.moves_left or 1):
        if not attempt.is_solved:
            take(window, right_move(attempt))
    assert attempt.is_solved and note(window)


@pytest.mark.parametrize("shelf", [Shelf.FIVE_SQUARE, Shelf.DEFENCES])
def test_a_puzzle_refutes_a_wrong_move_rewards_the_right_ones_and_is_remembered(start, shelf):
    window = start("--board 3x3 --players 2", size=(800, 540))
    window.click("b2")
    series = window.session.series
    open_page(window, shelf)
    window.press("enter")
    scene = window.desktop.scene
    puzzle = scene.attempt.puzzle
    take(window, next(it for it in scene.position.empty_squares if not is_accepted(puzzle, it)))
    assert window.board.picture.sequence and note(window)
    window.push("Try again")
    solve(window)
    assert scene.prize.star_row.stars is Stars.SLIPPED
    take(window, scene.position.empty_squares[0])
    assert window.status.startswith("This puzzle is solved")
    window.push("Next")
    assert window.desktop.scene.attempt.puzzle != puzzle
    window.press("ctrl+n", "ctrl+z", "escape")
    assert (window.desktop.screen, window.session.series) == (Screen.GAME, series)
    chooser = open_page(start(), shelf)
    assert (chooser.list.marks[:2], chooser.list.selected) == (["done", ""], 1)


def test_hints_come_by_degrees_and_a_hinted_solve_is_marked_apart(start):
    window = start()
    open_page(window, Shelf.LARGE_CUBE)
    window.push_on("pick-for-me-button")
    window.choose("show-threats")
    assert not window.board.picture.dangers and "threats are not marked" in window.status
    seen = []
    for _ in range(3):
        window.press("ctrl+h")
        window.settle()
        picture = window.desktop.scene.picture()
        seen.append((bool(picture.plane), picture.star is not None, bool(picture.sequence)))
        assert note(window)
    assert seen[:2] == [(True, False, False), (True, True, False)] and seen[2][1:] == (False, True)
    solve(window)
    assert "with a hint" in open_page(window, Shelf.LARGE_CUBE).list.marks


def test_a_puzzle_resumes_after_a_restart_and_takes_undo(start):
    window = start()
    open_page(window, Shelf.FIVE_SQUARE)
    window.press("end", "enter")
    first = window.moves
    window.click(first[0])
    assert "is taken" in window.status
    take(window, right_move(window.desktop.scene.attempt))
    left_at = window.moves
    window = start()
    window.choose("puzzles")
    window.press("enter")
    assert window.moves == left_at != first and "part of the way" in note(window)
    window.press("ctrl+z")
    assert window.moves == first


def test_the_study_board_leads_back_to_the_puzzle_and_counts_as_a_hint_before_the_solve(start):
    window = start()
    open_page(window, Shelf.SMALL_CUBE)
    window.press("enter")
    attempt, first = window.desktop.scene.attempt, window.moves
    for _ in range(2):
        left_at = window.moves
        window.push_on("study-puzzle-button")
        assert window.desktop.screen is not Screen.PUZZLE and window.moves == first
        window.press("escape")
        assert window.desktop.scene.attempt is attempt and window.moves == left_at
        solve(window)
    assert window.desktop.scene.prize.star_row.stars is Stars.HINTED


def test_the_puzzle_of_the_day_is_todays(start):
    window, before = start(), date.today()
    window.choose("daily-puzzle")
    assert window.desktop.scene.attempt.puzzle in map(daily_puzzle, (before, date.today()))


def test_a_lost_game_returns_as_a_puzzle_for_its_loser_until_it_is_solved(start):
    window = start("--board 3x3 --players 2")
    window.click("a1", "b2", "c3", "a3", "b1", "c1")
    assert len(open_page(window, Shelf.OWN).list.lines) == 1
    assert window.model.store.training.own_puzzles("somebody else") == []
    window.push_on("puzzles-dialog", 0)
    window.press("enter")
    window.push("Next")
    window.push("Next")
    assert window.title.endswith("From your game") and window.moves == ["a1", "b2", "c3", "a3"]
    window.click("c1")
    window.settle()
    assert "c1 is a split" in note(window)
    solve(window)
    assert open_page(window, Shelf.OWN).list.marks == ["done"]
