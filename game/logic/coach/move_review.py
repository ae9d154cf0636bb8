"""What a review says of one move: its values, whether it was a mistake, and why."""

from dataclasses import dataclass
from enum import Enum, auto

from ..engine.analysis import VALUE_ONLY, Engine, Limit
from ..engine.values import Line, Value, own_moves
from ..rules.board import Square
from ..rules.position import Position
from .hints import advice
from .lines import outline, threats_after
from .reasons import Win

LINE_NODES = 200_000
DEFENCE_NODES = 50_000  # To choose the toughest defence of a position that is lost.
_FALLS = {
    (Value.WIN, Value.DRAW),
    (Value.WIN, Value.LOSS),
    (Value.DRAW, Value.LOSS),
}


class Deed(Enum):
    """The most telling thing that a move does on the board."""

    COMPLETES_ROW = auto()
    DELAYS_WIN = auto()
    BLOCKS_ONE = auto()  # Of several threats.
    IGNORES_THREAT = auto()
    BLOCKS = auto()
    SPLITS = auto()
    THREATENS = auto()
    STOPS_SPLIT = auto()
    STOPS_SEQUENCE = auto()
    QUIET = auto()


@dataclass(frozen=True, slots=True)
class Remark:
    deed: Deed
    squares: tuple[Square, ...] = ()  # The threats that it makes, or the win that it delays.


@dataclass(frozen=True, slots=True)
class Mistake:
    better_line: Line  # From the position before the move.
    punishment: Line  # The opponent's, from the position after it.
    missed: Win | None  # The win that the mover had.
    allowed: Win | None  # The win that the opponent now has.
    had_to_block: bool


@dataclass(frozen=True, slots=True)
class MoveReview:
    move: Square
    before: Value  # Both values are for the side that moved.
    after: Value
    reason: Remark | Mistake

    @property
    def mistake(self) -> Mistake | None:
        return self.reason if isinstance(self.reason, Mistake) else None

    @property
    def better(self) -> Square | None:
        return self.mistake.better_line[0] if self.mistake else None


def is_mistake(engine: Engine, game: Position, before: Value, after: Value) -> bool:
    """Of the last move of `game`, given its values."""
    position = game.after(-1)
    if (before, after) in _FALLS:
        return True
    if engine.is_exact or game.is_over:
        return False
    if before is Value.WIN:
        return bool(engine.has_forcing_win(position)) and _lets_go(engine, game)
    if before is Value.UNKNOWN and after is Value.LOSS and not engine.is_in_book(game):
        return True  # But the book is one winning path of many, so meeting it proves no fault.
    # The second player may be lost from the start, so how long it holds out is all that counts.
    is_second = position.to_move == 1
    return is_second and bool(engine.wins_by_force(game)) and engine.is_trapped(position) is False


def explained_mistake(engine: Engine, game: Position, before: Value) -> Mistake | None:
    """None if the nodes ran out before another move was found to recommend."""
    position, nodes = game.after(-1), engine.nodes_left // 3
    # Where nothing is proved, the move to name is the one that withstood the review's search.
    is_tabled = before in (Value.WIN, Value.UNKNOWN)
    limit = Limit(0 if is_tabled else DEFENCE_NODES, LINE_NODES, nodes, any_move=is_tabled)
    better = advice(engine, position, limit)
    if better.move == game.moves[-1] or not _is_sound(engine, position.play(better.move), before):
        return None
    reply = engine.analyse(game, Limit(0, LINE_NODES, nodes, any_move=True))
    return Mistake(
        better.line if before is Value.WIN else (better.move,),
        reply.line,
        outline(position, better) if before is Value.WIN else None,
        outline(game, reply) if reply.value is Value.WIN else None,
        bool(position.threats(1 - position.to_move)),
    )


def remark(engine: Engine, game: Position) -> Remark:
    """What there is to say of the last move of `game`, if it is no mistake."""
    position, move = game.after(-1), game.moves[-1]
    if game.winning_rows:
        return Remark(Deed.COMPLETES_ROW)
    if wins := position.threats(position.to_move):
        return Remark(Deed.DELAYS_WIN, (min(wins),))
    threats, to_block = threats_after(position, move), position.threats(1 - position.to_move)
    if to_block.keys() - {move}:
        return Remark(Deed.BLOCKS_ONE if move in to_block else Deed.IGNORES_THREAT)
    if len(threats) > 1:
        return Remark(Deed.SPLITS, threats)
    if to_block:
        return Remark(Deed.BLOCKS)
    if threats:
        return Remark(Deed.THREATENS, threats)
    if engine.has_forcing_win(game) is False and (danger := engine.danger(position)):
        return Remark(Deed.STOPS_SPLIT if own_moves(danger) == 2 else Deed.STOPS_SEQUENCE)
    return Remark(Deed.QUIET)


def _is_sound(engine: Engine, after: Position, before: Value) -> bool:
    """With no win or draw to keep, a better move must at least avoid what the mistake allowed."""
    if before in (Value.WIN, Value.DRAW):
        return True
    if engine.wins_by_force(after) is not False:
        return False
    return before is Value.LOSS or engine.analyse(after, VALUE_ONLY).value is not Value.WIN


def _lets_go(engine: Engine, game: Position) -> bool:
    """Whether the last move is proved not to be the start of a forcing win."""
    threats = game.threats(1 - game.to_move)
    if not threats or game.threats(game.to_move):
        return True
    return engine.has_forcing_win(game.play(min(threats))) is False
