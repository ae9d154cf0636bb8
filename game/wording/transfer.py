"""The words of Open, Save as, Copy and Paste."""

from ..storage.saved_game import SavedGame
from .names import board_title, level_name
from .speech import Phrase, say_counted

SAVE = Phrase("Save")
REPLACE = Phrase("Replace")
FILE_NAME = Phrase("File name:")
IN_FOLDER = Phrase("In {folder}")
RECENT_GAMES = Phrase("Recent games:")
NAME_WANTED = Phrase("Type a file name, or pick one from the list:")
CANNOT_LOOK = Phrase("Cannot look into {folder}: {cause}")
EXISTS = Phrase("{file} exists already. Replace it?")

OPENED = Phrase("Opened {file}.")
SAVED = Phrase("Saved as {file}.")
COPIED = Phrase("Copied: {line}")
PASTED = Phrase("Position pasted.")

CANNOT_OPEN = Phrase("Cannot open")
CANNOT_SAVE = Phrase("Cannot save")
CANNOT_COPY = Phrase("Cannot copy")
CANNOT_PASTE = Phrase("Cannot paste")
NOT_OPENED = Phrase("{file} cannot be opened: {cause}.")
NOT_SAVED = Phrase("{file} cannot be written: {cause}.")
NOT_COPIED = Phrase("The clipboard refused the position: {cause}")
NOT_PASTED = Phrase("The clipboard's text cannot be used: {cause}.")
NOTHING_CHANGED = Phrase("Nothing has been changed.")


def recent_game(saved: SavedGame) -> str:
    series, moves = saved.series, len(saved.series.game.position.moves)
    places = {"board": board_title(series.board), "score": "{} : {}".format(*series.score)}
    if series.players == 2:
        return say_counted(
            "{board} for two, {score}, {count} move",
            "{board} for two, {score}, {count} moves",
            moves,
            **places,
        )
    return say_counted(
        "{board} against {level}, {score}, {count} move",
        "{board} against {level}, {score}, {count} moves",
        moves,
        level=level_name(saved.level),
        **places,
    )
