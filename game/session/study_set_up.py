"""Pieces that are put on a board by hand, and whether a game could have led to them."""

from dataclasses import dataclass
from enum import Enum, auto

from ..logic.rules.board import Board, Square
from ..logic.rules.errors import InputError
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from ..storage.formats.diagram import Diagram


class Impossible(Enum):
    UNEVEN = auto()
    BOTH_WON = auto()
    PLAYED_ON = auto()  # The loser has a piece more.
    WON_TWICE = auto()  # No one piece completes all of the rows.


@dataclass
class SetUp:
    board: Board
    pieces: dict[Square, Colour]
    wanted_on_turn: Colour

    def held_by(self, colour: Colour) -> list[Square]:
        return sorted(square for square, owner in self.pieces.items() if owner is colour)

    def toggle(self, square: Square, colour: Colour | None) -> None:
        """None moves the free square."""
        removed = self.pieces.pop(square, None)
        if colour is None:
            self.board = self.board.with_free(square)
        elif square != self.board.free and removed is not colour:
            self.pieces[square] = colour

    @property
    def surplus(self) -> int:
        """Of blue pieces."""
        return len(self.held_by(Colour.BLUE)) - len(self.held_by(Colour.RED))

    @property
    def winners(self) -> list[Colour]:
        held = {colour: {*self.held_by(colour), self.board.free} for colour in Colour}
        return [it for it in Colour if any(map(held[it].issuperset, self.board.rows))]

    @property
    def opener(self) -> Colour:
        if self.surplus:
            return Colour.BLUE if self.surplus > 0 else Colour.RED
        return self.winners[0].other if self.winners else self.wanted_on_turn

    @property
    def outcome(self) -> Position | Impossible:
        if abs(self.surplus) > 1:
            return Impossible.UNEVEN
        if len(self.winners) > 1:
            return Impossible.BOTH_WON
        if self.surplus and self.opener.other in self.winners:
            return Impossible.PLAYED_ON
        try:
            sides = self.held_by(self.opener), self.held_by(self.opener.other)
            return Diagram(0, self.board, *sides).position()
        except InputError:
            return Impossible.WON_TWICE
