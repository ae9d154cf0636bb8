"""Fits what the coach says and shows to the screen."""

import re

from ..logic.coach import Hint
from ..logic.rules import Row
from ..logic.series import Colour


def with_colour(sentence: str, opponent: Colour) -> str:
    """The coach knows no colours, but on screen "the opponent" may well be the reader."""
    return re.sub(r"\b([Tt]he|[Yy]our) opponent\b", opponent.label, sentence)


def first_rows(hint: Hint) -> tuple[Row, ...]:
    """All the rows of a long sequence are a tangle; at first, only those that the move is in."""
    through = tuple(row for row in hint.rows if hint.move in row)
    return through if through and len(hint.rows) > 3 else hint.rows
