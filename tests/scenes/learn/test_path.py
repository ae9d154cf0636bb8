"""The path: where a player stands on it, and what the big card leads to."""

import shutil
from itertools import chain

from game.logic.coach.lessons import lessons
from game.logic.coach.puzzles import Puzzle, Stars, Task
from game.logic.rating import levels_on
from game.logic.rules.board import BOARDS
from game.logic.rules.game import Role
from game.logic.rules.level import Level
from game.logic.rules.notation import parse_position
from game.scenes.scene import Screen
from game.session.medals_and_rating import BoardRecord
from game.session.path import CHAPTERS, COURSE_CHAPTER, LessonStep, OpponentStep, PuzzlesStep
from tests.games import ROOT, draw_only_new_screens, kept_games, play_to_the_end, play_well
from tools.drive.child import Child


def win_medal(window, board, level):
    window.session.challenge(BOARDS[board], level)
    window.desktop.show(Screen.GAME)
    play_well(window)


def big_button(window):
    big = window.desktop.scene.ending.big
    return big.label, big.caption


def test_a_child_who_presses_only_the_big_card_wins_the_four_cups_before_the_course(start):
    window = start("--mute")
    window.model.preferences.change(animation=False)
    draw_only_new_screens(window)
    child = Child(window, seed=1)
    child.walk()
    assert list(child.tries) == list(chain(*CHAPTERS[:COURSE_CHAPTER]))
    assert child.cups == COURSE_CHAPTER
    assert window.model.people.name(window.model.person) == "Kim"
    assert window.desktop.scene.run.lesson.name == "strong-squares"


def test_every_lesson_is_a_step_and_every_step_has_its_puzzles_or_opponent():
    steps = list(chain(*CHAPTERS))
    assert [it.name for it in steps if isinstance(it, LessonStep)] == [it.name for it in lessons()]
    assert all(it.packs for it in steps if isinstance(it, PuzzlesStep))
    assert all(
        it.level in levels_on(BOARDS[it.board]) for it in steps if isinstance(it, OpponentStep)
    )


def test_a_medal_passes_what_comes_before_it_in_its_chapter_alone(start):
    window = start()
    win_medal(window, "3x3x3", Level.MASTER)
    assert big_button(window)[0] == "Get your cup!"
    assert (window.session.place().step, window.session.place().cups) == (LessonStep("row"), {2})
    win_medal(window, "3x3", Level.BEGINNER)
    assert window.session.place().step == LessonStep("never-lose")


def test_a_strong_cube_player_is_spared_the_small_boards(start):
    window = start()
    win_medal(window, "4x4x4", Level.INTERMEDIATE)
    assert window.session.place().step == LessonStep("corners")


def test_a_folder_of_format_2_starts_further_on_with_all_that_it_had(start, data_folder):
    shutil.copytree(ROOT / "tests/storage/released/2-medals", data_folder)
    window = start()
    place = window.session.place()
    assert window.desktop.scene.card.label == "Keep threatening" and place.cups == {0}
    assert {name: sorted(it.rung for it in won) for name, won in place.medals.items() if won} == {
        "3x3": [9, 12],
        "3x3x3": [7],
        "5x5-free": [5],
    }
    assert sorted(place.solved.values()) == [1, 2, 3, 3, 3] and len(kept_games(window.model)) == 4
    assert Level.NINE in BoardRecord(window.model.history, "you", BOARDS["3x3"]).levels


def test_three_losses_bring_the_missed_move_and_then_the_same_opponent(start):
    window = start()
    win_medal(window, "3x3", Level.BEGINNER)
    progress = window.model.store.progress
    for key in ("lesson never-lose", *PuzzlesStep(0, Task.DEFEND, 2).packs[0].keys):
        progress.mark_solved("you", key, Stars.CLEAN)
    window.choose("start-screen")
    window.push_on("path")
    for offer in ("Play again", "Play again", "Next"):
        play_to_the_end(window)
        assert window.session.game.winner is Role.DEFENDER and big_button(window)[0] == offer
        window.click_at(window.desktop.scene.ending.big.rect.center)
    assert window.title.endswith("From your game")
    window.push("Skip")
    assert (window.desktop.screen, window.session.level) == (Screen.GAME, Level.MASTER)


def test_a_step_won_with_threats_shown_says_so_and_is_tried_again_without(start):
    window = start()
    window.model.store.progress.mark_solved("you", "lesson row", Stars.CLEAN)
    window.open_step(OpponentStep("3x3", Level.ONE))
    window.choose("show-threats")
    window.push("Yes, help me")
    play_well(window)
    assert window.desktop.scene.ending.verdict.fact == "No medal with help"
    window.push("Play again")
    play_well(window)
    assert big_button(window) == ("Next", "Block the row")


def test_a_missed_split_is_not_set_as_a_puzzle_before_the_lesson_on_splits(start):
    window = start()
    progress = window.model.store.progress
    progress.mark_solved("you", "lesson row", Stars.CLEAN)
    miss = Puzzle(parse_position("3x3 a1 b1 b3 b2"), 2, Task.CONVERT)
    progress.mark_examined("you", "some game", miss)
    for _ in range(3):
        window.session.challenge(BOARDS["3x3"], Level.ONE)
        window.session.play(window.session.game.position.empty_squares[0])
        window.session.give_up()
    assert window.session.place().next_up == OpponentStep("3x3", Level.ONE)
    progress.mark_solved("you", "lesson first-split", Stars.CLEAN)
    assert window.session.place().next_up.position == miss.position


def test_beating_an_opponent_of_the_chapter_again_still_leads_along_the_path(start):
    window = start()
    win_medal(window, "3x3", Level.TWO)
    window.press("ctrl+n")
    play_well(window)
    assert big_button(window) == ("Next", "Two at once")


def test_a_step_goes_on_with_the_game_that_was_begun_for_it(start):
    window, step = start(), CHAPTERS[0][3]
    window.open_step(step)
    window.click("b2")
    window.settle()
    begun = window.moves
    window.choose("board-5x5")
    window.open_step(step)
    assert (window.moves, window.session.level) == (begun, step.level)
