"""Games in and out: Open, Save as, a dropped file, and the clipboard."""

import io
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

import pygame

from ...boards.display_state import Picture
from ...boards.thumbnails import poster
from ...logic.rules.errors import InputError
from ...logic.rules.game import Role
from ...logic.rules.notation import format_position
from ...logic.rules.position import Position
from ...logic.rules.series import Colour, Colours
from ...session.incoming_games_and_mail import (
    MovesDifferError,
    OpenedAs,
    altered_move,
    awaits,
    check_letter,
    is_old,
    letter_of,
    receive,
    receive_letter,
)
from ...storage import files
from ...storage.db.game_rows import KeptGame
from ...storage.formats.diagram import draw_diagram
from ...storage.formats.letter import Letter
from ...storage.formats.pasted_text import Found, find_game
from ...storage.formats.saved_game import SavedGame, format_saved_game
from ...text.faults import cause_of
from ...text.names import board_title, colour_name, side_name
from ...text.translation import Phrase, _, sentences
from ...ui.dialogs import Answer, Message
from ...ui.text_entry import clipboard_text
from ..board_scene import BoardScene
from ..play.fair_play_questions import leave_game
from ..play.words import way_back
from ..scene import Screen
from ..start.players import ask_for_senders_name
from ..study import is_for_study_board, open_study
from . import CANCEL, plain_message, wary_question
from .file_picker import FilePicker

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class GameFiles:
    def __init__(self, desktop: "Desktop") -> None:
        self._desktop, self._session = desktop, desktop.session
        self._folder = files.user_folder() or Path(os.sep)

    def ask_to_open(self) -> None:
        self.ask_to_read(self._desktop.name_of("open"), "open-dialog", self._open_picked)

    def ask_to_save(self, saved: SavedGame | None = None) -> None:
        """By default, the current game as it stands when the name has been picked."""

        def write(path: Path) -> None:
            whole = self._desktop.model.history.with_variations(saved or self._session.saved)
            files.write_text(path, format_saved_game(whole))

        words = re.findall(r"\w+", saved.study.name[:40]) if saved and saved.study else []
        name = f"fourfold-{'-'.join(words) or (saved or self._session).series.board.name}.txt"
        self.ask_to_write(self._desktop.name_of("save-as"), "save-dialog", name, write)

    def ask_to_save_picture(self, shown: Picture, caption: str = "") -> None:
        """Without the coach's marks."""

        def write(path: Path) -> None:
            png, theme = io.BytesIO(), self._desktop.gui.theme
            picture = Picture(shown.position, shown.colours, drawings=shown.drawings)
            pygame.image.save(poster(picture, caption, theme.monochrome), png, "png")
            files.write_bytes(path, png.getvalue())

        name = f"fourfold-{shown.position.board.name}.png"
        self.ask_to_write(_("Save picture"), "save-dialog", name, write)

    def ask_to_read(
        self, title: str, topic: str, read: Callable[[FilePicker, Path], object]
    ) -> None:
        def picked(picker: FilePicker, path: Path) -> None:
            read(picker, _with_ending(path))

        answer = Answer(self._desktop.name_of("open"), "open-button")
        self._desktop.push(
            FilePicker(self._desktop.gui, title, topic, answer, self._folder, picked)
        )

    def ask_to_write(
        self, title: str, topic: str, name: str, write: Callable[[Path], object]
    ) -> None:
        """`write` may raise InputError."""
        answer = Answer(Phrase("Save"), "save-button")
        on_pick = partial(self._save_picked, write, Path(name).suffix)
        picker = FilePicker(self._desktop.gui, title, topic, answer, self._folder, on_pick)
        picker.name.suggest(name)
        self._desktop.push(picker)

    def open(self, path: Path, players: int | None = None) -> str:
        """Gives what went wrong, which the player is told too; or nothing."""
        try:
            self._take(files.read_text(path), _("Opened {file}.", file=path.name), players)
        except InputError as error:
            name = path.name or path
            text = _("{file} cannot be opened: {cause}.", file=name, cause=cause_of(error))
            self.refuse(_("Cannot open"), text)
            return text
        self._folder = path.absolute().parent
        return ""

    def copy(self, position: Position, as_diagram: bool = False) -> None:
        """In a game by mail, as a letter."""
        desktop = self._desktop
        if as_diagram and isinstance(desktop.scene, BoardScene):
            text, opener = draw_diagram(position), colour_name(desktop.scene.picture().colours[0])
            news = _(
                "Diagram copied. X is always the side that moved first: {colour}.", colour=opener
            )
        elif desktop.screen is Screen.GAME and self._session.game.by_mail and position.moves:
            advice = _("Copy all of this. In Fourfold's Game menu, choose Paste position.")
            text = f"{advice}\n\n{letter_of(self._session, desktop.model.people)}"
            news = _("Your letter is copied. Paste it into a mail or a chat, and send it.")
        else:
            text = format_position(position)
            news = _('Copied "{line}".', line=text)
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            text = _("The clipboard refused the position: {cause}", cause=error)
            self.refuse(_("Cannot copy"), text)
        else:
            desktop.say(news)

    def paste(self) -> None:
        text = clipboard_text()
        try:
            files.check_size(len(text))
            self._take(text, _("Position pasted."))
        except InputError as error:
            why = _("The clipboard's text cannot be used: {cause}.", cause=cause_of(error))
            self.refuse(_("Cannot paste"), why)

    def _take(self, text: str, news: str, players: int | None = None) -> None:
        """Raises InputError. `players` is for a position alone; a saved game knows its own."""
        found = find_game(text, partial(is_old, self._desktop.model.history))
        if isinstance(opened := found.game, Letter):
            self._take_letter(opened)
            return
        receive_it = partial(self._receive, opened, found, news, players)
        if is_for_study_board(self._desktop, opened):
            news = sentences(news, _marks(found, (Colour.BLUE, Colour.RED)))
            open_study(self._desktop, opened, found.is_drawn, news)
        elif isinstance(opened, Position) and awaits(self._session.series, opened):
            receive_it()  # It leaves no game.
        else:
            leave_game(self._desktop, receive_it)

    def _receive(
        self, opened: SavedGame | Position, found: Found, news: str, players: int | None
    ) -> None:
        session = self._session
        if isinstance(opened, Position) and players not in (None, session.series.players):
            session.new_series(players=players)
        if isinstance(opened, Position) and (number := altered_move(session.series, opened)):
            news = _("That is not your game: move {number} is different.", number=number)
        if receive(session, self._desktop.model.history, opened) is OpenedAs.CONTINUED:
            news = _("That goes on with your game. Move, and send Copy position back.")
        self._desktop.show(Screen.GAME)
        self._desktop.say(sentences(news, _marks(found, session.series.colours), way_back(session)))

    def _take_letter(self, letter: Letter) -> None:
        use = partial(leave_game, self._desktop, partial(self._receive_letter, letter))
        try:
            check_letter(letter, self._desktop.model.history)
        except MovesDifferError as error:
            self._ask_whose_moves(letter, error, use)
        else:
            use()

    def _ask_whose_moves(self, letter: Letter, error: InputError, use: Callable[[], None]) -> None:
        def keep() -> None:
            model.history.keep_variations(kept.game, [letter.game.steps])
            leave_game(self._desktop, partial(self._session.resume, kept))

        model, kept = (
            self._desktop.model,
            cast(KeptGame, self._desktop.model.history.find(letter.game.id)),
        )
        text = _(
            "This letter does not fit your game of {board} with {name} ({cause}).",
            board=board_title(kept.series.board),
            name=side_name(model.people, kept.series, kept.seats, Role.DEFENDER, kept.level),
            cause=cause_of(error),
        )
        advice = _(
            "Perhaps a move was taken back after it was sent. One of you must use the other's"
            " letter. The moves that give way are kept on the study board."
        )
        answers = [
            Answer(Phrase("Use the letter"), "mail", use),
            Answer(Phrase("Keep mine"), "mail", keep),
            CANCEL,
        ]
        if kept.game.is_over:
            answers, advice = answers[1:], _("Your game is over, so its result stands.")
        self._desktop.push(
            Message(self._desktop.gui, _("Playing by mail"), f"{text}\n\n{advice}", "mail", answers)
        )

    def _receive_letter(self, letter: Letter) -> None:
        model = self._desktop.model
        is_first = model.history.find(letter.game.id) is None
        is_news = receive_letter(self._session, model.history, model.people, letter)
        self._desktop.show(Screen.GAME)
        self._desktop.say("" if is_news else _("There is nothing new in that letter."))
        if is_first:
            ask_for_senders_name(self._desktop, letter.reader)

    def refuse(self, title: str, why: str) -> None:
        text = f"{why}\n\n{_('Nothing has been changed.')}"
        self._desktop.push(plain_message(self._desktop.gui, title, text))

    def _open_picked(self, picker: FilePicker, path: Path) -> None:
        if not self.open(path):
            picker.dismiss()

    def _save_picked(
        self, write: Callable[[Path], object], ending: str, picker: FilePicker, path: Path
    ) -> None:
        path = _with_ending(path, ending)
        if not os.path.lexists(path):
            self._save(write, picker, path)
            return
        text = _("{file} exists already. Replace it?", file=path.name)
        yes = Answer(Phrase("Replace"), "replace-button", partial(self._save, write, picker, path))
        self._desktop.push(wary_question(picker.gui, picker.title, text, "replace-dialog", yes))

    def _save(self, write: Callable[[Path], object], picker: FilePicker, path: Path) -> None:
        try:
            write(path)
        except InputError as error:
            text = _("{file} cannot be written: {cause}.", file=path.name, cause=cause_of(error))
            self.refuse(_("Cannot save"), text)
        else:
            picker.dismiss()
            self._folder = path.parent
            self._desktop.say(_("Saved as {file}.", file=path.name))


def _marks(found: Found, colours: Colours) -> str:
    x, o = (colour_name(colours[it]) for it in (found.x_side, 1 - found.x_side))
    return _("X is {x}, and O is {o}.", x=x, o=o) if found.is_drawn else ""


def _with_ending(path: Path, ending: str = ".txt") -> Path:
    """A typed name with no ending means the file with the usual one, both to save and to open."""
    return path if path.suffix or os.path.lexists(path) else path.with_name(path.name + ending)
