"""Puzzles from a player's own games."""

from ..engine.analysis import VALUE_ONLY, Engine
from ..engine.budget import ShouldStop, never
from ..engine.values import Value, own_moves
from ..rules.position import Position, Side
from .judge import mover_has_lost
from .puzzles import Puzzle, Task

MOST_NODES = 150_000  # For one game, so that no other search waits long for its turn.
LONGEST_WIN = 5  # A longer one that was missed is no fair test.


def own_puzzle(game: Position, side: Side, should_stop: ShouldStop = never) -> Puzzle | None:
    """The last position in which a side threw a win away, or lost when it need not have."""
    engine = Engine(game.board, MOST_NODES, should_stop)
    for count in reversed(range(side, len(game.moves), 2)):
        if puzzle := _mistake(engine, game.after(count), game.after(count + 1)):
            return puzzle
    return None


def _mistake(engine: Engine, before: Position, after: Position) -> Puzzle | None:
    if after.is_over:
        return None
    if win := engine.forcing_win(before):
        is_missed = own_moves(win) <= LONGEST_WIN and _is_lost(engine, after) is False
        return Puzzle(before, own_moves(win), Task.CONVERT) if is_missed else None
    if mover_has_lost(engine, after) and _is_lost(engine, before) is False:
        return Puzzle(before, own_moves(engine.danger(before)), Task.HOLD)
    return None


def _is_lost(engine: Engine, position: Position) -> bool | None:
    """For the side to move. None if unproved."""
    if not engine.is_exact:
        return engine.is_trapped(position)
    value = engine.analyse(position, VALUE_ONLY).value
    return None if value is Value.UNKNOWN else value is Value.LOSS
