"""What a review says of one move: its values, whether it was a mistake, and why."""

from dataclasses import dataclass
from enum import Enum, auto

from ..engine.analysis import VALUE_ONLY, Analysis, Engine, Limit
from ..engine.values import Line, Value, own_moves
from ..rules.board import Row, Square
from ..rules.position import Position
from .hints import advice
from .threats_in_lines import Win, outline, rows_of, threat_rows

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
    # What is said of a quiet move that the coach recommends.
    SPOILS = auto()  # It takes a square that the punishment needs.
    PREPARES = auto()
    BUILDS = auto()


@dataclass(frozen=True, slots=True)
class Remark:
    deed: Deed
    squares: tuple[Square, ...] = ()  # The threats that it makes, or the win that it delays.
    rows: tuple[Row, ...] = ()  # Those that matter, to be drawn.


@dataclass(frozen=True, slots=True)
class Mistake:
    better_line: Line  # From the position before the move.
    punishment: Line  # The opponent's, from the position after it.
    missed: Win | None  # The win that the mover had.
    allowed: Win | None  # The win that the opponent now has.
    had_to_block: bool
    purpose: Remark | None = None  # What the better move does.


@dataclass(frozen=True, slots=True)
class MoveReview:
    move: Square
    before: Value  # Both values are for the side that moved.
    after: Value
    reason: Remark | Mistake
    sure_win: Square | None = None  # A move that is proved to win, where this one is not.
    repeats_loss: bool = False  # The review has already told this side that it is lost.

    @property
    def mistake(self) -> Mistake | None:
        return self.reason if isinstance(self.reason, Mistake) else None

    @property
    def better(self) -> Square | None:
        return self.mistake.better_line[0] if self.mistake else None


def reviewed_move(
    engine: Engine, game: Position, before: Value, after: Value, mistake: Mistake | None
) -> MoveReview:
    """Of the last move of `game`."""
    is_doubtful = (before, after) == (Value.WIN, Value.UNKNOWN)
    sure_win = engine.analyse(game.after(-1), VALUE_ONLY).move if is_doubtful else None
    return MoveReview(game.moves[-1], before, after, mistake or remark(engine, game), sure_win)


def is_mistake(engine: Engine, game: Position, before: Value, after: Value) -> bool:
    """Of the last move of `game`, given its values."""
    position = game.after(-1)
    if (before, after) in _FALLS:
        return True
    if engine.is_exact or game.is_over:
        return False
    if before is Value.WIN:
        return bool(engine.has_forcing_win(position)) and _lets_go(engine, game)
    if before is Value.UNKNOWN and after is Value.LOSS and not engine.book_moves(game):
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
    return compared(engine, game, better if before is Value.WIN else better.move, nodes)


def compared(engine: Engine, game: Position, better: Analysis | Square, nodes: int) -> Mistake:
    """The last move of `game` beside a win that it missed, or beside a better defence."""
    position = game.after(-1)
    reply = engine.analyse(game, Limit(0, LINE_NODES, nodes, any_move=True))
    line = better.line if isinstance(better, Analysis) else (better,)
    attack = threat_rows(game, game.to_move, reply.line) if reply.value is Value.WIN else ()
    return Mistake(
        line,
        reply.line,
        outline(position, better) if isinstance(better, Analysis) else None,
        outline(game, reply) if reply.value is Value.WIN else None,
        bool(position.threats(1 - position.to_move)),
        _purpose(engine, position.play(line[0]), attack),
    )


def remark(engine: Engine, game: Position) -> Remark:
    """What there is to say of the last move of `game`, if it is no mistake."""
    position, plain = game.after(-1), plain_remark(game)
    if plain.deed is not Deed.QUIET or engine.has_forcing_win(game) is not False:
        return plain
    if danger := engine.danger(position):
        deed = Deed.STOPS_SPLIT if own_moves(danger) == 2 else Deed.STOPS_SEQUENCE
        move, rows = game.moves[-1], threat_rows(position, game.to_move, danger)
        # A move outside the attack stops it by a row in which a block would become a threat.
        own = (it for it in game.open_rows(position.to_move, move) if len(game.missing(it)) == 2)
        return Remark(deed, rows=_through(move, rows) or tuple(own))
    return plain


def plain_remark(game: Position) -> Remark:
    """As much of a remark as the rules alone can tell."""
    position, move = game.after(-1), game.moves[-1]
    if game.winning_rows:
        return Remark(Deed.COMPLETES_ROW, rows=game.winning_rows)
    if wins := position.threats(position.to_move):
        return Remark(Deed.DELAYS_WIN, (min(wins),), rows_of(wins))
    made, to_block = game.threats(position.to_move), position.threats(game.to_move)
    threats = tuple(sorted(made))
    if to_block.keys() - {move}:
        deed = Deed.BLOCKS_ONE if move in to_block else Deed.IGNORES_THREAT
        return Remark(deed, rows=rows_of(to_block))
    if len(threats) > 1:
        return Remark(Deed.SPLITS, threats, rows_of(made))
    if to_block:
        return Remark(Deed.BLOCKS, threats, rows_of(to_block) + rows_of(made))
    return Remark(Deed.THREATENS if threats else Deed.QUIET, threats, rows_of(made))


def _purpose(engine: Engine, game: Position, attack: tuple[Row, ...]) -> Remark:
    """Of a move that is recommended, it is not enough to say that it is quiet."""
    said, move, side = remark(engine, game), game.moves[-1], 1 - game.to_move
    if said.deed is not Deed.QUIET:
        return said
    if spoiled := _through(move, attack):
        return Remark(Deed.SPOILS, rows=spoiled)
    if plan := engine.danger(game):
        return Remark(Deed.PREPARES, plan[:1], _through(plan[0], threat_rows(game, side, plan)))
    in_play = game.open_rows(side, move) + game.after(-1).open_rows(game.to_move, move)
    return Remark(Deed.BUILDS, rows=tuple(dict.fromkeys(in_play)))


def _through(square: Square, rows: tuple[Row, ...]) -> tuple[Row, ...]:
    return tuple(row for row in rows if square in row)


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
