"""What is in the window: a scene, the menu bar, any dialogs; and which of them gets each input.

Each screen and dialog is imported when it is first opened, so that the first frame waits for one.
"""

import sys
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from . import __version__
from .commands import SHORTCUTS, Screen
from .help.panels import panels
from .logic.rules.position import Position
from .paths import ICON
from .play.model import Model
from .scenes.flows.answers import OK, plain_message
from .scenes.panels.menus import menu_bar
from .scenes.scene import Scene
from .scenes.screens import new_scene
from .storage.saved_game import SavedGame
from .ui.dialogs import Dialog, Message
from .ui.events import EventFilter
from .ui.gui import NOWHERE, Gui
from .ui.keys import CONFIRM
from .ui.tooltip import Tooltip
from .ui.view import MOUSE_EVENTS, View, Widget
from .wording import dialogs as words
from .wording.coach import Colours
from .wording.menus import name_of
from .wording.notices import notice_text, notice_title

if TYPE_CHECKING:
    from .scenes.flows.school import School
    from .scenes.flows.transfer import Transfer
    from .scenes.study.opening import StudyDoors

_SAME_REQUEST_SECONDS = 0.25  # Alt+F4 may arrive both as a key and as a request to close.


class Desktop:
    """The `Shell` that commands act on."""

    def __init__(self, gui: Gui, model: Model, screen: Screen) -> None:
        self.gui, self.model, self.session = gui, model, model.session
        self.has_audio = True  # Until the device has been looked for.
        self.home = self.base = screen
        self.is_running = self.is_stale = True
        self._moving: list[Widget] = []
        self._drawn_status = ""
        self.dialogs: list[Dialog] = []
        self.menu_bar = menu_bar(gui, self)
        self.tooltip = Tooltip(gui, lambda topic: panels()[topic].tip)
        self._filter = EventFilter()
        self._closed_help_at = -1.0
        self.scene = new_scene(screen, gui, self)
        self.scene.layout()

    @cached_property
    def transfer(self) -> "Transfer":
        from .scenes.flows.transfer import Transfer

        return Transfer(self.gui, self)

    @cached_property
    def _school(self) -> "School":
        from .scenes.flows.school import School

        return School(self.gui, self)

    @cached_property
    def _doors(self) -> "StudyDoors":
        from .scenes.study.opening import StudyDoors

        return StudyDoors(self.gui, self)

    @property
    def screen(self) -> Screen:
        return self.scene.screen

    @property
    def front(self) -> View:
        return self.dialogs[-1] if self.dialogs else self.scene

    def show(self, screen: Screen) -> None:
        if screen is not self.screen or self.scene.is_outdated:
            self.enter(new_scene(screen, self.gui, self))

    def refresh(self) -> None:
        """Show the screen anew, for another player. A puzzle or a lesson was the last one's."""
        screen = self.screen if self.screen is Screen.PROGRESS else self.home
        self.enter(new_scene(screen, self.gui, self))

    def pick_players(self) -> None:
        from .scenes.flows.players import PlayersDialog

        self.push(PlayersDialog(self.gui, self))

    def pick_opponent(self) -> None:
        from .scenes.flows.opponents import OpponentChooser

        self.push(OpponentChooser(self.gui, self.model))

    def agree_on_match(self) -> None:
        from .scenes.flows.match import MatchDialog

        self.push(MatchDialog(self.gui, self))

    def enter(self, scene: Scene) -> None:
        if scene.screen in (Screen.START, Screen.GAME, Screen.PAST):
            self.home = scene.screen
        scene.follow(self.scene)
        if scene.screen in (Screen.START, Screen.GAME):
            self.base = scene.screen
        self.scene.close()
        self.scene = scene
        scene.layout()
        scene.begin()
        self.tooltip.update(scene)
        self.tooltip.put_off()  # Whatever now lies under the pointer was not pointed at.

    def push(self, dialog: Dialog) -> None:
        self.menu_bar.close()
        self.dialogs.append(dialog)
        dialog.layout()

    def say(self, news: str) -> None:
        self.scene.announce(news)

    def review(self, saved: SavedGame) -> None:
        self._doors.review(saved)

    def study(
        self, position: Position, colours: Colours, go_back: Callable[[], None] | None = None
    ) -> None:
        self._doors.study(position, colours, go_back)

    def open_study_board(self) -> None:
        self._doors.open()

    def pick_puzzle(self) -> None:
        self._school.pick_puzzle()

    def start_daily_puzzle(self) -> None:
        self._school.start_daily_puzzle()

    def pick_lesson(self) -> None:
        self._school.pick_lesson()

    def start_next_lesson(self) -> None:
        self._school.start_next_lesson()

    def open_file(self) -> None:
        self.transfer.ask_to_open()

    def save_file(self, saved: SavedGame | None = None) -> None:
        self.transfer.ask_to_save(saved)

    def paste_position(self) -> None:
        self.transfer.paste()

    def copy_position(self) -> None:
        self.transfer.copy(self.scene.position)

    def show_help(self, topic: str) -> None:
        from .help.window import HelpWindow

        if isinstance(self.front, HelpWindow):
            self.front.visit(topic)
        else:
            self.push(HelpWindow(self.gui, topic))

    def show_product_information(self) -> None:
        title, text = name_of("product-information"), words.PRODUCT(version=__version__)
        icon = pygame.image.load(ICON).convert_alpha()
        self.push(Message(self.gui, title, text, "product-dialog", [OK], icon))

    def show_preferences(self) -> None:
        from .scenes.flows.preferences import PreferencesDialog

        self.push(PreferencesDialog(self.gui, self))

    def quit(self) -> None:
        self.is_running = False

    def handle(self, event: pygame.Event) -> None:
        self.is_stale = True
        receiver = self.menu_bar if self.menu_bar.menu else self.front
        if not self._filter.admits(event, receiver):
            return
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.scene.interrupt()
        if event.type in MOUSE_EVENTS:
            self._on_mouse(event)
        elif event.type == pygame.KEYDOWN:
            self.tooltip.put_off()
            self._on_key(event)
        elif event.type == pygame.TEXTINPUT and self.dialogs:
            self.front.on_key(event)
        elif event.type == pygame.QUIT and sys.platform == "darwin":
            self.quit()  # There it is Quit, never Alt+F4.
        elif event.type == pygame.QUIT:
            self._request_close()
        elif event.type == pygame.DROPFILE:
            self._on_drop(Path(event.file))
        elif event.type == pygame.WINDOWLEAVE:
            self.gui.pointer = NOWHERE
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.menu_bar.close()
        self._drop_dismissed()

    def update(self, seconds: float) -> bool:
        """True if there is something new to draw."""
        self.gui.animates = self.model.preferences.settings.animation
        self.is_stale |= self.model.advance(seconds) | self.scene.advance(seconds)
        notices = self.model.store.notices.waiting
        while notices:
            notice = notices.pop()  # The oldest ends up in front.
            self.push(plain_message(self.gui, notice_title(notice), notice_text(notice)))
            self.is_stale = True
        front = None if self.menu_bar.menu else self.front
        views = (self.scene, *self.dialogs)
        self._moving = [widget for view in views for widget in view.update(view is front)]
        self.is_stale |= self.tooltip.update(front)
        is_covered = front is not self.scene or bool(self.tooltip.text)
        self.is_stale |= any(is_covered or not widget.is_opaque for widget in self._moving)
        self.is_stale |= self.scene.status != self._drawn_status
        return self.is_stale or bool(self._moving)

    def layout(self) -> None:
        self.is_stale = True
        for view in (self.scene, *self.dialogs):
            view.layout()

    def draw(self, surface: pygame.Surface) -> None:
        """Everything; or just the board, while nothing else changes as it turns or blinks."""
        if not self.is_stale:
            for widget in self._moving:
                widget.draw(surface)
            return
        self.is_stale, self._drawn_status = False, self.scene.status
        self.scene.draw(surface)
        self.menu_bar.draw(surface)
        for dialog in self.dialogs:
            dialog.draw(surface)
        self.tooltip.draw(surface)

    def _on_mouse(self, event: pygame.Event) -> None:
        self.gui.confirmed_by_key = False
        if event.type != pygame.MOUSEWHEEL:
            self.gui.pointer = event.pos
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.front.grabbed = None  # A release can get lost; a new press starts afresh.
            self.tooltip.update(self.front)
            self.tooltip.put_off()
        over_bar = self.menu_bar.rect.collidepoint(self.gui.pointer) and not self.front.grabbed
        if self.menu_bar.menu or (over_bar and not self.dialogs):
            self.menu_bar.on_mouse(event)
        else:
            self.front.on_mouse(event)

    def _on_key(self, event: pygame.Event) -> None:
        self.gui.confirmed_by_key = event.chord in CONFIRM
        command = SHORTCUTS.get(event.chord)
        if event.chord == "alt+f4":
            self._request_close()
        elif event.chord == "f1":
            self.show_help(self.menu_bar.help_topic or self.front.help_topic)
        elif command and command.name == "full-screen":
            command.run(self)
        elif self.dialogs:
            self.front.on_key(event)
        elif self.menu_bar.menu:
            self.menu_bar.on_key(event)
        elif self.scene.on_key(event) or self.menu_bar.open_by_key(event):
            pass
        elif command and command.enabled(self):
            command.run(self)

    def _on_drop(self, path: Path) -> None:
        """A question that was asked about the old game must not be answered for the new one."""
        if not self.transfer.open(path):
            self.menu_bar.close()
            for dialog in self.dialogs:
                dialog.dismiss()

    def _request_close(self) -> None:
        from .help.window import HelpWindow

        helps = [dialog for dialog in self.dialogs if isinstance(dialog, HelpWindow)]
        if helps:
            helps[-1].dismiss()
            self._closed_help_at = self.gui.now
        elif self.gui.now - self._closed_help_at > _SAME_REQUEST_SECONDS:
            self.quit()

    def _drop_dismissed(self) -> None:
        for dialog in [dialog for dialog in self.dialogs if not dialog.is_open]:
            dialog.close()
            self.dialogs.remove(dialog)
