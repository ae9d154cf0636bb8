import pickle
import re
from functools import cache
from random import Random

import pytest

from game.logic.coach.hints import Reason, hint
from game.logic.engine.budget import Budget, CancelledError
from game.logic.engine.opponents.move_choice import choose
from game.logic.engine.search.bitboard import grid_of, passed
from game.logic.engine.search.forcing import Forcing
from game.logic.engine.search.small_boards import is_small
from game.logic.engine.values import Value, own_moves
from game.logic.rules.board import BOARDS
from game.logic.rules.level import Level
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Status
from game.text.coach import hint_words
from tests.logic.coaching import (
    COLOURS,
    careless_game,
    exact_value,
    is_plain,
    wins,
    wins_by_threats,
)
from tests.reference import reference
from tools.bench.sparring import shortest_win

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
        case Reason.COMPLETES:
            assert given.rows == after.winning_rows != ()
        case Reason.BLOCKS:
            assert list(danger) == [given.move]
            assert list(given.rows) == danger[given.move]
        case Reason.SPLITS:
            assert len(threats) > 1
            assert wins_by_threats(position, given.line)
            assert set(given.rows) == {row for rows in threats.values() for row in rows}
        case Reason.FORCES:
            assert wins_by_threats(position, given.line)
            assert own_moves(given.line) > 2
            assert set(position.play_all(given.line).winning_rows) <= set(given.rows)
        case Reason.STOPS_SPLIT | Reason.STOPS_SEQUENCE | Reason.GAINS_TIME:
            grid = grid_of(position.board)
            assert Forcing(grid, Budget()).win(passed(grid.node(position)))
            assert not shortest_win(after)
            assert bool(threats) == (given.reason is Reason.GAINS_TIME)
            assert threats or bool(position.splits(1 - side)) == (
                given.reason is Reason.STOPS_SPLIT
            )
            assert set() < set(given.rows) <= set(position.open_rows(side if threats else 1 - side))
        case Reason.WINS_QUIETLY:
            assert not wins_by_threats(position, given.line)
            assert not small or (exact_value(after) is Value.LOSS and wins(position, given.line))
        case Reason.DRAWS:
            assert exact_value(position) is exact_value(after) is Value.DRAW
        case Reason.LOST | Reason.CANNOT_BLOCK:
            assert not shortest_win(position)
            assert not small or exact_value(position) is Value.LOSS
        case Reason.UNPROVED:
            assert not small
            assert not shortest_win(position)
            assert not shortest_win(after)
    assert given.line[0] == given.move
    assert is_plain(sentence, lines=3)
    assert not re.search(r"\d|[.!] |draw|quiet|prove|forc|split", sentence)


def test_hints_win_the_won_reference_positions_and_hold_the_drawn_ones():
    chance = Random(1)
    for line, value, good_moves in reference("exact")[::23]:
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
    for line, moves, _ in reference("forcing")[::2]:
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
        ("3x3 a1 a2 b1 b2", Reason.COMPLETES, "finish your row"),
        ("3x3 a1 b2 b1", Reason.BLOCKS, "or Blue can finish a row"),
        ("3x3 a1 b2 c3 a3", Reason.SPLITS, "get two ways to win"),
        ("3x3 b2 a2", Reason.FORCES, "keep Red blocking"),
        ("3x3 a1 b2 c3", Reason.GAINS_TIME, "Blue has to block you"),
        ("3x3 a1", Reason.STOPS_SEQUENCE, "Blue has a plan"),
        ("5x5 b2 c3 c2", Reason.STOPS_SPLIT, "before Blue gets two ways"),
        ("3x3", Reason.DRAWS, "is safe"),
        ("3x3x3", Reason.WINS_QUIETLY, "whatever Red does"),
        ("3x3x3 2b2", Reason.LOST, "Blue can win"),
        ("3x3 a1 b2 c3 a3 c1", Reason.CANNOT_BLOCK, "only one"),
        ("4x4x4 1b1 1a1", Reason.UNPROVED, "looks good"),
    ],
)
def test_each_reason(line, reason, words):
    position = parse_position(line)
    given = hint(position)
    check_reason(position, given)
    assert given.reason is reason
    assert words in hint_words(position, given, COLOURS)
    assert pickle.loads(pickle.dumps(given)) == given == hint(position)


def test_a_tied_game_gets_the_same_words_as_one_that_is_not_tied():
    sentences = {Status.TIED: set(), Status.PLAYING: set()}
    for line, *_ in reference("ties"):
        position = parse_position(line)
        if not position.is_over:
            words = hint_words(position, hint(position), COLOURS)
            sentences[position.status].add(words)
    assert sentences[Status.TIED]
    assert sentences[Status.TIED] <= sentences[Status.PLAYING]


@pytest.mark.parametrize("line", ["5x5 free=c3", "4x4x4 1b1 1a1"])
def test_a_hint_can_be_cancelled(line):
    with pytest.raises(CancelledError):
        hint(parse_position(line), lambda: True)


def test_a_hint_knows_where_a_forced_block_leads_though_master_need_not():
    position = parse_position("4x4x4 3b4 3a3 3b1 4a4 1a3 2a4 2b3 2a2")
    assert choose(position, Level.MASTER, 0).value is Value.UNKNOWN
    assert hint(position).value is Value.WIN
    assert wins(position, hint(position).line)
