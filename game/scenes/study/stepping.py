"""What the coach's screens share: arrows, the wheel and two buttons step through moves."""

from functools import partial

import pygame

from ...commands import Screen, Shell
from ...ui.button import Button, Label
from ...ui.gui import Gui
from ...ui.scroll import Scroller
from ...wording import study as words
from ..board_scene import BoardScene

_WAYS = {"left": -1, "right": 1, "ctrl+z": -1, "ctrl+y": 1}
_ENDS = {"home": -1, "end": 1}


class SteppingScene(BoardScene):
    screen = Screen.REVIEW

    def __init__(self, gui: Gui, shell: Shell) -> None:
        super().__init__(gui, shell)
        self.board.focused_by_click = False  # So that the arrows go on stepping after a click.

    def can_step(self, way: int) -> bool:
        raise NotImplementedError

    def step(self, way: int) -> None:
        raise NotImplementedError

    def step_buttons(
        self, back: Label = words.STEP_BACK, on: Label = words.STEP_ON
    ) -> list[Button]:
        return [
            Button(
                self.gui,
                label,
                "step-buttons",
                partial(self.step, way),
                enabled=partial(self.can_step, way),
                repeats=True,
            )
            for label, way in ((back, -1), (on, 1))
        ]

    def on_mouse(self, event: pygame.Event) -> None:
        is_over_list = isinstance(self.widget_at(self.gui.pointer), Scroller)
        if event.type != pygame.MOUSEWHEEL or is_over_list:
            super().on_mouse(event)
        elif event.y and self.can_step(way := -1 if event.y > 0 else 1):
            self.step(way)

    def on_unused_key(self, chord: str) -> bool:
        if chord in _WAYS:
            if self.can_step(_WAYS[chord]):
                self.step(_WAYS[chord])
        elif chord in _ENDS:
            while self.can_step(_ENDS[chord]):
                self.step(_ENDS[chord])
        else:
            return super().on_unused_key(chord)
        return True
