"""Opponents, medals, ratings, players and matches, in the window."""

import pytest

from game.boards.portraits_and_medals import Expression, expression_in
from game.logic.coach.puzzles import Stars
from game.logic.rules.game import Game, Role
from game.logic.rules.level import Level
from game.logic.rules.notation import parse_position
from game.logic.rules.series import Series
from game.session.medals_and_rating import medals
from game.storage.db.game_history import UnaidedResult
from game.storage.db.game_rows import Result
from game.storage.formats.saved_game import format_saved_game, parse_saved_game
from tests.games import (
    OPENER_WINS,
    add_player,
    answers,
    note,
    play_to_the_end,
    play_well,
    press_for_help,
    record_of,
    run,
    take,
    two_players,
)


def medals_of(window, board):
    return sorted(level.rung for level in medals(window.model.history, window.model.person)[board])


def test_each_win_offers_the_next_opponent_and_the_first_asks_for_a_name(start):
    window = start()
    window.push("3 x 3 x 3")
    for rung, following in ((1, "Dotty"), (2, "Sumkin")):
        assert window.session.level.rung == rung
        play_well(window)
        card = window.desktop.scene.ending
        assert card.verdict.lines == ["You win!", "A new medal!"]
        assert (window.session.level.rung, card.big.caption) == (rung, f"Play {following}")
        window.push("Next")
        if rung == 1:
            window.type("Ann")
            window.press("enter")
    assert (window.model.people.name("you"), medals_of(window, "3x3x3")) == ("Ann", [1, 2])


def test_each_board_keeps_its_opponent_and_offers_only_those_who_differ(start):
    window = start("--board 3x3x3")
    window.push("Flipsy")
    assert [it.rung for it in window.desktop.front.levels] == [1, 2, 3, 4, 12]
    window.push("Scurry")
    window.choose("board-3x3")
    assert window.session.level is Level.ONE
    window = start("--board 3x3x3")
    assert window.session.level is Level.FOUR


def test_master_chosen_on_the_start_screen_meets_you_on_the_board_picked_next(start):
    window = start()
    window.choose("master")
    window.push("4 x 4 x 4")
    assert window.session.level is Level.MASTER


def test_a_finished_game_keeps_the_opponent_who_won_it(start):
    window = start("--board 3x3x3 --level beginner --first computer")
    play_to_the_end(window)
    window.choose("master")
    assert not window.session.game.is_over and window.session.series.score == (0, 1)
    window.press("ctrl+z")
    assert window.desktop.scene.ending.verdict.lines[0] == "Spoolie wins!"


def test_a_pasted_game_is_won_by_a_colour(start):
    window = start("--level master")
    window.paste("3x3 a1 a2 b1 b2 c1")
    assert window.desktop.scene.ending.verdict.lines == ["Blue wins!", ""]


def test_a_helped_win_earns_no_medal_and_moves_no_rating(start):
    window = start("--board 3x3x3 --level 4")
    press_for_help(window, "ctrl+h")
    play_well(window)
    assert (medals_of(window, "3x3x3"), window.model.board_record().ratings) == ([], [])
    window.push("Play again")
    play_well(window)
    assert medals_of(window, "3x3x3") == [4] and window.model.board_record().ratings


def test_a_draw_earns_the_medal_where_no_win_can_be_forced(start):
    window = start("--board 3x3 --level 12")
    assert "Win or draw" in note(window)
    play_well(window)
    assert window.title.endswith("Draw") and medals_of(window, "3x3") == [12]


@pytest.mark.parametrize(
    ("board", "opened", "free", "earned"),
    [
        ("5x5-free", True, 0, True),
        ("5x5-free", True, 12, False),
        ("5x5-free", False, 12, True),
        ("5x5-free", True, None, False),
        ("4x4x4", True, None, False),
        ("5x5", True, None, True),
    ],
)
def test_which_draws_earn_a_medal(copy, monkeypatch, board, opened, free, earned):
    history = copy().history
    monkeypatch.setattr(
        history,
        "unaided_results",
        lambda person: [UnaidedResult(board, Level.SIX, Result.DRAWN, opened, free)],
    )
    assert bool(medals(history, "you")[board]) == earned


def test_three_losses_offer_the_next_opponent_down_who_differs(start):
    window = start("--board 3x3x3 --level master --first computer")
    for game in range(3):
        window.press("ctrl+n")
        play_to_the_end(window)
        assert ("Easier" in [it.label for it in window.desktop.scene.ending.small]) == (game == 2)
    window.push("Easier")
    assert window.session.level is Level.FOUR


