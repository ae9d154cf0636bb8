"""The screen of Learn from my mistakes."""

from collections.abc import Callable
from functools import partial

from ...boards.picture import Picture
from ...commands import Shell
from ...logic.rules.board import Square
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...play.cues import Cue
from ...play.drill import Drill
from ...play.study import Study
from ...storage.saved_game import SavedGame
from ...ui.button import Button
from ...ui.gui import Gui
from ...wording import drill as words
from ...wording.names import colour_name
from ...wording.study import END_LINE, LEARN
from ..panels.displays import Heading, Note
from .pictures import playback_picture
from .stepping import SteppingScene


class DrillScene(SteppingScene):
    topic = "learn-button"

    def __init__(self, gui: Gui, shell: Shell, study: Study, go_back: Callable[[], None]) -> None:
        self._study, self._go_back = study, go_back
        self.drill = drill = Drill(shell.model.thinker, study)
        super().__init__(gui, shell)
        self._steps = self.step_buttons()
        self._again = Button(
            gui, words.TRY_AGAIN, "drill-buttons", self._retry, enabled=lambda: not drill.is_asking
        )
        show = Button(
            gui, words.SHOW_ANSWER, "drill-buttons", self._show, enabled=lambda: not drill.is_shown
        )
        self._next = Button(
            gui,
            lambda: words.FINISH() if drill.is_last else words.NEXT(),
            "drill-buttons",
            self._go_on,
        )
        back = Button(gui, END_LINE, "coach-line", self.leave)
        rows = [self._steps, [self._again, show], [self._next], self.turn_buttons(), [back]]
        note = Note(gui, partial(words.comment, drill, study.colours))
        self.assemble([(Heading(gui, self._heading), 50)], [note], rows)

    @property
    def title(self) -> str:
        return self.title_with(LEARN())

    @property
    def position(self) -> Position:
        return self.drill.position

    @property
    def saved(self) -> SavedGame:
        return self._study.saved

    @property
    def message(self) -> str:
        return words.status(self.drill)

    def picture(self) -> Picture:
        drill, colours = self.drill, self._study.colours
        if drill.playback:
            return playback_picture(drill.playback, colours)
        cross = drill.fault.move if drill.is_asking else None
        return Picture(drill.position, colours, is_live=drill.is_asking, cross=cross)

    def can_step(self, way: int) -> bool:
        return self.drill.playback is not None and self.drill.playback.can_step(way)

    def step(self, way: int) -> None:
        assert self.drill.playback
        self.drill.playback.step(way)

    def take(self, square: Square) -> None:
        drill = self.drill
        if drill.is_asking and square not in self.position.empty_squares:
            self.shell.model.cues.append(Cue.REFUSED)
        elif drill.is_asking:
            drill.take(square)
        elif not (drill.is_thinking or drill.is_settled):
            self._retry()

    def advance(self, seconds: float) -> bool:
        if not self.drill.advance():
            return False
        is_right = self.drill.is_settled
        self.shell.model.cues.append(Cue.SOLVED if is_right else Cue.REFUSED)
        self.focus = self._next if is_right else self._again
        return True

    def leave(self) -> None:
        self._go_back()

    def close(self) -> None:
        self.drill.stop_thinking()
        super().close()

    def _retry(self) -> None:
        self.drill.retry()
        self.focus = self.board

    def _show(self) -> None:
        self.drill.show_answer()
        self.focus = self._next

    def _go_on(self) -> None:
        if self.drill.is_last:
            self.leave()
            self.shell.say(words.summary(self.drill))
        else:
            self.drill.go_on()
            self.focus = self.board

    def _heading(self) -> tuple[str, Colour, str]:
        drill = self.drill
        colour = self._study.colours[drill.index % 2]
        title = words.TITLE(number=drill.at + 1, total=len(drill.indices))
        return title, colour, words.TASK(number=drill.index // 2 + 1, colour=colour_name(colour))
