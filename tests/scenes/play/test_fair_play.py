"""Giving up, matches that cannot be dodged, the price of help, a helping hand, and slips."""

import pygame
import pytest

from game.logic.rules.game import Role
from game.logic.rules.level import Level
from game.logic.rules.series import MATCH_LENGTHS, Terms
from game.scenes.scene import Screen
from game.session.path import OpponentStep
from game.shell.commands import COMMANDS
from tests.games import (
    OPENER_WINS,
    note,
    play_to_the_end,
    play_well,
    press_for_help,
    record_of,
    take,
    two_players,
)


def in_second_game_of_a_match(start):
    window = start("--board 3x3")
    two_players(window, "2 wins")
    window.click(*OPENER_WINS)
    window.push("Next game")
    window.click("a1", "b2")
    return window


def test_giving_up_is_a_loss_that_undo_does_not_take_out_of_the_record(start):
    window = start("--board 4x4x4")
    window.click("1a1")
    window.choose("give-up")
    window.press("enter")
    assert not window.session.game.is_over, "a hasty Enter cancels"
    window.choose("give-up")
    window.push("Give up")
    assert (window.title[-8:], window.session.series.score) == ("Red wins", (0, 1))
    window.press("ctrl+z")
    assert not window.session.game.is_over and record_of(start()) == ["4x4x4 1 lost"]


def test_new_game_in_a_match_is_giving_up_and_the_champion_stays(start):
    window = in_second_game_of_a_match(start)
    window.choose("new")
    assert "ends your match" not in window.desktop.front.text
    window.push("Give up")
    window.press("ctrl+z")
    assert (window.session.series.champion, window.moves) == (Role.CHALLENGER, ["a1", "b2"])


@pytest.mark.parametrize("way_out", ["board-5x5", "paste-position"])
def test_leaving_a_match_against_the_computer_is_giving_up(start, way_out):
    window = start("--board 4x4x4")
    window.session.new_series(terms=Terms(first_to=2))
    take(window, 0)
    pygame.scrap.put_text("3x3 c3")
    window.choose(way_out)
    assert "ends your match" in window.desktop.front.text
    window.push("Give up")
    assert record_of(start()) == ["4x4x4 1 lost"]


@pytest.mark.parametrize("help_", ["hint", "undo", "review", "study-board", "show-threats"])
def test_the_first_help_that_would_cost_a_medal_asks_first(start, help_):
    window = start("--board 4x4x4")
    take(window, 0)
    window.choose(help_)
    window.push("No, thanks")
    assert not window.session.game.helped and "get a medal" in note(window)
    window.choose(help_)
    window.push("Yes, help me")
    window.press("escape", "ctrl+h")
    assert window.session.game.helped and not window.desktop.dialogs
    assert "get a medal" not in note(window)


def test_help_asks_nothing_once_the_medal_is_won(start):
    window = start("--board 3x3x3")
    play_well(window)
    window.press("ctrl+n", "ctrl+h")
    assert window.session.game.helped


def test_whoever_has_the_helping_hand_always_opens_and_alone_is_warned(start):
    window = start("--board 3x3")
    window.prefer("guarded-game")
    window.choose("two-players")
    window.push_on("helping-hand", 2)
    window.push("Play together")
    for square, is_helped in (("b2", True), ("b1", False), ("a1", True), ("a2", False)):
        assert window.board.picture.shows_threats == is_helped
        window.click(square)
        window.settle()
        assert window.desktop.screen is Screen.GAME, "Blue's mistakes are Blue's affair"
    window.click("c3")
    window.press("ctrl+n")
    assert (window.session.series.score, window.title[-11:]) == ((0, 1), "Red to move")
    window.click("b1", "b2", "b3")
    window.settle()
    assert window.title.endswith("Take care!")


def test_computer_starts_stays_on_the_boards_where_it_was_chosen(start):
    window = start("--board 3x3")
    window.choose("computer-starts")
    window.choose("board-5x5")
    assert window.session.series.person_on_turn
    window.choose("board-3x3x3")
    assert window.session.game.opener is Role.DEFENDER


def test_a_piece_lands_on_release_so_a_slip_can_be_slid_off(start):
    window = start("--board 3x3 --players 2")
    for pressed, released, moves in (("a1", "b1", []), ("b1", "b1", ["b1"])):
        window.point(window.where(pressed))
        window.post(pygame.MOUSEBUTTONDOWN, pos=window.where(pressed), button=1, clicks=1)
        window.point(window.where(released))
        assert window.moves == []
        window.post(pygame.MOUSEBUTTONUP, pos=window.where(released), button=1, clicks=1)
        window.wait()
        assert window.moves == moves


