"""What the coach says in a game or a puzzle: hints, verdicts and the engine's warnings."""

from ..logic.coach.hints import Hint
from ..logic.coach.judge import Verdict
from ..logic.engine.values import BookFault, Choice
from ..logic.rules.board import Board
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from .hints import reason_words
from .judge import ruling_words
from .names import board_title, colour_name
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


def hint_words(position: Position, hint: Hint, colours: Colours) -> str:
    opponent = colour_name(colours[1 - position.to_move])
    return reason_words(position.board, hint.move, hint.reason, opponent)


def verdict_words(position: Position, verdict: Verdict, colours: Colours) -> str:
    """`position` is the one in which the judged move was made."""
    return ruling_words(position, verdict, colour_name(colours[1 - position.to_move]))


def book_warning(board: Board, choice: Choice) -> str:
    """Empty if all is well."""
    return _BOOK_FAULTS[choice.warning](board=board_title(board)) if choice.warning else ""
