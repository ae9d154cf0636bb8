"""What every screen shares: its place under the menu bar, and the status bar."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

import pygame

from ..logic.rules.position import Position
from ..storage.db.settings import Settings
from ..text.translation import Phrase, _
from ..ui import bevel
from ..ui.button import Button, Label
from ..ui.menubar import bar_height
from ..ui.text import Transcript, shorten, wrap, write_lines
from ..ui.widget_and_view import View, cut_bottom, cut_top

if TYPE_CHECKING:
    from ..session.study import Study
    from ..shell.desktop import Desktop

_NEWS_SECONDS = 4


class Screen(Enum):
    START = auto()
    GAME = auto()
    REVIEW = auto()
    PUZZLE = auto()
    LESSON = auto()
    PAST = auto()
    LEARN = auto()
    CUP = auto()
    TROPHIES = auto()


class Scene(View):
    screen: Screen
    subtitle: Callable[[], str] = str  # In the window's title.
    status_lines = 1
    is_on_panel = False  # Else its controls lie on the desk.
    study: "Study | None" = None  # What Save as saves, if it is not the current game.

    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop.gui)
        self.desktop, self.session = desktop, desktop.session
        self._status_bar = self.desk = pygame.Rect()
        self._news, self._news_ends = "", 0.0
        self._offers: dict[str, tuple[Callable[[], object], Callable[[], object]]] = {}

    @property
    def settings(self) -> Settings:
        return self.desktop.model.preferences.settings

    @property
    def is_outdated(self) -> bool:
        """Whether it must be made anew before it is shown again."""
        return False

    @property
    def title(self) -> str:
        return " - ".join(filter(None, ["Fourfold", self.subtitle()]))

    @property
    def status(self) -> str:
        raise NotImplementedError

    @property
    def news(self) -> str:
        return self._news if self.gui.now < self._news_ends else ""

    @property
    def position(self) -> Position:
        """What Copy position copies."""
        return self.session.game.position

    def offer(self, command: str, action: Callable[[], object], test: Callable[[], object]) -> None:
        """Hint, Undo and Declare tie are each screen's own, and can be used while `test` holds."""
        self._offers[command] = action, test

    def can(self, command: str) -> bool:
        return command in self._offers and bool(self._offers[command][1]())

    def do(self, command: str) -> None:
        self._offers[command][0]()

    @property
    def way_back(self) -> Screen:
        return self.desktop.base

    def back_button(self, label: Phrase | None = None) -> Button:
        return Button(self.gui, label or Phrase("Back"), "leave-button", self.leave)

    def leave(self) -> None:
        self.desktop.show(self.way_back)

    def on_unused_key(self, chord: str) -> bool:
        if chord != "escape":
            return super().on_unused_key(chord)
        self.leave()
        return True

    def announce(self, news: str) -> None:
        """To lead the status for a few seconds or until the next click or key."""
        self._news, self._news_ends = news, self.gui.now + _NEWS_SECONDS

    def interrupt(self) -> None:
        """A key or a click has come, which ends whatever was only for show."""
        self.announce("")

    def follow(self, before: "Scene") -> None:
        """It is about to take the window over, and may keep something of the scene before it."""

    def begin(self) -> None:
        """It has taken the window over from the scene before it."""

    def advance(self, seconds: float) -> bool:
        """Let time pass. True if there is something new to see."""
        return False

    def layout(self) -> None:
        area, theme = self.gui.area, self.theme
        cut_top(area, bar_height(theme))
        self._status_bar = cut_bottom(area, self.status_lines * theme.line + theme.px(6))
        self.desk = area.copy()
        self.arrange(area)

    def arrange(self, area: pygame.Rect) -> None:
        raise NotImplementedError

    def draw(self, surface: pygame.Surface) -> None:
        theme, bar = self.theme, self._status_bar.inflate(-self.theme.px(16), -self.theme.px(8))
        self.draw_ground(surface)
        bevel.panel(surface, theme, self._status_bar)
        if not isinstance(surface, Transcript):  # Speech takes the status whole.
            write_lines(surface, theme, self._status_within(bar.width), bar.topleft)
        super().draw(surface)

    def draw_ground(self, surface: pygame.Surface) -> None:
        if self.is_on_panel:
            bevel.panel(surface, self.theme, self.desk)
        else:
            surface.fill(self.theme.palette.desk, self.desk)

    def _status_within(self, width: int) -> list[str]:
        """After a line break comes an aside, shown if there is room. A cut never goes unseen."""
        height, room = self.theme.text, self.status_lines
        if len(lines := wrap(self.status, height, width)) <= room:
            return lines
        lines = wrap(self.status.partition("\n")[0], height, width)
        return [*lines[: room - 1], shorten(" ".join(lines[room - 1 :]), height, width)]


def command_button(
    desktop: "Desktop", name: str, label: Label = "", repeats: bool = False
) -> Button:
    """It does what the command does, and has its label unless it is given another."""
    command = desktop.commands[name]
    return Button(
        desktop.gui,
        label or partial(desktop.name_of, name),
        name,
        partial(command.run, desktop),
        enabled=partial(command.enabled, desktop),
        chosen=partial(command.ticked, desktop),
        repeats=repeats,
        icon_name=name,
    )


def sound_button(desktop: "Desktop") -> Button:
    def label() -> str:
        if not desktop.has_audio:
            return _("No audio")
        return _("Sound on") if desktop.model.preferences.sound_is_on else _("Sound off")

    def icon() -> str:
        return "sound" if desktop.has_audio and desktop.model.preferences.sound_is_on else "silence"

    return Button(desktop.gui, label, "sound", partial(desktop.run, "sound"), icon_name=icon)
