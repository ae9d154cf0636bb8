import re
import time

import pygame
import pytest

from game.logic.engine.values import Value
from game.logic.rules.notation import parse_position
from game.logic.rules.planes import Lie
from game.logic.rules.series import Colour
from game.scenes.scene import Screen
from game.scenes.study import study_position
from game.ui.button import Button
from tests.games import note

SLANTING_WIN = "4x4x4 1a1 1b2 1d1 3d2 4a4 2a3 2c2 3b3 2a2 3a3 2b2 2d2 3c3 4d4 1c1 4c4 1b1"


@pytest.fixture
def reviewed(start):
    """In the review of a game that Red lost by its first move."""
    window = start("--board 3x3 --players 2")
    window.click("b2", "b1", "a1", "c3", "a3", "a2", "c1")
    window.push("See why")
    window.settle()
    return window


@pytest.fixture
def window(reviewed):
    reviewed.push("Study board")
    reviewed.settle()
    return reviewed


def test_a_review_is_one_sentence_on_the_turning_point_and_three_controls(reviewed):
    buttons = [it.label for it in reviewed.desktop.scene.widgets if isinstance(it, Button)]
    assert buttons == ["What follows?", "Study board", "Back"]
    assert (reviewed.moves, note(reviewed)) == (["b2"], "b1 let Blue start a winning attack at a1.")
    reviewed.push("What follows?")
    reviewed.press("end")
    assert reviewed.desktop.scene.position.winning_rows
    reviewed.press("escape")
    assert reviewed.title.endswith("Review") and reviewed.moves == ["b2"]
    better = reviewed.board.board.square_name(reviewed.board.picture.star)
    reviewed.click(better)
    assert reviewed.moves == ["b2", better]


def test_see_why_shows_the_row_that_was_left_open(start):
    window = start("--players 2")
    window.paste("5x5 a1 b2 e5 c2 a5 d2 a2 e2")
    window.push("See why")
    window.settle()
    assert note(window) == "a5 let Red make two threats at once, at d2."
    window.push("What follows?")
    window.press("end")
    assert window.desktop.scene.position == window.session.game.position


def test_thinking_longer_shows_its_progress_and_stops_when_the_board_moves(start):
    window = start("--players 2")
    window.paste("4x4x4 1a1 2b3")
    window.choose("study-board")
    window.push("Think longer")
    study, deadline = window.desktop.scene.study, time.monotonic() + 100
    while not study.nodes_thought and time.monotonic() < deadline:
        time.sleep(0.01)
        window.wait()
    assert re.search(r"\d+ of 62 squares known, [1-9]\d* positions", window.status)
    window.press("left")
    assert "Thinking" not in window.status and not study.thinks_longer


def test_moves_that_undo_took_back_are_not_said_to_be_deleted(start):
    window = start("--board 3x3 --players 2")
    window.click("b2", "a1")
    window.press("ctrl+z")
    for _ in range(2):
        window.choose("study-board")
        window.press("right", "delete")
        assert "stay with the game" in window.status and window.moves == ["b2", "a1"]
        window.press("escape")


def test_pointing_at_a_listed_move_shows_its_square(window):
    window.point(window.desktop.scene.moves.cell((4, 1, 0)).center)
    assert window.board.picture.pointer == window.session.game.position.moves[2]


def test_the_study_board_opens_at_the_losing_move_and_says_why_and_what_would_have_held(window):
    picture = window.board.picture
    assert (window.moves, picture.cross) == (["b2"], 1) and picture.star in (0, 2, 6, 8)
    assert "b1 let Blue start a winning attack" in window.status and picture.rows
    better = window.board.board.square_name(picture.star)
    assert note(window).startswith("b1 loses. Now Blue")
    assert f"{better} was safe. It " in note(window)


def test_no_tooltip_comes_over_the_review_from_where_the_pointer_was_left(window):
    window.press("escape", "ctrl+r")
    place = window.button("Back").rect.center
    window.press("escape")
    window.point(place)
    window.press("ctrl+r")
    window.wait(2)
    assert not window.desktop.tooltip.text


def test_arrows_the_wheel_the_list_and_the_keys_move_through_the_game(window):
    window.press("right")
    assert window.moves == ["b2", "b1"]
    window.post(pygame.MOUSEWHEEL, x=0, y=-1)
    window.wait()
    assert len(window.moves) == 3
    window.press("end", "left")
    assert len(window.moves) == 6
    window.click_at(window.desktop.scene.moves.cell((4, 1, 0, 8, 6)).center)
    assert len(window.moves) == 5
    window.press("m")
    assert window.board.picture.cross == 1
    window.press("home")
    assert window.moves == []


def test_a_punishment_plays_out_with_a_reason_and_a_row_for_each_move(window):
    window.push_on("why-button")
    said = []
    while not window.desktop.scene.position.is_over:
        assert window.board.picture.rows and window.moves[-1] in note(window)
        said.append(note(window))
        window.press("right")
    assert "must block" in said[0] and "two threats" in " ".join(said) and "wins" in note(window)
    window.press("escape")
    assert window.moves == ["b2"] and not window.desktop.scene.study.saved.variations


def test_a_try_is_judged_kept_and_found_again_by_mouse(window):
    series = window.session.series
    window.click("a1", "c3")
    window.settle()
    assert "still even" in note(window)
    window.press("g")
    assert window.moves == ["b2"]
    window.click_at(window.desktop.scene.moves.cell((4, 0, 8)).center)
    assert window.moves == ["b2", "a1", "c3"] and window.session.series == series
    window.press("left", "delete")
    assert window.moves == ["b2"] and not window.desktop.scene.study.saved.variations


