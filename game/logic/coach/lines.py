"""What a move or a sequence does on the board, in the terms that the coach draws and says."""

from collections.abc import Iterable

from ..engine.forcing import Line, own_moves
from ..rules.board import Board, Row, Square
from ..rules.position import Position, Side


def threat_rows(position: Position, side: Side, line: Line) -> tuple[Row, ...]:
    """The rows that a side turns into threats, or completes, by every other move of a line."""
    own = {*position.moves[side::2], position.board.free}
    opposing = set(position.moves[1 - side :: 2])
    found: list[Row] = []
    for index in range(0, len(line), 2):
        own.add(line[index])
        opposing.update(line[1:index:2])
        rows = [row for row in position.board.rows_through[line[index]] if opposing.isdisjoint(row)]
        completed = [row for row in rows if own.issuperset(row)]
        found += completed or [row for row in rows if len(set(row) - own) == 1]
    return tuple(dict.fromkeys(found))


def rows_of(threats: dict[Square, list[Row]]) -> tuple[Row, ...]:
    return tuple(row for rows in threats.values() for row in rows)


def is_forcing(position: Position, line: Line) -> bool:
    """Whether every reply in the line faces a threat."""
    return all(
        position.play_all(line[:count]).threats(position.to_move)
        for count in range(1, len(line), 2)
    )


def threats_after(position: Position, move: Square) -> list[Square]:
    """The squares on which the mover would then threaten to complete a row."""
    return sorted(position.play(move).threats(position.to_move))


def named(board: Board, squares: Iterable[Square]) -> str:
    """`a1`, or `a1 and b2`, or `a1, b2 and c3`."""
    *others, last = map(board.square_name, squares)
    return f"{', '.join(others)} and {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def forcing_described(board: Board, line: Line) -> str:
    """A forcing win as a noun phrase: `a split at b2`."""
    first, moves = board.square_name(line[0]), own_moves(line)
    if moves == 1:
        return f"a win at {first}"
    if moves == 2:
        return f"a split at {first}"
    return f"a forcing sequence from {first} that wins in {moves}"
