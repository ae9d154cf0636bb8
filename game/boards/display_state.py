"""Everything that a board should show at one moment."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..logic.engine.values import Value
from ..logic.rules.board import Row, Square
from ..logic.rules.move_tree import Drawing
from ..logic.rules.planes import Plane
from ..logic.rules.position import Position
from ..logic.rules.series import Colour

_PREVIEWED_MOVES = 7  # More numbers than these cannot be read at a glance.


@dataclass(frozen=True, slots=True)
class Danger:
    colour: Colour
    is_threat: bool  # Else taking the square would make a split.
    rows: tuple[Row, ...]


@dataclass(frozen=True, slots=True)
class ValueMark:
    """What taking a square would bring the side to move."""

    square: Square
    value: Value
    number: int | None = None  # The moves of a win; or, if unproved, its place in the estimate.
    line: tuple[Square, ...] = ()  # To be previewed when it is pointed at.


@dataclass(frozen=True)
class Picture:
    position: Position
    colours: tuple[Colour, Colour] = (Colour.BLUE, Colour.RED)  # Of the opener, and the other.
    is_live: bool = True  # A person may take a square now.
    rows: tuple[Row, ...] = ()  # To be traced, each in its own colour.
    rows_give_way: bool = False  # To those of a square that is pointed at.
    star: Square | None = None
    cross: Square | None = None  # A wrong try.
    strike: Square | None = None  # Where the other side would strike.
    sequence: tuple[Square, ...] = ()  # Numbered ghosts, starting with the side to move.
    shows_threats: bool = False
    marks_last_move: bool = True
    plane: Plane | None = None  # Lit in the stack, and laid flat in place of the maps.
    value_marks: tuple[ValueMark, ...] = ()
    shows_both_rows: bool = False  # Pointing traces the other side's rows too.
    drawings: tuple[Drawing, ...] = ()
    placed: tuple[tuple[Square, Colour], ...] | None = None  # In a set-up, on an empty `position`.
    their_rows: tuple[Row, ...] = ()  # Those of `rows` that the player's opponent has begun.
    # The board's widget fills in the rest.
    pointer: Square | None = None
    cursor: Square | None = None
    is_lit: bool = True  # Which half of a blink the winning rows are in.
    fall: float = 0  # How far the last piece still has to drop, from 1 to 0.

    @property
    def on_turn(self) -> Colour:
        return self.colours[self.position.to_move]

    @property
    def last_move(self) -> Square | None:
        return self.position.moves[-1] if self.position.moves and self.marks_last_move else None

    @property
    def ghost(self) -> Square | None:
        """The square that a click would take."""
        is_free = self.pointer != self.cross and self.pointer in self.position.empty_squares
        return (
            self.pointer if self.is_live and is_free and self.pointer not in self.pieces else None
        )

    @property
    def pointed_dangers(self) -> list[Danger]:
        return [] if self.pointer is None else self.dangers.get(self.pointer, [])

    @cached_property
    def pieces(self) -> dict[Square, Colour]:
        played = {square: self.colours[side] for square, side in self.position.owners.items()}
        return played | dict(self.placed or ())

    def owner(self, square: Square) -> Colour | None:
        return self.pieces.get(square)

    @cached_property
    def winning_squares(self) -> frozenset[Square]:
        return frozenset(square for row in self.position.winning_rows for square in row)

    @cached_property
    def row_numbers(self) -> dict[Square, int]:
        """For each traced square, the first of `rows` that holds it."""
        return {at: number for number, row in reversed([*enumerate(self.rows)]) for at in row}

    @cached_property
    def dangers(self) -> dict[Square, list[Danger]]:
        found: dict[Square, list[Danger]] = {}
        if self.shows_threats and not self.position.is_over:
            for side, colour in enumerate(self.colours):
                threats, splits = self.position.threats(side), self.position.splits(side)
                if side == self.position.to_move and (blocks := self.position.threats(1 - side)):
                    splits = {at: rows for at, rows in splits.items() if at in blocks}
                for square, rows in (splits | threats).items():
                    danger = Danger(colour, square in threats, tuple(rows))
                    found.setdefault(square, []).append(danger)
        return found

    @cached_property
    def value_mark_at(self) -> dict[Square, ValueMark]:
        return {mark.square: mark for mark in self.value_marks}

    @cached_property
    def lit_squares(self) -> frozenset[Square]:
        return frozenset(self.plane.squares if self.plane else ())

    @cached_property
    def marked_squares(self) -> frozenset[Square]:
        """Under the pointer, or with one of the coach's marks."""
        single = {self.pointer, self.star, self.cross, self.strike}
        marked = single.union(self.sequence, self.dangers, self.value_mark_at)
        return frozenset(square for square in marked if square is not None)

    @cached_property
    def eventful_squares(self) -> list[set[Square]]:
        """For each layer, the squares that have anything on them."""
        board = self.position.board
        layers: list[set[Square]] = [set() for _ in range(board.layers)]
        shown = *self.pieces, *self.row_numbers, *self.marked_squares, *self.lit_squares
        for square in shown:
            layers[board.coordinates(square)[0]].add(square)
        return layers

    def with_pointers_rows(self) -> "Picture":
        """With the rows that explain the pointer's square, unless the coach shows its own."""
        position, ghost = self.position, self.ghost
        if ghost is not None and (mark := self.value_mark_at.get(ghost)) and len(mark.line) > 1:
            line = mark.line[:_PREVIEWED_MOVES]
            return replace(self, sequence=line, rows=position.play_all(line).winning_rows)
        coachs_rows = () if ghost is not None and self.rows_give_way else self.rows
        if coachs_rows or self.sequence or self.placed is not None:
            return replace(self, rows=coachs_rows)
        rows = tuple(row for danger in self.pointed_dangers for row in danger.rows)
        if rows or ghost is None or not (position.board.is_cube or self.shows_both_rows):
            return replace(self, rows=rows)
        own = tuple(position.open_rows(position.to_move, ghost))
        others = position.open_rows(1 - position.to_move, ghost) if self.shows_both_rows else ()
        theirs = tuple(row for row in others if row not in own)  # An empty row is open to both.
        return replace(self, rows=own + theirs, their_rows=theirs)
