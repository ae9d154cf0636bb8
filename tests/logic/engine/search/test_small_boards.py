import pytest

from game.logic.engine.analysis import analyse
from game.logic.engine.opponents.move_choice import MASTER
from game.logic.engine.values import Value
from game.logic.rules.notation import parse_position
from tests import brute_force
from tests.logic.coaching import exact_value, move_values
from tests.reference import reference

LATE = {"3x3": range(8), "5x5": range(14, 19), "5x5-free": range(13, 18)}


def late_positions(name):
    return brute_force.quiet_positions(name, LATE[name], 25)


def test_master_is_right_in_every_reference_position():
    for seed, (text, value, right) in enumerate(reference("exact")[::2]):
        position = parse_position(text)
        choice = analyse(position, MASTER, seed=seed)
        assert choice.value == value, text
        assert position.board.square_name(choice.move) in right.split(), text


def test_the_moves_that_keep_the_value_are_the_reference_ones():
    for text, value, right in reference("exact")[::29]:
        position = parse_position(text)
        if not position.threats(position.to_move):
            keeping = [move for move, kept in move_values(position).items() if kept == value]
            assert list(map(position.board.square_name, keeping)) == right.split(), text


@pytest.mark.parametrize("name", LATE)
def test_every_move_has_the_value_that_brute_force_gives(name):
    for position in late_positions(name):
        expected = {
            move: brute_force.value(position.play(move)).opposite for move in position.empty_squares
        }
        assert move_values(position) == expected


@pytest.mark.parametrize("name", LATE)
def test_master_wins_soonest_and_loses_latest(name):
    for position in late_positions(name):
        scores = {move: -brute_force.score(position.play(move)) for move in position.empty_squares}
        assert scores[analyse(position, MASTER).move] == max(scores.values())


@pytest.mark.parametrize("name", ["3x3", "5x5"])
def test_in_a_draw_master_leaves_the_most_ways_to_go_wrong(name):
    def traps(after):
        return sum(brute_force.score(after.play(reply)) > 0 for reply in after.empty_squares)

    for position in late_positions(name):
        if brute_force.score(position) == 0:
            children = map(position.play, position.empty_squares)
            most = max(traps(after) for after in children if brute_force.score(after) == 0)
            assert traps(position.play(analyse(position, MASTER).move)) == most


@pytest.mark.parametrize(
    ("start", "winning"),
    [
        ("3x3x3", "2b2"),
        ("5x5", ""),
        ("5x5 free=a1", ""),
        ("5x5 free=b1", "d1"),
        ("5x5 free=c1", "b1 d1 c3"),
        ("5x5 free=b2", "c2 d2 b3 c3 b4 d4"),
        ("5x5 free=c2", "b2 d2 b3 c3 d3 c4"),
        ("5x5 free=c3", "b2 c2 d2 b3 d3 b4 c4 d4"),
    ],
)
def test_the_winning_openings(start, winning):
    position = parse_position(start)
    wins = [move for move, value in move_values(position).items() if value is Value.WIN]
    assert list(map(position.board.square_name, wins)) == winning.split()


def test_a_finished_game_has_a_value():
    assert exact_value(parse_position("3x3 a1 a2 b1 b2 c1")) is Value.LOSS
    assert exact_value(parse_position("3x3 b2 a1 c1 a3 a2 c2 b1 b3 c3")) is Value.DRAW
