"""The moves from a position, grouped by symmetry, and how the player's games went after each."""

from collections import Counter
from typing import NamedTuple

from ..logic.rules.board import Square
from ..logic.rules.position import Position
from ..logic.rules.symmetry import Key, canonical_key, symmetries
from ..storage.db.game_rows import Result


class MoveGroup(NamedTuple):
    squares: list[Square]
    results: Counter[Result]


def move_groups(position: Position, games: list[tuple[Position, Result]]) -> list[MoveGroup]:
    """A game counts if it came to any image of the position, by any order of moves."""
    groups: dict[Key, MoveGroup] = {}
    group_of, count, free = {}, len(position.moves), position.board.free
    for square in () if position.is_over else position.empty_squares:
        key = canonical_key(position.play(square))
        group_of[square] = groups.setdefault(key, MoveGroup([], Counter()))
        group_of[square].squares.append(square)
    images = {
        _pieces(None if free is None else it[free], tuple(it[at] for at in position.moves)): it
        for it in symmetries(position.board)
    }
    for game, result in games:
        image = images.get(_pieces(game.board.free, game.moves[:count]))
        if image and len(game.moves) > count:
            group_of[image.index(game.moves[count])].results[result] += 1
    return list(groups.values())


def _pieces(free: Square | None, moves: tuple[Square, ...]) -> object:
    return free, frozenset(moves[::2]), frozenset(moves[1::2])
