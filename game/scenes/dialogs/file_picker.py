"""The Open and Save as dialogs. pygame_gui's own crashes on odd names, and can delete files."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

import platformdirs
import pygame

from ...storage import files
from ...storage.errors_and_notices import DiskError
from ...text.faults import cause_of
from ...text.translation import Phrase, _
from ...ui.button import Button, place_rows
from ...ui.dialogs import Answer, Dialog
from ...ui.scroller_and_list import ListBox
from ...ui.text import printable, shorten, write
from ...ui.text_entry import TextEntry
from ...ui.theme import BLACK
from ...ui.widget_and_view import Gui, cut_top
from . import CANCEL

_HIDDEN = 0x2  # Among a Windows file's attributes.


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
            self._place_button(Phrase("My folder"), files.user_folder()),
            # OneDrive moves these two, and Linux translates their names.
            self._place_button(Phrase("Desktop"), _if_there(platformdirs.user_desktop_path())),
            self._place_button(Phrase("Documents"), _if_there(platformdirs.user_documents_path())),
            Button(gui, Phrase("Drives"), "place-buttons", self._list_drives),
        ]
        self.widgets = [self.name, self.files, *self.buttons, *self._places]
        self._shows_drives = False
        for start in (folder, *folder.parents):
            if self._enter(start):
                break

    def layout(self) -> None:
        px = self.theme.px
        body = self.frame(px(600), px(400))
        place_rows([self._places], cut_top(body, px(28), gap=px(8)), self.theme)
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
            self._problem or _("File name:"),
            _("Pick a drive:") if self._shows_drives else _("In {folder}", folder=self.folder),
        ]
        inks = [theme.palette.alarm if self._problem else BLACK, BLACK]
        for caption, ink, rect in zip(captions, inks, self._captions, strict=True):
            fitted = shorten(caption, theme.text, rect.width)
            write(surface, fitted, theme.text, ink, midleft=rect.midleft)

    def _place_button(self, label: Phrase, folder: Path | None) -> Button:
        def jump() -> None:
            self.focus = self.name
            if folder:
                self._enter(folder)

        return Button(self.gui, label, "place-buttons", jump, enabled=lambda: folder is not None)

    def _list_drives(self) -> None:
        self.focus = self.files
        self._paths, self._problem, self._shows_drives = drives(), "", True
        self.files.show([f"[{path}]" for path in self._paths])

    def _enter(self, folder: Path) -> bool:
        try:
            with os.scandir(folder) as entries:
                found = [folder / entry.name for entry in entries if not is_hidden(entry)]
        except (OSError, ValueError) as error:
            name, cause = folder.name or folder, cause_of(DiskError.of(error))
            self._problem = _("Cannot look into {folder}: {cause}", folder=name, cause=cause)
            return False
        listed = sorted(  # Folders, then what may be games, then the rest.
            (not is_folder(path), path.suffix.lower() != ".txt", path.name.casefold(), path)
            for path in found
        )
        lines = [path.name if is_file else f"[{path.name}]" for is_file, *_keys, path in listed]
        self.folder, self._problem, self._shows_drives = folder, "", False
        self._paths = [folder.parent, *(path for *_keys, path in listed)]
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
            self._problem = _("Type a file name, or pick one from the list:")

    def _pick(self, path: Path, must_be_folder: bool = False) -> None:
        """A drive or a server's share has no name, and is no file even if it is absent."""
        if must_be_folder or not path.name or is_folder(path):
            self._enter(path)
        else:
            self._on_pick(self, path)


def _if_there(folder: Path) -> Path | None:
    return folder if is_folder(folder) else None


def drives() -> list[Path]:
    """Without touching any: an empty card reader or an absent server would keep us waiting."""
    if letters := _drive_letters():
        return [Path(f"{letter}:\\") for letter in letters]
    user, found = os.environ.get("USER", ""), [Path(os.sep)]
    for holder in ("/Volumes", f"/media/{user}", f"/run/media/{user}"):
        with suppress(OSError):
            found += sorted(Path(holder).iterdir())
    return found


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises on a name that is too long.


def is_hidden(entry: os.DirEntry[str]) -> bool:
    if sys.platform == "win32" and entry.stat(follow_symlinks=False).st_file_attributes & _HIDDEN:
        return True
    return entry.name.startswith(".")


def _drive_letters() -> str:
    present = 0
    if sys.platform == "win32":
        import ctypes

        present = ctypes.windll.kernel32.GetLogicalDrives()
    return "".join(letter for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1)
