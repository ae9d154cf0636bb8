"""What is in the window: a scene, the menu bar, any dialogs; and which of them gets each input.

Each screen and dialog is imported when it is first opened, so that the first frame waits for one.
"""

import gc
import sys
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from ..boards.plane_view import drawn_view
from ..boards.thumbnails import drawn
from ..help.topics import Panel, read_panels
from ..scenes.board_scene import BoardScene
from ..scenes.dialogs import plain_message
from ..scenes.scene import Scene, Screen
from ..session.current_series import Session
from ..session.model import Model
from ..text.faults import notice_text, notice_title
from ..text.names import key_name
from ..text.translation import LANGUAGES, desktop_language, set_language
from ..ui.button import Tooltip
from ..ui.dialogs import Dialog
from ..ui.input import CONFIRM, EventFilter
from ..ui.menubar import MenuBar, plain_label
from ..ui.widget_and_view import MOUSE_EVENTS, NOWHERE, Gui, View, Widget
from .commands import COMMANDS, MENUS, SHORTCUTS

if TYPE_CHECKING:
    from ..scenes.dialogs.open_and_save import GameFiles
    from .narrator import Narrator

_SAME_REQUEST_SECONDS = 0.25  # Alt+F4 may arrive both as a key and as a request to close.


class Desktop:
    commands = COMMANDS

    def __init__(self, gui: Gui, model: Model, screen: Screen) -> None:
        self.gui = gui
        self.model: Model = model
        self.session: Session = model.session
        self.follow_language()
        self.has_audio = True  # Until the device has been looked for.
        self.base = screen  # The start screen or the game, whichever was on show last.
        self.home = screen  # Where a review, a puzzle or a lesson goes back to.
        self.is_running = self.is_stale = True
        self._moving: list[Widget] = []
        self._drawn_status = ""
        self.dialogs: list[Dialog] = []
        self.menu_bar = MenuBar(gui, MENUS, self, key_name)
        self.tooltip = Tooltip(gui, lambda topic: self.help_panels[topic].tip)
        self._filter = EventFilter()
        self._closed_help_at = -1.0
        self.scene: Scene = self._new_scene(screen)
        self.scene.layout()
        self.narrator: Narrator | None = None
        self.set_speech(model.preferences.settings.speech)

    @cached_property
    def files(self) -> "GameFiles":
        from ..scenes.dialogs.open_and_save import GameFiles

        return GameFiles(self)

    @property
    def screen(self) -> Screen:
        return self.scene.screen

    @property
    def front(self) -> View:
        return self.dialogs[-1] if self.dialogs else self.scene

    def show(self, screen: Screen) -> None:
        if screen is not self.screen or self.scene.is_outdated:
            self.enter(self._new_scene(screen))

    def refresh(self) -> None:
        """Make the screen anew, for another player or language. A board keeps what is on it."""
        if not isinstance(self.scene, BoardScene) and self.screen is not Screen.CUP:
            self.enter(self._new_scene(self.screen))

    def run(self, command: str) -> None:
        COMMANDS[command].run(self)

    def name_of(self, command: str) -> str:
        return plain_label(COMMANDS[command].label())

    def follow_language(self) -> None:
        code = self.model.preferences.settings.language
        if code not in LANGUAGES:
            code = desktop_language(it["language"] for it in pygame.system.get_pref_locales())
        set_language(code)
        drawn_view.cache_clear()  # A plane's picture has its title in it.
        self.__dict__.pop("help_panels", None)

    @cached_property
    def help_panels(self) -> dict[str, Panel]:
        return read_panels(MENUS)

    def enter(self, scene: Scene) -> None:
        if scene.screen in (Screen.START, Screen.GAME, Screen.PAST, Screen.LEARN):
            self.home = scene.screen
        scene.follow(self.scene)
        if scene.screen in (Screen.START, Screen.GAME):
            self.base = scene.screen
        self.scene.close()
        drawn.cache_clear()  # Each screen has its own pictures, and those of the start are 2 MB.
        self.scene = scene
        gc.collect()  # A screen and its buttons hold each other, so old ones would pile up.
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

    def set_speech(self, is_on: bool) -> None:
        if not is_on:
            self.narrator = None
        elif not self.narrator:
            from .narrator import start_narrator

            start_narrator(self)

    def show_help(self, topic: str) -> None:
        from ..help.window import HelpWindow

        if isinstance(self.front, HelpWindow):
            self.front.visit(topic)
        else:
            self.push(HelpWindow(self.gui, self.help_panels, topic))

    def quit(self) -> None:
        self.is_running = False

    def handle(self, event: pygame.Event) -> None:
        self.is_stale = True
        receiver = self.menu_bar if self.menu_bar.menu else self.front
        if not self._filter.admits(event, receiver):
            return
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.scene.interrupt()
            if self.narrator:
                self.narrator.note_press(event.dict.get("chord", ""))
        if event.type in MOUSE_EVENTS:
            self._on_mouse(event)
        elif event.type == pygame.KEYDOWN:
            self.tooltip.put_off()
            self._on_key(event)
        elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING) and self.dialogs:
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
        if not all(dialog.is_open for dialog in self.dialogs):  # One has finished its work.
            self._drop_dismissed()
            return self.update(0)
        self.is_stale |= self.tooltip.update(front)
        is_covered = front is not self.scene or bool(self.tooltip.text)
        self.is_stale |= any(is_covered or not widget.is_opaque for widget in self._moving)
        self.is_stale |= self.scene.status != self._drawn_status
        if self.narrator and self.is_stale:
            self.narrator.update()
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

    def _new_scene(self, screen: Screen) -> Scene:
        """A review, a puzzle and a lesson need something to show, so they are entered instead."""
        match screen:
            case Screen.START:
                from ..scenes.start.scene import StartScene

                return StartScene(self)
            case Screen.GAME:
                from ..scenes.play.scene import PlayScene

                return PlayScene(self)
            case Screen.LEARN:
                from ..scenes.learn.path_map_and_packs import PathMapScene

                return PathMapScene(self)
            case Screen.PAST:
                from ..scenes.history.past_games import PastScene

                return PastScene(self)
            case Screen.TROPHIES:
                from ..scenes.history.trophies_and_ratings import TrophiesScene

                return TrophiesScene(self)
        raise ValueError(screen)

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
        asked = list(self.dialogs)
        if not self.files.open(path):
            self.menu_bar.close()
            for dialog in asked:
                dialog.dismiss()

    def _request_close(self) -> None:
        from ..help.window import HelpWindow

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
