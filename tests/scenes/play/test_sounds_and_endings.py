"""Endings, animation, and what a click that does nothing says."""

import pygame
import pytest

from game.session.sounds import Sound
from game.ui.button import Button
from tests.games import OPENER_WINS, play_to_the_end, play_well


def frames_until_still(window):
    """Tenths of a second until the last frame that is drawn, within 20 s."""
    last = 0
    for tenth in range(1, 201):
        drawn = window.app.frames_drawn
        window.wait(0.1)
        last = tenth if window.app.frames_drawn > drawn else last
    return last


def seconds_of_celebration(window):
    began = window.app.gui.now
    while window.board.is_celebrating:
        window.wait(0.2)
    return window.app.gui.now - began


def test_a_celebration_ends_by_itself_and_leaves_no_trace(start):
    window = start("--board 3x3x3 --players 2")
    window.click("1a1", "2a1", "1b1", "2b1", "1c1")
    window.point((0, 595))
    assert window.board.is_celebrating and 20 < frames_until_still(window) < 110
    left = pygame.image.tobytes(window.screenshot, "RGB")
    window.desktop.is_stale = True
    window.wait()
    assert left == pygame.image.tobytes(window.screenshot, "RGB") and window.board.picture.is_lit


def test_a_key_or_a_click_skips_it_and_still_does_its_job(start):
    window = start("--board 3x3 --players 2")
    window.click(*OPENER_WINS)
    window.press("x")
    assert not window.board.is_celebrating
    window.push("Play again")
    window.click(*OPENER_WINS)
    window.wait(1)
    window.push("Play again")
    assert window.moves == [] and not window.board.is_celebrating


def test_a_medal_and_master_are_celebrated_more_and_a_loss_not_at_all(start, monkeypatch):
    seconds, heard = [], []
    for level in ("1", "1", "master"):
        window = start(f"--board 3x3x3 --level {level}")
        monkeypatch.setattr(window.app.audio, "play", lambda sound, *more: heard.append(sound))
        play_well(window)
        seconds.append((seconds_of_celebration(window), heard[-1]))
    assert [sound for _, sound in sorted(seconds)] == [Sound.WIN, Sound.MEDAL, Sound.FANFARE]
    window.choose("computer-starts")
    window.press("ctrl+n")
    play_to_the_end(window)
    assert not window.board.is_celebrating and heard[-1] is Sound.LOSS
    assert window.desktop.scene.ending.verdict.lines[-1] == "Good try!" and window.button("See why")


def test_with_animation_off_nothing_moves(start):
    window = start("--board 3x3x3 --players 2")
    window.model.preferences.change(animation=False)
    window.wait()
    window.press("shift+left")
    assert window.board.angle == 1
    window.click("1a1", "2a1", "1b1", "2b1", "1c1")
    assert frames_until_still(window) == 0 and window.board.picture.is_lit


def test_a_click_that_does_nothing_says_why(start):
    window = start("--board 5x5-free")
    board = window.session.series.board
    square = "a1" if board.free else "b1"
    window.click(board.square_name(board.free))
    assert "take the FREE square" in window.status
    window.click(square, square)
    assert "Flipsy's turn" in window.status
    window.settle()
    assert "Flipsy's turn" not in window.status
    window.click(square)
    assert "is taken" in window.status


def test_the_status_says_when_the_computer_opens(start):
    status = start("--board 5x5 --first computer").status
    assert status.startswith("New Game: Red plays first.")


@pytest.mark.parametrize("command_line", ["", "--board 4x4x4"])
def test_no_tooltip_covers_a_button(start, command_line):
    window = start(command_line)
    buttons = [it.rect for it in window.desktop.scene.widgets if isinstance(it, Button)]
    for rect in [it.rect for it in window.desktop.scene.widgets if it.has_tooltip]:
        window.point(rect.center)
        window.wait(1)
        assert window.desktop.tooltip.rect.collidelist(buttons) < 0
