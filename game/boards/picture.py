"""Everything that a board should show at one moment, and the colours that follow from it."""

from dataclasses import dataclass
from functools import cached_property

from ..logic.engine.values import Value
from ..logic.rules.board import Row, Square
from ..logic.rules.planes import Plane
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from ..ui.theme import RGB, WHITE, Theme, mix
from .paints import paints


@dataclass(frozen=True, slots=True)
class Danger:
    colour: Colour
    is_threat: bool  # Else taking the square would make a split.
    rows: tuple[Row, ...]


@dataclass(frozen=True, slots=True)
class Worth:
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
    menace: Square | None = None  # Where the other side would strike.
    sequence: tuple[Square, ...] = ()  # Numbered ghosts, starting with the side to move.
    shows_threats: bool = False
    marks_last_move: bool = True
    plane: Plane | None = None  # Lit in the stack, and laid flat in place of the maps.
    worths: tuple[Worth, ...] = ()
    shows_both_rows: bool = False  # Pointing traces the other side's rows too.
    # The board's widget fills in the rest.
    their_rows: tuple[Row, ...] = ()  # Those of `rows` that the other side has begun.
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
        if self.pointer == self.cross:
            return None
        return (
            self.pointer if self.is_live and self.pointer in self.position.empty_squares else None
        )

    @property
    def pointed_dangers(self) -> list[Danger]:
        return [] if self.pointer is None else self.dangers.get(self.pointer, [])

    def owner(self, square: Square) -> Colour | None:
        side = self.position.owners.get(square)
        return None if side is None else self.colours[side]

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
                threats = self.position.threats(side)
                for square, rows in (self.position.splits(side) | threats).items():
                    danger = Danger(colour, square in threats, tuple(rows))
                    found.setdefault(square, []).append(danger)
        return found

    @cached_property
    def worth_at(self) -> dict[Square, Worth]:
        return {worth.square: worth for worth in self.worths}

    @cached_property
    def lit_squares(self) -> frozenset[Square]:
        return frozenset(self.plane.squares if self.plane else ())

    @cached_property
    def marked_squares(self) -> frozenset[Square]:
        """Under the pointer, or with one of the coach's marks."""
        marked = (
            self.pointer,
            self.star,
            self.cross,
            self.menace,
            *self.sequence,
            *self.dangers,
            *self.worth_at,
        )
        return frozenset(square for square in marked if square is not None)

    @cached_property
    def eventful_squares(self) -> list[set[Square]]:
        """For each layer, the squares that have anything on them."""
        board = self.position.board
        layers: list[set[Square]] = [set() for _ in range(board.layers)]
        for square in (
            *self.position.moves,
            *self.row_numbers,
            *self.marked_squares,
            *self.lit_squares,
        ):
            layers[board.coordinates(square)[0]].add(square)
        return layers

    def trace_colour(self, theme: Theme, number: int) -> RGB:
        if self.rows[number] in self.their_rows and not theme.monochrome:
            return paints(theme).side(self.on_turn.other).body
        return paints(theme).trace(number)

    def plain_colour(self, theme: Theme) -> RGB:
        """Of most squares: all but a plane that is lit lie in the shade."""
        if self.plane:
            return mix(paints(theme).slab, WHITE, 0.1)
        return WHITE if self.is_live else paints(theme).idle_square

    def square_colour(self, theme: Theme, square: Square) -> RGB:
        if self.is_lit and square in self.winning_squares:
            return theme.palette.glow
        if square == self.position.board.free:
            return paints(theme).free_square
        if square == self.pointer and square != self.cross:
            return mix(WHITE, paints(theme).pointer, 1 if square == self.ghost else 0.45)
        is_shaded = self.plane and square not in self.lit_squares
        if not is_shaded and (owner := self.owner(square)):
            return paints(theme).side(owner).square
        plain = WHITE if square in self.lit_squares else self.plain_colour(theme)
        if square in self.row_numbers:
            return mix(plain, self.trace_colour(theme, self.row_numbers[square]), 0.42)
        return plain
