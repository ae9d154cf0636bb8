import pickle
from functools import cache
from random import Random

import pytest

from game.logic.coach.review import MoveReview, review, review_move, turning_point
from game.logic.engine.budget import CancelledError
from game.logic.engine.exact import exact_value
from game.logic.engine.forcing import own_moves, safe_moves
from game.logic.engine.outlook import Outlook
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Position
from tests.logic.coaching import careless_game, is_plain, wins, wins_by_threats
from tests.reference import reference

RANK = [Value.LOSS, Value.DRAW, Value.WIN].index
DELAYING_THREAT = "4x4x4 3b4 3a3 3b1 4a4 1a3 2a4 2b3 2a2"


def reviewed(position, move):
    """The review of a move, checked for what every review promises."""
    after = position.play(move)
    result = review_move(Outlook(position), Outlook(after))
    assert result.move == move
    assert is_plain(result.why)
    if result.mistake:
        assert result.better == result.better_line[0] != move
        assert position.board.square_name(result.better) in result.why
        assert position.play_all(result.better_line) != position
        assert after.play_all(result.punishment) != after
    else:
        assert (result.better, result.better_line, result.punishment) == (None, (), ())
    return result


def some_moves(position, names, chance):
    """One of the named squares, and one of the rest if there are any."""
    named = [position.board.square_named[name] for name in names.split()]
    rest = [square for square in position.empty_squares if square not in named]
    return [(chance.choice(moves), moves is named) for moves in (named, rest) if moves]


@cache
def value_by_trying_everything(board, mine, theirs):
    if any(theirs.issuperset(row) for row in board.rows):
        return Value.LOSS
    empty = set(board.squares) - mine - theirs
    values = (value_by_trying_everything(board, theirs, mine | {at}).opposite for at in empty)
    return max(values, key=RANK, default=Value.DRAW)


def test_on_3x3_the_values_are_those_of_plain_minimax():
    def value(position):
        sides = (position.moves[side::2] for side in (position.to_move, 1 - position.to_move))
        return value_by_trying_everything(position.board, *map(frozenset, sides))

    for game in (careless_game("3x3", seed) for seed in range(20)):
        for count, result in enumerate(review(game)):
            assert result.before is value(game.after(count))
            assert result.after is value(game.after(count + 1)).opposite
            assert result.mistake == (result.before is not result.after)


def test_small_boards_flag_exactly_the_moves_that_lower_the_reference_value():
    chance = Random(1)
    for line, value, good_moves in reference("exact")[::17]:
        position = parse_position(line)
        for move, is_good in some_moves(position, good_moves, chance):
            result = reviewed(position, move)
            assert result.before == value
            if is_good or not position.threats(position.to_move):  # Else slow wins are unlisted.
                assert result.mistake != is_good, line
            if result.mistake:
                assert position.board.square_name(result.better) in good_moves.split()


@pytest.mark.parametrize("board", ["3x3x3", "5x5", "5x5-free"])
def test_a_mistake_on_a_small_board_is_shown_by_its_lines(board):
    games, mistakes = [careless_game(board, seed) for seed in range(3)], 0
    for after in (
        game.after(count + 1) for game in games for count in range(4, len(game.moves), 2)
    ):
        position = after.after(-1)
        result = reviewed(position, after.moves[-1])
        assert result.mistake == (RANK(result.after) < RANK(result.before))
        if result.mistake:
            mistakes += 1
            assert exact_value(position.play(result.better)).opposite is result.before
            assert exact_value(after.play(result.punishment[0])) is result.after
            assert wins(position, result.better_line) == (result.before is Value.WIN)
            assert wins(after, result.punishment) == (result.after is Value.LOSS)
    assert mistakes


