"""In a guarded game: the coach shows why a move loses, and offers to take it back."""

from functools import partial

from ...boards.picture import Picture
from ...commands import Screen, Shell
from ...logic.coach.move_review import MoveReview
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...play.playback import Playback
from ...ui.button import Button
from ...ui.gui import Gui
from ...wording import drill as words
from ...wording.study import move_heading
from ..panels.displays import Heading, Note
from .pictures import playback_picture
from .stepping import SteppingScene


class WarningScene(SteppingScene):
    topic = "guarded-game"

    def __init__(self, gui: Gui, shell: Shell, slip: MoveReview) -> None:
        assert slip.mistake
        self._colours = shell.session.series.colours
        self.playback = Playback(shell.session.game.position, slip.mistake.punishment, count=0)
        super().__init__(gui, shell)
        take_back = Button(gui, words.TAKE_BACK, "warning-buttons", self._take_back)
        keep = Button(gui, words.KEEP_MOVE, "warning-buttons", self.leave)
        note = Note(gui, partial(words.warning, self.playback, slip, self._colours))
        rows = [[take_back], [keep], self.step_buttons(), self.turn_buttons()]
        self.assemble([(Heading(gui, self._heading), 50)], [note], rows)
        self.focus = take_back

    @property
    def title(self) -> str:
        return self.title_with(words.WARNING())

    @property
    def position(self) -> Position:
        return self.playback.position

    @property
    def message(self) -> str:
        return words.GUARD_KEYS()

    def picture(self) -> Picture:
        return playback_picture(self.playback, self._colours)

    def can_step(self, way: int) -> bool:
        return self.playback.can_step(way)

    def step(self, way: int) -> None:
        self.playback.step(way)

    def on_unused_key(self, chord: str) -> bool:
        if chord != "ctrl+z":
            return super().on_unused_key(chord)
        self._take_back()
        return True

    def leave(self) -> None:
        self.shell.show(Screen.GAME)

    def _take_back(self) -> None:
        self.session.undo()
        self.leave()
        self.shell.say(words.TAKEN_BACK())

    def _heading(self) -> tuple[str, Colour, str]:
        is_slip = not self.playback.count
        return words.WARNING(), *move_heading(self.position, self._colours, is_slip)
