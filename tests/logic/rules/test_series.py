import random

import pytest

from game.logic.rules.board import BOARDS
from game.logic.rules.game import Role
from game.logic.rules.notation import parse_position
from game.logic.rules.series import Colour, First, Series
from tests.games import DRAWN, OPENER_WINS, TIED, played, random_series

CHALLENGER, DEFENDER = Role
FIVE_OPENER_WINS = ["a1", "a2", "b1", "b2", "c1", "c2", "d1"]


@pytest.mark.parametrize(
    ("board", "players", "first", "moves", "openers"),
    [
        ("3x3", 1, First.PLAYER, OPENER_WINS, [CHALLENGER, CHALLENGER]),
        ("3x3", 1, First.COMPUTER, OPENER_WINS, [DEFENDER, DEFENDER]),
        ("3x3", 1, First.LOSER, OPENER_WINS, [CHALLENGER, DEFENDER]),
        ("3x3", 1, First.LOSER, DRAWN, [CHALLENGER, DEFENDER]),
        ("3x3", 1, First.LOSER, ["b2"], [CHALLENGER, CHALLENGER]),
        ("3x3", 2, First.COMPUTER, OPENER_WINS, [CHALLENGER, DEFENDER]),
        ("5x5", 1, First.PLAYER, FIVE_OPENER_WINS, [CHALLENGER, DEFENDER]),
        ("5x5", 1, First.COMPUTER, FIVE_OPENER_WINS, [DEFENDER, CHALLENGER]),
        ("5x5", 1, First.COMPUTER, ["c3", "b2"], [DEFENDER, DEFENDER]),
        ("5x5", 2, First.PLAYER, [*TIED, "tie"], [CHALLENGER, DEFENDER]),
        ("5x5", 2, First.PLAYER, [*TIED, "a3", "tie"], [CHALLENGER, CHALLENGER]),
    ],
)
def test_who_opens(board, players, first, moves, openers):
    series = Series.begin(BOARDS[board], players, first, Colour.BLUE)
    following = played(series, moves).next_game(BOARDS[board], first)
    assert [series.game.opener, following.game.opener] == openers


def test_who_starts_cannot_erase_a_move_that_was_only_undone():
    series = played(Series.begin(BOARDS["5x5"], 1, First.PLAYER, Colour.RED), ["c3"]).undo()
    assert series.opened_by(First.COMPUTER) == series


def test_on_classic_boards_the_challenger_is_blue():
    assert Series.begin(BOARDS["3x3"], 1, First.PLAYER, Colour.RED).challenger is Colour.BLUE


def test_a_set_up_game_leaves_score_and_opening_as_they_were():
    series = played(Series.begin(BOARDS["3x3"], 2, First.PLAYER, Colour.BLUE), OPENER_WINS)
    pasted = played(series.set_up(parse_position("3x3 a1 a2 b1 b2"), Colour.BLUE), ["c1"])
    assert (pasted.colours[0], pasted.score) == (Colour.BLUE, (1, 0))
    following = pasted.next_game(BOARDS["3x3"], First.PLAYER)
    assert (following.game.opener, following.score) == (DEFENDER, (1, 0))


@pytest.mark.parametrize("opener", Colour)
@pytest.mark.parametrize("line", ["5x5 c3", "5x5 c3 b2", "3x3 b2", "3x3 b2 a1"])
def test_in_1p_the_person_takes_the_side_on_turn_and_the_pieces_keep_their_colours(line, opener):
    series = Series.begin(BOARDS["5x5"], 1, First.PLAYER, Colour.RED)
    series = series.set_up(parse_position(line), opener)
    swapped = series.with_colours_swapped()
    assert series.person_on_turn and swapped.computer_on_turn
    assert series.colours == swapped.colours == (opener, opener.other)
    assert swapped.next_game(series.board, First.PLAYER).colours[0] is series.challenger


def test_undo_then_redo_changes_nothing():
    rng = random.Random(2)
    tried = [it for it in (random_series(rng) for _ in range(300)) if it.person_has_moved]
    for series in tried:
        undone = series.undo()
        assert undone.person_on_turn
        assert len(undone.game.steps) < len(series.game.steps)
        redone = undone.redo()
        if not (series.computer_on_turn and series.game.undone):
            assert (redone.game.steps, redone.score) == (series.game.steps, series.score)
    assert len(tried) > 200
