"""The "win in N" puzzles: their file, and the judge of a solver's moves."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..paths import ASSETS
from .budget import Budget
from .deadline import Deadline
from .errors import InputError
from .forcing import Line, own_moves
from .levels import ShouldStop, Value, never
from .lines import forcing_described, rows_of, threat_rows
from .notation import format_position, parse_position
from .outlook import Outlook
from .planes import grid_of
from .position import Position
from .rules import Row, Square

PUZZLE_FILE = ASSETS / "puzzles.txt"
_HEADING = (
    "# position | own moves to win, the winning move included. Made by tools/make_puzzles.py."
)


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position
    wins_in: int  # Moves of the side to move, the winning one included, against best defence.


@dataclass(frozen=True, slots=True)
class Verdict:
    accepted: bool
    reply: Square | None  # If accepted: the longest defence, or None if the move won.
    sentence: str
    rows: tuple[Row, ...]
    line: Line = ()  # If refused: the refutation, starting with the opponent's reply.


def load_puzzles(path: Path = PUZZLE_FILE) -> tuple[Puzzle, ...]:
    """Easy ones first. Raises InputError if the file is not as it was written."""
    try:
        return _parse_puzzles(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"The puzzles in {path.name} cannot be read: {error.strerror}.") from None
    except ValueError:
        raise InputError(
            f"The puzzle file {path.name} is damaged. Reinstall the game to restore it."
        ) from None


def format_puzzles(puzzles: Sequence[Puzzle]) -> str:
    lines = [f"{format_position(puzzle.position)} | {puzzle.wins_in}" for puzzle in puzzles]
    return "\n".join([_HEADING, *lines, _seal(lines), ""])


def _parse_puzzles(text: str) -> tuple[Puzzle, ...]:
    _, *lines, seal = text.strip().splitlines()
    if seal != _seal(lines):
        raise ValueError("wrong checksum")
    columns = (line.split("|") for line in lines)
    return tuple(Puzzle(parse_position(position), int(moves)) for position, moves in columns)


def _seal(lines: Sequence[str]) -> str:
    """One changed square would leave a legal puzzle with no solution, so the file is summed."""
    return f"# {len(lines)} puzzles, CRC-32 {zlib.crc32(' '.join(lines).encode()):08x}"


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
