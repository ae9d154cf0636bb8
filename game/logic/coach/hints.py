"""Hints: a best move, the reason for it, and what to draw."""

from dataclasses import dataclass, replace

from ..engine.analysis import VALUE_ONLY, Analysis, Engine, Limit
from ..engine.budget import ShouldStop, never
from ..engine.players import MASTER
from ..engine.values import Line, Value, own_moves
from ..rules.board import Row, Square
from ..rules.position import Position
from .lines import forcing_outline, outline, rows_of, threat_rows, threats_after
from .reasons import (
    Blocks,
    Builds,
    CannotBlock,
    Completes,
    Forces,
    HoldsDraw,
    Lost,
    Prepares,
    Splits,
    Stops,
    Threatens,
    Unproved,
    Way,
    WinsQuietly,
)

MOST_NODES = 270_000
LIMIT = replace(MASTER, detail=200_000, most=245_000)  # The rest is for the reason.

Reason = (
    Completes
    | Splits
    | Forces
    | WinsQuietly
    | Blocks
    | CannotBlock
    | Stops
    | HoldsDraw
    | Lost
    | Unproved
)
Rows = tuple[Row, ...]


@dataclass(frozen=True, slots=True)
class Hint:
    move: Square
    value: Value  # Of the position, for the side to move.
    reason: Reason
    rows: Rows  # Those that matter, to be drawn.
    line: Line  # Starts with `move`. It goes on only if it wins.


def hint(position: Position, should_stop: ShouldStop = never) -> Hint:
    """Advice for the side to move, in a position that is not over. Always the same advice."""
    engine = Engine(position.board, MOST_NODES, should_stop)
    best = advice(engine, position, LIMIT)
    if best.value is Value.WIN:
        return Hint(best.move, best.value, *_why_it_wins(engine, position, best), best.line)
    return Hint(best.move, best.value, *_why_it_is_best(engine, position, best), (best.move,))


def first_rows(hint: Hint) -> Rows:
    """All the rows of a long sequence are a tangle; at first, only those that the move is in."""
    through = tuple(row for row in hint.rows if hint.move in row)
    return through if through and len(hint.rows) > 3 else hint.rows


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
    move, win = best.move, outline(position, best)
    blocked = position.threats(1 - position.to_move)
    if completed := position.play(move).winning_rows:
        return Completes(completed[0]), completed
    if win.is_forcing:
        rows, moves = threat_rows(position, position.to_move, best.line), own_moves(best.line)
        if moves == 2:
            return Splits(threats_after(position, move), bool(blocked)), rows
        return Forces(moves, best.line[-3], bool(blocked)), rows
    if blocked:
        return Blocks(Value.WIN), rows_of(blocked)
    idea, rows = _idea(engine, position, move, tuple(position.open_rows(position.to_move, move)))
    return WinsQuietly(win.moves, idea), rows


def _why_it_is_best(engine: Engine, position: Position, best: Analysis) -> tuple[Reason, Rows]:
    move, value, opponent = best.move, best.value, 1 - position.to_move
    if threats := position.threats(opponent):
        several = CannotBlock(tuple(sorted(threats)))
        return several if len(threats) > 1 else Blocks(value), rows_of(threats)
    if danger := engine.danger(position):
        plan, rows = forcing_outline(danger), threat_rows(position, opponent, danger)
        way = _way(position, move, danger)
        is_safe = value is Value.DRAW or engine.has_forcing_win(position.play(move)) is False
        if value is Value.LOSS and (way is Way.GAINS_TIME or not is_safe):
            return Lost(plan), rows
        if is_safe:
            return Stops(plan, way, value), rows
    at_stake = tuple(dict.fromkeys(position.open_rows(0, move) + position.open_rows(1, move)))
    if value is Value.LOSS:
        return Lost(None), at_stake
    if value is Value.DRAW:
        return _draw(engine, position), at_stake
    idea, rows = _idea(engine, position, move, at_stake)
    return Unproved(idea), rows


def _way(position: Position, move: Square, danger: Line) -> Way:
    if threats_after(position, move):
        return Way.GAINS_TIME
    return Way.TAKES_ITS_START if move == danger[0] else Way.SPOILS_IT


def _draw(engine: Engine, position: Position) -> HoldsDraw:
    """A tied game gets the reason of any other safe draw: noticing the tie is the player's job."""
    replies = [engine.analyse(position.play(at), VALUE_ONLY).value for at in position.empty_squares]
    if Value.UNKNOWN in replies:
        return HoldsDraw(None, is_only_move=False)
    losing = replies.count(Value.WIN)
    return HoldsDraw(losing, is_only_move=0 < losing == len(replies) - 1)


def _idea(
    engine: Engine, position: Position, move: Square, open_rows: Rows
) -> tuple[Threatens | Prepares | Builds, Rows]:
    after, side = position.play(move), position.to_move
    if threats := after.threats(side):
        return Threatens(min(threats)), rows_of(threats)
    if plan := engine.danger(after):
        return Prepares(forcing_outline(plan)), threat_rows(after, side, plan)
    return Builds(len(open_rows)), open_rows
