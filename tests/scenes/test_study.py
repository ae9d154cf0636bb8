import pygame
import pytest

from game.commands import Screen
from game.logic.engine.values import Value
from game.logic.rules.notation import parse_position
from game.logic.rules.planes import Lie
from game.logic.rules.series import Colour
from game.scenes.panels.displays import Note

SLANTING_WIN = "4x4x4 1a1 1b2 1d1 3d2 4a4 2a3 2c2 3b3 2a2 3a3 2b2 2d2 3c3 4d4 1c1 4c4 1b1"


def note(window):
    """What the coach's note says, all of which must fit in it."""
    widget = next(it for it in window.desktop.scene.widgets if isinstance(it, Note))
    assert len(widget.lines) * widget.theme.line <= widget.rect.height - 8
    return " ".join(widget.lines)


@pytest.fixture
def window(start):
    """In the review of a game that Red lost by its first move."""
    window = start("--board 3x3 --players 2")
    window.click("b2", "b1", "a1", "c3", "a3", "a2", "c1")
    window.push_on("review")
    window.settle()
    return window


def test_a_review_opens_at_the_losing_move_and_says_why_and_what_would_have_held(window):
    picture = window.board.picture
    assert (window.moves, picture.cross) == (["b2"], 1) and picture.star in (0, 2, 6, 8)
    assert "Move 1 by Red, b1, lost the game" in window.status and picture.rows
    better = window.board.board.square_name(picture.star)
    assert note(window).startswith("b1 loses. Now Blue")
    assert f"{better} would have held the draw. It " in note(window)


def test_no_tooltip_comes_over_the_review_from_where_the_pointer_was_left(window):
    place = window.button("Better").rect.center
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
    window.click_at(window.desktop.scene.moves.cell(4).center)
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
    assert "must block" in said[0] and "split" in " ".join(said) and "wins" in note(window)
    window.press("escape")
    assert window.moves == ["b2"] and not window.desktop.scene.study.variations


def test_a_try_is_judged_kept_and_found_again_by_mouse(window):
    series = window.session.series
    window.click("a1", "c3")
    window.settle()
    assert "holds the draw" in note(window)
    window.push_on("as-played-button")
    assert window.moves == ["b2"]
    window.click_at(window.desktop.scene.moves.cell(1).move(-4, 0).midright)
    window.press("enter")
    assert window.moves == ["b2", "a1", "c3"] and window.session.series == series
    window.press("delete", "l")
    assert "tried nothing" in window.status


def test_the_keyboard_alone_can_try_a_move(window):
    window.press("tab", "right", "right", "enter")
    assert window.moves == ["b2", "c1"]


def test_every_square_has_a_value_and_pointing_previews_its_line(window):
    window.push_on("values-button")
    window.settle()
    worths = {it.square: it.value for it in window.board.picture.worths}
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
    assert note(window) == "Yes! c3 holds the draw."
    window.press("enter")
    assert "for 1 of 1 mistake" in window.status and window.title.endswith("Review")


def test_tries_go_through_save_as_into_another_data_folder(window, start, home, monkeypatch):
    window.click("a1", "c3")
    window.press("ctrl+s", "enter")
    (file,) = home.rglob("*.txt")
    assert "\nvariations: b2 a1 c3\n" in file.read_text()
    monkeypatch.setenv("FOURFOLD_HOME", str(home / "other"))
    window = start(str(file))
    window.press("ctrl+r", "l", "enter")
    assert window.moves == ["b2", "a1", "c3"]


def test_play_on_keeps_the_colours_and_the_side_and_says_so(start):
    window = start("--board 3x3 --first computer")
    window.settle()
    free = window.session.game.position.empty_squares[0]
    window.click(window.board.board.square_name(free))
    window.press("ctrl+r", "end")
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
    assert f"could have held longest with {better}" in window.status and better in note(window)
    window.push_on("why-button")
    assert window.board.picture.plane.lie is Lie.SLANTING and window.board.turns == 1


def test_studying_in_mid_game_is_help_and_lets_the_computer_move_afterwards(start):
    window = start("--board 4x4x4")
    window.click("1a1")
    window.choose("study-board")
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
    window.desktop.study(
        parse_position("3x3 b2"), (Colour.RED, Colour.BLUE), lambda: left.append(1)
    )
    window.press("escape")
    assert window.board.picture.on_turn is Colour.BLUE and left and not window.session.has_game


@pytest.mark.parametrize(("key", "count"), [("enter", 1), ("escape", 3)])
def test_a_guarded_game_offers_to_take_a_losing_move_back(start, key, count):
    window = start("--level master")
    window.paste("3x3 b2")
    window.choose("guarded-game")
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
    window.choose("guarded-game")
    window.click(move)
    window.settle()
    assert window.desktop.screen is Screen.GAME and window.session.game.helped
