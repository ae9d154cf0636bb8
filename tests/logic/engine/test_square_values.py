from functools import cache
from itertools import count, islice, pairwise

import pytest

from game.logic.engine import square_values as module
from game.logic.engine.analysis import analyse
from game.logic.engine.budget import CancelledError
from game.logic.engine.opponents.move_choice import MASTER
from game.logic.engine.proof_store import forget_proofs
from game.logic.engine.square_values import (
    SquareValue,
    best_square,
    deepening_values,
    square_values,
)
from game.logic.engine.values import Value
from game.logic.rules.notation import parse_position
from game.logic.rules.symmetry import canonical_key
from tests.brute_force import quiet_positions
from tests.logic.coaching import exact_value

OPEN_GAME = "4x4x4 1a1 2b2 1d4 3c2 4a1"
QUIET_WIN = "4x4x4 4a4 4c3 1d3 3d3 3a4 3a2"
QUIET_LOSS = "4x4x4 2b2 1d4 3a2 1d1 1a3 4d1 2d3 4a1"


@cache
def pictures(text):
    forget_proofs()
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(module, "MOST_NODES", 300_000)
        patched.setattr(module, "KEPT_NODES", 50_000)
        return list(square_values(parse_position(text)))


def last_picture(position):
    *_, picture = square_values(position)
    return picture


def assert_line_fits(position, found):
    end = position.play_all(found.line)
    assert found.line[0] == found.square
    assert end.winning_rows or found.moves is None
    if found.value in (Value.DRAW, Value.UNKNOWN):
        assert len(found.line) == 1
    elif end.winning_rows:
        assert (end.to_move != position.to_move) == (found.value is Value.WIN)
        assert found.moves in (None, len(found.line[-1::-2]))


@pytest.mark.parametrize(
    ("board", "moves"), [("3x3", 0), ("3x3x3", 1), ("5x5", 7), ("5x5-free", 6)]
)
def test_every_square_of_a_small_board_gets_its_exact_value(board, moves):
    for position in quiet_positions(board, range(moves, moves + 4), 4):
        picture = last_picture(position)
        assert tuple(picture) == position.empty_squares
        for square, found in picture.items():
            assert found.value is exact_value(position.play(square)).opposite
            assert found.rank is None
            assert_line_fits(position, found)


def test_wins_and_losses_are_counted_in_the_winners_moves():
    position = parse_position("3x3 a1 a2 b1 b2")
    named = {position.board.square_name(at): each for at, each in last_picture(position).items()}
    told = {name: (each.value, each.moves, each.is_exact) for name, each in named.items()}
    assert told["c1"] == (Value.WIN, 1, True)
    assert told["a3"] == (Value.LOSS, 1, True)
    assert told["c2"] == (Value.DRAW, None, False)


def test_a_game_that_is_over_has_no_squares():
    assert list(square_values(parse_position("3x3 a1 a2 b1 b2 c1"))) == [{}]


@pytest.mark.parametrize("text", [OPEN_GAME, QUIET_WIN, QUIET_LOSS])
def test_each_picture_is_whole_and_keeps_what_was_proved(text):
    position = parse_position(text)
    for picture in pictures(text):
        assert tuple(picture) == position.empty_squares
        for found in picture.values():
            assert (found.rank is not None) == (found.value is Value.UNKNOWN)
            assert_line_fits(position, found)
        ranks = {found.rank for found in picture.values()} - {None}
        assert ranks == set(range(1, len(ranks) + 1))
    for earlier, later in pairwise(pictures(text)):
        assert earlier != later
        assert all(earlier[at].value in (Value.UNKNOWN, later[at].value) for at in later)


def test_a_position_that_master_knows_lost_has_only_losing_squares():
    assert analyse(parse_position(QUIET_LOSS), MASTER).value is Value.LOSS
    assert {found.value for found in pictures(QUIET_LOSS)[-1].values()} == {Value.LOSS}


def test_a_quiet_win_that_master_knows_is_a_winning_square_with_a_line():
    best = analyse(parse_position(QUIET_WIN), MASTER)
    found = pictures(QUIET_WIN)[-1][best.move]
    assert best.value is found.value is Value.WIN
    assert parse_position(QUIET_WIN).play_all(found.line).winning_rows
    assert found.moves is None  # Another defence may hold out longer than that line's.


def test_mirror_images_get_the_same_answer_with_lines_of_their_own():
    position, answers = parse_position("4x4x4 1a1"), {}
    for square, found in pictures("4x4x4 1a1")[-1].items():
        answer = found.value, found.moves, canonical_key(position.play_all(found.line))
        assert answers.setdefault(canonical_key(position.play(square)), answer) == answer
    assert len(answers) == 12


def test_the_best_square_is_the_favourite_unless_another_is_proved_better():
    values = (Value.LOSS, Value.UNKNOWN, Value.UNKNOWN, Value.WIN)
    picture = {at: SquareValue(at, value, (at,), rank=3 - at) for at, value in enumerate(values)}
    assert best_square(picture, favourite=1).square == 3
    del picture[3]
    assert [best_square(picture, favourite).square for favourite in (0, 1)] == [2, 1]


def test_the_same_position_gives_the_same_pictures():
    assert pictures.__wrapped__(OPEN_GAME) == pictures(OPEN_GAME)


def test_it_stops_when_told_to():
    asked = count()
    with pytest.raises(CancelledError):
        list(square_values(parse_position(OPEN_GAME), lambda: next(asked) > 20))
    assert next(asked) == 22


def test_thinking_on_goes_past_the_usual_limit_and_ends_once_all_is_proved(monkeypatch):
    monkeypatch.setattr(module, "MOST_NODES", 20_000)
    monkeypatch.setattr(module, "KEPT_NODES", 2_000)
    position = parse_position(QUIET_WIN)
    usual = sum(at.value is not Value.UNKNOWN for at in last_picture(position).values())
    steps = islice(deepening_values(position), 100)
    further = next(progress for progress in steps if progress.proved > usual)
    assert further.nodes > 20_000
    *_, last = deepening_values(parse_position(QUIET_LOSS))
    assert last.proved == len(last.picture) == 56
