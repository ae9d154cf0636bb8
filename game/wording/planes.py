"""The words around a plane that is laid flat."""

from ..logic.rules.board import Board
from ..logic.rules.planes import Lie, Plane
from .speech import Phrase, say

PICK = Phrase("Pick a plane (key: P)")
BOTH_ROWS = Phrase("Point at a square. Dashed lines are rows that the other side has begun there.")


def plane_title(board: Board, plane: Plane) -> str:
    if plane.lie is Lie.FLAT:
        return say("Layer {number}", number=board.coordinates(plane.squares[0])[0] + 1)
    return say("Upright plane") if plane.lie is Lie.UPRIGHT else say("Slanting plane")
