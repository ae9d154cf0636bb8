"""What a puzzle and a lesson share: a heading, the coach's note, and a prize at the end."""

from collections.abc import Callable

import pygame

from ..commands import Shell
from ..logic.coach.picking import Stars
from ..logic.rules.series import Colour
from ..play.feedback import Triumph
from ..ui.button import Button
from ..ui.gui import Gui
from .board_scene import BoardScene
from .panels.displays import Heading, Note
from .panels.prize import Prize


class ExerciseScene(BoardScene):
    def __init__(self, gui: Gui, shell: Shell, go_on: Callable[[], None]) -> None:
        super().__init__(gui, shell)
        self.go_on = go_on
        self.prize: Prize | None = None
        self._heads = [(Heading(gui, self.heading), 50)]
        self.note = Note(gui, self.comment)
        self.assemble(self._heads, [self.note], self.buttons())

    def heading(self) -> tuple[str, Colour, str]:
        raise NotImplementedError

    def comment(self) -> str:
        raise NotImplementedError

    def buttons(self) -> list[list[Button]]:
        """Asked again once there is a prize."""
        raise NotImplementedError

    def award(self, stars: Stars, caption: Callable[[], str]) -> None:
        for widget in self.widgets:
            if isinstance(widget, Button):
                widget.close()
        self.prize = Prize(self.gui, stars, caption, self.note, self.go_on)
        self.assemble([*self._heads, self.prize.head], self.prize.body, self.buttons())
        self.focus = self.board
        self.layout()
        self.celebrate(Triumph.WIN)
        self.shell.is_stale = True

    def place_body(self, area: pygame.Rect) -> None:
        (self.prize or self.note).place(area)
