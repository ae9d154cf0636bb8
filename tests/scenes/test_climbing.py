"""Opponents, medals, ratings, players and matches, in the window."""

import pytest

from game.logic.rules.game import Game, Role
from game.logic.rules.level import Level
from game.logic.rules.notation import parse_position
from game.logic.rules.series import Series
from game.play.mood import Mood, mood_in
from game.play.standing import medals
from game.storage.kept_game import Result
from game.storage.results import Feat
from game.storage.saved_game import format_saved_game, parse_saved_game
from tests.games import OPENER_WINS, answers, play_to_the_end, play_well, record_of, run


def medals_of(window, board):
    return sorted(level.rung for level in medals(window.model.ledger, window.model.person)[board])


def add_player(window, name, seat=0):
    window.choose("players")
    window.push_on("new-player-button", seat)
    window.type(name)
    window.press("enter", "enter")


def test_a_newcomer_meets_level_1_and_each_win_offers_the_next(start):
    window = start()
    window.push("3 x 3 x 3")
    for rung, following in ((1, "Dotty"), (2, "Sumkin")):
        assert window.session.level.rung == rung
        play_well(window)
        assert window.desktop.scene.ending.verdict.lines[::2] == ["You win!", "A new medal!"]
        assert window.session.level.rung == rung, "it never switches by itself"
        window.push(f"Next: {following}")
    window.push("Sumkin")
    assert window.desktop.front.ladder.standing.next_level.rung == 3
    window.press("down", "enter")
    assert (window.session.level.rung, medals_of(window, "3x3x3")) == (7, [1, 2])


def test_a_helped_win_earns_no_medal_and_moves_no_rating(start):
    window = start("--board 3x3x3 --level 4")
    window.press("ctrl+h")
    play_well(window)
    assert (medals_of(window, "3x3x3"), window.session.standing().ratings) == ([], [])
    window.push("Play again")
    play_well(window)
    assert medals_of(window, "3x3x3") == [4] and window.session.reward.gain > 0


def test_a_draw_earns_the_medal_where_no_win_can_be_forced(start):
    window = start("--board 3x3 --level 12")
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
    ledger = copy().ledger
    monkeypatch.setattr(
        ledger, "feats", lambda person: [Feat(board, Level.SIX, Result.DRAWN, opened, free)]
    )
    assert bool(medals(ledger, "you")[board]) == earned


def test_three_losses_suggest_the_neighbour_below(start):
    window = start("--board 3x3x3 --level master --first computer")
    for _ in range(3):
        assert "How about" not in window.status
        window.press("ctrl+n")
        play_to_the_end(window)
    assert "How about Pearl, one step down?" in window.status and window.session.level == "master"
    window.push("Try Pearl")
    assert window.session.level.rung == 11


@pytest.mark.parametrize("name", ["Жанна", "<b>{x}%s", "美咲"])
def test_each_player_has_their_own_record_medals_level_and_lessons(start, name):
    window = start("--board 3x3x3 --level 3")
    play_well(window)
    window.model.store.mark_done("lesson row")
    add_player(window, name)
    assert (record_of(window), medals_of(window, "3x3x3"), window.session.level.rung) == ([], [], 1)
    play_well(window)
    window = start()
    assert window.button(f"Player: {name}") and window.button("New here?")
    assert [it["level"] for it in answers(run("record"))] == ["1"]
    assert [it["players"][0] for it in answers(run("games"))] == ["You", name]
    window.choose("players")
    window.press("home", "enter")
    assert (record_of(window), window.session.level.rung) == (["3x3x3 3 won"], 3)
    assert window.button("Next lesson")


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "Type a name"), ("x" * 13, "up to 12"), ("ANN", "'ANN' already")]
)
def test_a_name_that_will_not_do_is_refused_with_its_cause(start, name, cause):
    window = start()
    add_player(window, "Ann")
    add_player(window, name)
    assert cause in window.desktop.front.problem and len(window.model.people.everybody) == 2


def test_a_removed_player_comes_back_with_their_name(start):
    window = start("--board 3x3x3")
    add_player(window, "Ann")
    play_well(window)
    window.choose("players")
    window.push("Remove")
    window.push("Remove")
    assert window.desktop.front.lists[0].lines == ["You"]
    window.push("OK")
    assert record_of(window) == []
    add_player(window, "ann")
    assert medals_of(window, "3x3x3") == [1]


def test_two_named_players_finish_a_match_and_find_it_after_a_restart(start):
    window = start("--board 3x3")
    add_player(window, "Ann")
    add_player(window, "Ben", seat=1)
    window.choose("match")
    for label in ("First to 2", "Ben", "OK"):
        window.push(label)
    assert window.title.endswith("Red to move")
    for label in ("Next game", "Next game", "New match"):
        window.click(*OPENER_WINS)
        lines = window.desktop.scene.ending.verdict.lines
        window.push(label)
    assert lines[::2] == ["Champion!", "Match: 1 : 2"]
    assert (window.session.series.score, window.title[-12:]) == ((0, 0), "Blue to move")
    window = start()
    window.push("Progress")
    assert window.desktop.scene.rivals.lines == ["Against Ben\nGames 1 : 2, matches 0 : 1"]
    window.push("Past games")
    window.push("All players ▼")
    window.press("down", "down", "down", "enter")
    window.push("All results ▼")
    window.press("down", "enter")
    assert len(window.desktop.scene.games) == 2 and window.desktop.scene.list.picked.series.champion


def test_a_player_without_a_name_wins_by_colour_against_one_with_a_name(start):
    window = start("--board 3x3 --players 2")
    add_player(window, "Ben", seat=1)
    window.click(*OPENER_WINS)
    assert window.desktop.scene.ending.verdict.lines[0] == "Blue wins!"


def test_a_closed_centre_refuses_the_first_move_only_and_is_saved(start):
    window = start("--board 3x3x3 --players 2")
    window.choose("match")
    window.push("No: fairer")
    window.push("OK")
    assert parse_saved_game(format_saved_game(window.session.saved)) == window.session.saved
    window.click("2b2", "1a1", "2b2")
    assert window.moves == ["1a1", "2b2"]


def test_the_progress_page_starts_a_game_on_the_board_that_it_shows(start):
    window = start()
    for label in ("Progress", "FiveSquare G2", "Waggle"):
        window.push(label)
    assert (window.title, window.session.level.rung) == ("Fourfold - 5x5 - Blue to move", 6)


@pytest.mark.parametrize(
    ("line", "mood"),
    [
        ("3x3 a1 b2 b1", Mood.THINKING),  # The person's threat is open.
        ("3x3 a1 b2 c3 b1", Mood.CALM),  # Its own is.
        ("3x3 a1 b2 b1 c1", Mood.CALM),  # A block that threatens.
        ("3x3 a1 a2 b1 c1", Mood.PLEASED),
        ("3x3 a1 a2 b1 b2 c1", Mood.DISMAYED),
    ],
)
def test_the_portrait_never_gives_an_open_threat_away(line, mood):
    assert mood_in(Series(Game(Role.CHALLENGER, parse_position(line)))) is mood


def test_a_match_is_not_carried_over_to_other_company(start):
    window = start("--board 3x3 --players 2")
    window.choose("match")
    window.push("First to 3")
    window.push("OK")
    window.choose("board-5x5")
    assert window.session.series.terms.first_to == 3
    window.push("1P")
    assert window.session.series.terms.first_to == 0


def test_a_page_goes_back_to_where_it_was_opened_from(start):
    window = start("--board 3x3")
    for label in ("Home", "Progress", "Past games", "Back to start"):
        window.push(label)
    assert window.title == "Fourfold"
