from datetime import date
from types import SimpleNamespace

import pytest

from game.logic.coach.lessons import Goal, lessons
from game.logic.coach.puzzle_judge_and_clues import (
    defending_clue,
    judge,
    judge_defence,
    winning_clue,
)
from game.logic.coach.puzzles import Stars, Task, packs
from game.logic.rules.position import Status
from game.scenes.scene import Screen
from game.scenes.tiles import PictureCard, Tile
from game.session.path import COURSE_CHAPTER, LessonStep, PuzzlesStep
from tests.games import note, take


def open_pack(window, *kind):
    window.open_step(PuzzlesStep(*kind))
    return window.desktop.front


def stars_in(pack):
    return [len(it.badges) for it in pack.widgets if isinstance(it, PictureCard)]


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


def test_every_lesson_can_be_finished(start):
    window = start(size=(800, 540))
    for lesson in lessons():
        window.open_step(LessonStep(lesson.name))
        for step in lesson.steps:
            scene = window.desktop.scene
            assert (scene.run.lesson, scene.run.step) == (lesson, step)
            assert scene.position.to_move == 0 and note(window)
            answers, before = step.answers(scene.position), window.moves
            if (lesson.name, step.goal) == ("first-split", Goal.STAR):
                assert set(scene.position.splits(0)) == set(answers), "no other split is refused"
            assert step.goal in (Goal.WIN, Goal.BLOCK) or not scene.position.threats(1)
            take(window, next(it for it in scene.position.empty_squares if it not in answers))
            assert window.moves == before and window.board.picture.cross is not None
            said = {Goal.STAR: "That is not the star", Goal.TIE: "Moving"}.get(step.goal, "Not ")
            assert note(window).startswith(said)
            if step.goal is Goal.TIE:
                assert scene.position.status is Status.TIED
                window.press("ctrl+t")
            else:
                take(window, max(answers))
            if step.praise:
                assert note(window).split() == step.praise.split()
                assert bool(scene.star_row) == (step is lesson.steps[-1])
                window.push("Next")
    assert set(start().session.place().solved) == {lesson.key for lesson in lessons()}


@pytest.mark.parametrize("task", [Task.WIN, Task.DEFEND])
def test_a_puzzle_refutes_a_wrong_move_rewards_the_right_ones_and_is_remembered(start, task):
    window = start("--board 3x3 --players 2", size=(800, 540))
    window.click("b2")
    series = window.session.series
    open_pack(window, 1, task, 2)
    window.press("enter")
    scene = window.desktop.scene
    puzzle = scene.attempt.puzzle
    take(window, next(it for it in scene.position.empty_squares if not is_accepted(puzzle, it)))
    assert scene.attempt.is_refuted and window.board.picture.sequence and note(window)
    window.push("Try again")
    solve(window)
    assert scene.star_row.stars is Stars.SLIPPED
    window.push("Next")
    assert window.desktop.scene.attempt.puzzle == PuzzlesStep(1, task, 2).packs[0].puzzles[1]
    window.press("ctrl+n", "ctrl+z", "escape", "escape")
    assert (window.desktop.screen, window.session.series) == (Screen.GAME, series)
    pack = open_pack(start(), 1, task, 2)
    assert (stars_in(pack)[:2], pack.focus.label) == ([2, 0], "2")


def test_a_refutation_shows_reds_row_as_reds_and_the_next_click_is_the_next_try(start):
    window = start()
    open_pack(window, 0, Task.DEFEND, 1)
    window.press("enter")
    scene = window.desktop.scene
    (block,) = scene.position.threats(1 - scene.position.to_move)
    for wrong in set(scene.position.empty_squares) - {block}:
        take(window, wrong)
        picture = window.board.picture
        assert (scene.onward.label, scene.onward.is_enabled()) == ("Try again", True)
        assert picture.rows == picture.their_rows and block in picture.rows[0]
        assert scene.attempt.tried == wrong
    take(window, block)
    assert scene.attempt.is_solved and scene.onward.label == "Next"


