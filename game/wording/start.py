"""The words of the start screen."""

from ..logic.rules.board import Board
from ..logic.rules.level import Level
from ..logic.rules.series import Series
from .names import board_title
from .speech import Phrase, say

CONTINUE = Phrase("Continue")
WAY_BACK = Phrase("A new series is ready. Game > Undo brings the old one back.")
HELP = Phrase("Help")
YOUR_OPPONENT = Phrase("You play {name}, level {rung}")
SOLVED_TODAY = Phrase("Solved!")
NEW_EVERY_DAY = Phrase("Try it!")
MATCH = Phrase("Match: {length}")
FOR_TWO = Phrase("Two players")
FIRST_LESSON = Phrase("New here?")
NEXT_LESSON = Phrase("Next lesson")
ALL_LEARNT = Phrase("All done. Play one again?")
TAKE_FIRST_LESSON = Phrase("Learn the game!")
ONE_AGAINST_OTHER = Phrase("{one} against {other}")
CHANGE_NAMES = Phrase("Click to choose names.")
_CAPTIONS = {
    "3x3": Phrase("Three in a row"),
    "3x3x3": Phrase("Three layers"),
    "4x4x4": Phrase("The great cube"),
    "5x5-free": Phrase("One free square"),
    "5x5": Phrase("Four in a row"),
}


def card_caption(board: Board, medals: int) -> str:
    if medals:
        return say("{medals} of {most}", medals=medals, most=len(Level))
    if board.name in _CAPTIONS:
        return _CAPTIONS[board.name]()
    return say("{count} in a row", count=board.row_length)


def invitation(waiting: Series | None) -> str:
    if waiting and waiting.champion:
        return say("That match is over. Pick a game to start the next.")
    if waiting is None:
        return say("Pick a game to start it. New to the cubes? The lessons take a minute each.")
    return say(
        "Pick a game to start it, or continue your {board} series at {score}.",
        board=board_title(waiting.board),
        score="{} : {}".format(*waiting.score),
    )
