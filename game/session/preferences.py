"""This window's settings. Another copy's changes are stored too, but never reach this one."""

from dataclasses import replace
from typing import Any

from ..logic.rules.board import Board
from ..logic.rules.series import First
from ..storage.data_folder import DataFolder


class Preferences:
    def __init__(self, store: DataFolder, muted: bool = False) -> None:
        self.settings = store.settings.read()
        self._store = store
        self._muted = muted
        self._five_square_first = First.PLAYER

    @property
    def sound_is_on(self) -> bool:
        return self.settings.sound and not self._muted

    def toggle_sound(self) -> None:
        self.change(sound=not self.sound_is_on)
        self._muted = False

    def first_on(self, board: Board) -> First:
        """A choice made on a classic board does not follow the player into FiveSquare."""
        return self._five_square_first if board.five_square else self.settings.first

    def choose_first(self, first: First, board: Board | None) -> None:
        """For that board's family; with None, for both. FiveSquare's is not stored."""
        if board is None or board.five_square:
            self._five_square_first = First.PLAYER if first is First.LOSER else first
        if board is None or not board.five_square:
            self.change(first=first)

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._store.settings.change(changes)
