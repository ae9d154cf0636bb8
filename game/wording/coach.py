"""What the coach says. Without colours, as in the text commands, it speaks of "the opponent"."""

import re

from ..logic.coach.hints import Hint
from ..logic.coach.judge import Verdict
from ..logic.engine.values import Choice
from ..logic.rules.board import Board
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from .names import colour_name

Colours = tuple[Colour, Colour]  # Of the opener, and of the other side.


def hint_words(position: Position, hint: Hint, colours: Colours) -> str:
    return with_colour(hint.sentence, colours[1 - position.to_move])


def verdict_words(position: Position, verdict: Verdict, colours: Colours) -> str:
    """`position` is the one in which the judged move was made."""
    return with_colour(verdict.sentence, colours[1 - position.to_move])


def book_warning(board: Board, choice: Choice) -> str:
    """Empty if all is well."""
    return choice.warning


def with_colour(sentence: str, opponent: Colour) -> str:
    """The coach knows no colours, but on screen "the opponent" may well be the reader."""
    return re.sub(r"\b([Tt]he|[Yy]our) opponent\b", colour_name(opponent), sentence)
