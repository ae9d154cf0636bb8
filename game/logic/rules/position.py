"""A board and the moves made on it. Everything else about a position is derived."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from .board import Board, Row, Square
from .errors import N_, IllegalMoveError

Side = int  # 0 opened the game, 1 replied.
AFTER_THE_END = N_("{square} comes after the game was over")
OFF_THE_BOARD = N_("{word} is off the board, which runs from {first} to {last}")


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"  # By the last mover.
    DRAW = "draw"  # The board is full.
    TIED = "tied"  # FiveSquare: squares are left, and may be taken, but no row is possible.


@dataclass(frozen=True)
class Position:
    board: Board
    moves: tuple[Square, ...] = ()

    def play(self, square: Square) -> "Position":
        name = self.board.square_name(square)
        if square not in self.board.squares:
            raise IllegalMoveError(OFF_THE_BOARD, word=name, **self.board.span)
        if self.is_over:
            raise IllegalMoveError(AFTER_THE_END, square=name)
        if square == self.board.free:
            raise IllegalMoveError(
                N_("{square} is the free square, which is already taken by both"), square=name
            )
        if square in self.owners:
            raise IllegalMoveError(N_("{square} is already taken"), square=name)
        return Position(self.board, (*self.moves, square))

    def play_all(self, squares: Iterable[Square]) -> "Position":
        position = self
        for square in squares:
            position = position.play(square)
        return position

    def after(self, move_count: int) -> "Position":
        """This game as it stood after so many moves."""
        return Position(self.board, self.moves[:move_count])

    def continues(self, earlier: "Position") -> bool:
        """Whether this is the same game, as far or further."""
        return self.after(len(earlier.moves)) == earlier

    @property
    def to_move(self) -> Side:
        return len(self.moves) % 2

    @cached_property
    def owners(self) -> dict[Square, Side]:
        return {square: index % 2 for index, square in enumerate(self.moves)}

    @cached_property
    def empty_squares(self) -> tuple[Square, ...]:
        taken = {*self.moves, self.board.free}
        return tuple(square for square in self.board.squares if square not in taken)

    @cached_property
    def winning_rows(self) -> tuple[Row, ...]:
        if not self.moves:
            return ()
        held = {*self.moves[-1::-2], self.board.free}
        return tuple(row for row in self.board.rows_through[self.moves[-1]] if held.issuperset(row))

    @property
    def is_over(self) -> bool:
        """No move is legal. A tied game is not over until somebody declares it."""
        taken = len(self.moves) + (self.board.free is not None)
        return bool(self.winning_rows) or taken == len(self.board.squares)

    @cached_property
    def status(self) -> Status:
        if self.winning_rows:
            return Status.WON
        if not self.empty_squares:
            return Status.DRAW
        if self.board.five_square and not (self.possible_rows(0) or self.possible_rows(1)):
            return Status.TIED
        return Status.PLAYING

    def missing(self, row: Row) -> tuple[Square, ...]:
        """The squares of a row that are still empty."""
        return tuple(at for at in row if at not in self.owners and at != self.board.free)

    def open_rows(self, side: Side, through: Square | None = None) -> list[Row]:
        """The rows in which the other side has no piece."""
        rows = self.board.rows if through is None else self.board.rows_through[through]
        theirs = set(self.moves[1 - side :: 2])
        return [row for row in rows if theirs.isdisjoint(row)]

    def possible_rows(self, side: Side) -> list[Row]:
        """The open rows that a side still has enough turns to fill."""
        turns_left = (len(self.empty_squares) + (side == self.to_move)) // 2
        return [row for row in self.open_rows(side) if len(self.missing(row)) <= turns_left]

    @property
    def emptiest_possible_row(self) -> tuple[Side, Row]:
        """Shows that the game is not tied, and gives away the least."""
        possible = [(side, row) for side in (0, 1) for row in self.possible_rows(side)]
        return max(possible, key=lambda found: len(self.missing(found[1])))

    def threats(self, side: Side) -> dict[Square, list[Row]]:
        """The squares that would complete a row for a side, each with its rows."""
        return self._rows_lacking(1, side)

    def splits(self, side: Side) -> dict[Square, list[Row]]:
        """The squares that would give a side two new threats on different squares."""
        return {
            square: rows
            for square, rows in self._rows_lacking(2, side).items()
            if len({self.missing(row) for row in rows}) > 1
        }

    def _rows_lacking(self, count: int, side: Side) -> dict[Square, list[Row]]:
        found: dict[Square, list[Row]] = {}
        for row in self.open_rows(side):
            if len(missing := self.missing(row)) == count:
                for square in missing:
                    found.setdefault(square, []).append(row)
        return found
