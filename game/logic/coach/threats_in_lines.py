"""What a move or a sequence does on the board, in the terms that the coach draws and reasons in."""

from dataclasses import dataclass

from ..engine.analysis import Analysis
from ..engine.values import Line, own_moves
from ..rules.board import Row, Square
from ..rules.position import Position, Side


@dataclass(frozen=True, slots=True)
class Win:
    """A proved win, in outline."""

    start: Square
    moves: int | None  # The winner's, the last one included. None if no number is proved.
    is_forcing: bool  # By threats alone. If that takes over 3 moves, a quiet one may win sooner.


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


def threats_after(position: Position, move: Square) -> tuple[Square, ...]:
    """The squares on which the mover would then threaten to complete a row."""
    return tuple(sorted(position.play(move).threats(position.to_move)))


def forcing_outline(line: Line) -> Win:
    return Win(line[0], own_moves(line), is_forcing=True)


def outline(position: Position, won: Analysis) -> Win:
    """Unless it is exact or forced, a line shows one defence, which need not be the longest."""
    if is_whole(position, won.line) and is_forcing(position, won.line):
        return forcing_outline(won.line)
    return Win(won.move, own_moves(won.line) if won.is_exact else None, is_forcing=False)


def is_whole(position: Position, line: Line) -> bool:
    """Whether a line goes on until a row is made."""
    return bool(position.play_all(line).winning_rows)


def opening_rows(position: Position, line: Line) -> tuple[Row, ...]:
    """The rows of a short attack; of a long one, which is a tangle, those that it starts in."""
    rows = threat_rows(position, position.to_move, line)
    return rows if len(rows) <= 3 else tuple(row for row in rows if line[0] in row)
