"""What things are called."""

from collections.abc import Iterable

from ..logic.rules.board import Board
from ..logic.rules.level import Level
from ..logic.rules.series import Colour
from .speech import say


def colour_name(colour: Colour) -> str:
    return say("Blue") if colour is Colour.BLUE else say("Red")


def level_name(level: Level) -> str:
    named = {
        Level.BEGINNER: say("Beginner"),
        Level.INTERMEDIATE: say("Intermediate"),
        Level.EXPERT: say("Expert"),
        Level.MASTER: say("Master"),
    }
    return named.get(level) or say("Level {rung}", rung=level.rung)


def board_title(board: Board) -> str:
    titles = {"5x5-free": say("FiveSquare G1"), "5x5": say("FiveSquare G2")}
    return titles.get(board.name, board.name.replace("x", " x "))


def listed(words: Iterable[str]) -> str:
    """`a1`, or `a1 and b2`, or `a1, b2 and c3`."""
    *others, last = words
    return say("{others} and {last}", others=", ".join(others), last=last) if others else last


def goal_caption(board: Board) -> str:
    return say("{count} in a row wins", count=board.row_length)


def goal_sentence(board: Board) -> str:
    return say("The first to get {count} in a row wins.", count=board.row_length)
