"""A line of the coach's, played out one move at a time: in a study, or as the guard's warning."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from ...boards.display_state import Picture
from ...logic.coach.move_review import MoveReview
from ...logic.rules.board import Square
from ...logic.rules.series import Colour, Colours
from ...session.playback import Playback
from ...session.study import Study
from ...text.coach import fault_words
from ...text.names import colour_name
from ...text.translation import Phrase, _, sentences
from ...ui import bevel
from ...ui.button import Button, Label
from ...ui.scroller_and_list import Scroller
from ...ui.text import wrap, write
from ...ui.theme import BLACK, GREYED_ON_FACE
from ...ui.widget_and_view import Gui
from ..board_scene import BoardScene, Heading, Note
from ..scene import Screen
from . import words
from .board_marks import playback_picture
from .dialogs import saying_why_not
from .words import move_heading, step_words

if TYPE_CHECKING:
    from ...shell.desktop import Desktop

_WAYS = {"left": -1, "right": 1, "ctrl+z": -1, "ctrl+y": 1}
_ENDS = {"home": -1, "end": 1}


class SteppingScene(BoardScene):
    screen = Screen.REVIEW
    playback: Playback | None = None

    def __init__(self, desktop: "Desktop", go_back: Callable[[], None] | None = None) -> None:
        super().__init__(desktop)
        self._go_back = go_back
        self.board.focused_by_click = False  # So that the arrows go on stepping after a click.

    @property
    def stepped_line(self) -> Playback | None:
        return self.playback

    def can_step(self, way: int) -> bool:
        return self.stepped_line is not None and self.stepped_line.can_step(way)

    def step(self, way: int) -> None:
        assert self.stepped_line
        self.stepped_line.step(way)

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
    study: Study
    playback: Playback

    def __init__(
        self,
        desktop: "Desktop",
        study: Study,
        playback: Playback,
        name: str,
        go_back: Callable[[], None],
        may_try: bool = True,
    ) -> None:
        self.study, self.playback, self._may_try = study, playback, may_try
        self.subtitle = lambda: name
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
    def message(self) -> str:
        more = _("Press Move ▶ for the next move.") if self.can_step(1) else ""
        own = _("Take any square to try your own idea.") if self._may_try else ""
        return sentences(words.step_count(self.playback), more, own)

    def picture(self) -> Picture:
        return playback_picture(self.playback, self.study.colours, is_live=self._may_try)

    def take(self, square: Square) -> None:
        """The line's own next move plays it on; any other is a try of the player's."""
        position, playback = self.position, self.playback
        if playback.line[playback.count :][:1] == (square,):
            playback.step(1)
        elif self._may_try and square in position.empty_squares and not position.is_over:
            with saying_why_not(self.desktop):
                self.study.follow((*position.moves, square))
                self.leave()

    def _heading(self) -> tuple[str, Colour, str]:
        study = self.study
        return self.subtitle(), *words.move_heading(
            self.position, study.colours, placed=study.set_up
        )


class WarningScene(SteppingScene):
    topic = "guarded-game"
    subtitle = Phrase("Take care!")
    playback: Playback

    def __init__(self, desktop: "Desktop", slip: MoveReview) -> None:
        assert slip.mistake
        self._colours = desktop.session.series.colours
        self.playback = Playback(desktop.session.game.position, slip.mistake.punishment, count=0)
        super().__init__(desktop)
        take_back = Button(desktop.gui, Phrase("Take it back"), "warning-buttons", self._take_back)
        keep = Button(desktop.gui, Phrase("Keep my move"), "warning-buttons", self.leave)
        note = Note(desktop.gui, partial(warning, self.playback, slip, self._colours))
        rows = [[take_back], [keep], self.step_buttons(), self.turn_buttons()]
        self.assemble([(Heading(desktop.gui, self._heading), 50)], [note], rows)
        self.focus = take_back

    @property
    def message(self) -> str:
        return _("Move ▶ shows how you would lose. Your game waits until you choose.")

    def picture(self) -> Picture:
        return playback_picture(self.playback, self._colours)

    def on_unused_key(self, chord: str) -> bool:
        if chord != "ctrl+z":
            return super().on_unused_key(chord)
        self._take_back()
        return True

    def _take_back(self) -> None:
        self.session.undo()
        self.leave()
        self.desktop.say(_("Your move is taken back. Try another square."))

    def _heading(self) -> tuple[str, Colour, str]:
        is_slip = not self.playback.count
        return _("Take care!"), *move_heading(self.position, self._colours, is_slip)


def warning(playback: Playback, slip: MoveReview, colours: Colours) -> str:
    if playback.count:
        return step_words(playback, colours)
    assert slip.mistake
    start = playback.start
    fault = fault_words(start.board, slip, slip.mistake, colour_name(colours[start.to_move]))
    return f"{fault}\n\n{_('Do you want to take it back?')}"
