"""Every game is kept, counts once, and can be had back."""

import pygame
import pytest

from game.logic.coach.hints import hint
from game.logic.rules.level import Level
from game.logic.rules.notation import format_position
from game.scenes.scene import Screen
from tests.games import (
    OPENER_WINS,
    answers,
    drop,
    kept_lines,
    play_to_the_end,
    play_well,
    press_for_help,
    record_of,
    run,
    save_as,
    take,
)


def at_two_to_one(start):
    window = start("--board 3x3 --players 2")
    for _ in range(3):
        window.press("ctrl+n")
        window.click(*OPENER_WINS)
    assert window.session.series.score == (2, 1)
    return window


def test_a_win_that_is_saved_and_opened_counts_once(start, home):
    window = start("--board 3x3x3 --level beginner")
    play_well(window)
    save_as(window, "win")
    for _ in range(3):
        window.press("ctrl+n")
        drop(window, home / "win.txt")
    window.press("ctrl+n")
    assert record_of(window) == ["3x3x3 beginner won"] and len(kept_lines(window.model)) == 1


def test_a_loss_stays_a_loss_after_undo_and_what_follows_is_a_variation(start):
    window = start("--board 3x3 --level master")
    play_to_the_end(window)
    lost = format_position(window.session.game.position)
    window.press("ctrl+z", "ctrl+z")
    window.click("c3")
    window.settle()
    tried = format_position(window.session.game.position)
    window.press("ctrl+n")
    assert record_of(window) == ["3x3 master lost"]
    (game,) = answers(run("games"))
    assert (game["position"], game["result"], game["variations"]) == (lost, "lost", [tried])


@pytest.mark.parametrize("choice", ["beginner", "board-3x3", "board-4x4x4"])
def test_a_choice_that_ends_a_series_says_so_and_undo_brings_it_back(start, choice):
    window = at_two_to_one(start)
    series = window.session.series
    window.choose(choice)
    assert "Undo brings back 2 : 1" in window.status and not window.desktop.dialogs
    window.press("ctrl+z")
    assert (window.session.series, window.title) == (series, "Fourfold - 3x3 - Blue wins")


@pytest.mark.parametrize("how", ["new", "new twice", "open", "paste"])
def test_undo_brings_a_replaced_game_back_until_a_person_moves(start, home, how):
    other = start("--board 5x5 --players 2")
    other.click("c3")
    save_as(other, "other")
    window = at_two_to_one(start)
    window.press("ctrl+n")
    window.click("b2", "a1")
    series = window.session.series
    replace_it = {
        "new": lambda: window.press("ctrl+n"),
        "new twice": lambda: window.press("ctrl+n", "ctrl+n"),
        "open": lambda: drop(window, home / "other.txt"),
        "paste": lambda: window.paste("5x5 b2 b4"),
    }[how]
    replace_it()
    assert "Undo brings back" in window.status
    window.press("ctrl+z")
    assert window.session.series == series
    replace_it()
    window.click("a3")
    window.press("ctrl+z")
    assert window.session.game.id != series.game.id and "Undo brings" not in window.status


def test_set_up_games_and_a_clock_set_back_push_no_game_out(start, monkeypatch):
    window = start("--board 3x3 --players 2")
    window.click("b2", "a1")
    monkeypatch.setattr("time.time", lambda: 1_000_000_000)
    for _ in range(9):
        window.choose("study-board")
        window.push_on("play-on-button")
    window.press("ctrl+n")
    window.click("c3")
    assert kept_lines(window.model) == ["3x3 b2 a1", "3x3 c3"]


@pytest.mark.parametrize(
    "help_", [["ctrl+h"], ["ctrl+z"], ["ctrl+r", "escape"], ["alt+c", "t"] * 2]
)
def test_help_before_the_result_marks_the_game(start, help_):
    window = start("--board 3x3 --level master")
    window.click("a1")
    window.settle()
    press_for_help(window, *help_)
    play_to_the_end(window)
    assert record_of(window) == ["3x3 master lost helped"]