def test_the_keyboard_alone_can_try_a_move(window):
    window.press("tab", "right", "right", "enter")
    assert window.moves == ["b2", "c1"]


def test_every_square_has_a_value_and_pointing_previews_its_line(window):
    window.push_on("values-button")
    window.settle()
    worths = {it.square: it.value for it in window.board.picture.value_marks}
    assert worths == {at: Value.LOSS if at % 2 else Value.DRAW for at in range(9) if at != 4}
    window.point(window.where("a2"))
    assert window.board.picture.sequence[0] == 3 and len(window.board.picture.sequence) == 6
    assert "a2 loses for Red. Blue needs 3 moves." in window.status


def test_learning_refutes_a_bad_move_and_accepts_a_good_one(window):
    window.push_on("learn-button")
    window.click("a2")
    window.settle()
    assert note(window).startswith("No, a2 loses") and window.board.picture.sequence
    window.press("end")
    assert window.desktop.scene.position.winning_rows
    window.click("a1", "c3")
    window.settle()
    assert note(window) == "Yes! c3 does not lose."
    window.press("enter")
    assert "for 1 of 1 mistake" in window.status and window.title.endswith("Study board")


def test_tries_go_through_save_as_into_another_data_folder(window, start, home, monkeypatch):
    window.click("a1", "c3")
    window.press("ctrl+s", "enter")
    (file,) = home.rglob("*.txt")
    assert "\nvariations: b2 a1 c3\n" in file.read_text()
    monkeypatch.setenv("FOURFOLD_HOME", str(home / "other"))
    window = start(str(file))
    window.press("alt+c", "s", "home", "right", "right", "down", "end")
    assert window.moves == ["b2", "a1", "c3"]


def test_play_on_keeps_the_colours_and_the_side_and_says_so(start):
    window = start("--board 3x3 --first computer")
    window.settle()
    free = window.session.game.position.empty_squares[0]
    window.click(window.board.board.square_name(free))
    window.choose("study-board")
    window.accept_help()
    window.push_on("play-on-button")
    series = window.session.series
    assert series.colours == (Colour.RED, Colour.BLUE) and not series.game.counts
    assert series.computer_on_turn and "You play Blue from here." in window.status


def test_a_loser_who_moved_second_sees_the_attack_in_its_plane(start):
    window = start("--players 2", size=(800, 540))
    window.paste(SLANTING_WIN)
    window.press("shift+left", "ctrl+r")
    window.settle()
    better = window.board.board.square_name(window.board.picture.star)
    assert f"{better} was a tougher defence" in note(window)
    window.push_on("why-button")
    assert window.board.picture.plane.lie is Lie.SLANTING and window.board.turns == 1


def test_studying_in_mid_game_is_help_and_lets_the_computer_move_afterwards(start):
    window = start("--board 4x4x4")
    window.click("1a1")
    window.choose("study-board")
    window.accept_help()
    window.click("2b2", "3c3")
    window.press("escape")
    window.settle()
    assert len(window.moves) == 2 and window.session.game.helped


def test_an_empty_board_and_a_position_leave_the_series_alone(start):
    window = start()
    window.choose("study-board")
    window.press("down", "down", "enter")
    window.click("1a1", "4d4")
    window.press("left", "left", "right")
    assert window.moves == ["1a1"] and window.title.endswith("4x4x4 - Study board")
    left = []
    study_position(
        window.desktop, parse_position("3x3 b2"), (Colour.RED, Colour.BLUE), lambda: left.append(1)
    )
    window.press("escape")
    assert window.board.picture.on_turn is Colour.BLUE and left and not window.session.has_game


@pytest.mark.parametrize(("key", "count"), [("enter", 1), ("escape", 3)])
def test_a_guarded_game_offers_to_take_a_losing_move_back(start, key, count):
    window = start("--level master")
    window.paste("3x3 b2")
    window.prefer("guarded-game")
    window.click("b1")
    window.settle()
    assert window.moves == ["b2", "b1"] and note(window).startswith("b1 loses. Now Blue")
    window.press("right")
    assert len(window.moves) == 3 and len(window.session.game.steps) == 2
    window.press(key)
    window.settle()
    assert (window.desktop.screen, len(window.moves)) == (Screen.GAME, count)


@pytest.mark.parametrize(("line", "move"), [("3x3 b2", "a1"), ("3x3 b2 b1 a1", "a3")])
def test_the_guard_passes_a_sound_move_and_one_that_was_lost_anyway(start, line, move):
    window = start("--players 2")
    window.paste(line)
    assert not window.settings.guarded_game
    window.prefer("guarded-game")
    window.click(move)
    window.settle()
    assert window.desktop.screen is Screen.GAME and window.session.game.helped


def test_a_typed_square_is_taken_although_the_focus_was_on_the_steps(start):
    window = start("--board 4x4x4 --players 2")
    window.choose("study-board")
    window.press("3", "c", "3", "enter")
    assert window.moves == ["3c3"]


def test_review_draws_the_row_that_it_says_was_missed(start):
    window = start("--board 3x3 --players 2")
    window.click("a1", "c1", "a2", "c2", "b2", "c3")
    window.press("ctrl+r")
    window.settle()
    assert "missed the chance to win with a3" in note(window)
    assert window.board.picture.rows == ((0, 3, 6),)
