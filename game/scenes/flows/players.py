"""Who is playing: picking, adding, renaming and removing people."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from ...boards.contents import flat_piece, put
from ...commands import Shell
from ...logic.rules.errors import InputError
from ...logic.rules.series import Colour
from ...storage.kept_game import FIRST_PERSON, NOBODY, Person, Seats
from ...ui.button import Button, place_rows
from ...ui.dialogs import Answer, Dialog
from ...ui.entry import TextEntry
from ...ui.gui import Gui
from ...ui.layout import columns, cut_bottom, cut_top
from ...ui.scroll import ListBox
from ...ui.text import shorten, write
from ...ui.theme import BLACK
from ...wording import people as words
from ...wording.faults import cause_of
from ...wording.menus import name_of
from .answers import CANCEL, OK, wary_question


class NameDialog(Dialog):
    """`on_name` raises InputError for a name that will not do."""

    def __init__(self, gui: Gui, title: str, name: str, on_name: Callable[[str], None]) -> None:
        super().__init__(gui, title, "name-dialog")
        self._on_name = on_name
        self.problem = ""
        self._caption = pygame.Rect()
        self.entry = TextEntry(gui)
        self.entry.suggest(name)
        self.buttons = [
            Button(gui, OK.label, OK.topic, self._accept),
            self.closing_button(CANCEL.label, CANCEL.topic),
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
        caption = shorten(self.problem or words.NAME(), theme.text, self._caption.width)
        ink = theme.palette.alarm if self.problem else BLACK
        write(surface, caption, theme.text, ink, midleft=self._caption.midleft)

    def _accept(self) -> None:
        try:
            self._on_name(self.entry.text)
        except InputError as error:
            self.problem, self.focus = cause_of(error), self.entry
        else:
            self.dismiss()


class PlayersDialog(Dialog):
    """A list for each seat. The second also offers a guest, who is not remembered."""

    def __init__(self, gui: Gui, shell: Shell) -> None:
        super().__init__(gui, name_of("players"), "players")
        self._shell, self._people = shell, shell.model.people
        self._people.refresh()
        self._choices: list[list[Person]] = [[], []]
        self.lists = [ListBox(gui, lambda index: self._accept()) for _ in Seats()]
        self._tools = [
            [
                Button(gui, words.NEW_PLAYER, "new-player-button", partial(self._ask_to_add, 0)),
                Button(gui, words.RENAME, "rename-button", self._ask_to_rename),
                Button(
                    gui,
                    words.REMOVE,
                    "remove-button",
                    self._ask_to_remove,
                    enabled=lambda: self._seats.challenger != FIRST_PERSON,
                ),
            ],
            [Button(gui, words.NEW_PLAYER, "new-player-button", partial(self._ask_to_add, 1))],
        ]
        self.buttons = [
            Button(gui, OK.label, OK.topic, self._accept),
            self.closing_button(CANCEL.label, CANCEL.topic),
        ]
        self.widgets = [
            self.lists[0],
            *self._tools[0],
            self.lists[1],
            *self._tools[1],
            *self.buttons,
        ]
        self._captions: list[pygame.Rect] = []
        self._show(shell.session.seats)

    def layout(self) -> None:
        px = self.theme.px
        halves = columns(self.frame(px(580), px(250)), 2, px(20))
        self._captions = [cut_top(half, px(18), gap=px(4)) for half in halves]
        for half, (add, *others), names in zip(halves, self._tools, self.lists, strict=True):
            if not others:
                cut_bottom(half, px(28), gap=px(4))
            place_rows([[add], others] if others else [[add]], half, self.theme)
            names.place(half)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        theme, px = self.theme, self.theme.px
        captions = words.WHO_PLAYS(), words.SECOND_PLAYER()
        for caption, colour, rect in zip(captions, Colour, self._captions, strict=True):
            put(surface, flat_piece(theme, colour, px(16)), rect.move(px(8), 0).midleft)
            write(surface, caption, theme.text, midleft=rect.move(px(22), 0).midleft)

    @property
    def _seats(self) -> Seats:
        picked = zip(self._choices, self.lists, strict=True)
        return Seats(*(choices[names.selected or 0] for choices, names in picked))

    def _show(self, seats: Sequence[Person]) -> None:
        self._choices = [self._people.everybody, [NOBODY, *self._people.everybody]]
        for choices, names, person in zip(self._choices, self.lists, seats, strict=True):
            lines = [words.person_name(self._people, it) for it in choices]
            names.show(lines, choices.index(person) if person in choices else 0)

    def _ask_to_add(self, seat: int) -> None:
        def add(name: str) -> None:
            seats = list(self._seats)
            seats[seat] = self._people.add(name)
            self._show(seats)
            self.focus = self.lists[seat]

        self._shell.push(NameDialog(self.gui, words.NEW_PLAYER(), "", add))

    def _ask_to_rename(self) -> None:
        seats = self._seats

        def rename(name: str) -> None:
            self._people.rename(seats.challenger, name)
            self._show(seats)

        self._shell.push(
            NameDialog(self.gui, words.RENAME(), self._people.name(seats.challenger), rename)
        )

    def _ask_to_remove(self) -> None:
        seats = self._seats

        def remove() -> None:
            self._people.remove(seats.challenger)
            self._show(seats)

        text = words.ASK_TO_REMOVE(name=self._people.name(seats.challenger))
        yes = Answer(words.REMOVE, "remove-button", remove)
        self._shell.push(wary_question(self.gui, words.REMOVE(), text, yes.topic, yes))

    def _accept(self) -> None:
        self.dismiss()
        session, (one, other) = self._shell.session, self._seats
        seats = Seats(one, NOBODY if other == one else other)
        is_another = seats.challenger != session.seats.challenger
        if seats != session.seats:
            has_new_partner = seats.defender not in (NOBODY, session.seats.defender)
            session.new_series(players=2 if has_new_partner else None, seats=seats)
        self._shell.refresh()
        if is_another:
            self._shell.say(words.NOW_PLAYING(name=words.person_name(self._people, one)))
