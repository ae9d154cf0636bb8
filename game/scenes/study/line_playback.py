"""A punishment, a better move or a winning line, played out one move at a time."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from ...boards.display_state import Picture
from ...logic.rules.board import Square
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...session.playback import Playback
from ...session.study import Study
from ...storage.formats.saved_game import SavedGame
from ...text.translation import Phrase, _, sentences
from ...ui import bevel
from ...ui.button import Button, Label
from ...ui.gui_manager import Gui
from ...ui.scroller_and_list import Scroller
from ...ui.text import wrap, write
from ...ui.theme import BLACK, GREYED_ON_FACE
from ..board_scene import BoardScene
from ..heading_and_note import Heading, Note
from ..scene import Screen
from . import words
from .board_marks import playback_picture
from .dialogs import saying_why_not

if TYPE_CHECKING:
    from ...shell.desktop import Desktop

_WAYS = {"left": -1, "right": 1, "ctrl+z": -1, "ctrl+y": 1}
_ENDS = {"home": -1, "end": 1}


class SteppingScene(BoardScene):
    screen = Screen.REVIEW

    def __init__(self, desktop: "Desktop", go_back: Callable[[], None] | None = None) -> None:
        super().__init__(desktop)
        self._go_back = go_back
        self.board.focused_by_click = False  # So that the arrows go on stepping after a click.

    @property
    def playback(self) -> Playback | None:
        """The line that is stepped through, if there is one."""
        return None

    def can_step(self, way: int) -> bool:
        return self.playback is not None and self.playback.can_step(way)

    def step(self, way: int) -> None:
        assert self.playback
        self.playback.step(way)

    def leave(self) -> None:
        (self._go_back or super().leave)()

    def step_buttons(self, back: Label = "", on: Label = "") -> list[Button]:
        return [
            Button(
                self.gui,
                label,
                "step-buttons",
                partial(self.step, way),
                enabled=partial(self.can_step, way),
                repeats=True,
            )
            for label, way in ((back or Phrase("◀ Move"), -1), (on or Phrase("Move ▶"), 1))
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


class MoveByMoveNote(Note):
    def __init__(self, gui: Gui, source: Callable[[], list[str]]) -> None:
        super().__init__(gui, lambda: source()[-1])
        self._paragraphs = source

    def draw(self, surface: pygame.Surface) -> None:
        theme, px = self.theme, self.theme.px
        bevel.well(surface, theme, self.rect, theme.palette.note)
        shown, top = self._latest(), self.rect.top + px(6)
        for lines in shown:
            is_latest = lines is shown[-1]
            if is_latest and len(shown) > 1:
                surface.fill(
                    BLACK, (self.rect.left + px(7), top - px(5), self.rect.width - px(14), px(1))
                )
            for line in lines:
                ink = BLACK if is_latest else GREYED_ON_FACE
                write(surface, line, theme.text, ink, topleft=(self.rect.left + px(7), top))
                top += theme.line
            top += px(8)

    def _latest(self) -> list[list[str]]:
        theme, px = self.theme, self.theme.px
        shown: list[list[str]] = []
        room = self.rect.height - px(4)
        for paragraph in reversed(self._paragraphs()):
            lines = wrap(paragraph, theme.text, self.rect.width - px(14))
            room -= len(lines) * theme.line + px(8)
            if shown and room < 0:
                break
            shown.insert(0, lines)
        return shown


class LineScene(SteppingScene):
    topic = "coach-line"

    def __init__(
        self,
        desktop: "Desktop",
        study: Study,
        playback: Playback,
        name: str,
        go_back: Callable[[], None],
        may_try: bool = True,
    ) -> None:
        self._study, self._playback, self._name, self._may_try = study, playback, name, may_try
        super().__init__(desktop, go_back)
        steps = self.step_buttons()
        back = self.back_button()
        note = MoveByMoveNote(desktop.gui, partial(words.paragraphs, playback, study.colours))
        self.assemble(
            [(Heading(desktop.gui, self._heading), 50)],
            [note],
            [steps, self.turn_buttons(), [back]],
        )
        self.focus = steps[1] if playback.can_step(1) else back

    @property
    def playback(self) -> Playback:
        return self._playback

    @property
    def title(self) -> str:
        return self.title_with(self._name)

    @property
    def position(self) -> Position:
        return self.playback.position

    @property
    def saved(self) -> SavedGame:
        return self._study.saved

    @property
    def message(self) -> str:
        more = _("Press Move ▶ for the next move.") if self.can_step(1) else ""
        own = _("Take any square to try your own idea.") if self._may_try else ""
        return sentences(words.step_count(self.playback), more, own)

    def picture(self) -> Picture:
        return playback_picture(self.playback, self._study.colours, is_live=self._may_try)

    def take(self, square: Square) -> None:
        """The line's own next move plays it on; any other is a try of the player's."""
        position, playback = self.position, self.playback
        if playback.line[playback.count :][:1] == (square,):
            playback.step(1)
        elif self._may_try and square in position.empty_squares and not position.is_over:
            with saying_why_not(self.desktop):
                self._study.follow((*position.moves, square))
                self.leave()

    def _heading(self) -> tuple[str, Colour, str]:
        study = self._study
        return self._name, *words.move_heading(self.position, study.colours, placed=study.set_up)
