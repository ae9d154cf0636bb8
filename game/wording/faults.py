"""Why something typed, pasted or opened cannot be used."""

from enum import Enum

from ..logic.rules.errors import Fault, InputError, Place
from ..storage.errors import FileFault
from ..storage.people import NameFault
from .speech import Phrase

CAUSES: dict[Enum, Phrase] = {
    Fault.NO_BOARD: Phrase("a position starts with its board ({boards}), but found nothing"),
    Fault.NOT_A_BOARD: Phrase("a position starts with its board ({boards}), but found {word}"),
    Fault.UNKNOWN_BOARD: Phrase("there is no board {word}; the boards are {boards}"),
    Fault.FREE_SQUARE_MISSING: Phrase(
        "{board} needs its free square first, as in '{board} free=c3'"
    ),
    Fault.FREE_SQUARE_UNWANTED: Phrase("{board} has no free square, so {word} cannot stand"),
    Fault.NOT_A_SQUARE: Phrase("{word} is not a square; they run from {first} to {last}"),
    Fault.OFF_THE_BOARD: Phrase("{word} is off the board, which runs from {first} to {last}"),
    Fault.AFTER_THE_END: Phrase("{square} comes after the game was over"),
    Fault.IS_THE_FREE_SQUARE: Phrase("{square} is the free square, which is already taken by both"),
    Fault.TAKEN: Phrase("{square} is already taken"),
    Fault.NOT_TIED: Phrase("a tie is declared where the game is not tied"),
    Fault.PUZZLES_UNREADABLE: Phrase("The puzzles in {file} cannot be read: {reason}."),
    Fault.PUZZLES_DAMAGED: Phrase(
        "The puzzle file {file} is damaged. Reinstall the game to restore it."
    ),
    NameFault.EMPTY: Phrase("Type a name first."),
    NameFault.TOO_LONG: Phrase("A name can have up to {most} letters."),
    NameFault.TAKEN: Phrase("There is a player called {word} already."),
    FileFault.REFUSED: Phrase("{reason}"),
    FileFault.DENIED: Phrase("{reason}"),
    FileFault.FOLDER: Phrase("it is a folder"),
    FileFault.NOT_ORDINARY: Phrase("it is not an ordinary file"),
    FileFault.READ_ONLY: Phrase("it is read-only"),
    FileFault.LOCKED: Phrase("another program has locked the file"),
    FileFault.DISK_FULL: Phrase("the disk is full"),
    FileFault.NO_ACCESS: Phrase("the disk is full or read-only, or will not give access"),
    FileFault.DAMAGED: Phrase("parts of it cannot be read"),
    FileFault.NO_HOME: Phrase("there is no home folder"),
    FileFault.TOO_LARGE: Phrase("it is over 1 MB, far too large for a game"),
    FileFault.LINE_TOO_LONG: Phrase("the line that starts {word} is over 64 KB long"),
    FileFault.NOT_TEXT: Phrase("it is not a text file"),
    FileFault.EMPTY: Phrase("it is empty"),
    FileFault.NEWER: Phrase(
        "it comes from a newer Fourfold (format {found}; this one reads up to {known})"
    ),
    FileFault.NO_HEADER: Phrase("a saved game must begin with the line '{header}'"),
    FileFault.NOT_A_SAVED_GAME: Phrase("it is not a saved game"),
    FileFault.TWO_GAMES: Phrase("it holds two different games: '{first}' and '{second}'"),
    FileFault.CUT_SHORT: Phrase("it is cut short: the last line, 'end', is missing"),
    FileFault.KEY_TWICE: Phrase("{word} is given twice"),
    FileFault.KEY_UNKNOWN: Phrase("{word} is not part of a saved game"),
    FileFault.KEY_MISSING: Phrase("the line '{key}:' is missing"),
    FileFault.NOT_A_CHOICE: Phrase("{word} is not one of {choices}"),
    FileFault.NOT_A_SCORE: Phrase("{word} is not two numbers of wins"),
    FileFault.NOT_AN_ID: Phrase("{word} is not the id of a game"),
    FileFault.NOT_A_TIME: Phrase("{word} is not a date and time, such as 2026-12-31 23:59:00"),
    FileFault.STRAY_SQUARE: Phrase("{word} stands apart from the moves; is it one of them?"),
    FileFault.NOT_JSON: Phrase("it is not valid JSON"),
    FileFault.NO_FORMAT: Phrase("it does not name its format"),
    FileFault.BAD_SETTING: Phrase("{key} cannot be {word}"),
    FileFault.BAD_ENTRIES: Phrase("some of its entries cannot be read"),
}
_PLACES = {
    Place.FILE: Phrase("cannot open {which}: {cause}"),
    Place.LINE: Phrase("line {which}: {cause}"),
    Place.MOVE: Phrase("move {which}: {cause}"),
    Place.FREE_SQUARE: Phrase("free square: {cause}"),
}


def cause_of(error: InputError) -> str:
    """A detail called `word` is the player's own text."""
    details = {key: quoted(str(it)) if key == "word" else it for key, it in error.details.items()}
    cause = CAUSES[error.fault](**details)
    for place, which in error.places:
        cause = _PLACES[place](which=which, cause=cause)
    return cause


def quoted(word: str, limit: int = 40) -> str:
    """A player's word, cut short enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in word[:limit])
    return f"'{shown}...'" if len(word) > limit else f"'{shown}'"
