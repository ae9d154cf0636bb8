"""The chooser of opponents."""

from ...logic.rules.level import Level
from ...play.model import Model
from ...ui.dialogs import Dialog
from ...ui.gui import Gui
from ...ui.layout import cut_bottom
from ...wording import progress as words
from ...wording.names import board_title
from ..panels.displays import Note
from ..panels.tiles import Ladder
from .answers import CANCEL


class OpponentChooser(Dialog):
    def __init__(self, gui: Gui, model: Model) -> None:
        session = self._session = model.session
        super().__init__(
            gui, words.OPPONENTS_ON(board=board_title(session.series.board)), "opponents"
        )
        self.ladder = ladder = Ladder(
            gui, session.standing(), model.record, session.level, self._pick
        )
        self._note = Note(gui, lambda: ladder.about(ladder.looked_at or session.level))
        self.buttons = [self.closing_button(CANCEL.label, CANCEL.topic)]
        self.widgets = [*ladder.tiles, self._note, *self.buttons]
        self.focus = ladder.tiles[session.level.rung - 1]

    def layout(self) -> None:
        px = self.theme.px
        body = self.frame(px(744), px(308))
        self._note.place(cut_bottom(body, px(48), gap=px(8)))
        self.ladder.place(body, px(4))

    def _pick(self, level: Level) -> None:
        self.dismiss()
        self._session.choose_level(level)
