"""Games in and out: Open, Save as, a dropped file, and the clipboard."""

import os
from functools import partial
from pathlib import Path

import pygame

from ...commands import Screen, Shell
from ...logic.rules.errors import InputError
from ...logic.rules.notation import format_position
from ...logic.rules.position import Position
from ...play.arrival import Arrival, receive
from ...storage import files
from ...storage.errors import DiskError
from ...storage.game_text import parse_game_text
from ...storage.saved_game import SavedGame, format_saved_game
from ...ui.clipboard import clipboard_text
from ...ui.dialogs import Answer
from ...ui.gui import Gui
from ...wording import transfer as words
from ...wording.faults import cause_of
from ...wording.menus import name_of
from .answers import plain_message, wary_question
from .file_picker import FilePicker


class Transfer:
    def __init__(self, gui: Gui, shell: Shell) -> None:
        self._gui, self._shell, self._session = gui, shell, shell.session
        self._folder = files.user_folder() or Path(os.sep)

    def ask_to_open(self) -> None:
        title = name_of("open")
        answer = Answer(title, "open-button")
        self._shell.push(
            FilePicker(self._gui, title, "open-dialog", answer, self._folder, self._open_picked)
        )

    def ask_to_save(self, saved: SavedGame | None = None) -> None:
        """By default, the current game as it stands when the name has been picked."""
        answer = Answer(words.SAVE, "save-button")
        picker = FilePicker(
            self._gui,
            name_of("save-as"),
            "save-dialog",
            answer,
            self._folder,
            partial(self._save_picked, saved),
        )
        picker.name.suggest(f"fourfold-{(saved or self._session).series.board.name}.txt")
        self._shell.push(picker)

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
        """`players` is for a position alone; a saved game knows its own."""
        session = self._session
        if isinstance(opened, Position) and players not in (None, session.series.players):
            session.new_series(players=players)
        arrival = receive(session, self._shell.model.ledger, opened)
        self._shell.show(Screen.GAME)
        self._shell.say(words.CONTINUED() if arrival is Arrival.CONTINUED else news)

    def _refuse(self, title: str, cause: str) -> str:
        self._shell.push(plain_message(self._gui, title, f"{cause}\n\n{words.NOTHING_CHANGED()}"))
        return cause

    def _open_picked(self, picker: FilePicker, path: Path) -> None:
        if not self.open(_with_ending(path)):
            picker.dismiss()

    def _save_picked(self, saved: SavedGame | None, picker: FilePicker, path: Path) -> None:
        path = _with_ending(path)
        if not os.path.lexists(path):
            self._save(saved, picker, path)
            return
        text = words.EXISTS(file=path.name)
        yes = Answer(words.REPLACE, "replace-button", partial(self._save, saved, picker, path))
        self._shell.push(wary_question(self._gui, name_of("save-as"), text, "replace-dialog", yes))

    def _save(self, saved: SavedGame | None, picker: FilePicker, path: Path) -> None:
        whole = self._shell.model.ledger.with_variations(saved or self._session.saved)
        try:
            files.write_text(path, format_saved_game(whole))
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
