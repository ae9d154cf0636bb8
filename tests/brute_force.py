"""Answers straight from the rules, slow and plain, to hold the searches against."""

from functools import cache
from random import Random

from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.position import Position


def quiet_positions(name, lengths, count):
    """Seeded positions in which neither side could ever have won in one move."""
    chance, found = Random(name), []
    while len(found) < count:
        board = BOARDS[name]
        if board.has_free_square:
            board = board.with_free(chance.choice(board.squares))
        position = Position(board)
        for _ in range(chance.choice(lengths)):
            blocks = list(position.threats(1 - position.to_move))
            position = position.play(chance.choice(blocks or position.empty_squares))
            if position.is_over or position.threats(position.to_move):
                break
        else:
            found.append(position)
    return found


def score(position):
    """For the side to move: 0 for a draw, 100 less the plies left for a win, and minus that."""
    if position.winning_rows:
        return -100
    lacking = [
        frozenset(frozenset(position.missing(row)) for row in position.open_rows(side))
        for side in (position.to_move, 1 - position.to_move)
    ]
    return _score(*lacking, frozenset(position.empty_squares))


@cache
def _score(mine, theirs, empty):
    if any(len(row) == 1 for row in mine):
        return 99
    if not (mine or theirs):
        return 0
    blocks = [square for row in theirs if len(row) == 1 for square in row]
    best = max(
        -_score(
            frozenset(row for row in theirs if move not in row),
            frozenset(row - {move} for row in mine),
            empty - {move},
        )
        for move in blocks or empty
    )
    return best - (best > 0) + (best < 0)


def value(position):
    points = score(position)
    return Value.WIN if points > 0 else Value.LOSS if points < 0 else Value.DRAW


def forces_win(position, within):
    """Whether the side to move wins by unbroken threats in at most so many of its own moves."""
    me = position.to_move
    if position.threats(me):
        return True
    pairs = [gaps for row in position.open_rows(me) if len(gaps := position.missing(row)) == 2]
    for move in {square for pair in pairs for square in pair} if within > 1 else ():
        after = position.play(move)
        if not after.threats(1 - me) and forces_win(after.play(min(after.threats(me))), within - 1):
            return True
    return False
