"""In a guarded game: the coach shows why a move loses, and offers to take it back."""

from functools import partial
from typing import TYPE_CHECKING

from ...boards.display_state import Picture
from ...logic.coach.move_review import MoveReview
from ...logic.rules.position import Position
from ...logic.rules.series import Colour, Colours
from ...session.playback import Playback
from ...text.coach import fault_words
from ...text.names import colour_name
from ...text.translation import Phrase, _
from ...ui.button import Button
from ..heading_and_note import Heading, Note
from .board_marks import playback_picture
from .line_playback import SteppingScene
from .words import move_heading, step_words

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class WarningScene(SteppingScene):
    topic = "guarded-game"

    def __init__(self, desktop: "Desktop", slip: MoveReview) -> None:
        assert slip.mistake
        self._colours = desktop.session.series.colours
        self._playback = Playback(desktop.session.game.position, slip.mistake.punishment, count=0)
        super().__init__(desktop)
        take_back = Button(desktop.gui, Phrase("Take it back"), "warning-buttons", self._take_back)
        keep = Button(desktop.gui, Phrase("Keep my move"), "warning-buttons", self.leave)
        note = Note(desktop.gui, partial(warning, self.playback, slip, self._colours))
        rows = [[take_back], [keep], self.step_buttons(), self.turn_buttons()]
        self.assemble([(Heading(desktop.gui, self._heading), 50)], [note], rows)
        self.focus = take_back

    @property
    def playback(self) -> Playback:
        return self._playback

    @property
    def title(self) -> str:
        return self.title_with(_("Take care!"))

    @property
    def position(self) -> Position:
        return self.playback.position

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
