"""Which plane a cube shows: the one that the player picked, or else the coach's."""

from ..logic.rules.board import Board
from ..logic.rules.planes import Plane, planes_of


class PlaneChoice:
    def __init__(self, board: Board) -> None:
        self._planes = planes_of(board)
        self.picked: Plane | None = None
        self._offered: Plane | None = None
        self._is_declined = False

    @property
    def shown(self) -> Plane | None:
        return self.picked or (None if self._is_declined else self._offered)

    def offer(self, plane: Plane | None) -> None:
        """A new one of the coach's takes the place of the player's, as it is being talked about."""
        if plane != self._offered:
            self._offered, self._is_declined = plane, False
            self.picked = self.picked and (plane or self.picked)

    def step(self, way: int) -> None:
        assert self.shown
        self.picked = self._planes[(self._planes.index(self.shown) + way) % len(self._planes)]

    def close(self) -> None:
        self.picked, self._is_declined = None, True
