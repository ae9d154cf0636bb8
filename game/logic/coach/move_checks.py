"""Single moves put to the test: one that is tried, one that mends a mistake, one just played."""

from dataclasses import dataclass
from enum import Enum, auto

from ..engine.analysis import Analysis, Engine, Limit
from ..engine.budget import ShouldStop, never
from ..engine.opponents.move_choice import MASTER
from ..engine.values import Line, Value
from ..rules.board import Square
from ..rules.position import Position
from .move_review import LINE_NODES, MoveReview, explained_mistake, is_mistake, reviewed_move
from .threats_in_lines import Win, is_whole, outline

MOST_NODES = 900_000
POSITION_NODES = 300_000


class Finding(Enum):
    # Accepted.
    WINS = auto()
    DRAWS = auto()
    STANDS = auto()  # No win is found against it.
    HOLDS_OUT = auto()
    # Refused.
    LOSES = auto()
    ONLY_DRAWS = auto()
    IS_SLOW = auto()  # It wins, but passes up the forcing win, as the mistake did.
    UNPROVED = auto()


@dataclass(frozen=True, slots=True)
class Amends:
    """What comes of a move that is offered in place of a mistake."""

    finding: Finding
    refutation: Line = ()  # Starting with the opponent's reply.
    allowed: Win | None = None

    @property
    def holds(self) -> bool:
        return self.finding in (Finding.WINS, Finding.DRAWS, Finding.STANDS, Finding.HOLDS_OUT)


def last_move_review(game: Position, should_stop: ShouldStop = never) -> MoveReview:
    """What a review would say of the last move alone."""
    engine = Engine(game.board, MOST_NODES, should_stop)
    return _reviewed(engine, game, _value(engine, game).opposite)


def slip(game: Position, should_stop: ShouldStop = never) -> MoveReview | None:
    """The last move's review, if it turned a position that was not lost into a proved loss."""
    engine = Engine(game.board, MOST_NODES, should_stop)
    if _value(engine, game) is not Value.WIN:
        return None
    judged = _reviewed(engine, game, Value.LOSS)
    return judged if judged.mistake and judged.before is not Value.LOSS else None


def sequel(position: Position, should_stop: ShouldStop = never) -> Line:
    """How a position that is won for either side goes on; () if no win is proved."""
    best = _with_line(Engine(position.board, MOST_NODES, should_stop), position)
    return best.line if best.value in (Value.WIN, Value.LOSS) else ()


def amends(
    position: Position, square: Square, fault: MoveReview, should_stop: ShouldStop = never
) -> Amends:
    """Any move is accepted that keeps what the mistake gave away, not only the coach's own."""
    engine, after = Engine(position.board, MOST_NODES, should_stop), position.play(square)
    reply = _with_line(engine, after)
    value, is_named = reply.value.opposite, square == fault.better
    if value is Value.WIN or (is_named and fault.before is Value.WIN):
        is_slow = fault.after is Value.WIN and is_mistake(engine, after, Value.WIN, Value.WIN)
        return Amends(Finding.IS_SLOW if is_slow else Finding.WINS)
    if value is Value.LOSS:
        if is_named or _holds_out(engine, after, reply, fault):
            return Amends(Finding.HOLDS_OUT)
        return Amends(Finding.LOSES, reply.line, outline(after, reply))
    if value is Value.DRAW:
        is_enough = fault.before is not Value.WIN
        return Amends(Finding.DRAWS) if is_enough else Amends(Finding.ONLY_DRAWS, reply.line)
    if fault.before in (Value.WIN, Value.DRAW) or square == fault.move:
        return Amends(Finding.UNPROVED)
    return Amends(Finding.HOLDS_OUT if fault.before is Value.LOSS else Finding.STANDS)


def _holds_out(engine: Engine, after: Position, reply: Analysis, fault: MoveReview) -> bool:
    """Where the game was lost anyway: whether this defence is as tough as the coach's."""
    if fault.before is not Value.LOSS or fault.better is None or after.moves[-1] == fault.move:
        return False
    named = after.after(-1).play(fault.better)
    if not engine.solves(after):
        if engine.wins_by_force(after) is False:
            return True
        if not engine.wins_by_force(named):
            return False
    return is_whole(after, reply.line) and len(reply.line) >= len(_with_line(engine, named).line)


def _reviewed(engine: Engine, game: Position, after: Value) -> MoveReview:
    before = Value.WIN if after is Value.WIN else _value(engine, game.after(-1))
    is_faulty = is_mistake(engine, game, before, after)
    mistake = explained_mistake(engine, game, before) if is_faulty else None
    return reviewed_move(engine, game, before, after, mistake)


def _value(engine: Engine, position: Position) -> Value:
    return engine.analyse(position, Limit(MASTER.search, most=POSITION_NODES, any_move=True)).value


def _with_line(engine: Engine, position: Position) -> Analysis:
    limit = Limit(MASTER.search, LINE_NODES, POSITION_NODES + LINE_NODES, any_move=True)
    return engine.analyse(position, limit)
