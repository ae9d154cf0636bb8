"""The judge of a puzzle solver's moves."""

from dataclasses import dataclass
from enum import Enum, auto

from ..engine.analysis import VALUE_ONLY, Engine, Limit
from ..engine.budget import ShouldStop, never
from ..engine.values import Line, Value
from ..rules.board import Row, Square
from ..rules.position import Position
from .lines import forcing_outline, rows_of, threat_rows
from .reasons import Win

MOST_NODES = 1_000_000
_REFUTATION = Limit(search=0, detail=20_000, any_move=True)
_CONVERSION = Limit(search=40_000, any_move=True)


class Ruling(Enum):
    # Accepted.
    SOLVES = auto()
    SPLITS = auto()
    FORCES = auto()
    WAITS = auto()  # A quiet move that wins in time.
    HOLDS = auto()  # A defence, after which the danger is gone.
    DELAYS = auto()  # A threat, after which the danger can still be stopped.
    # Refused.
    ONLY_DELAYS = auto()
    FILLS_BOARD = auto()
    LOSES = auto()
    DRAWS = auto()
    WAS_LAST_MOVE = auto()
    WINS_LATE = auto()
    IS_BLOCKED = auto()
    GIVES_TIME = auto()  # The opponent makes a threat, and blocking it costs a move.
    IS_TOO_QUIET = auto()
    UNPROVED = auto()  # The nodes ran out.


_ACCEPTED = (Ruling.SOLVES, Ruling.SPLITS, Ruling.FORCES, Ruling.WAITS, Ruling.HOLDS, Ruling.DELAYS)


@dataclass(frozen=True, slots=True)
class Verdict:
    move: Square
    ruling: Ruling
    moves_left: int | None  # After this one. None if they are not counted.
    rows: tuple[Row, ...] = ()
    reply: Square | None = None  # If accepted: the longest defence, or None if that solved it.
    line: Line = ()  # If refused: the refutation, starting with the opponent's reply.
    win: Win | None = None  # The opponent's if the move LOSES, the solver's if it WINS_LATE.

    @property
    def accepted(self) -> bool:
        return self.ruling in _ACCEPTED


def judge(
    position: Position, square: Square, moves_left: int, should_stop: ShouldStop = never
) -> Verdict:
    """Accept exactly the moves that win within `moves_left` own moves, this one included."""
    after, rest = position.play(square), moves_left - 1
    if after.is_over:
        ruling = Ruling.SOLVES if after.winning_rows else Ruling.FILLS_BOARD
        return Verdict(square, ruling, rest, after.winning_rows)
    engine = Engine(position.board, MOST_NODES, should_stop)
    race = engine.race(after, rest)
    if race.is_lost is None:
        return Verdict(square, Ruling.UNPROVED, rest)
    if race.is_lost:
        return _goes_on_winning(after, race.line[0], rest)
    if engine.analyse(after, VALUE_ONLY).value in (Value.WIN, Value.DRAW):
        return _never_wins(engine, after, rest)
    return _too_slow(engine, after, race.line, rest)


def judge_conversion(
    position: Position, square: Square, should_stop: ShouldStop = never
) -> Verdict:
    """Accept any move that is proved to win, however slowly."""
    after = position.play(square)
    if after.is_over:
        ruling = Ruling.SOLVES if after.winning_rows else Ruling.FILLS_BOARD
        return Verdict(square, ruling, None, after.winning_rows)
    engine = Engine(position.board, MOST_NODES, should_stop)
    found = engine.analyse(after, _CONVERSION)
    if found.value in (Value.WIN, Value.DRAW):
        return _never_wins(engine, after, None)
    if found.value is Value.LOSS or engine.is_trapped(after):
        return _goes_on_winning(
            after, min(after.threats(position.to_move), default=found.move), None
        )
    return Verdict(square, Ruling.UNPROVED, None)


def judge_defence(position: Position, square: Square, should_stop: ShouldStop = never) -> Verdict:
    """Accept exactly the moves that hold."""
    after = position.play(square)
    if after.is_over:
        ruling = Ruling.SOLVES if after.winning_rows else Ruling.HOLDS
        return Verdict(square, ruling, None, after.winning_rows)
    engine = Engine(position.board, MOST_NODES, should_stop)
    is_lost, threats = mover_has_lost(engine, after), after.threats(position.to_move)
    if is_lost is None:
        return Verdict(square, Ruling.UNPROVED, None)
    if is_lost and (not threats or engine.forcing_win(after)):
        return _never_wins(engine, after, None)
    if is_lost:
        return Verdict(square, Ruling.ONLY_DELAYS, None, rows_of(threats), line=(min(threats),))
    if len(threats) == 1 and engine.danger(after.play(min(threats))):
        return Verdict(square, Ruling.DELAYS, None, rows_of(threats), reply=min(threats))
    return Verdict(square, Ruling.HOLDS, None)


def mover_has_lost(engine: Engine, after: Position) -> bool | None:
    """By the exact value where there is one, and otherwise to a win by force. None if unproved."""
    if after.is_over:
        return False
    if not engine.is_exact:
        return engine.wins_by_force(after)
    value = engine.analyse(after, VALUE_ONLY).value
    return None if value is Value.UNKNOWN else value is Value.WIN


def _goes_on_winning(after: Position, reply: Square, moves_left: int | None) -> Verdict:
    threats = after.threats(1 - after.to_move)
    ruling = Ruling.SPLITS if len(threats) > 1 else Ruling.FORCES if threats else Ruling.WAITS
    return Verdict(after.moves[-1], ruling, moves_left, rows_of(threats), reply=reply)


def _never_wins(engine: Engine, after: Position, moves_left: int | None) -> Verdict:
    """The refusal of a move that is proved never to win, however many moves follow."""
    win = None
    if line := engine.forcing_win(after):
        win = forcing_outline(line)
    else:
        refutation = engine.analyse(after, _REFUTATION)
        line = refutation.line
        if refutation.value is Value.WIN:
            win = Win(refutation.move, None, is_forcing=False)
    rows = rows_of(after.threats(1 - after.to_move)) + threat_rows(after, after.to_move, line)
    ruling = Ruling.LOSES if win else Ruling.DRAWS
    return Verdict(after.moves[-1], ruling, moves_left, rows, line=line, win=win)


def _too_slow(engine: Engine, after: Position, line: Line, moves_left: int) -> Verdict:
    """The refusal of a move that may win in the end, but is proved not to win in time."""
    move, solver = after.moves[-1], 1 - after.to_move
    threats = after.threats(solver)
    if not moves_left:
        ruling = Ruling.WAS_LAST_MOVE
    elif not threats:
        ruling = Ruling.GIVES_TIME if len(line) > 1 else Ruling.IS_TOO_QUIET
    elif rest := engine.forcing_win(after.play(line[0])):
        whole = (move, line[0], *rest)
        rows, win = threat_rows(after.after(-1), solver, whole), forcing_outline(whole)
        return Verdict(move, Ruling.WINS_LATE, moves_left, rows, line=whole[1:], win=win)
    else:
        ruling = Ruling.IS_BLOCKED
    rows = rows_of(threats) + threat_rows(after, after.to_move, line)
    return Verdict(move, ruling, moves_left, rows, line=line)
