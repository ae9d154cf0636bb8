"""The judge of a puzzle solver's moves."""

from dataclasses import dataclass

from ..engine.bitboard import grid_of
from ..engine.budget import Budget, ShouldStop, never
from ..engine.deadline import Deadline
from ..engine.forcing import Line, own_moves
from ..engine.outlook import Outlook
from ..engine.values import Value
from ..rules.board import Row, Square
from ..rules.position import Position
from .lines import forcing_described, rows_of, threat_rows


@dataclass(frozen=True, slots=True)
class Verdict:
    accepted: bool
    reply: Square | None  # If accepted: the longest defence, or None if the move won.
    sentence: str
    rows: tuple[Row, ...]
    line: Line = ()  # If refused: the refutation, starting with the opponent's reply.


def judge(
    position: Position, square: Square, moves_left: int, should_stop: ShouldStop = never
) -> Verdict:
    """Accept exactly the moves that win within `moves_left` own moves, this one included."""
    after = position.play(square)
    name = position.board.square_name(square)
    if after.winning_rows:
        return Verdict(True, None, f"{name} completes the row. Solved!", after.winning_rows)
    if after.is_over:
        return Verdict(False, None, f"{name} fills the board without making a row.", ())
    grid = grid_of(position.board)
    search, node = Deadline(grid, Budget(should_stop)), grid.node(after)
    if line := search.escape(node, moves_left - 1):
        outlook = Outlook(after, should_stop)
        if outlook.value in (Value.WIN, Value.DRAW):
            return _never_wins(outlook)
        return _too_slow(outlook, line, moves_left - 1)
    return _acceptance(after, search.longest_defence(node), moves_left - 1)


def _acceptance(after: Position, reply: Square, moves_left: int) -> Verdict:
    board, threats = after.board, after.threats(1 - after.to_move)
    name, answer = board.square_name(after.moves[-1]), board.square_name(reply)
    if len(threats) > 1:
        sentence = f"{name} is a split: {answer} blocks only one threat. Now complete a row."
    else:
        deed = f"its threat forces {answer}" if threats else f"a quiet move, answered by {answer}"
        warning = ", which makes a threat too" if after.play(reply).threats(after.to_move) else ""
        sentence = f"{name} is right: {deed}{warning}. Now win in {moves_left}."
    return Verdict(True, reply, sentence, rows_of(threats))


def _never_wins(outlook: Outlook) -> Verdict:
    """The refusal of a move that is proved never to win, however many moves follow."""
    after, board = outlook.position, outlook.position.board
    name = board.square_name(after.moves[-1])
    line = outlook.forcing_win or outlook.best_line
    reply = board.square_name(line[0])
    if outlook.forcing_win:
        sentence = f"{name} loses: the opponent has {forcing_described(board, line)}."
    elif outlook.value is Value.WIN:
        sentence = f"{name} loses: after {reply} it is the opponent who can force a win."
    else:
        sentence = f"{name} lets the win slip: {reply} holds the draw."
    rows = rows_of(after.threats(1 - after.to_move)) + threat_rows(after, after.to_move, line)
    return Verdict(False, None, sentence, rows, line)


def _too_slow(outlook: Outlook, line: Line, moves_left: int) -> Verdict:
    """The refusal of a move that may win in the end, but is proved not to win in time."""
    after = outlook.position
    board, threats = after.board, after.threats(1 - after.to_move)
    name, reply = board.square_name(after.moves[-1]), board.square_name(line[0])
    left = f"your last {moves_left} moves" if moves_left > 1 else "your last move"
    rows = rows_of(threats) + threat_rows(after, after.to_move, line)
    if not moves_left:
        sentence = f"{name} does not complete a row, and it was your last move."
    elif threats and (rest := outlook.after(line[0]).forcing_win):
        line = (line[0], *rest)
        rows = threat_rows(after.after(-1), 1 - after.to_move, (after.moves[-1], *line))
        sentence = (
            f"{name} starts a forcing sequence that wins in {own_moves(rest) + 1}, "
            f"but you must win in {moves_left + 1}."
        )
    elif threats:
        sentence = (
            f"{name} makes a threat, but {reply} blocks it and no win can be forced in {left}."
        )
    elif len(line) > 1:
        sentence = (
            f"{name} makes no threat, so the opponent has time to make one at {reply}. "
            f"Blocking costs you a move, and the win comes too late, if at all."
        )
    else:
        sentence = f"{name} makes no threat, and after {reply} no win can be forced in {left}."
    return Verdict(False, None, sentence, rows, line)
