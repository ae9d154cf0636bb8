"""Hints: a best move, the reason for it, and what to draw."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from ..engine.analysis import VALUE_ONLY, Analysis, Engine, Limit
from ..engine.budget import ShouldStop, never
from ..engine.opponents.move_choice import MASTER
from ..engine.values import Line, Value, own_moves
from ..rules.board import Row, Square
from ..rules.position import Position
from .threats_in_lines import outline, rows_of, threat_rows, threats_after

MOST_NODES = 270_000
LIMIT = replace(MASTER, detail=200_000, most=245_000)  # The rest is for the reason.

Rows = tuple[Row, ...]


class Reason(Enum):
    COMPLETES = auto()
    SPLITS = auto()
    FORCES = auto()  # It starts a forcing sequence of three moves or more.
    WINS_QUIETLY = auto()  # It is proved to win, but not by threats alone.
    BLOCKS = auto()
    CANNOT_BLOCK = auto()  # There are several threats.
    STOPS_SPLIT = auto()
    STOPS_SEQUENCE = auto()
    GAINS_TIME = auto()  # By a threat, to stop either.
    DRAWS = auto()  # Of a tied game too: noticing the tie is the player's job.
    LOST = auto()
    UNPROVED = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    move: Square
    value: Value  # Of the position, for the side to move.
    reason: Reason
    rows: Rows  # Those that matter, to be drawn.
    line: Line  # Starts with `move`. It goes on only if it wins.


def hint(position: Position, should_stop: ShouldStop = never) -> Hint:
    """Advice for the side to move, in a position that is not over."""
    engine = Engine(position.board, MOST_NODES, should_stop)
    best = advice(engine, position, LIMIT)
    if best.value is Value.WIN:
        return Hint(best.move, best.value, *_why_it_wins(engine, position, best), best.line)
    return Hint(best.move, best.value, *_why_it_is_best(engine, position, best), (best.move,))


def advice(engine: Engine, position: Position, limit: Limit) -> Analysis:
    """The engine's answer, but a draw is defended by a quiet move, which is easier to learn."""
    best = engine.analyse(position, limit)
    if best.value is Value.DRAW and (danger := engine.danger(position)):
        for move in (best.move, *danger, *position.empty_squares):
            is_quiet = not threats_after(position, move)
            if is_quiet and engine.analyse(position.play(move), VALUE_ONLY).value is Value.DRAW:
                return replace(best, line=(move,))
    return best


def _why_it_wins(engine: Engine, position: Position, best: Analysis) -> tuple[Reason, Rows]:
    if completed := position.play(best.move).winning_rows:
        return Reason.COMPLETES, completed
    if (win := outline(position, best)).is_forcing:
        rows = threat_rows(position, position.to_move, best.line)
        return Reason.SPLITS if win.moves == 2 else Reason.FORCES, rows
    if blocked := position.threats(1 - position.to_move):
        return Reason.BLOCKS, rows_of(blocked)
    own_rows = tuple(position.open_rows(position.to_move, best.move))
    return Reason.WINS_QUIETLY, _attack_rows(engine, position, best.move) or own_rows


def _why_it_is_best(engine: Engine, position: Position, best: Analysis) -> tuple[Reason, Rows]:
    move, value, opponent = best.move, best.value, 1 - position.to_move
    if threats := position.threats(opponent):
        return Reason.CANNOT_BLOCK if len(threats) > 1 else Reason.BLOCKS, rows_of(threats)
    if danger := engine.danger(position):
        rows, is_threat = threat_rows(position, opponent, danger), threats_after(position, move)
        is_safe = value is Value.DRAW or engine.has_forcing_win(position.play(move)) is False
        if value is Value.LOSS and (is_threat or not is_safe):
            return Reason.LOST, rows
        if is_safe and is_threat:
            return Reason.GAINS_TIME, _attack_rows(engine, position, move)
        if is_safe:
            return Reason.STOPS_SPLIT if own_moves(danger) == 2 else Reason.STOPS_SEQUENCE, rows
    at_stake = tuple(dict.fromkeys(position.open_rows(0, move) + position.open_rows(1, move)))
    if value is Value.UNKNOWN:
        return Reason.UNPROVED, _attack_rows(engine, position, move) or at_stake
    return Reason.LOST if value is Value.LOSS else Reason.DRAWS, at_stake


def _attack_rows(engine: Engine, position: Position, move: Square) -> Rows:
    """Those that a move threatens, or else those of the forcing win that it prepares."""
    after, side = position.play(move), position.to_move
    return rows_of(after.threats(side)) or threat_rows(after, side, engine.danger(after))
