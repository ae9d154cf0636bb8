"""A short list, of which one line is to be picked."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from ...ui.button import Button
from ...ui.dialogs import Dialog
from ...ui.gui import Gui
from ...ui.scroll import ListBox
from .answers import CANCEL, OK

T = TypeVar("T")


class PickOne(Dialog, Generic[T]):
    def __init__(
        self,
        gui: Gui,
        title: str,
        choices: Sequence[tuple[str, T]],
        current: T,
        on_pick: Callable[[T], object],
    ) -> None:
        super().__init__(gui, title, "pick-dialog")
        self._values, self._on_pick = [value for _, value in choices], on_pick
        self.list = ListBox(gui, on_open=lambda index: self._pick())
        selected = self._values.index(current) if current in self._values else 0
        self.list.show([line for line, _ in choices], selected)
        self.buttons = [
            Button(gui, OK.label, OK.topic, self._pick),
            self.closing_button(CANCEL.label, CANCEL.topic),
        ]
        self.widgets = [self.list, *self.buttons]

    def layout(self) -> None:
        height = min(16, self.list.count) * self.list.row_height + 4 * self.theme.hairline
        self.list.place(self.frame(self.theme.px(300), height))

    def _pick(self) -> None:
        self.dismiss()
        self._on_pick(self._values[self.list.selected or 0])
