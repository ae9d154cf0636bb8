from itertools import count, pairwise
from random import Random

import pytest

from game.logic.engine.budget import CancelledError
from game.logic.engine.players import choose
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.level import NAMED_LEVELS, Level
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Status
from tests.brute_force import quiet_positions
from tests.logic.coaching import exact_value
from tests.reference import reference
from tools import sparring

LOWER_LEVELS = [level for level in NAMED_LEVELS if level is not Level.MASTER]


@pytest.mark.parametrize("level", NAMED_LEVELS)
@pytest.mark.parametrize("name", BOARDS)
def test_no_level_passes_over_a_win_or_a_block(level, name):
    positions = quiet_positions(name, range(3, 20 if name == "4x4x4" else 8), 100)
    threatened = [position for position in positions if position.threats(1 - position.to_move)]
    assert threatened
    for position in threatened[:8]:
        threats = position.threats(1 - position.to_move)
        assert choose(position, level, 0).move in threats
        ignored = position.play(min(set(position.empty_squares) - set(threats)))
        choice = choose(ignored, level, 0)
        assert choice.move in threats
        assert choice.value is Value.WIN


@pytest.mark.parametrize("level", NAMED_LEVELS)
@pytest.mark.parametrize("name", BOARDS)
def test_seeds_vary_the_games(level, name):
    if level is Level.MASTER and name == "4x4x4":
        players = (sparring.at_level(level), sparring.at_level(Level.EXPERT))
    else:
        players = (sparring.at_level(level),) * 2
    start = sparring.random_position(BOARDS[name], 0, Random(0))
    assert len({sparring.play_out(start, players, Random(seed)) for seed in range(3)}) > 1


@pytest.mark.parametrize("level", NAMED_LEVELS)
def test_a_tied_position_gets_a_move_and_is_a_draw(level):
    for text, status in reference("ties"):
        position = parse_position(text)
        if status == Status.TIED:
            choice = choose(position, level, 0)
            assert choice.move in position.empty_squares
            assert choice.value is Value.DRAW


@pytest.mark.parametrize("level", LOWER_LEVELS)
def test_a_value_is_never_a_guess(level):
    for text, value, _ in reference("exact"):
        assert choose(parse_position(text), level, 0).value in (value, Value.UNKNOWN), text


def test_each_level_makes_fewer_mistakes_than_the_one_below():
    cases = [(parse_position(text), right.split()) for text, _, right in reference("exact")]
    mistakes = [
        sum(one.board.square_name(choose(one, level, 0).move) not in right for one, right in cases)
        for level in LOWER_LEVELS
    ]
    assert all(lower > higher > 0 for lower, higher in pairwise(mistakes))


@pytest.mark.parametrize("text", ["5x5 c1 a2 b2 a3", "4x4x4 1a1 2b2 1d4 4a1 2c3"])
def test_a_cancelled_search_stops_at_once_and_changes_no_later_answer(text):
    position = parse_position(text)
    before = choose(position, Level.MASTER, 7)
    for questions in (0, 1, 5):
        asked = count()
        with pytest.raises(CancelledError):
            choose(position, Level.MASTER, 7, lambda: next(asked) >= questions)  # noqa: B023
        assert next(asked) == questions + 1
    assert choose(position, Level.MASTER, 7) == before


@pytest.mark.parametrize("name", ["3x3", "3x3x3", "5x5", "5x5-free"])
def test_master_gets_at_least_what_the_position_is_worth(name):
    worth = {Value.WIN: 1, Value.DRAW: 0.5, Value.LOSS: 0}
    for seed, start in enumerate(quiet_positions(name, range(5), 8)):
        players = [sparring.at_level(Level.EXPERT)] * 2
        players[start.to_move] = sparring.at_level(Level.MASTER)
        finished = sparring.play_out(start, players, Random(seed))
        assert sparring.points(finished, start.to_move) >= worth[exact_value(start)]
