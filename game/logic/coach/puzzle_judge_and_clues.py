"""The coach's part in a puzzle: judging a move, giving a hint, and finding one in a game."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from ..engine.analysis import VALUE_ONLY, Engine, Limit, analyse
from ..engine.budget import ShouldStop, never
from ..engine.values import Line, Value, own_moves
from ..rules.board import Row, Square
from ..rules.planes import Plane, plane_holding
from ..rules.position import Position, Side
from .hints import hint
from .puzzles import Puzzle, Task
from .threats_in_lines import rows_of, threat_rows, threats_after

MOST_NODES = 1_000_000
GAME_NODES = 150_000  # To find the mistake in one game.
LONGEST_MISSED_WIN = 5  # A longer one is no fair test.
_REFUTATION = Limit(search=0, detail=20_000, any_move=True)
_CONVERSION = Limit(search=40_000, any_move=True)
# More than the values give most squares, so that they seldom refute a defence that was praised.
_ATTACK = Limit(search=400_000, most=MOST_NODES, any_move=True)


class Ruling(Enum):
    # Accepted.
    SOLVES = auto()
    SPLITS = auto()
    FORCES = auto()
    WAITS = auto()  # A quiet move that wins in time.
    HOLDS = auto()  # A defence that is proved not to lose.
    STANDS = auto()  # No defence is proved, and the search finds no win against this one.
    DELAYS = auto()  # A threat, after which the danger can still be stopped.
    REMEMBERED = auto()  # The course's move.
    WINS_TOO = auto()  # Another that is proved to win.
    BEST_TRY = auto()  # Every move loses, in an own puzzle that an earlier release stored.
    # Refused.
    ALLOWS_ROW = auto()
    ALLOWS_SPLIT = auto()
    LOSES = auto()
    DRAWS = auto()
    FILLS_BOARD = auto()
    WAS_LAST_MOVE = auto()
    WINS_LATE = auto()
    IS_BLOCKED = auto()
    GIVES_TIME = auto()
    OFF_THE_LINE = auto()  # It wins too, but is not the move that is being taught.
    LEAVES_PROOF = auto()  # Not the course's move, and no win is found after Red's best reply.
    UNPROVED = auto()  # It costs no star.

    @property
    def accepts(self) -> bool:
        return self.value <= Ruling.BEST_TRY.value


@dataclass(frozen=True, slots=True)
class Verdict:
    move: Square
    ruling: Ruling
    moves_left: int | None = None  # After this one. None if they are not counted.
    rows: tuple[Row, ...] = ()
    reply: Square | None = None  # If accepted: the longest defence, or None if that solved it.
    line: Line = ()  # If refused: the refutation, starting with the opponent's reply.

    @property
    def accepted(self) -> bool:
        return self.ruling.accepts


@dataclass(frozen=True, slots=True)
class Clue:
    move: Square
    line: Line  # The win that starts with the move; in a defence, the one that it stops.
    rows: tuple[Row, ...]  # Those of the line.
    row: Row  # Through the move: where to look on a flat board.
    plane: Plane | None  # Through the move: where to look in a cube.


def judge(
    position: Position, square: Square, moves_left: int, should_stop: ShouldStop = never
) -> Verdict:
    """Accept exactly the moves that win within `moves_left` own moves, this one included."""
    after, rest = position.play(square), moves_left - 1
    if after.is_over:
        ruling = Ruling.SOLVES if after.winning_rows else Ruling.FILLS_BOARD
        return Verdict(square, ruling, rest, after.winning_rows)
    if not rest:
        return Verdict(square, Ruling.WAS_LAST_MOVE, rest)
    engine = Engine(position.board, MOST_NODES, should_stop)
    race = engine.race(after, rest)
    if race.is_lost is None:
        return Verdict(square, Ruling.UNPROVED, rest)
    if race.is_lost:
        return goes_on_winning(after, race.line[0], rest)
    if engine.analyse(after, VALUE_ONLY).value in (Value.WIN, Value.DRAW):
        return never_wins(engine, after, rest)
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
        return never_wins(engine, after, None)
    if found.value is Value.LOSS or engine.is_trapped(after):
        return goes_on_winning(
            after, min(after.threats(position.to_move), default=found.move), None
        )
    return Verdict(square, Ruling.UNPROVED, None)


def judge_defence(position: Position, square: Square, should_stop: ShouldStop = never) -> Verdict:
    """Accept a move that is proved to hold. Only if none is, accept one that stands."""
    after = position.play(square)
    if after.is_over:
        ruling = Ruling.SOLVES if after.winning_rows else Ruling.HOLDS
        return Verdict(square, ruling, rows=after.winning_rows)
    defence = _Defence(position, should_stop)
    ruling, threats = defence.ruling(square), after.threats(position.to_move)
    if ruling is Ruling.DELAYS:
        return Verdict(square, ruling, rows=rows_of(threats), reply=min(threats))
    if ruling is not Ruling.LOSES:
        return Verdict(square, ruling)
    if defence.engine.wins_by_force(after) is False and defence.sound_move() is None:
        return Verdict(square, Ruling.BEST_TRY)
    return never_wins(defence.engine, after, None)


def winning_clue(
    position: Position, moves_left: int | None, should_stop: ShouldStop = never
) -> Clue:
    engine = Engine(position.board, MOST_NODES, should_stop)
    line = _winning_line(engine, position, moves_left) or hint(position, should_stop).line
    return _clue(position, line[0], line, threat_rows(position, position.to_move, line))


def defending_clue(position: Position, should_stop: ShouldStop = never) -> Clue:
    defence = _Defence(position, should_stop)
    move, danger = defence.sound_move(), defence.engine.danger(position)
    if move is None:
        move = next(defence.tries(), position.empty_squares[0])
    return _clue(position, move, danger, threat_rows(position, 1 - position.to_move, danger))


def own_puzzle(game: Position, side: Side, should_stop: ShouldStop = never) -> Puzzle | None:
    """The last position in which a side threw a win away, or lost when it need not have."""
    engine = Engine(game.board, GAME_NODES, should_stop)
    for count in reversed(range(side, len(game.moves), 2)):
        before, after = game.after(count), game.after(count + 1)
        if after.is_over:
            continue
        if win := engine.forcing_win(before):
            is_missed = _worth(engine, after) is not Value.WIN and engine.nodes_left
            if is_missed and own_moves(win) <= LONGEST_MISSED_WIN:
                return Puzzle(before, own_moves(win), Task.CONVERT)
        elif _is_blunder(engine, after) and _Defence(before, should_stop).sound_move() is not None:
            return Puzzle(before, own_moves(engine.danger(before)), Task.HOLD)
    return None


class _Defence:
    """The moves of a side that must not lose."""

    def __init__(self, position: Position, should_stop: ShouldStop) -> None:
        self._position, self._should_stop = position, should_stop
        self.engine = Engine(position.board, MOST_NODES, should_stop)

    def ruling(self, move: Square) -> Ruling:
        after = self._position.play(move)
        value, postponed = _worth(self.engine, after), self._postponed(move)
        if value is Value.UNKNOWN:
            if postponed and postponed.proved_move is not None:
                return Ruling.DELAYS
            if self.proved_move is not None:
                return Ruling.UNPROVED
            if postponed and postponed.sound_move() is not None:
                return Ruling.DELAYS
            value = analyse(after, _ATTACK, self._should_stop).value.opposite
        if value is Value.LOSS:
            return Ruling.LOSES
        if value is Value.UNKNOWN:
            return Ruling.UNPROVED if postponed else Ruling.STANDS
        return Ruling.DELAYS if postponed else Ruling.HOLDS

    def sound_move(self) -> Square | None:
        """One that is accepted."""
        if self.proved_move is not None:
            return self.proved_move
        return next((at for at in self.tries() if self.ruling(at).accepts), None)

    @cached_property
    def proved_move(self) -> Square | None:
        holding = Value.WIN, Value.DRAW
        play = self._position.play
        return next((at for at in self.tries() if _worth(self.engine, play(at)) in holding), None)

    def tries(self) -> Iterator[Square]:
        """The moves that allow no win by force. Those that leave the work to do come last."""
        position, engine = self._position, self.engine
        moves = dict.fromkeys((*engine.danger(position), *engine.by_weight(position)))
        safe = [at for at in moves if not engine.wins_by_force(position.play(at))]
        yield from sorted(safe, key=lambda at: self._postponed(at) is not None)

    def _postponed(self, move: Square) -> "_Defence | None":
        """The task that is left after a threat and its block, if the danger is still there."""
        blocks = threats_after(self._position, move)
        if len(blocks) != 1 or self._position.play(move).is_over:
            return None
        blocked = self._position.play_all((move, *blocks))
        return _Defence(blocked, self._should_stop) if self.engine.danger(blocked) else None


def _is_blunder(engine: Engine, after: Position) -> bool:
    """It loses, and in a way that a player could have seen."""
    if engine.solves(after):
        return _worth(engine, after) is Value.LOSS
    return bool(engine.wins_by_force(after))


def _worth(engine: Engine, after: Position) -> Value:
    """For the side that has just moved, with no search for wins by quiet moves."""
    return engine.analyse(after, VALUE_ONLY).value.opposite


def goes_on_winning(after: Position, reply: Square, moves_left: int | None) -> Verdict:
    threats = after.threats(1 - after.to_move)
    ruling = Ruling.SPLITS if len(threats) > 1 else Ruling.FORCES if threats else Ruling.WAITS
    return Verdict(after.moves[-1], ruling, moves_left, rows_of(threats), reply=reply)


def never_wins(engine: Engine, after: Position, moves_left: int | None) -> Verdict:
    """The refusal of a move that is proved never to win, however many moves follow."""
    if line := engine.forcing_win(after):
        ruling = {1: Ruling.ALLOWS_ROW, 2: Ruling.ALLOWS_SPLIT}.get(own_moves(line), Ruling.LOSES)
    else:
        refutation = engine.analyse(after, _REFUTATION)
        line = refutation.line
        ruling = Ruling.DRAWS if refutation.value is Value.DRAW else Ruling.LOSES
    blocked = {at: rows for at, rows in after.threats(1 - after.to_move).items() if at in line[:1]}
    rows = rows_of(blocked) + threat_rows(after, after.to_move, line)
    return Verdict(after.moves[-1], ruling, moves_left, rows, line=line)


def _too_slow(engine: Engine, after: Position, line: Line, moves_left: int) -> Verdict:
    """The refusal of a move that may win in the end, but is proved not to win in time."""
    move, solver = after.moves[-1], 1 - after.to_move
    threats = after.threats(solver)
    if threats and (rest := engine.forcing_win(after.play(line[0]))):
        rows = threat_rows(after.after(-1), solver, (move, line[0], *rest))
        return Verdict(move, Ruling.WINS_LATE, moves_left, rows, line=(line[0], *rest))
    ruling = Ruling.IS_BLOCKED if threats else Ruling.GIVES_TIME
    rows = rows_of(threats) + threat_rows(after, after.to_move, line)
    return Verdict(move, ruling, moves_left, rows, line=line)


def _winning_line(engine: Engine, position: Position, moves: int | None) -> Line:
    """By threats if they are quick enough; else a quiet way, against the longest defence."""
    line = engine.forcing_win(position)
    if moves is None or (line and own_moves(line) <= moves):
        return line
    for move in position.empty_squares:
        after = position.play(move)
        if not after.is_over and (race := engine.race(after, moves - 1)).is_lost:
            return move, race.line[0], *_winning_line(engine, after.play(race.line[0]), moves - 1)
    return ()


def _clue(position: Position, move: Square, line: Line, rows: tuple[Row, ...]) -> Clue:
    """The plane is the one that holds the most of the line, from its start."""
    board = position.board
    near = (*rows, *position.open_rows(1 - position.to_move), *board.rows_through[move])
    row = next(row for row in near if move in row)
    parts = (rows[:count] for count in range(len(rows), -1, -1))
    planes = (plane_holding(board, sum(part, row)) for part in parts)
    return Clue(move, line, rows, row, next(filter(None, planes), None))
