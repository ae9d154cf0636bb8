from collections import Counter
from functools import cache

import pytest

from game.logic.rules.board import BOARDS
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Position, Status
from tests.faults import refused
from tests.reference import reference


def names(position, squares):
    return sorted(map(position.board.square_name, squares))


@pytest.mark.parametrize(
    ("name", "count"), [("3x3", 8), ("3x3x3", 49), ("4x4x4", 76), ("5x5", 28), ("5x5-free", 28)]
)
def test_every_row_wins_when_played(name, count):
    board = BOARDS[name]
    assert len({frozenset(row) for row in board.rows}) == len(board.rows) == count
    for row in board.rows:
        position = Position(board.with_free(row[1]) if board.has_free_square else board)
        others = [square for square in position.empty_squares if square not in row]
        *first, last = position.missing(row)
        for square, reply in zip(first, others, strict=False):
            position = position.play(square).play(reply)
        assert position.status is Status.PLAYING
        assert row in position.play(last).winning_rows


def test_all_of_3x3_gives_the_published_counts():
    @cache
    def endings(opener, other):
        moves = [None] * (len(opener) + len(other))
        moves[::2], moves[1::2] = opener, other
        position = Position(BOARDS["3x3"], tuple(moves))
        total = Counter()
        for square in position.empty_squares:
            after = position.play(square)
            key = frozenset(after.moves[::2]), frozenset(after.moves[1::2])
            seen.add(key)
            if after.is_over:
                total[position.to_move if after.winning_rows else "draw"] += 1
            else:
                total += endings(*key)
        return total

    seen = {(frozenset(), frozenset())}
    assert endings(frozenset(), frozenset()) == {0: 131_184, 1: 77_904, "draw": 46_080}
    assert len(seen) == 5_478


def test_ties_agree_with_the_reference():
    for line, status in reference("ties"):
        assert parse_position(line).status == status, line


def test_a_row_made_by_the_last_square_is_a_win():
    assert parse_position("3x3 a1 b1 c1 a2 b2 c2 b3 a3 c3").status is Status.WON


def test_five_in_a_row_holds_two_winning_rows():
    assert len(parse_position("5x5 a1 a3 b1 b3 d1 d4 e1 e5 c1").winning_rows) == 2


def test_the_free_square_counts_for_both_sides():
    position = parse_position("5x5 free=c3 a3 c1 b3 c2")
    assert names(position, position.threats(0)) == ["d3"]
    assert names(position, position.threats(1)) == ["c4"]


def test_a_split_needs_two_different_squares():
    position = parse_position("5x5 b3 a1 c3 e5")
    assert names(position, position.splits(0)) == ["d3"]
    position = parse_position("5x5 free=c3 b3 a1")
    assert names(position, position.splits(0)) == ["d3"]


@pytest.mark.parametrize("square", [-1, 9])
def test_a_square_off_the_board_is_refused(square):
    with refused("off the board"):
        Position(BOARDS["3x3"]).play(square)