def test_a_pasted_position_keeps_its_colours_and_offers_the_other_side(start):
    window = start("--board 3x3 --players 1")
    window.paste("3x3 b2")
    assert window.board.picture.owner(4) == "blue" and "You are Red" in window.status
    window.push("Player")
    window.settle()
    assert window.board.picture.owner(4) == "blue" and "You are Blue" in window.status
    assert len(window.moves) == 2
    play_to_the_end(window)
    assert record_of(window) == [] and window.session.series.score == (0, 0)


@pytest.mark.parametrize("board", ["3x3", "5x5-free"])
def test_a_game_by_bare_lines_counts_once_in_each_folder(start, tmp_path, monkeypatch, board):
    def sit_at(name, command_line=""):
        monkeypatch.setenv("FOURFOLD_HOME", str(tmp_path / name))
        return start(command_line)

    for seed, name in enumerate("ab"):
        sit_at(name, f"--board {board} --players 2 --seed {seed}")
    letter, is_over = "", False
    for turn in range(30):
        window = sit_at("ab"[turn % 2], "" if turn else f"--board {board}")
        for _ in range(2 * bool(letter)):
            window.paste(f"Your move:\n> {letter}")
        assert window.session.game.counts and window.session.series.colours[0] == "blue"
        if is_over:
            break
        position = window.session.game.position
        window.click(
            position.board.square_name(
                hint(position).move if turn % 2 else position.empty_squares[-1]
            )
        )
        window.press("ctrl+c")
        letter, is_over = pygame.scrap.get_text(), window.session.game.is_over
        if turn == 2:  # Something else is played while the letter is on its way.
            window.choose("beginner")
    for name, score, result in (("a", (0, 1), "lost"), ("b", (1, 0), "won")):
        assert sit_at(name).session.series.score == score
        assert [(it["position"], it["result"]) for it in answers(run("games"))] == [
            (letter, result)
        ]


def test_the_next_start_brings_back_the_game_and_the_computer_moves(start):
    window = start("--board 5x5-free --level expert")
    window.push("Player")
    window.click("a1" if window.session.series.board.free else "b1")
    series = window.session.series
    window = start()
    assert (window.desktop.screen, window.session.series) == (Screen.GAME, series)
    window.settle()
    assert len(window.moves) == 2 and window.session.level is Level.EXPERT


def test_after_a_finished_game_the_start_screen_offers_the_next_of_its_series(start):
    start("--board 3x3 --players 2").click(*OPENER_WINS)
    window = start()
    assert window.title == "Fourfold"
    window.push("Play again")
    assert (window.title, window.session.series.score) == ("Fourfold - 3x3 - Red to move", (1, 0))


def test_after_a_finished_game_alone_its_picture_goes_on_with_the_series(start):
    play_to_the_end(start("--board 5x5 --level master"))
    window = start()
    window.push("FiveSquare G2")
    assert (window.moves, window.session.series.score) == ([], (0, 1))


def test_the_picture_of_a_game_that_waits_goes_on_with_it(start):
    window = start("--board 4x4x4")
    take(window, 0)
    left = window.moves
    for label in ("Home", "4 x 4 x 4", "Home", "3 x 3"):
        window.push(label)
    take(window, 0)
    window.push("Home")
    window.push("4 x 4 x 4")
    assert window.moves == left


def test_in_a_game_taken_up_from_its_picture_undo_takes_back_a_move(start):
    window = start("--board 5x5")
    for square, board in (("c3", "board-3x3"), ("b2", "start-screen")):
        window.click(square)
        window.settle()
        window.choose(board)
    window.push_on("board-5x5")
    window.press("ctrl+z")
    window.accept_help()
    assert (window.session.series.board.name, window.moves) == ("5x5", [])


def test_two_players_are_not_offered_the_score_of_a_game_against_the_computer(start):
    window = start("--board 5x5 --level master")
    play_to_the_end(window)
    window.push("2P")
    assert "0 : 1" not in window.status