@pytest.mark.parametrize("name", ["Жанна", "<b>{x}%s"])
def test_each_player_has_their_own_record_medals_opponent_and_path(start, name):
    window = start("--board 3x3x3 --level 3")
    play_well(window)
    window.model.store.progress.mark_solved("you", "lesson row", Stars.CLEAN)
    add_player(window, name)
    assert window.button(name) and window.button("Start here!")
    window.push("3 x 3 x 3")
    assert (record_of(window), medals_of(window, "3x3x3"), window.session.level.rung) == ([], [], 1)
    play_well(window)
    window = start()
    assert [it["level"] for it in answers(run("record"))] == ["1"]
    assert [it["players"][0] for it in answers(run("games"))] == ["You", name]
    window.push("Player 1")
    assert (record_of(window), window.session.level.rung) == (["3x3x3 3 won"], 3)
    assert window.button("Play Flipsy")


def test_each_player_has_their_own_waiting_game_and_undo_never_changes_the_player(start):
    window = start("--board 4x4x4 --players 2")
    window.click("1a1")
    add_player(window, "Ann")
    window.press("ctrl+z")
    window.push("FiveSquare G2")
    window.push("2P")
    window.click("c3")
    window = start()
    assert window.desktop.front.topic == "players"
    for name, moves in (("Player 1", ["1a1"]), ("Ann", ["c3"])):
        window.push(name)
        window.push("Continue")
        assert window.moves == moves and not window.session.replaced
        window.push("Home")
        window.push_on("players")


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "Type a name"), ("x" * 13, "up to 12"), ("ANN", "'ANN' already")]
)
def test_a_name_that_will_not_do_is_refused_with_its_cause(start, name, cause):
    window = start()
    add_player(window, "Ann")
    window.push_on("players")
    window.push("New player")
    window.type(name)
    window.press("enter")
    assert cause in window.desktop.front.problem and len(window.model.people.everybody) == 1


def test_a_removed_player_stops_playing_at_once_and_comes_back_with_their_name(start):
    window = start("--board 3x3x3")
    add_player(window, "Mum")
    add_player(window, "Ann")
    window.push("3 x 3 x 3")
    play_well(window)
    window.push("Home")
    for label in ("Ann", "Remove me", "Remove"):
        window.push(label)
    assert (window.model.person, window.desktop.dialogs, record_of(window)) == ("you", [], [])
    window.push_on("players")
    window.push("New player")
    window.type("ann")
    window.press("enter")
    assert medals_of(window, "3x3x3") == [1]


def test_two_named_players_finish_a_match_and_find_it_after_a_restart(start):
    window = start("--board 3x3")
    add_player(window, "Ann")
    window.push("2P")
    window.push("Guest (Red) ▼")
    window.press("end", "enter")
    window.type("Ben")
    window.press("enter")
    window.push("2 wins")
    window.push_on("match", 5)
    window.push("Play together")
    window.push("3 x 3")
    assert window.title.endswith("Red to move")
    for label in ("Next game", "Next game", "New match"):
        window.click(*OPENER_WINS)
        lines = window.desktop.scene.ending.verdict.lines
        window.push(label)
    assert lines == ["Champion!", "Match: 1 : 2"]
    assert (window.session.series.score, window.title[-12:]) == ((0, 0), "Blue to move")
    window = start()
    for label in ("Ann", "Trophies", "Ratings"):
        window.push(label)
    assert window.desktop.scene.results.lines == ["Ben, on all boards: games 1 : 2, matches 0 : 1"]
    window.push("Past games")
    window.push("All players ▼")
    window.press("down", "down", "enter")
    window.push("All results ▼")
    window.press("down", "enter")
    assert window.desktop.scene.list.count == 2 and window.desktop.scene.list.picked.series.champion


def test_a_player_without_a_name_wins_by_colour_against_one_with_a_name(start):
    window = start("--board 3x3 --players 2")
    window.model.people.add("Ben")
    two_players(window)
    window.click(*OPENER_WINS)
    assert window.desktop.scene.ending.verdict.lines[0] == "Blue wins!"


def test_a_closed_centre_refuses_the_first_move_only_and_is_saved(start):
    window = start("--board 3x3x3 --players 2")
    two_players(window, "Not allowed")
    assert parse_saved_game(format_saved_game(window.session.saved)) == window.session.saved
    window.click("2b2", "1a1", "2b2")
    assert window.moves == ["1a1", "2b2"]
    window.press("ctrl+n")
    window.paste("3x3x3 2b2")
    assert not window.session.game.counts, "a pasted move is no way round it"


@pytest.mark.parametrize(
    ("line", "expression"),
    [
        ("3x3 a1 b2 b1", Expression.THINKING),  # The person's threat is open.
        ("3x3 a1 b2 c3 b1", Expression.CALM),  # Its own is.
        ("3x3 a1 b2 b1 c1", Expression.CALM),  # A block that threatens.
        ("3x3 a1 a2 b1 c1", Expression.PLEASED),
        ("3x3 a1 a2 b1 b2 c1", Expression.DISMAYED),
    ],
)
def test_the_portrait_never_gives_an_open_threat_away(line, expression):
    assert expression_in(Series(Game(Role.CHALLENGER, parse_position(line)))) is expression


