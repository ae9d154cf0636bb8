"""The games in which puzzles are looked for. Their players owe nothing to the game's levels."""

from collections.abc import Iterator
from random import Random

from game.logic.rules.board import Board, Square
from game.logic.rules.position import Position, Status

MOST_PIECES = 22  # A fuller cube is hard to read, and slow to check.
_OWN, _OPPOSING = (2, 5, 3, 0), (2, 4, 9, 0)  # The worth of an open row with 0 to 3 pieces.


def calm_positions(board: Board, chance: Random) -> Iterator[Position]:
    """The positions of one game in which neither side has a threat."""
    if board.has_free_square:
        board = board.with_free(chance.choice(board.squares))
    position, choices = Position(board), chance.choice((2, 4, 8))
    while position.status is Status.PLAYING and len(position.moves) <= MOST_PIECES:
        forced = position.threats(position.to_move) or position.threats(1 - position.to_move)
        if not forced and len(position.moves) >= board.row_length:
            yield position
        position = position.play(min(forced) if forced else _best_of(position, choices, chance))


def careless_positions(board: Board, chance: Random) -> Iterator[Position]:
    """The first positions of one game between players who overlook threats."""
    if board.has_free_square:
        board = board.with_free(chance.choice(board.squares))
    position = Position(board)
    while position.status is Status.PLAYING and len(position.moves) <= 3 * board.row_length - 2:
        yield position
        position = position.play(_best_of(position, 2, chance))


def _best_of(position: Position, choices: int, chance: Random) -> Square:
    """Of a few squares drawn at random: the more of them, the better the player."""
    drawn = [chance.choice(position.empty_squares) for _ in range(choices)]
    return max(drawn, key=lambda square: _worth(position, square))


def _worth(position: Position, square: Square) -> int:
    return sum(
        worths[len(row) - len(position.missing(row))]
        for side, worths in ((position.to_move, _OWN), (1 - position.to_move, _OPPOSING))
        for row in position.open_rows(side, through=square)
    )
