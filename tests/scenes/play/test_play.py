from itertools import pairwise

import pygame
import pytest

from game.logic.rules.board import BOARDS
from game.session.sounds import Sound
from game.text.names import board_title
from tests.games import DRAWN, OPENER_WINS, TIED, play_to_the_end, press_for_help, record_of


def result(window):
    return window.desktop.scene.result()


@pytest.mark.parametrize("name", BOARDS)
def test_one_click_starts_a_game_that_can_be_played_to_its_end(start, name):
    window = start()
    assert window.title == "Fourfold"
    window.push(board_title(BOARDS[name]))
    assert window.title == f"Fourfold - {name} - Blue to move"
    play_to_the_end(window)
    assert window.title.endswith(("wins", "Draw", "Tie"))
    assert window.model.record.total() == 1


def test_a_win_is_announced_scored_and_blinks(start):
    window = start("--board 3x3 --players 2")
    window.click(*OPENER_WINS, "c3")
    assert (window.title, result(window)) == ("Fourfold - 3x3 - Blue wins", "Wins!")
    assert (window.moves, window.session.series.score) == (OPENER_WINS, (1, 0))
    window.point((0, 590))
    window.press("x")
    x, y = window.board.grid.cells[0].move(12, 60).topleft
    colours = []
    for _ in range(60):
        window.wait(0.05)
        colours.append(window.screenshot.get_at((x, y)))
    changes = sum(a != b for a, b in pairwise(colours))
    assert 4 <= changes < 2 * 3 * 3


def test_the_loser_opens_the_next_game_in_2p(start):
    window = start("--board 3x3 --players 2")
    window.click(*OPENER_WINS)
    window.push("New Game")
    assert window.status.startswith("New Game: Red plays first")
    window.click(*DRAWN)
    assert (window.title, window.session.series.score) == ("Fourfold - 3x3 - Draw", (1, 0))
    window.press("ctrl+n")
    assert window.title.endswith("Blue to move")


def test_the_computer_opens_after_a_beat_and_the_status_says_so(start):
    window = start("--board 3x3 --first computer")
    while window.model.jobs.has_work:
        window.wait()
    assert window.moves == []
    window.settle()
    assert len(window.moves) == 1
    assert window.status.startswith("New Game: Red plays first")
    window.choose("player-starts")
    assert window.moves == []


def test_a_double_click_makes_one_move_and_never_falls_through_a_screen(start):
    window = start("--players 2")
    window.click_at(window.button("3 x 3 x 3").rect.center, times=2)
    assert (window.title, window.moves) == ("Fourfold - 3x3x3 - Blue to move", [])
    window.click_at(window.where("2b2"), times=2)
    assert window.moves == ["2b2"]


def test_the_wheel_and_the_other_buttons_take_no_square(start):
    window = start("--board 3x3")
    for button in range(2, 8):
        window.click_at(window.where("b2"), button)
    window.post(pygame.MOUSEWHEEL, x=0, y=1)
    window.settle()
    assert window.moves == []


def test_clicks_while_the_computer_thinks_are_dropped(start):
    window = start("--board 4x4x4")
    window.click("1a1", "1b2", "4c2")
    assert not window.board.picture.is_live
    window.settle()
    assert len(window.moves) == 2


@pytest.mark.parametrize("chord", ["ctrl+n", "ctrl+z"])
def test_an_answer_that_comes_too_late_is_dropped(start, chord):
    window = start("--board 4x4x4 --level master")
    window.click("1a1")
    assert window.model.jobs.has_work
    press_for_help(window, chord)
    window.click("2b2")
    press_for_help(window, chord)
    window.settle()
    assert window.moves == []


def test_exit_in_mid_thought_leaves_no_process(start):
    window = start("--board 4x4x4 --level master")
    window.click("1a1")
    worker = window.model.jobs.worker.process
    window.press("alt+g", "x")
    assert not window.desktop.is_running
    start()
    assert worker.poll() is not None


def test_each_event_has_its_sound_until_sound_is_off(start, monkeypatch):
    window = start("--board 3x3 --players 2")
    heard = []
    monkeypatch.setattr(window.app.audio, "play", heard.append)
    window.click("a1", "a1", *OPENER_WINS[1:])
    assert heard == [Sound.BLUE, Sound.REFUSED, Sound.RED, Sound.BLUE, Sound.RED, Sound.WIN]
    assert window.app.audio.is_available
    window.push("Sound on")
    window.press("ctrl+n")
    window.click("b2")
    assert len(heard) == 6
    assert start("--board 3x3").button("Sound off")


