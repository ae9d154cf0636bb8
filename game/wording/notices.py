"""The title and the text of each notice."""

from ..storage.notices import (
    BookUnusable,
    CannotSave,
    LeftAlone,
    Notice,
    PartlyRead,
    SetAside,
    StandInMoved,
)
from .coach import book_warning
from .faults import cause_of
from .names import level_name
from .speech import say


def notice_title(notice: Notice) -> str:
    match notice:
        case CannotSave():
            return say("Cannot save")
        case LeftAlone() | SetAside() | PartlyRead():
            return say("Stored data")
        case StandInMoved() | BookUnusable():
            return say("Computer player")


def notice_text(notice: Notice) -> str:
    match notice:
        case CannotSave(None, cause):
            return say(
                "Fourfold cannot save your games and settings: {cause}. You can play on.",
                cause=cause_of(cause),
            )
        case CannotSave(folder, cause):
            return say(
                "Fourfold cannot save in {folder}: {cause}. "
                "You can play on, and it will keep trying.",
                folder=folder,
                cause=cause_of(cause),
            )
        case LeftAlone(path, cause):
            return say(
                "{path} cannot be used: {cause}. It is left untouched, so nothing is saved in it.",
                path=path,
                cause=cause_of(cause),
            )
        case SetAside(path, aside):
            return say(
                "{file} was damaged. All that could be read from it has been kept, "
                "and the whole file has been set aside as {aside}.",
                file=path.name,
                aside=aside,
            )
        case PartlyRead(path, cause):
            return say(
                "{file} is damaged: {cause}. All that could be read from it has been kept, "
                "and the file is left as it is.",
                file=path.name,
                cause=cause_of(cause),
            )
        case StandInMoved(level):
            return say(
                "The computer's search keeps failing, so {level} has made this move. "
                "Your game is safe.",
                level=level_name(level),
            )
        case BookUnusable(board, choice):
            return book_warning(board, choice)
