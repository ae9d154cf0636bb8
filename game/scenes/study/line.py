"""A punishment, a better move or a winning line, played out one move at a time."""

from collections.abc import Callable
from functools import partial

from ...boards.picture import Picture
from ...commands import Shell
from ...logic.rules.board import Square
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...play.playback import Playback
from ...play.study import Study
from ...storage.saved_game import SavedGame
from ...ui.button import Button
from ...ui.gui import Gui
from ...wording import study as words
from ...wording.speech import sentences
from ..panels.displays import Heading
from ..panels.story import Story
from .pictures import playback_picture
from .stepping import SteppingScene


class LineScene(SteppingScene):
    topic = "coach-line"

    def __init__(
        self,
        gui: Gui,
        shell: Shell,
        study: Study,
        playback: Playback,
        name: str,
        go_back: Callable[[], None],
    ) -> None:
        self._study, self.playback, self._name, self._go_back = study, playback, name, go_back
        super().__init__(gui, shell)
        steps = self.step_buttons()
        back = Button(gui, words.END_LINE, "coach-line", self.leave)
        note = Story(gui, partial(words.story, playback, study.colours))
        self.assemble(
            [(Heading(gui, self._heading), 50)], [note], [steps, self.turn_buttons(), [back]]
        )
        self.focus = steps[1] if playback.can_step(1) else back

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
        keys = words.LINE_KEYS() if self.can_step(1) else words.LINE_ENDS()
        return sentences(words.step_count(self.playback), keys)

    def picture(self) -> Picture:
        return playback_picture(self.playback, self._study.colours, is_live=True)

    def can_step(self, way: int) -> bool:
        return self.playback.can_step(way)

    def step(self, way: int) -> None:
        self.playback.step(way)

    def take(self, square: Square) -> None:
        """The line's own next move plays it on; any other is a try of the player's."""
        position, playback = self.position, self.playback
        if playback.line[playback.count :][:1] == (square,):
            playback.step(1)
        elif square in position.empty_squares and not position.is_over:
            self._study.follow((*position.moves, square))
            self.leave()

    def leave(self) -> None:
        self._go_back()

    def _heading(self) -> tuple[str, Colour, str]:
        return self._name, *words.move_heading(self.position, self._study.colours)
