"""The words of dialogs and of the help window."""

from .speech import Phrase

OK = Phrase("OK")
CANCEL = Phrase("Cancel")
CLOSE = Phrase("Close")

PRODUCT = Phrase(
    "Fourfold\nVersion {version}\n\nA game of rows, flat and in cubes.\n"
    "Copyright 2026 the Fourfold authors\n\n"
    "It follows two older games: Tic Tac Toe for OS/2, by Peter Wansch, and FiveSquare."
)

BACK = Phrase("Back")
INDEX = Phrase("Index")
SEARCH = Phrase("Search:")
NOTHING_FOUND = Phrase("No title has those words.")
RELATED = Phrase("Related information")
MENU_TITLE = Phrase("{menu} menu")
ITS_KEY = Phrase("Its key is {key}.")
OPENER_WINS = Phrase("{game}: the opener wins.")
IS_A_DRAW = Phrase("{game}: a draw.")
ANY_BOARD = Phrase("Starts a series of {count} in a row, on a board with {rows} rows.")
