"""What tells levels 1 to 11 apart. After a change, run `python -m tools.bench.tournament` again."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from ...rules.board import Board, Square
from ...rules.level import Level
from ...rules.position import Position
from ..search.bitboard import grid_of, squares_in
from .threat_perception import Lookahead, NoticeChances, RowKind, row_kind


class Preference(StrEnum):
    """The squares that a level is drawn to."""

    EDGES = auto()
    CORNERS = auto()
    MIDDLE = auto()
    MIRRORS = auto()  # Opposite the other side's last move, through the centre of the board.
    FOLLOWS = auto()  # Beside the other side's last move.
    HUDDLES = auto()  # Beside its own last move.
    LEAPS = auto()  # More than half way across the board from it.
    SLANTS = auto()  # On an open diagonal through it.
    TOP_DOWN = auto()  # The highest layer that has room, or on a flat board the highest row.
    THREATENS = auto()
    DEFENDS = auto()  # In the rows that the other side has come furthest with.


@dataclass(frozen=True, slots=True)
class LevelSettings:
    """What a level sees, and how it picks among the moves that look safe to it."""

    sight: NoticeChances | Lookahead
    preference: Preference
    bonus: int  # What its preference adds to the weight of a square.
    noise: int  # The most that chance adds.
    saves_threats: bool = False
    # In place of bonus and noise for its first two moves, so that no start can count on them.
    opening_noise: int = 0


LEVEL_SETTINGS = {
    Level.ONE: LevelSettings(
        NoticeChances(wins=(0.55, 0.35, 0.3, 0.25, 0.25), blocks=(0.2, 0.15, 0.1, 0.1, 0.1)),
        Preference.MIRRORS,
        bonus=120,
        noise=250,
    ),
    Level.TWO: LevelSettings(
        NoticeChances(wins=(0.75, 0.6, 0.5, 0.3, 0.3), blocks=(0.45, 0.35, 0.25, 0.15, 0.15)),
        Preference.TOP_DOWN,
        bonus=14,
        noise=170,
    ),
    Level.THREE: LevelSettings(
        NoticeChances(wins=(0.9, 0.8, 0.6, 0.45, 0.4), blocks=(0.8, 0.65, 0.5, 0.3, 0.3)),
        Preference.CORNERS,
        bonus=22,
        noise=120,
    ),
    Level.FOUR: LevelSettings(
        NoticeChances(wins=(1, 1, 0.95, 0.9, 0.8), blocks=(0.97, 0.93, 0.9, 0.85, 0.75)),
        Preference.EDGES,
        bonus=6,
        noise=27,
    ),
    Level.BEGINNER: LevelSettings(Lookahead(1), Preference.HUDDLES, bonus=8, noise=29),
    Level.SIX: LevelSettings(Lookahead(1, fade=0.45), Preference.THREATENS, bonus=18, noise=18),
    Level.SEVEN: LevelSettings(
        Lookahead(1, fade=0.55, guard_chance=0.3), Preference.DEFENDS, bonus=11, noise=14
    ),
    Level.INTERMEDIATE: LevelSettings(
        Lookahead(2, fade=0.3, guard_chance=0.95), Preference.LEAPS, bonus=6, noise=9
    ),
    Level.NINE: LevelSettings(
        Lookahead(3, fade=0.35, guard_chance=1), Preference.FOLLOWS, bonus=5, noise=7
    ),
    Level.EXPERT: LevelSettings(
        Lookahead(4, fade=0.05, guard_chance=1, suspects_traps=True),
        Preference.SLANTS,
        bonus=12,
        noise=7,
        saves_threats=True,
        opening_noise=12,
    ),
    Level.ELEVEN: LevelSettings(
        Lookahead(6, fade=0.82, guard_chance=1, suspects_traps=True),
        Preference.MIDDLE,
        bonus=10,
        noise=3,
        saves_threats=True,
    ),
}


def preferred_squares(preference: Preference, position: Position) -> set[Square]:
    """The empty squares that a preference draws the side to move to. There may be none."""
    board, empty, me = position.board, position.empty_squares, position.to_move
    own_last, other_last = position.moves[-2:-1], position.moves[-1:]
    squares: Iterable[Square]
    match preference:
        case Preference.EDGES:
            squares = (at for at in empty if _walls_touched(board, at) == board.dimensions - 1)
        case Preference.CORNERS:
            squares = (at for at in empty if _walls_touched(board, at) == board.dimensions)
        case Preference.MIDDLE:
            squares = (at for at in empty if not _walls_touched(board, at))
        case Preference.MIRRORS:
            squares = (board.squares[-1] - last for last in other_last)
        case Preference.FOLLOWS | Preference.HUDDLES:
            pieces = own_last if preference is Preference.HUDDLES else other_last
            squares = (at for last in pieces for at in empty if max(_steps(board, last, at)) == 1)
        case Preference.LEAPS:
            far = (board.side - 1) * board.dimensions / 2
            squares = (
                at for last in own_last for at in empty if sum(_steps(board, last, at)) > far
            )
        case Preference.SLANTS:
            rows = (row for last in own_last for row in position.open_rows(me, through=last))
            straight = RowKind.STRAIGHT, RowKind.PILLAR
            squares = (at for row in rows if row_kind(board, row) not in straight for at in row)
        case Preference.TOP_DOWN:
            size = len(board.squares) // board.side
            squares = (at for at in empty if at // size == empty[0] // size)
        case Preference.THREATENS:
            grid = grid_of(board)
            squares = squares_in(grid.threat_moves(grid.node(position)))
        case Preference.DEFENDS:
            missing = map(position.missing, position.open_rows(1 - me))
            begun = [gaps for gaps in missing if 1 < len(gaps) < board.row_length]
            fewest = min(map(len, begun), default=0)
            squares = (at for gaps in begun if len(gaps) == fewest for at in gaps)
    return set(squares).intersection(empty)


def _walls_touched(board: Board, square: Square) -> int:
    return sum(at in (0, board.side - 1) for at in board.coordinates(square)[-board.dimensions :])


def _steps(board: Board, one: Square, other: Square) -> list[int]:
    """Between two squares, along each axis."""
    ends = zip(board.coordinates(one), board.coordinates(other), strict=True)
    return [abs(start - end) for start, end in ends]