def test_a_match_is_not_carried_over_to_other_company(start):
    window = start("--board 3x3 --players 2")
    two_players(window, "3 wins")
    window.choose("board-5x5")
    assert window.session.series.terms.first_to == 3
    window.push("1P")
    assert window.session.series.terms.first_to == 0


def test_a_page_goes_back_to_where_it_was_opened_from(start):
    window = start("--board 3x3")
    for label in ("Home", "Trophies", "Ratings", "Past games", "Back"):
        window.push(label)
    assert window.title == "Fourfold"


def test_a_game_alone_waits_while_its_player_has_a_game_for_two(start):
    window = start("--board 4x4x4")
    take(window, 0)
    left = window.moves
    two_players(window)
    window.click("2b2")
    for label in ("Home", "1P", "Continue"):
        window.push(label)
    assert (window.moves, window.session.series.players) == (left, 1)


def test_somebody_who_comes_only_for_five_square_keeps_their_opponent_and_their_score(start):
    window = start("--board 5x5-free --level master")
    window.push("G2")
    play_to_the_end(window)
    window = start()
    window.push("Play again")
    assert not window.session.game.is_over
    assert (window.session.level, window.session.series.score) == (Level.MASTER, (0, 1))
    window.push("Player")
    assert "before a series begins" in window.status


def test_the_first_new_player_leaves_no_nameless_one_behind(start):
    window = start()
    add_player(window, "Ann")
    add_player(window, "Ben")
    assert [*map(window.model.people.name, window.model.people.everybody)] == ["Ann", "Ben"]


def test_the_second_player_is_told_where_a_shared_game_waits(start):
    window = start()
    add_player(window, "Ann")
    add_player(window, "Ben")
    two_players(window)
    window.push("3 x 3")
    window.click("b2")
    window.push("Home")
    window.push_on("players")
    window.push("Ann")
    window.push("1P")
    assert window.status == "To go on with your game for two, play as Ben."


def test_a_game_that_2p_and_1p_have_put_aside_is_said_to_wait(start):
    window = start("--board 5x5")
    take(window, 12)
    waiting = window.moves
    window.push("2P")
    window.click("a1")
    window.push("1P")
    assert window.moves == [] and "unfinished game is kept in Game > Past games" in window.status
    window.push("Home")
    assert window.button("FiveSquare G2").caption == "Your game waits"
    window.push("FiveSquare G2")
    assert window.moves == waiting


def test_two_players_find_their_game_on_its_picture_and_their_score_in_past_games(start):
    window = start("--board 3x3 --players 2")
    window.click(*OPENER_WINS[:2])
    for label in ("Home", "FiveSquare G2", "Home", "3 x 3"):
        window.push(label)
    assert window.moves == OPENER_WINS[:2]
    window.click(*OPENER_WINS[2:])
    for label in ("Home", "1P", "2P", "Play together", "3 x 3"):
        window.push(label)
    assert window.status.endswith("from 1 : 0, resume the last game in Game > Past games.")


def test_an_opponent_chosen_in_mid_game_is_still_there_when_the_game_is_taken_up(start):
    window = start("--board 5x5")
    take(window, 12)
    window.choose("master")
    window.choose("board-3x3")
    window.push("Home")
    window.push("FiveSquare G2")
    assert (len(window.moves), window.session.level) == (2, Level.MASTER)


def test_a_win_in_a_chapter_that_was_jumped_to_leads_on_in_that_chapter(start):
    window = start("--board 3x3x3")
    window.model.store.progress.mark_solved("you", "lesson small-cube", Stars.CLEAN)
    play_well(window)
    assert window.desktop.scene.ending.big.caption == "Block the row"


def test_a_series_that_is_resumed_is_not_said_to_start_again(start):
    window = start("--board 3x3 --players 2")
    window.click(*OPENER_WINS)
    window.choose("board-5x5")
    assert "Undo brings back 1 : 0 on 3 x 3." in window.status
    window.click(*OPENER_WINS, "c2", "d1")
    window.push("New Game")
    window.click(*OPENER_WINS, "c2", "d1")
    window.choose("past-games")
    window.press("end")
    window.push("Resume")
    assert window.session.series.score == (1, 0) and "starts again" not in window.status


def test_past_games_names_the_opponent_who_won_after_a_change_in_mid_game(start):
    window = start("--board 3x3")
    take(window, 1)
    window.choose("master")
    play_to_the_end(window)
    window.choose("past-games")
    assert "You against Old Iron" in window.desktop.scene.list.words


def test_a_pair_keeps_its_helping_hand_over_a_game_alone(start):
    window = start("--board 3x3")
    window.choose("two-players")
    window.push_on("helping-hand", 2)
    window.push("Play together")
    window.click("b2")
    window.choose("beginner")
    two_players(window)
    assert window.session.series.helping_hand is Role.DEFENDER
