import pickle
from functools import cache
from random import Random

import pytest

from game.logic.coach.hints import hint
from game.logic.coach.reasons import (
    Blocks,
    CannotBlock,
    Completes,
    Forces,
    HoldsDraw,
    Lost,
    Splits,
    Stops,
    Unproved,
    WinsQuietly,
)
from game.logic.engine.bitboard import grid_of, passed
from game.logic.engine.budget import Budget, CancelledError
from game.logic.engine.forcing import Forcing, shortest_win
from game.logic.engine.players import choose
from game.logic.engine.small_boards import is_small
from game.logic.engine.values import Value, own_moves
from game.logic.rules.board import BOARDS
from game.logic.rules.level import Level
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Status
from game.wording.hints import hint_words
from tests.logic.coaching import (
    COLOURS,
    careless_game,
    exact_value,
    is_plain,
    wins,
    wins_by_threats,
)
from tests.reference import reference

advice = cache(hint)


def follow_hints(position, chance):
    """Play to the end, against an opponent who wins or blocks where it can."""
    side = position.to_move
    while position.status is Status.PLAYING:
        if position.to_move == side:
            position = position.play(advice(position).move)
        else:
            urgent = position.threats(1 - side) or position.threats(side)
            position = position.play(chance.choice(list(urgent) or position.empty_squares))
    return position


def check_reason(position, given):
    side, after = position.to_move, position.play(given.move)
    danger, threats = position.threats(1 - side), after.threats(side)
    small, sentence = is_small(position.board), hint_words(position, given, COLOURS)
    match given.reason:
        case Completes():
            assert given.rows == after.winning_rows != ()
        case Blocks():
            assert list(danger) == [given.move]
            assert list(given.rows) == danger[given.move]
        case Splits():
            assert len(threats) > 1
            assert wins_by_threats(position, given.line)
            assert set(given.rows) == {row for rows in threats.values() for row in rows}
        case Forces():
            assert wins_by_threats(position, given.line)
            assert f"wins in {own_moves(given.line)} moves." in sentence
            assert own_moves(given.line) > 2
            assert set(position.play_all(given.line).winning_rows) <= set(given.rows)
        case Stops():
            grid = grid_of(position.board)
            assert Forcing(grid, Budget()).win(passed(grid.node(position)))
            assert not shortest_win(after)
            assert given.rows
            assert set(given.rows) <= set(position.open_rows(1 - side))
        case WinsQuietly():
            assert not wins_by_threats(position, given.line)
            assert not small or (exact_value(after) is Value.LOSS and wins(position, given.line))
        case HoldsDraw():
            assert exact_value(position) is exact_value(after) is Value.DRAW
        case Lost() | CannotBlock():
            assert not shortest_win(position)
            assert not small or exact_value(position) is Value.LOSS
        case Unproved():
            assert not small
            assert not shortest_win(position)
            assert not shortest_win(after)
            assert "Nothing is proved" in sentence
    assert given.line[0] == given.move
    assert position.board.square_name(given.move) in sentence
    assert is_plain(sentence)


def test_hints_win_the_won_reference_positions_and_hold_the_drawn_ones():
    chance = Random(1)
    for line, value, good_moves in reference("exact")[::13]:
        position = parse_position(line)
        given = advice(position)
        check_reason(position, given)
        assert position.board.square_name(given.move) in good_moves.split(), line
        end = follow_hints(position, chance)
        won = end.status is Status.WON and end.to_move != position.to_move
        if value == "win":
            assert won, line
            assert len(end.moves) <= len(position.moves) + len(given.line), line
        elif value == "draw":
            assert won or end.status is not Status.WON, line


def test_hints_win_every_forcing_position_in_the_fewest_moves():
    for line, moves, _ in reference("forcing"):
        position = parse_position(line)
        check_reason(position, advice(position))
        end = follow_hints(position, Random(1))
        assert end.status is Status.WON
        assert len(end.moves) - len(position.moves) == 2 * int(moves) - 1, line


def test_hints_defend_on_the_cube():
    for line, _, safe in reference("defence")[::34]:
        position = parse_position(line)
        check_reason(position, advice(position))
        assert position.board.square_name(advice(position).move) in safe.split(), line


@pytest.mark.parametrize("board", BOARDS)
def test_every_reason_given_in_a_game_is_true(board):
    game = careless_game(board, seed=1)
    for position in map(game.after, range(4, len(game.moves))):
        check_reason(position, advice(position))


@pytest.mark.parametrize(
    ("line", "reason", "words"),
    [
        ("3x3 a1 a2 b1 b2", Completes, "c1 wins: it completes the row from a1 to c1."),
        ("3x3 a1 b2 b1", Blocks, "c1 blocks a threat"),
        ("3x3 b2 a2 a1", Blocks, "the game is lost"),
        ("3x3 a1 b2 c3 a3", Splits, "c1 blocks a threat and makes a split"),
        ("3x3 b2 a2", Forces, "wins in 3"),
        ("3x3 a1 b2 c3", Stops, "gains the time to stop it. That holds the draw"),
        ("3x3 a1", Stops, "Taking b2 first stops it. That holds the draw"),
        ("3x3", HoldsDraw, "no move wins against best play, and none loses"),
        ("5x5 c3", HoldsDraw, "squares here would lose"),
        ("3x3x3", WinsQuietly, "2b2 wins in 4"),
        ("3x3x3 2b2", Lost, "No move saves the game"),
        ("3x3 a1 b2 c3 a3 c1", CannotBlock, "Blue threatens b1 and c2"),
        ("4x4x4 1b1 1a1", Unproved, "Nothing is proved"),
    ],
)
def test_each_reason(line, reason, words):
    position = parse_position(line)
    given = hint(position)
    check_reason(position, given)
    assert isinstance(given.reason, reason)
    assert words in hint_words(position, given, COLOURS)
    assert pickle.loads(pickle.dumps(given)) == given == hint(position)


def test_a_tied_game_gets_the_same_words_as_one_that_is_not_tied():
    sentences = {Status.TIED: set(), Status.PLAYING: set()}
    for line, *_ in reference("ties"):
        position = parse_position(line)
        if not position.is_over:
            words = hint_words(position, hint(position), COLOURS)
            sentences[position.status].add(words.split(maxsplit=1)[1])
    assert sentences[Status.TIED]
    assert sentences[Status.TIED] <= sentences[Status.PLAYING]


@pytest.mark.parametrize("line", ["5x5 free=c3", "4x4x4 1b1 1a1"])
def test_a_hint_can_be_cancelled(line):
    with pytest.raises(CancelledError):
        hint(parse_position(line), lambda: True)


def test_a_hint_knows_where_a_forced_block_leads_though_master_need_not():
    position = parse_position("4x4x4 3b4 3a3 3b1 4a4 1a3 2a4 2b3 2a2")
    assert choose(position, Level.MASTER, 0).value is Value.UNKNOWN
    assert hint(position).reason == Blocks(Value.WIN)
    assert wins(position, hint(position).line)