def test_typing_a_name_goes_to_its_square_and_an_unseen_cursor_takes_none(start):
    window = start("--board 4x4x4 --players 2")
    window.press("ctrl+h")
    window.settle()
    star = window.board.picture.star
    window.press("enter")
    assert (window.moves, window.board.picture.cursor) == ([], star)
    window.press("2", "3", "c", "3", "enter")
    assert window.moves == ["3c3"]


def test_a_medal_for_a_draw_is_celebrated_in_the_players_colour(start, monkeypatch):
    window, colours = start("--board 3x3 --level master --first computer"), []
    monkeypatch.setattr(window.board, "celebrate", lambda colour, *_, **__: colours.append(colour))
    play_well(window)
    assert window.title.endswith("Draw") and colours == ["blue"]


def test_a_match_keeps_its_finished_games_and_is_not_left_without_a_question(start):
    window = start("--board 3x3")
    two_players(window, "3 wins")
    window.click(*OPENER_WINS)
    window.press("ctrl+z")
    window.choose("board-5x5")
    assert "stands at 1 : 0" in window.desktop.front.text
    window.press("enter", "ctrl+n")
    window.click("a1")
    window.press("ctrl+z", "ctrl+n")
    window.push("Give up")
    assert (window.session.series.score, window.session.game.is_over) == ((2, 0), False)


@pytest.mark.parametrize("way_out", ["board-5x5", "beginner", "paste-position"])
def test_whoever_leaves_a_match_of_two_cannot_give_up_for_the_other(start, way_out):
    window = in_second_game_of_a_match(start)
    pygame.scrap.put_text("3x3 c3")
    window.choose(way_out)
    assert "stands at 1 : 0" in window.desktop.front.text
    window.push("End the match")
    window.press("ctrl+z")
    assert (window.session.series.score, window.moves) == ((1, 0), ["a1", "b2"])


def test_a_game_that_undo_has_reopened_says_that_its_medal_is_gone(start):
    window = start("--board 4x4x4")
    window.click("1a1")
    window.choose("give-up")
    window.push("Give up")
    window.press("ctrl+z")
    assert note(window).endswith("For the medal, start over with the New Game button.")


@pytest.mark.parametrize("keys", [(), ("ctrl+n",)])
def test_undo_does_not_lead_from_the_next_opponent_back_to_a_finished_game(start, keys):
    window = start("--board 3x3x3")
    play_well(window)
    window.press(*keys)
    window.open_step(OpponentStep("3x3x3", Level.THREE))
    window.press("ctrl+z")
    assert (window.session.level, window.moves) == (Level.THREE, [])


def test_fivesquare_says_why_the_computer_opens_a_later_game(start):
    window = start("--board 5x5")
    play_well(window)
    assert not COMMANDS["player-starts"].ticked(window.desktop)
    window.press("ctrl+n")
    assert window.session.game.opener is Role.DEFENDER
    assert "The loser plays first, or whoever declared the tie." in window.desktop.scene.status
    assert not any(COMMANDS[f"{it}-starts"].ticked(window.desktop) for it in ("player", "computer"))


def test_a_medal_that_goes_to_an_easier_opponent_names_that_one(start):
    window = start("--board 3x3x3 --level 1")
    window.click("2b2")
    window.settle()
    window.choose("master")
    assert note(window).endswith("New Game button.")
    play_well(window)
    assert window.desktop.scene.ending.verdict.fact == "Medal: Flipsy"


def test_undo_does_not_bring_back_a_match_that_has_its_champion(start):
    window = in_second_game_of_a_match(start)
    window.choose("give-up")
    window.push("Give up")
    assert window.session.series.champion
    window.choose("board-5x5")
    assert not window.session.can_undo


def test_choosing_who_opens_does_not_pass_the_helping_hand_to_the_other(start):
    window = start("--board 3x3")
    window.choose("two-players")
    window.push_on("helping-hand", 2)
    window.push_on("match", len(MATCH_LENGTHS))
    window.push("Play together")
    assert window.session.series.helping_hand is Role.DEFENDER


def test_what_is_played_after_undoing_the_end_is_called_practice(start):
    window = start("--board 3x3 --level master")
    play_to_the_end(window)
    assert "practice" not in window.status
    press_for_help(window, "ctrl+z")
    assert "only practice" in window.status
    play_to_the_end(window)
    assert "keeps the first result" in window.status
