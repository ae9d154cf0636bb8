"""Games in and out: Open, Save as, a dropped file, and the clipboard."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from ...commands import Screen, Shell
from ...logic.rules.errors import InputError
from ...logic.rules.notation import format_position
from ...logic.rules.position import Position
from ...storage import files
from ...storage.errors import DiskError
from ...storage.saved_game import SavedGame, format_saved_game, parse_game_text
from ...storage.store import RecentGame
from ...ui.dialogs import Answer, Dialog, Message
from ...ui.entry import clipboard_text
from ...ui.gui import Gui
from ...wording import transfer as words
from ...wording.faults import cause_of
from ...wording.menus import name_of
from ...wording.play import DOES_NOT_COUNT
from ...wording.speech import sentences
from .answers import CANCEL, plain_message
from .file_picker import FilePicker


class Transfer:
    def __init__(self, gui: Gui, shell: Shell, push: Callable[[Dialog], None]) -> None:
        self._gui, self._shell, self._session, self._push = gui, shell, shell.session, push
        self._folder = files.user_folder() or Path(os.sep)

    def ask_to_open(self) -> None:
        recent = [
            (words.recent_game(it.saved), partial(self._resume, it))
            for it in self._session.store.recent_games()
        ]
        answer = Answer(name_of("open"), "open-button")
        self._push(
            FilePicker(
                self._gui,
                name_of("open"),
                "open-dialog",
                answer,
                self._folder,
                self._open_picked,
                recent,
            )
        )

    def ask_to_save(self) -> None:
        answer = Answer(words.SAVE, "save-button")
        picker = FilePicker(
            self._gui, name_of("save-as"), "save-dialog", answer, self._folder, self._save_picked
        )
        picker.name.suggest(f"fourfold-{self._session.series.board.name}.txt")
        self._push(picker)

    def open(self, path: Path, players: int | None = None) -> str:
        """Gives what went wrong, which the player is told too; or nothing."""
        try:
            opened = parse_game_text(files.read_text(path))
        except InputError as error:
            return self._refuse(
                words.CANNOT_OPEN(), words.NOT_OPENED(file=path.name or path, cause=cause_of(error))
            )
        self._folder = path.absolute().parent
        self._adopt(opened, words.OPENED(file=path.name), players)
        return ""

    def copy(self, position: Position) -> None:
        line = format_position(position)
        try:
            pygame.scrap.put_text(line)
        except pygame.error as error:
            self._refuse(words.CANNOT_COPY(), words.NOT_COPIED(cause=error))
        else:
            self._shell.say(words.COPIED(line=line))

    def paste(self) -> None:
        text = clipboard_text()
        try:
            files.check_size(len(text))
            self._adopt(parse_game_text(text), words.PASTED())
        except InputError as error:
            self._refuse(words.CANNOT_PASTE(), words.NOT_PASTED(cause=cause_of(error)))

    def _adopt(self, opened: SavedGame | Position, news: str, players: int | None = None) -> None:
        self._session.open(opened, players)
        self._shell.show(Screen.GAME)
        self._shell.say(news if self._session.game.counts else sentences(news, DOES_NOT_COUNT()))

    def _resume(self, recent: RecentGame) -> None:
        self._session.open(recent.saved)
        self._shell.show(Screen.GAME)

    def _refuse(self, title: str, cause: str) -> str:
        self._push(plain_message(self._gui, title, f"{cause}\n\n{words.NOTHING_CHANGED()}"))
        return cause

    def _open_picked(self, picker: FilePicker, path: Path) -> None:
        if not self.open(_with_ending(path)):
            picker.dismiss()

    def _save_picked(self, picker: FilePicker, path: Path) -> None:
        path = _with_ending(path)
        if not os.path.lexists(path):
            self._save(picker, path)
            return
        text = words.EXISTS(file=path.name)
        answers = [
            Answer(words.REPLACE, "replace-button", partial(self._save, picker, path)),
            CANCEL,
        ]
        question = Message(self._gui, name_of("save-as"), text, "replace-dialog", answers)
        question.focus = question.buttons[1]
        self._push(question)

    def _save(self, picker: FilePicker, path: Path) -> None:
        try:
            files.write_text(path, format_saved_game(self._session.saved))
        except DiskError as error:
            self._refuse(
                words.CANNOT_SAVE(), words.NOT_SAVED(file=path.name, cause=cause_of(error))
            )
        else:
            picker.dismiss()
            self._folder = path.parent
            self._shell.say(words.SAVED(file=path.name))


def _with_ending(path: Path) -> Path:
    """A typed name with no ending means the .txt file, both to save and to open."""
    return path if path.suffix or os.path.lexists(path) else path.with_name(f"{path.name}.txt")
