"""Who is playing: a tile for each person, and the dialog that asks for a name."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from ...logic.rules.errors import InputError
from ...session.medals_and_rating import medals
from ...storage.db.game_rows import FIRST_PERSON, Person
from ...text.faults import cause_of
from ...text.names import person_name
from ...text.translation import Phrase, _, ngettext
from ...ui.button import Button
from ...ui.dialogs import Answer, Dialog
from ...ui.fonts import letters
from ...ui.text import fitting_height, render, shorten, write
from ...ui.text_entry import TextEntry
from ...ui.theme import BLACK
from ...ui.widget_and_view import Gui, cut_top
from ..dialogs import CANCEL, OK, wary_question
from ..tiles import Tile, TileChooser

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class NameDialog(Dialog):
    """`on_name` raises InputError for a name that will not do."""

    def __init__(
        self,
        gui: Gui,
        title: str,
        name: str,
        on_name: Callable[[str], None],
        prompt: str = "",
        decline: Answer = CANCEL,
    ) -> None:
        super().__init__(gui, title, "name-dialog")
        self._on_name, self._prompt = on_name, prompt or _("Name:")
        self.problem = ""
        self._caption = pygame.Rect()
        self.entry = TextEntry(gui)
        self.entry.suggest(name)
        self.buttons = [
            Button(gui, OK.label, OK.topic, self._accept),
            self.closing_button(decline.label, decline.topic, decline.action),
        ]
        self.widgets = [self.entry, *self.buttons]

    def layout(self) -> None:
        px = self.theme.px
        body = self.frame(px(420), px(50))
        self._caption = cut_top(body, px(18), gap=px(4))
        self.entry.place(body)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        theme = self.theme
        caption = shorten(self.problem or self._prompt, theme.text, self._caption.width)
        ink = theme.palette.alarm if self.problem else BLACK
        write(surface, caption, theme.text, ink, midleft=self._caption.midleft)

    def _accept(self) -> None:
        try:
            self._on_name(self.entry.text)
        except InputError as error:
            self.problem, self.focus = cause_of(error), self.entry
        else:
            self.dismiss()


def ask_for_senders_name(desktop: "Desktop", suggested: str = "") -> None:
    """At the start of a game by mail, from a player who has none yet."""
    people, person = desktop.model.people, desktop.model.person
    if not people.name(person):
        title, prompt = _("Playing by mail"), _("Your name, for your letters:")
        rename = partial(people.rename, person)
        desktop.push(NameDialog(desktop.gui, title, suggested, rename, prompt))


def ask_for_winners_name(desktop: "Desktop", then: Callable[[], object]) -> None:
    """The same person goes on under that name, and so keeps the medal."""

    def on_name(name: str) -> None:
        desktop.model.people.rename(desktop.model.person, name)
        then()

    title, prompt = _("Your first medal!"), _("Type your name, and it stays yours:")
    later = Answer(Phrase("Not now"), "name-dialog", then)
    desktop.push(NameDialog(desktop.gui, title, "", on_name, prompt, later))


class PlayersDialog(TileChooser):
    """Each change is made at once, so the dialog holds nothing that could go out of date."""

    across, tile_size = 3, (236, 84)

    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop.gui, _("Who is playing?"), "players")
        self._desktop, self._people = desktop, desktop.model.people
        self._people.refresh()
        current, everybody = desktop.model.person, self._people.everybody
        newcomer = Tile(
            self.gui, lambda: [_("New player")], self._plus, "new-player-button", self._ask_to_add
        )
        rename = Button(
            self.gui,
            Phrase("Change my name") if self._people.name(current) else Phrase("Type my name"),
            "rename-button",
            self._ask_to_rename,
        )
        remove = Button(self.gui, Phrase("Remove me"), "remove-button", self._ask_to_remove)
        buttons = [rename] if current == FIRST_PERSON else [rename, remove]
        first = everybody.index(current) if current in everybody else 0
        self.offer([*map(self._tile, everybody), newcomer], first, buttons)

    def _tile(self, person: Person) -> Tile:
        def initial(room: int) -> pygame.Surface:
            return self._letter(letters(name)[0].title(), room)

        name = person_name(self._people, person)
        count = sum(map(len, medals(self._desktop.model.history, person).values()))
        lines = [name, ngettext("{count} medal", "{count} medals", count)]
        is_current = person == self._desktop.model.person
        return Tile(
            self.gui, lambda: lines, initial, "players", partial(self._become, person), is_current
        )

    def _plus(self, room: int) -> pygame.Surface:
        return self._letter("+", room)

    def _letter(self, letter: str, room: int) -> pygame.Surface:
        image = pygame.Surface((room, room))
        image.fill(self.theme.palette.desk)
        drawn = render(letter, fitting_height(room * 0.9), self.theme.gold)
        ink = drawn.subsurface(drawn.get_bounding_rect())  # Arabic hangs far below the line.
        image.blit(ink, ink.get_rect(center=image.get_rect().center))
        return image

    def _become(self, person: Person) -> None:
        self.dismiss()
        self._desktop.session.switch_to(person)
        self._desktop.refresh()
        if name := self._people.name(person):
            self._desktop.say(_("Hello, {name}!", name=name))

    def _ask_to_add(self) -> None:
        def add(name: str) -> None:
            if is_unused:  # Else a player would be left who is nobody.
                self._people.rename(FIRST_PERSON, name)
                self._become(FIRST_PERSON)
            else:
                self._become(self._people.add(name))

        is_unused = self._desktop.model.is_unused
        prompt = "" if is_unused else _("A new player starts with no medals. Name:")
        self._desktop.push(NameDialog(self.gui, _("New player"), "", add, prompt))

    def _ask_to_rename(self) -> None:
        def rename(name: str) -> None:
            self._people.rename(person, name)
            self._become(person)

        person = self._desktop.model.person
        self._desktop.push(NameDialog(self.gui, _("Your name"), self._people.name(person), rename))

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self._people.remove(person)
            self._become(FIRST_PERSON)

        person = self._desktop.model.person
        text = _(
            "Take {name} off the list?\n\nThe games and medals are kept, and come back with the"
            " same name.",
            name=self._people.name(person),
        )
        yes = Answer(Phrase("Remove"), "remove-button", remove)
        self._desktop.push(wary_question(self.gui, _("Remove"), text, yes.topic, yes))
