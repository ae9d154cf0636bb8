"""Export and Import in Past games: the file, who is who, what will be added, and how far it is."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from ...logic.rules.errors import InputError
from ...storage.db.game_rows import Person
from ...storage.db.merge import Merge
from ...storage.transfer import Import, export
from ...text.faults import cause_of
from ...text.translation import Phrase, _
from ...ui import bevel
from ...ui.dialogs import Answer, Message
from ...ui.widget_and_view import Widget
from ..dialogs import CANCEL, plain_message
from ..dialogs.file_picker import FilePicker

if TYPE_CHECKING:
    from ...shell.desktop import Desktop

_AT_ONCE, _A_FRAME = 0.4, 0.1  # Seconds of work before a bar is shown, and between two frames.


def ask_to_export(desktop: "Desktop") -> None:
    def write(path: Path) -> None:
        export(desktop.model.store, path)
        text = _(
            "Everything is saved in {file}.\n\nKeep that file as a backup, or copy it to the other"
            " computer. There, open Game > Past games and press Import.",
            file=path,
        )
        desktop.push(plain_message(desktop.gui, _("Export"), text))

    desktop.files.ask_to_write(_("Export"), "export", "fourfold-export.txt", write)


def ask_to_import(desktop: "Desktop") -> None:
    desktop.files.ask_to_read(_("Import"), "import", partial(_Importing, desktop))


class _Importing:
    def __init__(self, desktop: "Desktop", picker: FilePicker, path: Path) -> None:
        self._desktop, self._picker, self._name = desktop, picker, path.name
        self._store, self._import = desktop.model.store, Import(path)
        self._asked: set[Person] = set()
        self._is_long = False
        self._work(_("Reading the games..."), self._import.read(), self._rehearse)

    def _rehearse(self) -> None:
        self._picker.dismiss()
        self._work(_("Looking for what is new..."), self._import.rehearse(self._store), self._ask)

    def _ask(self) -> None:
        gui, title, merge = self._desktop.gui, _("Import"), self._import.merge
        person = next((it for it in merge.namesakes if it not in self._asked), None)
        if not merge.added.total():
            text = _("Everything in {file} is here already.", file=self._name)
            self._desktop.push(plain_message(gui, title, text))
            return
        if person:
            self._asked.add(person)
            name = merge.namesakes[person] or _("Player 1")
            text = _(
                "Both computers have a player called {name}. Is it the same person?", name=name
            )
            answers = [
                Answer(Phrase("Yes"), "import", self._ask),
                Answer(Phrase("No"), "import", partial(self._keep_apart, person)),
            ]
        else:
            text = _summary(merge)
            answers = [Answer(title, "import", self._add)]
        self._desktop.push(Message(gui, title, text, "import", [*answers, CANCEL]))

    def _keep_apart(self, person: Person) -> None:
        self._import.strangers.add(person)
        self._rehearse()

    def _add(self) -> None:
        def steps() -> Iterator[float]:
            self._import.add_to(self._store)  # In one go, as the database is locked meanwhile.
            yield from ()

        self._work(_("Adding the games..."), steps(), self._done, share=1)

    def _done(self) -> None:
        self._desktop.session.catch_up()
        self._desktop.refresh()
        self._desktop.say(_("{file} has been imported.", file=self._name))

    def _work(
        self, text: str, steps: Iterator[float], then: Callable[[], None], share: float = 0
    ) -> None:
        bar = ProgressBar(self._desktop, text, steps, then, self._refuse)
        bar.share = share
        if not self._is_long:
            bar.work(_AT_ONCE)
        if bar.is_open:
            self._is_long = True
            self._desktop.push(bar)

    def _refuse(self, error: InputError) -> None:
        why = _("{file} cannot be imported: {cause}.", file=self._name, cause=cause_of(error))
        self._desktop.files.refuse(_("Import"), why)


def _summary(merge: Merge) -> str:
    added = {**merge.added, "players": ", ".join(it or _("Player 1") for it in merge.newcomers)}
    headings = {
        "players": _("New players"),
        "games": _("Games"),
        "studies": _("Studies"),
        "progress": _("Puzzles, lessons and old scores"),
    }
    lines = [f"{heading}: {added[key]}" for key, heading in headings.items() if added.get(key)]
    return "\n".join([_("This will be added to what you have:"), "", *lines])


class ProgressBar(Message):
    """It does a little of the work between two frames."""

    def __init__(
        self,
        desktop: "Desktop",
        text: str,
        steps: Iterator[float],
        then: Callable[[], None],
        refuse: Callable[[InputError], None],
    ) -> None:
        super().__init__(desktop.gui, _("Import"), f"{text}\n\n ", "import", [CANCEL])
        self._desktop, self._steps, self._then, self._refuse = desktop, steps, then, refuse
        self.share, self._was_seen = 0.0, False

    def work(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        try:
            for share in self._steps:
                self.share = share
                if time.perf_counter() > until:
                    return
        except InputError as error:
            self._then = partial(self._refuse, error)
        self.dismiss()
        self._then()

    def update(self, is_in_front: bool) -> list[Widget]:
        if self._was_seen and self.is_open and is_in_front:
            self.work(_A_FRAME)
        self._was_seen = self._desktop.is_stale = True
        return super().update(is_in_front)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        theme, px = self.theme, self.theme.px
        bar = pygame.Rect(self._body.left, self._body.bottom - px(24), self._body.width, px(20))
        bevel.well(surface, theme, bar)
        bar.inflate_ip(-px(6), -px(6))
        surface.fill(theme.palette.selection, (bar.topleft, (bar.width * self.share, bar.height)))
