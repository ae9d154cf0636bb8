"""The words of Open, Save as, Copy and Paste."""

from .speech import Phrase

SAVE = Phrase("Save")
REPLACE = Phrase("Replace")
FILE_NAME = Phrase("File name:")
IN_FOLDER = Phrase("In {folder}")
PLACES = {
    "home": Phrase("My folder"),
    "desktop": Phrase("Desktop"),
    "documents": Phrase("Documents"),
}
DRIVES = Phrase("Drives")
PICK_A_DRIVE = Phrase("Pick a drive:")
NAME_WANTED = Phrase("Type a file name, or pick one from the list:")
CANNOT_LOOK = Phrase("Cannot look into {folder}: {cause}")
EXISTS = Phrase("{file} exists already. Replace it?")

OPENED = Phrase("Opened {file}.")
SAVED = Phrase("Saved as {file}.")
COPIED = Phrase("Copied: {line}")
PASTED = Phrase("Position pasted.")
CONTINUED = Phrase("That goes on with your game. Move, and send Copy position back.")

CANNOT_OPEN = Phrase("Cannot open")
CANNOT_SAVE = Phrase("Cannot save")
CANNOT_COPY = Phrase("Cannot copy")
CANNOT_PASTE = Phrase("Cannot paste")
NOT_OPENED = Phrase("{file} cannot be opened: {cause}.")
NOT_SAVED = Phrase("{file} cannot be written: {cause}.")
NOT_COPIED = Phrase("The clipboard refused the position: {cause}")
NOT_PASTED = Phrase("The clipboard's text cannot be used: {cause}.")
NOTHING_CHANGED = Phrase("Nothing has been changed.")
