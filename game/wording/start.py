"""The words of the start screen."""

from ..logic.rules.board import Board
from ..logic.rules.series import Series
from .names import board_title
from .speech import Phrase, say

CONTINUE = Phrase("Continue")
HELP = Phrase("Help")
YOUR_RECORD = Phrase("Your record")
RECORD_LEGEND = Phrase("Games won-lost-drawn-abandoned. In brackets: how many had hints or undos.")
_CAPTIONS = {
    "3x3": Phrase("Three in a row"),
    "3x3x3": Phrase("Three layers"),
    "4x4x4": Phrase("The great cube"),
    "5x5-free": Phrase("A free square"),
    "5x5": Phrase("Four in a row"),
}


def card_caption(board: Board) -> str:
    if board.name in _CAPTIONS:
        return _CAPTIONS[board.name]()
    return say("{count} in a row", count=board.row_length)


def invitation(waiting: Series | None) -> str:
    if waiting is None:
        return say("Pick a game to start it. New to the cubes? The lessons take a minute each.")
    return say(
        "Pick a game to start it, or continue your {board} series at {score}.",
        board=board_title(waiting.board),
        score="{} : {}".format(*waiting.score),
    )
