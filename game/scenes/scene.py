"""What every screen shares: its place under the menu bar, and the status bar."""

import pygame

from ..commands import Screen, Shell
from ..logic.rules.position import Position
from ..storage.saved_game import SavedGame
from ..storage.settings import Settings
from ..ui import bevel
from ..ui.button import Button
from ..ui.gui import Gui
from ..ui.layout import cut_bottom, cut_top
from ..ui.menubar import bar_height
from ..ui.text import wrap, write
from ..ui.view import View
from ..wording.controls import BACK_TO_GAME, BACK_TO_START

_NEWS_SECONDS = 4


class Scene(View):
    screen: Screen
    status_lines = 2

    def __init__(self, gui: Gui, shell: Shell) -> None:
        super().__init__(gui)
        self.shell, self.session = shell, shell.session
        self._status_bar = pygame.Rect()
        self._news, self._news_ends = "", 0.0

    @property
    def settings(self) -> Settings:
        return self.shell.model.preferences.settings

    @property
    def is_outdated(self) -> bool:
        """Whether it must be made anew before it is shown again."""
        return False

    @property
    def title(self) -> str:
        return "Fourfold"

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

    @property
    def saved(self) -> SavedGame | None:
        """What Save as saves, if it is not the current game."""
        return None

    @property
    def can_hint(self) -> bool:
        return False

    def give_hint(self) -> None:
        raise NotImplementedError

    @property
    def can_undo(self) -> bool:
        """A move of its own, which is no part of the series."""
        return False

    def undo(self) -> None:
        raise NotImplementedError

    @property
    def can_declare_tie(self) -> bool:
        return False

    def declare_tie(self) -> None:
        raise NotImplementedError

    @property
    def has_planes(self) -> bool:
        return False

    @property
    def shows_plane(self) -> bool:
        return False

    def toggle_plane(self) -> None:
        raise NotImplementedError

    def way_out_button(self) -> Button:
        label = BACK_TO_GAME if self.shell.base is Screen.GAME else BACK_TO_START
        return Button(self.gui, label, "leave-button", self.go_out)

    def go_out(self) -> None:
        self.shell.show(self.shell.base)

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
        self.arrange(area)

    def arrange(self, area: pygame.Rect) -> None:
        raise NotImplementedError

    def draw(self, surface: pygame.Surface) -> None:
        theme, bar = self.theme, self._status_bar.inflate(-self.theme.px(16), -self.theme.px(8))
        bevel.panel(surface, theme, self._status_bar)
        for number, line in enumerate(
            wrap(self.status, theme.text, bar.width)[: self.status_lines]
        ):
            write(surface, line, theme.text, topleft=(bar.left, bar.top + number * theme.line))
        super().draw(surface)