def test_hints_come_by_stages_and_a_hinted_solve_earns_one_star(start):
    window = start()
    open_pack(window, 3, Task.WIN, 4)
    window.press("enter")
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
    assert stars_in(open_pack(window, 3, Task.WIN, 4))[0] == 1


def test_a_puzzle_resumes_after_a_restart_and_takes_undo(start):
    window = start()
    open_pack(window, 1, Task.WIN, 3)
    window.press("enter")
    first = window.moves
    window.click(first[0])
    assert "is taken" in window.status
    take(window, right_move(window.desktop.scene.attempt))
    left_at = window.moves
    window = start()
    open_pack(window, 1, Task.WIN, 3)
    window.press("enter")
    assert window.moves == left_at != first
    window.press("ctrl+z")
    assert window.moves == first


def test_a_puzzle_can_be_skipped_before_it_is_solved_and_studied_after(start):
    window = start()
    open_pack(window, 2, Task.WIN, 2)
    window.press("enter")
    assert not window.button("Next").is_enabled()
    window.push("Skip")
    attempt, first = window.desktop.scene.attempt, window.moves
    assert window.title.endswith("Puzzle 2")
    solve(window)
    window.push("Study")
    assert window.desktop.screen is not Screen.PUZZLE and window.moves == first
    window.press("escape")
    assert window.desktop.scene.attempt is attempt and attempt.stars is Stars.CLEAN
    window.push("Back")
    assert window.desktop.scene.chapter == 2


def test_every_puzzle_is_in_a_pack_that_can_be_reached(start):
    window, seen = start(), 0
    window.choose("learn")
    for chapter in range(COURSE_CHAPTER):
        window.push_on("path", chapter)
        window.push("More puzzles")
        chooser, tiles = window.desktop.front, []
        while chooser.widgets[0] not in tiles:
            tiles += [it for it in chooser.widgets if isinstance(it, Tile)]
            if len(chooser.buttons) > 1:
                window.push("More ▶")
        seen += len(tiles)
        window.press("escape")
    assert seen == len(packs())


def test_a_newcomers_daily_puzzle_is_a_first_step_and_changes_at_midnight(start, monkeypatch):
    window, seen = start(), []
    for day in (date(2027, 1, 1), date(2027, 1, 2)):
        window.choose("learn")
        monkeypatch.setattr("game.scenes.learn.date", SimpleNamespace(today=lambda day=day: day))
        window.push("Puzzle of the day")
        seen.append(window.desktop.scene.attempt.puzzle)
    assert {(it.position.board.name, it.wins_in) for it in seen} == {("3x3", 1)}
    assert seen[0] != seen[1]


def test_a_lost_game_is_its_losers_puzzle_of_the_day_until_it_is_solved(start):
    window = start("--board 3x3 --players 2")
    window.click("a1", "b2", "c3", "a3", "b1", "c1")
    window.choose("learn")
    window.settle()
    assert window.model.store.progress.own_puzzles("somebody else") == []
    window.push("Puzzle of the day")
    assert window.title.endswith("From your game") and window.moves == ["a1", "b2", "c3", "a3"]
    solve(window)
    window.press("escape")
    window.push("Puzzle of the day")
    assert window.title.endswith("Puzzle of the day")


def test_a_pasted_game_that_is_lost_becomes_no_puzzle(start):
    window = start("--board 3x3 --players 2")
    window.paste("3x3 a1 b2 c3")
    window.click("a3", "b1", "c1")
    window.choose("learn")
    window.settle()
    assert window.session.game.is_over and window.model.trainer.own_puzzles == []


def test_puzzles_in_a_chapter_that_was_jumped_to_count_stars_and_lead_on_in_it(start):
    window = start()
    open_pack(window, 2, Task.WIN, 1)
    window.press("enter")
    for stars in (0, 3, 6, 9):
        assert f"Stars in this step: {stars}." in window.status
        solve(window)
        window.push("Next")
    assert window.title == "Fourfold - 3x3x3 - Blue to move"
