"""The coach's part in the course: what a move is for, if another will do, where a game left it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ..engine.analysis import Engine, Limit
from ..engine.budget import ShouldStop, never
from ..engine.values import Line, Value, own_moves
from ..rules.board import Row, Square
from ..rules.planes import plane_holding
from ..rules.position import Position
from ..rules.symmetry import canonical_views
from .course import CourseLine, course_lines, course_moves
from .lines import opening_rows, rows_of, threat_rows, threats_after
from .plane_patterns import CUBE, PatternWin, pattern_win
from .puzzle_judge import (
    MOST_NODES,
    Clue,
    Ruling,
    Verdict,
    goes_on_winning,
    never_wins,
    winning_clue,
)

SHORT_WIN = 4  # The path has taught a player to find a forcing win of this length.
_OTHER_MOVE = Limit(search=400_000, any_move=True)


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
