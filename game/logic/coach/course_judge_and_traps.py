"""The coach's part in the course: traps, what a move is for, and whether another will do."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from ..engine.analysis import Engine, Limit
from ..engine.budget import ShouldStop, never
from ..engine.values import Line, Value, own_moves
from ..rules.board import BOARDS, Board, Row, Square
from ..rules.notation import parse_position
from ..rules.planes import Plane, plane_holding, planes_holding, planes_of
from ..rules.position import Position
from ..rules.symmetry import canonical_views, symmetries
from .course import CourseLine, course_lines, course_moves
from .puzzle_judge_and_clues import (
    MOST_NODES,
    Clue,
    Ruling,
    Verdict,
    goes_on_winning,
    never_wins,
    winning_clue,
)
from .threats_in_lines import opening_rows, rows_of, threat_rows, threats_after

CUBE = BOARDS["4x4x4"]
PATTERNS = {  # Each as the opener's pieces in a game, in another plane.
    "corners": "4x4x4 1a1 2b3 1d1 3c1 1a4 4b2",
    "roof": "4x4x4 2a1 1c3 2d1 4b4 2b2 3d3",
    "arrow": "4x4x4 1a1 1c3 2c1 3d3 3b1 4b4",
    "hook": "4x4x4 1a1 1c3 1b1 3d2 4a4 4c1",
}
_NODES = 100_000
_PLANE = Board("", side=4, dimensions=2, row_length=4)
SHORT_WIN = 4  # The path has taught a player to find a forcing win of this length.
_OTHER_MOVE = Limit(search=400_000, any_move=True)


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


class Purpose(Enum):
    COMPLETES = auto()
    FINISHES = auto()  # It starts a short win.
    SPRINGS_TRAP = auto()
    FORCES = auto()  # It starts a long forcing win.
    BLOCKS = auto()
    DEFENDS = auto()  # It stops Red's forcing win.
    SPOILS_PAIR = auto()
    THREATENS = auto()
    SETS_TRAP = auto()
    PREPARES = auto()  # After it, some other forcing win is ready.
    MAKES_PAIRS = auto()
    IS_STRONG = auto()


@dataclass(frozen=True, slots=True)
class CourseClue(Clue):
    purposes: tuple[Purpose, ...]
    pattern: str = ""


class Departure(NamedTuple):
    """Where the opener of a game left the proof."""

    position: Position
    move: Square  # With which the proof goes on.
    line: CourseLine | None  # Turned to go through the game, from where it last did.


def short_win(position: Position) -> Line:
    return Engine(CUBE, MOST_NODES).short_win(position, SHORT_WIN)


def evident_move(position: Position) -> Square | None:
    """One that need not be remembered: it starts a short win or a pattern, or blocks."""
    if line := short_win(position):
        return line[0]
    if pattern := pattern_win(position):
        return pattern.line[0]
    return min(position.threats(1), default=None)


def judge_in_line(
    position: Position, square: Square, rest: Line, should_stop: ShouldStop = never
) -> Verdict:
    """`rest` is what the line has left."""
    if square == rest[0]:
        return goes_on_winning(position.play(square), rest[1], None)
    verdict = judge_in_drill(position, square, should_stop)
    return Verdict(square, Ruling.OFF_THE_LINE) if verdict.accepted else verdict


def judge_in_drill(position: Position, square: Square, should_stop: ShouldStop = never) -> Verdict:
    """Accept any move that is proved to win."""
    if square in course_moves(position):
        return Verdict(square, Ruling.REMEMBERED)
    after, engine = position.play(square), Engine(CUBE, MOST_NODES, should_stop)
    found = engine.analyse(after, _OTHER_MOVE)
    if found.value is Value.LOSS:
        return Verdict(square, Ruling.WINS_TOO)
    if found.value is not Value.UNKNOWN:
        return never_wins(engine, after, None)
    return Verdict(square, Ruling.LEAVES_PROOF, rows=rows_of(after.threats(0)), line=found.line)


def course_clue(position: Position, rest: Line, should_stop: ShouldStop = never) -> CourseClue:
    engine = Engine(CUBE, MOST_NODES, should_stop)
    line, pattern = engine.forcing_win(position), pattern_win(position)
    move = (rest or course_moves(position) or line)[0]
    if completed := position.play(move).winning_rows:
        return _clue(move, [Purpose.COMPLETES], completed)
    if pattern and pattern.line[0] == move and own_moves(pattern.line) > SHORT_WIN:
        rows = rows_of(position.play(move).threats(0))
        return _clue(move, [Purpose.SPRINGS_TRAP], rows, pattern)
    if threats := position.threats(1):
        return _clue(move, [Purpose.BLOCKS], rows_of(threats))
    if line and move == line[0]:
        purpose = Purpose.FINISHES if own_moves(line) <= SHORT_WIN else Purpose.FORCES
        return _clue(move, [purpose], opening_rows(position, line))
    return _clue_to_a_plan(engine, position, move)


def finishing_clue(
    position: Position, moves_left: int, should_stop: ShouldStop = never
) -> CourseClue:
    return course_clue(position, winning_clue(position, moves_left, should_stop).line, should_stop)


def _clue_to_a_plan(engine: Engine, position: Position, move: Square) -> CourseClue:
    """What the move does to Red's plan, and then for Blue's."""
    after, purposes = position.play(move), []
    pairs = [it for it in position.open_rows(1, move) if len(position.missing(it)) == 2]
    if threats := after.threats(0):
        return _clue(move, [Purpose.THREATENS], rows_of(threats))
    if engine.danger(position) and not engine.has_forcing_win(after):
        purposes.append(Purpose.DEFENDS)
    elif pairs:
        purposes.append(Purpose.SPOILS_PAIR)
    if attack := engine.danger(after):
        quiet = (after.play(at) for at in after.empty_squares if not threats_after(after, at))
        trap = next(filter(None, map(pattern_win, quiet)), None)
        if trap and move in trap.plane.squares:
            return _clue(move, [*purposes, Purpose.SETS_TRAP], (), trap)
        return _clue(move, [*purposes, Purpose.PREPARES], threat_rows(after, 0, attack)[:2])
    if own := [it for it in position.open_rows(0, move) if len(position.missing(it)) == 3]:
        return _clue(move, [*purposes, Purpose.MAKES_PAIRS], tuple(own))
    return _clue(move, purposes or [Purpose.IS_STRONG], tuple(pairs))


def _clue(
    move: Square, purposes: list[Purpose], rows: tuple[Row, ...], trap: PatternWin | None = None
) -> CourseClue:
    row = next(iter(rows), CUBE.rows_through[move][0])
    plane = plane_holding(CUBE, sum(rows, (move,))) if len(rows) > 1 else None
    plane, name = (trap.plane, trap.name) if trap else (plane, "")
    return CourseClue(move, (move,), rows, row, plane, tuple(purposes), name)


def departure(game: Position) -> Departure | None:
    """None if the opener kept to the proof for as long as it has moves to give."""
    engine, nearest = Engine(CUBE, 0), None
    for count in range(0, len(game.moves), 2):
        position = game.after(count)
        nearest = _line_through(position) or nearest
        moves = course_moves(position) or engine.book_moves(position)
        if moves and game.moves[count] not in moves:
            return Departure(position, moves[0], nearest if count else None)
    return None


def _line_through(position: Position) -> CourseLine | None:
    (key, (view, *_)), count = canonical_views(position), len(position.moves)
    for line in course_lines():
        its_key, (its_view, *_) = canonical_views(line.game.after(count))
        if its_key == key:
            rest = (view.index(its_view[move]) for move in line.game.moves[count:])
            return line._replace(start=count, turned=position.play_all(rest))
    return None
