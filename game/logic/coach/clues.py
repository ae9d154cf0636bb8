"""A puzzle's hint, to be given by degrees: where to look, the square, and the line."""

from dataclasses import dataclass

from ..engine.analysis import Engine
from ..engine.budget import ShouldStop, never
from ..engine.values import Line, own_moves
from ..rules.board import Row, Square
from ..rules.planes import Plane, plane_holding
from ..rules.position import Position
from .hints import hint
from .judge import MOST_NODES, mover_has_lost
from .lines import threat_rows, threats_after


@dataclass(frozen=True, slots=True)
class Clue:
    move: Square
    line: Line  # The win that starts with the move; in a defence, the one that it stops.
    rows: tuple[Row, ...]  # Those of the line.
    row: Row  # Through the move: where to look on a flat board.
    plane: Plane | None  # Through the move: where to look in a cube.


def winning_clue(
    position: Position, moves_left: int | None, should_stop: ShouldStop = never
) -> Clue:
    engine = Engine(position.board, MOST_NODES, should_stop)
    line = _win(engine, position, moves_left) or hint(position, should_stop).line
    return _clue(position, line[0], line, threat_rows(position, position.to_move, line))


def defending_clue(position: Position, should_stop: ShouldStop = never) -> Clue:
    """A quiet move if one holds, as a threat mostly leaves the work still to do."""
    engine = Engine(position.board, MOST_NODES, should_stop)
    danger = engine.danger(position)
    moves = sorted(
        (*danger, *position.empty_squares), key=lambda at: bool(threats_after(position, at))
    )
    holding = (at for at in moves if mover_has_lost(engine, position.play(at)) is False)
    rows = threat_rows(position, 1 - position.to_move, danger)
    return _clue(position, next(holding, moves[0]), danger, rows)


def _win(engine: Engine, position: Position, moves: int | None) -> Line:
    """By threats if they are quick enough; else a quiet way, against the longest defence."""
    line = engine.forcing_win(position)
    if moves is None or (line and own_moves(line) <= moves):
        return line
    for move in position.empty_squares:
        after = position.play(move)
        if not after.is_over and (race := engine.race(after, moves - 1)).is_lost:
            return move, race.line[0], *_win(engine, after.play(race.line[0]), moves - 1)
    return ()


def _clue(position: Position, move: Square, line: Line, rows: tuple[Row, ...]) -> Clue:
    """The plane is the one that holds the most of the line, from its start."""
    board = position.board
    near = (*rows, *position.open_rows(1 - position.to_move), *board.rows_through[move])
    row = next(row for row in near if move in row)
    parts = (rows[:count] for count in range(len(rows), -1, -1))
    planes = (plane_holding(board, sum(part, row)) for part in parts)
    return Clue(move, line, rows, row, next(filter(None, planes), None))
