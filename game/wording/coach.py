"""What the coach's words share, and the engine's warnings."""

from ..logic.engine.values import BookFault, Choice
from ..logic.rules.board import Board
from ..logic.rules.series import Colour
from .names import board_title
from .speech import Phrase

Colours = tuple[Colour, Colour]  # Of the opener, and of the other side.

_BOOK_FAULTS = {
    BookFault.MISSING: Phrase(
        "The opening book for {board} is missing, so Master plays by search."
    ),
    BookFault.UNREADABLE: Phrase(
        "The opening book for {board} cannot be read, so Master plays by search."
    ),
    BookFault.DAMAGED: Phrase(
        "The opening book for {board} is damaged, so Master plays by search."
    ),
}


def book_warning(board: Board, choice: Choice) -> str:
    """Empty if all is well."""
    return _BOOK_FAULTS[choice.warning](board=board_title(board)) if choice.warning else ""
