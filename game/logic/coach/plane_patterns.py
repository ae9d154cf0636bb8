"""Three pieces in a plane of the cube that win by force, wherever the plane lies."""

from functools import cache
from typing import NamedTuple

from ..engine.analysis import Engine
from ..engine.values import Line
from ..rules.board import BOARDS, Board, Square
from ..rules.notation import parse_position
from ..rules.planes import Plane, planes_holding, planes_of
from ..rules.position import Position
from ..rules.symmetry import symmetries
from .course import CourseLine

CUBE = BOARDS["4x4x4"]
PATTERNS = {  # Each as the opener's pieces in a game, in another plane.
    "corners": "4x4x4 1a1 2b3 1d1 3c1 1a4 4b2",
    "roof": "4x4x4 2a1 1c3 2d1 4b4 2b2 3d3",
    "arrow": "4x4x4 1a1 1c3 2c1 3d3 3b1 4b4",
    "hook": "4x4x4 1a1 1c3 1b1 3d2 4a4 4c1",
}
_NODES = 100_000
_PLANE = Board("", side=4, dimensions=2, row_length=4)


class PatternWin(NamedTuple):
    name: str
    plane: Plane
    line: Line


def pattern_lines() -> list[CourseLine]:
    """Each example with its first two threats, which leave a short win."""
    lines = []
    for name, example in PATTERNS.items():
        win = pattern_win(start := parse_position(example))
        assert win
        lines.append(CourseLine(start.play_all(win.line[:4]), len(start.moves), pattern=name))
    return lines


def pattern_win(position: Position) -> PatternWin | None:
    """One of the side to move, which may have begun to play it out. Nothing is searched."""
    engine, own = Engine(CUBE, _NODES), set(position.moves[position.to_move :: 2])
    for plane in planes_of(CUBE):
        squares = plane.squares
        held = {index for index, square in enumerate(squares) if square in own}
        for name, pieces, flat_line in _images() if len(held) >= 3 else ():
            if pieces <= held:
                line = tuple(squares[index] for index in flat_line)
                if engine.still_wins(position, line):
                    return PatternWin(name, plane, line)
    return None


@cache
def _images() -> list[tuple[str, set[Square], Line]]:
    """Every pattern in each of a plane's 32 mirror images, after one threat and before it."""
    found = []
    for name, example in PATTERNS.items():
        own = (game := parse_position(example)).moves[::2]
        flat = planes_holding(CUBE, own)[0].squares.index
        pieces, line = [*map(flat, own)], [*map(flat, Engine(CUBE, _NODES).forcing_win(game))]
        for view in symmetries(_PLANE):
            image, moves = {view[at] for at in pieces}, tuple(view[at] for at in line)
            found += [(name, image | {moves[0]}, moves[2:]), (name, image, moves)]
    return sorted(found, key=lambda it: len(it[2]))