def test_mute_is_for_one_run(start):
    assert not start("--mute").model.preferences.sound_is_on
    assert start().model.preferences.sound_is_on


def test_with_no_audio_device_it_plays_silently_and_says_so(start, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    window = start("--board 3x3 --players 2")
    window.click(*OPENER_WINS)
    window.push("No audio")
    assert window.title.endswith("Blue wins")


@pytest.mark.parametrize("label", ["1P", "2P", "G1", "G2"])
def test_in_mid_game_a_series_button_works_as_its_menu_item_does_and_undo_takes_it_back(
    start, label
):
    window = start("--board 5x5 --players 2")
    window.click("c3")
    window.push(label)
    assert window.moves == []
    window.push("Undo")
    assert (window.moves, window.session.series.players) == (["c3"], 2)


def test_choosing_the_same_players_starts_a_new_series_but_a_level_does_not(start):
    window = start("--board 5x5 --level master")
    play_to_the_end(window)
    window.choose("beginner")
    assert (window.session.level, window.session.series.score) == ("beginner", (0, 1))
    window.push("1P")
    assert window.session.series.score == (0, 0)


def test_the_challenger_picks_a_colour_until_a_person_has_moved(start):
    window = start("--board 5x5 --players 2")
    window.push("Player")
    assert window.title.endswith("Red to move")
    window.click("c3")
    window.press("ctrl+n")
    window.push("Player")
    assert window.title.endswith("Red to move")


def test_declaring_a_tie_earns_the_next_opening(start):
    window = start("--board 5x5 --players 2")
    window.click(*TIED)
    assert "tie" not in window.status.lower()
    window.push("Declare tie")
    assert (window.title, result(window)) == ("Fourfold - 5x5 - Tie", "Tie Game")
    window.wait(2)
    assert result(window) == "Game Over"
    window.press("ctrl+z")
    assert (window.title, window.moves) == ("Fourfold - 5x5 - Red to move", TIED)
    window.press("ctrl+y", "ctrl+n")
    assert (window.title, window.session.series.score) == ("Fourfold - 5x5 - Red to move", (0, 0))


def test_new_game_in_a_tied_game_declares_it(start):
    window = start("--board 5x5 --players 2")
    window.click(*TIED)
    window.press("ctrl+n")
    assert window.title.endswith("Red to move")


def test_the_computer_declares_a_tie_at_once(start):
    window = start()
    window.paste(f"5x5 {' '.join(TIED[:-1])}")
    window.click(TIED[-1])
    window.settle()
    assert (window.title, window.moves) == ("Fourfold - 5x5 - Tie", TIED)


def test_a_wrong_claim_shows_a_possible_row_and_never_blocks_a_true_one(start):
    window = start("--board 5x5 --players 2")
    window.click(TIED[0])
    window.press(*["ctrl+t"] * 3)
    assert window.status.startswith("Not a tie yet")
    assert len(window.board.picture.rows) == 1
    window.click(*TIED[1:])
    window.push("Declare tie")
    assert window.title.endswith("Tie")


def test_undo_takes_the_point_back_and_redo_brings_the_same_replies(start):
    window = start("--board 3x3 --level master")
    play_to_the_end(window)
    game, score = window.moves, window.session.series.score
    assert score == (0, 1)
    window.press(*["ctrl+z"] * 6)
    assert (window.moves, window.session.series.score) == ([], (0, 0))
    window.press(*["ctrl+y"] * 6)
    assert window.moves == game
    window.press("ctrl+n")
    assert window.session.series.score == score
    assert record_of(window) == ["3x3 master lost"]


def test_the_same_seed_gives_the_same_game_and_the_next_game_differs(start):
    games = []
    for _ in range(2):
        window = start("--board 4x4x4")
        play_to_the_end(window)
        games.append(window.moves)
    window.press("ctrl+n")
    play_to_the_end(window)
    assert games[0] == games[1] != window.moves


def test_nothing_is_redrawn_while_nothing_moves_or_the_window_is_minimised(start):
    window = start("--board 3x3 --players 2")
    window.click(*OPENER_WINS[:-1])
    window.wait(1)
    for last_step in (None, pygame.WINDOWMINIMIZED):
        if last_step:
            window.click(OPENER_WINS[-1])
            window.post(last_step)
        drawn = window.app.frames_drawn
        for _ in range(20):
            window.wait(0.1)
        assert window.app.frames_drawn == drawn
