"""Plays the real window from outside, by posting the events that SDL would.

The tests, the monkey, the benchmark and the README's pictures all go through it.
"""

import time

import pygame

from game.boards.board_widget import BoardWidget, FlatBoard
from game.boards.cube_widget import IsometricBoard
from game.cli import window_parser
from game.scenes.board_scene import BoardScene
from game.scenes.history.export_and_import import ProgressBar
from game.scenes.learn.path_map_and_packs import PathMapScene
from game.scenes.scene import Screen
from game.session.computer_turn import BEAT
from game.session.path import CHAPTERS, PathStep
from game.shell.launch import create_app
from game.storage.db.settings import Settings
from game.ui.button import Button
from game.ui.theme import SHORTEST_WINDOW

Point = tuple[int, int]
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT, "shift": pygame.KMOD_LSHIFT}
_SDL_NAMES = {"enter": "return", "pageup": "page up", "pagedown": "page down"}
_PATIENCE = 60  # Seconds, after which a search is taken to hang.


class Driver:
    def __init__(self, *arguments: str, size: Point = (800, 600)) -> None:
        pygame.display.init()
        pygame.font.init()
        pygame.event.clear()
        self.app = create_app(window_parser().parse_args(arguments))
        self.desktop, self.model = self.app.desktop, self.app.model
        self.session = self.model.session
        self.resize(size)

    @property
    def settings(self) -> Settings:
        return self.model.preferences.settings

    @property
    def title(self) -> str:
        return self.app.window.title

    @property
    def status(self) -> str:
        return self.desktop.scene.status

    @property
    def moves(self) -> list[str]:
        """Those on the board that is showing."""
        position = self.desktop.scene.position
        return [position.board.square_name(square) for square in position.moves]

    @property
    def board(self) -> BoardWidget:
        assert isinstance(self.desktop.scene, BoardScene), "no board is showing"
        return self.desktop.scene.board

    @property
    def screenshot(self) -> pygame.Surface:
        return self.app.window.get_surface().copy()

    def wait(self, seconds: float = 0) -> None:
        """One turn of the main loop, in which so much of the game's time passes."""
        self.app.step(seconds)

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))

    def settle(self) -> None:
        """Until every search has answered, the computer has moved, and no bar is filling."""
        began = time.monotonic()
        self.wait()
        while self.model.jobs.has_work or self._computer_is_due() or self._is_importing():
            waited = time.monotonic() - began
            assert waited < _PATIENCE, "the search never answered"
            time.sleep(min(0.05, 0.002 + waited / 10))  # A frame takes a core from the search.
            self.wait(0 if self.model.jobs.has_work else BEAT)
        self.wait(3 * BEAT)

    def resize(self, size: Point) -> None:
        self.app.window.minimum_size = SHORTEST_WINDOW
        self.app.window.size = size
        self.wait()

    def point(self, at: Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))
        self.wait()

    def click_at(self, at: Point, button: int = pygame.BUTTON_LEFT, times: int = 1) -> None:
        self.post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))
        for clicks in range(1, times + 1):
            self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button, clicks=clicks)
            self.post(pygame.MOUSEBUTTONUP, pos=at, button=button, clicks=clicks)
            self.wait()

    def where(self, name: str, on_map: bool = False) -> Point:
        board = self.board
        square = board.board.square_named[name]
        if isinstance(board, FlatBoard):
            return board.grid.cells[square].center
        assert isinstance(board, IsometricBoard)
        if on_map and board.plane_view:
            return board.plane_view.grid.cells[square].center
        if on_map:
            return board.maps[board.board.coordinates(square)[0]].cells[square].center
        x, y = board.stack.centre(square)
        return round(x), round(y)

    def click(self, *names: str) -> None:
        for name in names:
            self.click_at(self.where(name))

    def button(self, label: str) -> Button:
        buttons = [it for it in self.desktop.front.widgets if isinstance(it, Button)]
        return {button.label: button for button in buttons}[label]

    def push(self, label: str) -> None:
        self.click_at(self.button(label).rect.center)

    def push_on(self, topic: str, index: int = 0) -> None:
        """A button by its help topic, which is the same in every language."""
        buttons = [it for it in self.desktop.front.widgets if isinstance(it, Button)]
        self.click_at([it for it in buttons if it.topic == topic][index].rect.center)

    def choose(self, name: str) -> None:
        """A menu item, by mouse."""
        bar = self.desktop.menu_bar
        menu, item = next((m, it) for m in bar.menus for it in m.items if it.name == name)
        self.click_at(bar.titles()[menu].center)
        self.click_at(bar.items()[item].center)

    def prefer(self, topic: str, index: int = 1) -> None:
        """A choice in Preferences, by its help topic. Of Off and On, it is On."""
        self.choose("preferences")
        self.push_on(topic, index)
        self.press("escape")

    def open_step(self, step: PathStep) -> None:
        """From the map in Learn."""
        if self.desktop.screen is not Screen.LEARN:
            self.choose("learn")
        self.push_on("path", next(n for n, steps in enumerate(CHAPTERS) if step in steps))
        scene = self.desktop.scene
        assert isinstance(scene, PathMapScene)
        self.click_at(scene.tiles[step].rect.center)

    def accept_help(self) -> None:
        """If the game asks whether help is worth its medal."""
        if self.desktop.front.topic == "help-question":
            self.push_on("help-question")

    def press(self, *chords: str) -> None:
        for chord in chords:
            *modifiers, name = chord.split("+")
            key = pygame.key.key_code(_SDL_NAMES.get(name, name))
            scancode = pygame.KSCAN_1 + (int(name) - 1) % 10 if name.isdigit() else 0
            text = name if len(name) == 1 and not modifiers else ""
            self.press_key(key, scancode, sum(_MODIFIERS[it] for it in modifiers), text)

    def press_key(self, key: int, scancode: int, mod: int, text: str = "") -> None:
        self.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, unicode=text)
        if text:
            self.post(pygame.TEXTINPUT, text=text)
        self.post(pygame.KEYUP, key=key, scancode=scancode, mod=mod, unicode=text)
        self.wait()

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.wait()

    def paste(self, text: str) -> None:
        pygame.scrap.put_text(text)
        self.press("ctrl+v")

    def close(self) -> None:
        self.app.close()

    def _computer_is_due(self) -> bool:
        return self.desktop.screen is Screen.GAME and self.session.series.computer_on_turn

    def _is_importing(self) -> bool:
        return isinstance(self.desktop.front, ProgressBar)
