from random import Random

import pytest

from game.logic.rules.board import BOARDS
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Position
from game.logic.rules.symmetry import canonical_key, symmetries
from tests.brute_force import quiet_positions


@pytest.mark.parametrize(("name", "count"), [("3x3", 8), ("3x3x3", 48), ("4x4x4", 192), ("5x5", 8)])
def test_every_symmetry_turns_rows_into_rows(name, count):
    board = BOARDS[name]
    rows = set(map(frozenset, board.rows))
    assert len(set(symmetries(board))) == count
    for image in symmetries(board):
        assert {frozenset(image[square] for square in row) for row in rows} == rows


@pytest.mark.parametrize("name", BOARDS)
def test_mirror_images_share_a_key(name):
    chance = Random(1)
    for position in quiet_positions(name, range(7), 30):
        board, image = position.board, chance.choice(symmetries(position.board))
        if board.free is not None:
            board = board.with_free(image[board.free])
        mirrored = Position(board, tuple(image[move] for move in position.moves))
        assert canonical_key(mirrored) == canonical_key(position)


def test_3x3_has_the_published_number_of_different_positions():
    latest, total = [Position(BOARDS["3x3"])], 0
    while latest:
        total += len(latest)
        children = [one.play(at) for one in latest if not one.is_over for at in one.empty_squares]
        latest = list({canonical_key(child): child for child in children}.values())
    assert total == 765


def test_the_free_square_is_not_taken_for_a_piece():
    lines = ["5x5 free=a1 b1", "5x5 free=b1 a1", "5x5 free=c3 a1", "5x5 free=c3 b1"]
    assert len({canonical_key(parse_position(line)) for line in lines}) == len(lines)
