"""The Open and Save as dialogs. pygame_gui's own crashes on odd names, and can delete files."""

import os
from collections.abc import Callable
from pathlib import Path

import pygame

from ...storage.errors import DiskError
from ...ui.button import Button
from ...ui.dialogs import Answer, Dialog
from ...ui.entry import TextEntry
from ...ui.gui import Gui
from ...ui.layout import cut_top
from ...ui.scroll import ListBox
from ...ui.text import printable, shorten, write
from ...ui.theme import BLACK
from ...wording import transfer as words
from ...wording.faults import cause_of
from .answers import CANCEL


class FilePicker(Dialog):
    """`answer` names the main button; `on_pick` dismisses the dialog if all goes well."""

    def __init__(
        self,
        gui: Gui,
        title: str,
        topic: str,
        answer: Answer,
        folder: Path,
        on_pick: Callable[["FilePicker", Path], None],
    ) -> None:
        super().__init__(gui, title, topic)
        self.folder = folder
        self._on_pick = on_pick
        self._paths: list[Path] = []
        self._problem = ""
        self._captions: list[pygame.Rect] = []
        self.name = TextEntry(gui, self._name_typed)
        self.files = ListBox(gui, lambda index: self._pick(self._paths[index]), self._file_selected)
        main = Button(gui, answer.label, answer.topic, self._accept)
        self.buttons = [main, self.closing_button(CANCEL.label, CANCEL.topic)]
        self.widgets = [self.name, self.files, *self.buttons]
        for start in (folder, *folder.parents):
            if self._enter(start):
                break

    def layout(self) -> None:
        px = self.theme.px
        body = self.frame(px(600), px(400))
        self._captions = [cut_top(body, px(18), gap=px(2))]
        self.name.place(cut_top(body, px(28), gap=px(8)))
        self._captions.append(cut_top(body, px(18), gap=px(2)))
        self.files.place(body)

    def on_unused_key(self, chord: str) -> bool:
        if self.focus is self.name and chord in ("up", "down", "pageup", "pagedown"):
            self.focus = self.files
            return self.files.navigate(chord)
        return super().on_unused_key(chord)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        theme = self.theme
        captions = [
            self._problem or words.FILE_NAME(),
            words.IN_FOLDER(folder=self.folder),
        ]
        inks = [theme.palette.alarm if self._problem else BLACK, BLACK]
        for caption, ink, rect in zip(captions, inks, self._captions, strict=True):
            fitted = shorten(caption, theme.text, rect.width)
            write(surface, fitted, theme.text, ink, midleft=rect.midleft)

    def _enter(self, folder: Path) -> bool:
        try:
            found = [path for path in folder.iterdir() if not path.name.startswith(".")]
        except (OSError, ValueError) as error:
            self._problem = words.CANNOT_LOOK(
                folder=folder.name or folder, cause=cause_of(DiskError.of(error))
            )
            return False
        listed = sorted(  # Folders, then what may be games, then the rest.
            (not is_folder(path), path.suffix.lower() != ".txt", path.name.casefold(), path)
            for path in found
        )
        lines = [path.name if is_file else f"[{path.name}]" for is_file, *_, path in listed]
        self.folder, self._problem = folder, ""
        self._paths = [folder.parent, *(path for *_, path in listed)]
        self.files.show(["[..]", *lines])
        return True

    def _file_selected(self, index: int) -> None:
        if not is_folder(path := self._paths[index]):
            self.name.suggest(path.name)

    def _name_typed(self) -> None:
        self.files.selected = None
        self._problem = ""

    def _accept(self) -> None:
        typed = self.name.text.strip().strip('"')
        if self.files.selected is not None:
            self._pick(self._paths[self.files.selected])
        elif typed:
            # A name that is not valid text is shown with ? in it, and can be typed that way.
            shown = {printable(path.name): path for path in self._paths[1:]}
            path = shown.get(typed) or self.folder / os.path.expanduser(typed)  # noqa: PTH111
            if is_folder(path):
                self.name.suggest("")
            self._pick(Path(os.path.normpath(path)))
        else:
            self._problem = words.NAME_WANTED()

    def _pick(self, path: Path) -> None:
        if is_folder(path):
            self._enter(path)
        else:
            self._on_pick(self, path)


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
