"""Errors and notices, as the player reads them."""

from ..logic.engine.values import BookFault, Choice
from ..logic.rules.board import Board
from ..logic.rules.errors import N_, InputError
from ..storage.errors_and_notices import (
    CANNOT_SAVE,
    NOWHERE_TO_SAVE,
    BookUnusable,
    DataTrouble,
    Notice,
    StandInMoved,
)
from .names import board_title, level_name
from .translation import _


def cause_of(error: InputError) -> str:
    """A detail called `word` is the player's own text."""
    details = {key: quoted(str(it)) if key == "word" else it for key, it in error.details.items()}
    cause = _(error.text, **details)
    for place, which in error.places:
        cause = _(place, which=which, cause=cause)
    return cause


def quoted(word: str, limit: int = 40) -> str:
    """A player's word, cut short enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in word[:limit])
    return f"'{shown}...'" if len(word) > limit else f"'{shown}'"


def book_warning(board: Board, choice: Choice) -> str:
    """Empty if all is well."""
    texts = {
        BookFault.MISSING: N_(
            "The opening book for {board} is missing, so Master plays by search."
        ),
        BookFault.UNREADABLE: N_(
            "The opening book for {board} cannot be read, so Master plays by search."
        ),
        BookFault.DAMAGED: N_(
            "The opening book for {board} is damaged, so Master plays by search."
        ),
    }
    return _(texts[choice.warning], board=board_title(board)) if choice.warning else ""


def notice_title(notice: Notice) -> str:
    if not isinstance(notice, DataTrouble):
        return _("Computer player")
    return _("Cannot save") if notice.text in (CANNOT_SAVE, NOWHERE_TO_SAVE) else _("Stored data")


def notice_text(notice: Notice) -> str:
    match notice:
        case DataTrouble(text, path, cause, aside):
            places = {"path": path, "folder": path, "file": path.name, "aside": aside}
            return _(text, cause=cause_of(cause), **places)
        case StandInMoved(level):
            return _(
                "The computer's search keeps failing, so {level} has made this move. "
                "Your game is safe.",
                level=level_name(level),
            )
        case BookUnusable(board, choice):
            return book_warning(board, choice)
