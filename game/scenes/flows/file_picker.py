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
from ...ui.layout import columns, cut_top
from ...ui.scroll import ListBox
from ...ui.text import printable, shorten, write
from ...ui.theme import BLACK
from ...wording import transfer as words
from ...wording.faults import cause_of
from .answers import CANCEL
from .places import drives, is_folder, is_hidden, known_folder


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
        self._places = [
            *map(self._place_button, words.PLACES),
            Button(gui, words.DRIVES, "place-buttons", self._list_drives),
        ]
        self.widgets = [self.name, self.files, *self.buttons, *self._places]
        self._shows_drives = False
        for start in (folder, *folder.parents):
            if self._enter(start):
                break

    def layout(self) -> None:
        px = self.theme.px
        body = self.frame(px(600), px(400))
        places = columns(cut_top(body, px(28), gap=px(8)), len(self._places), px(4))
        for button, rect in zip(self._places, places, strict=True):
            button.place(rect)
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
            words.PICK_A_DRIVE() if self._shows_drives else words.IN_FOLDER(folder=self.folder),
        ]
        inks = [theme.palette.alarm if self._problem else BLACK, BLACK]
        for caption, ink, rect in zip(captions, inks, self._captions, strict=True):
            fitted = shorten(caption, theme.text, rect.width)
            write(surface, fitted, theme.text, ink, midleft=rect.midleft)

    def _place_button(self, name: str) -> Button:
        folder = known_folder(name)
        return Button(
            self.gui,
            words.PLACES[name],
            "place-buttons",
            lambda: self._jump_to(folder) if folder else None,
            enabled=lambda: folder is not None,
        )

    def _jump_to(self, folder: Path) -> None:
        self.focus = self.name
        self._enter(folder)

    def _list_drives(self) -> None:
        self.focus = self.files
        self._paths, self._problem, self._shows_drives = drives(), "", True
        self.files.show([f"[{path}]" for path in self._paths])

    def _enter(self, folder: Path) -> bool:
        try:
            with os.scandir(folder) as entries:
                found = [folder / entry.name for entry in entries if not is_hidden(entry)]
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
        self.folder, self._problem, self._shows_drives = folder, "", False
        self._paths = [folder.parent, *(path for *_, path in listed)]
        self.files.show(["[..]", *lines])
        return True

    def _file_selected(self, index: int) -> None:
        if not (self._shows_drives or is_folder(path := self._paths[index])):
            self.name.suggest(path.name)

    def _name_typed(self) -> None:
        self.files.selected = None
        self._problem = ""

    def _accept(self) -> None:
        typed = self.name.text.strip().strip('"')
        if self.files.selected is not None:
            self._pick(self._paths[self.files.selected])
        elif typed:
            if Path(typed).drive == typed:  # To Windows, `C:` is wherever one last was on it.
                typed += "\\"
            # A name that is not valid text is shown with ? in it, and can be typed that way.
            shown = {printable(path.name): path for path in self._paths[1:]}
            path = shown.get(typed) or self.folder / os.path.expanduser(typed)  # noqa: PTH111
            if is_folder(path):
                self.name.suggest("")
            self._pick(Path(os.path.normpath(path)), typed.endswith(("/", os.sep)))
        else:
            self._problem = words.NAME_WANTED()

    def _pick(self, path: Path, must_be_folder: bool = False) -> None:
        """A drive or a server's share has no name, and is no file even if it is absent."""
        if must_be_folder or not path.name or is_folder(path):
            self._enter(path)
        else:
            self._on_pick(self, path)
