from random import Random

import pytest

from game.logic.coach.move_checks import Finding, amends, last_move_review, sequel, slip
from game.logic.coach.move_review import Deed
from game.logic.coach.review import review
from game.logic.engine.analysis import VALUE_ONLY, analyse
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Position


def random_game(seed):
    chance, game = Random(seed), Position(BOARDS["3x3"])
    while not game.is_over:
        game = game.play(chance.choice(game.empty_squares))
    return game


@pytest.mark.parametrize("seed", range(6))
def test_exactly_the_moves_that_keep_the_value_mend_a_mistake(seed):
    game = random_game(seed)
    faults = [(at, it) for at, it in enumerate(review(game).moves) if it.mistake]
    assert faults
    for index, fault in faults:
        position = game.after(index)
        assert fault.mistake.purpose.deed is not Deed.QUIET
        for square in position.empty_squares:
            value = analyse(position.play(square), VALUE_ONLY).value.opposite
            found = amends(position, square, fault)
            assert found.holds == (value is fault.before)
            if found.finding is Finding.LOSES:
                assert position.play(square).play_all(found.refutation).winning_rows


@pytest.mark.parametrize("seed", range(6))
def test_a_single_move_is_judged_as_the_review_judges_it(seed):
    game = random_game(seed)
    for count, judged in enumerate(review(game).moves, 1):
        alone = last_move_review(game.after(count))
        assert (alone.before, alone.after) == (judged.before, judged.after)
        lost_it = judged.after is Value.LOSS and judged.before is not Value.LOSS
        assert (slip(game.after(count)) is not None) == lost_it


def test_a_sequel_is_given_only_where_somebody_wins():
    won = parse_position("3x3 b2 b1")
    assert won.play_all(sequel(won)).winning_rows and sequel(won.after(1)) == ()


def test_the_guard_sees_a_cube_game_lost_to_a_quiet_move():
    game = parse_position("4x4x4 3c3 1d4 3b2 1d1 2b3 1a4 1a3 4d3 1b4 4b1 2c2")
    assert not slip(game).mistake.allowed.is_forcing