def test_on_the_cube_a_missed_forcing_win_is_flagged_and_a_kept_one_is_not():
    chance = Random(1)
    for line, length, good_moves in reference("forcing")[::10]:
        position = parse_position(line)
        for move, is_good in some_moves(position, good_moves, chance):
            result = reviewed(position, move)
            assert (result.before, result.mistake) == (Value.WIN, not is_good), line
            if is_good:
                assert result.after is Value.WIN
            else:
                assert wins_by_threats(position, result.better_line)
                assert own_moves(result.better_line) == int(length)


def test_on_the_cube_a_forcing_win_needlessly_allowed_is_flagged():
    chance = Random(1)
    for line, _, safe in reference("defence")[::34]:
        position = parse_position(line)
        for move, is_safe in some_moves(position, safe, chance):
            after, result = position.play(move), reviewed(position, move)
            if not is_safe:
                assert (result.mistake, result.after) == (True, Value.LOSS)
                assert wins_by_threats(after, result.punishment)
                assert position.board.square_name(result.better) in safe.split()
            elif not after.threats(position.to_move):
                assert not result.mistake


def test_a_threat_that_only_puts_the_loss_off_is_the_mistake():
    game = parse_position(DELAYING_THREAT)
    position, move = game.after(-1), game.moves[-1]
    result = reviewed(position, move)
    assert move in safe_moves(position)
    assert (result.mistake, result.after) == (True, Value.LOSS)
    assert wins(game, result.punishment)


def test_a_forcing_win_that_nothing_could_avoid_is_no_mistake():
    game = parse_position(DELAYING_THREAT)
    position = game.play(*game.threats(1 - game.to_move))
    for move in position.empty_squares[::8]:
        result = reviewed(position, move)
        assert (result.before, result.after, result.mistake) == (Value.LOSS, Value.LOSS, False)


def test_nothing_is_claimed_for_quiet_moves_that_prove_nothing():
    last = list(review(parse_position("4x4x4 1b1 1a1 4b1")))[-1]
    assert (last.before, last.after, last.mistake) == (Value.UNKNOWN, Value.UNKNOWN, False)
    assert "cannot tell who is winning" in last.why


def test_the_words_of_a_short_game():
    reviews = list(review(parse_position("3x3 b2 a2 a1 c3 b1 c1 b3")))
    assert [each.mistake for each in reviews] == [False, True, False, False, False, False, False]
    assert reviews[1].why.startswith("a2 gives the opponent a forcing sequence from")
    assert reviews[4].why == "b1 makes a split (threats on c1 and b3) and keeps the win."
    assert reviews[6].why == "b3 completes a row and wins."
    assert turning_point(reviews) == 1
    assert pickle.loads(pickle.dumps(reviews)) == reviews


def made_up(story):
    """Reviews from words such as `WD!`: won before, drawn after, a mistake."""
    values = {value[0].upper(): value for value in Value}
    return [
        MoveReview(0, values[word[0]], values[word[1]], "!" in word, None, "")
        for word in story.split()
    ]


@pytest.mark.parametrize(
    ("story", "index"),
    [
        ("", None),
        ("DD DD DD", None),
        ("WW LL WW", None),
        ("DL! WW LL WW", 0),
        ("DL! WD! DD DD", 1),
        ("DL! WD! DL! WW", 2),
        ("UL! WU! UU UU", 1),
        ("UL! WW! LL WW", 0),  # The winner dawdled, but never let go.
        ("UL! WU! UU UW LL WW", None),  # The winner got the win back without a mistake to name.
        ("LL! WW LL! WW", 2),
    ],
)
def test_the_turning_point(story, index):
    assert turning_point(made_up(story)) == index


def test_reviews_come_one_at_a_time_and_can_be_cancelled():
    stop = []
    reviews = review(careless_game("4x4x4", 1), lambda: bool(stop))
    assert next(reviews).before in (Value.WIN, Value.UNKNOWN)
    stop.append(True)
    with pytest.raises(CancelledError):
        list(reviews)


def test_a_game_with_no_moves_has_no_reviews():
    assert list(review(Position(BOARDS["3x3"]))) == []
