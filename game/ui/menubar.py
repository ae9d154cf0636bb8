"""The menu bar and its menus, drawn from the command table."""

import pygame

from ..commands import MENUS, Command, Menu, Shell, plain, underlined_letter
from . import bevel
from .gui import Gui
from .keys import CONFIRM
from .text import letter_width, write, write_label
from .theme import BLACK, GREYED_ON_WHITE, SHADE, WHITE, Theme


def bar_height(theme: Theme) -> int:
    return theme.px(24)


class MenuBar:
    def __init__(self, gui: Gui, shell: Shell) -> None:
        self._gui, self._shell = gui, shell
        self.menu: Menu | None = None  # The open one.
        self.highlighted: Command | None = None

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect(0, 0, self._gui.area.width, bar_height(self._gui.theme))

    @property
    def help_topic(self) -> str:
        chosen = self.highlighted or self.menu
        return chosen.name if chosen else ""

    def titles(self) -> dict[Menu, pygame.Rect]:
        theme, left, rects = self._gui.theme, self._gui.theme.px(2), {}
        for menu in MENUS:
            width = (len(plain(menu.label)) + 3) * letter_width(theme.text)
            rects[menu] = pygame.Rect(left, 1, width, self.rect.height - 2)
            left += width
        return rects

    def items(self) -> dict[Command, pygame.Rect]:
        if self.menu is None:
            return {}
        theme, rects = self._gui.theme, {}
        widest = max(len(self._label(item)) + len(item.key) for item in self.menu.commands)
        width = (widest + 8) * letter_width(theme.text)
        left, top = self.titles()[self.menu].left, self.rect.bottom + theme.px(3)
        for group in self.menu.groups:
            for command in group:
                rects[command] = pygame.Rect(left, top, width, theme.px(22))
                top += theme.px(22)
            top += theme.px(7)
        return rects

    def close(self) -> None:
        self.menu = self.highlighted = None

    def on_mouse(self, event: pygame.Event) -> None:
        pointer = self._gui.pointer
        title = next((it for it, rect in self.titles().items() if rect.collidepoint(pointer)), None)
        item = next((it for it, rect in self.items().items() if rect.collidepoint(pointer)), None)
        if event.type == pygame.MOUSEMOTION and self.menu:
            self.menu, self.highlighted = title or self.menu, item
        elif event.type == pygame.MOUSEBUTTONDOWN and not self._popup().collidepoint(pointer):
            opens = event.button == pygame.BUTTON_LEFT and (title != self.menu or event.is_second)
            self.menu, self.highlighted = title if opens else None, None
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and item:
            self._run(item)

    def open_by_key(self, chord: str) -> bool:
        wanted = {f"alt+{underlined_letter(menu.label)}": menu for menu in MENUS} | {
            "f10": MENUS[0]
        }
        if chord in wanted:
            self._open(wanted[chord])
        return chord in wanted

    def on_key(self, chord: str) -> None:
        """While a menu is open, every key comes here."""
        assert self.menu
        commands = self.menu.commands
        by_letter = {underlined_letter(command.label): command for command in commands}
        letter = chord.removeprefix("alt+").removeprefix("shift+")
        if letter in by_letter:
            self._run(by_letter[letter])
        elif chord in ("escape", "f10"):
            self.close()
        elif chord in ("left", "right"):
            step = 1 if chord == "right" else -1
            self._open(MENUS[(MENUS.index(self.menu) + step) % len(MENUS)])
        elif chord in ("up", "down") and self.highlighted:
            step = 1 if chord == "down" else -1
            self.highlighted = commands[(commands.index(self.highlighted) + step) % len(commands)]
        elif chord in ("up", "down", "home", "end"):
            self.highlighted = commands[0 if chord in ("down", "home") else -1]
        elif chord in CONFIRM and self.highlighted:
            self._run(self.highlighted)
        else:
            self.open_by_key(chord)

    def draw(self, surface: pygame.Surface) -> None:
        theme = self._gui.theme
        bevel.panel(surface, theme, self.rect)
        for menu, rect in self.titles().items():
            if menu is self.menu:
                surface.fill(theme.palette.selection, rect)
            ink = WHITE if menu is self.menu else BLACK
            write_label(surface, menu.label, theme.text, ink, center=rect.center)
        if self.menu:
            self._draw_popup(surface, self.menu)

    def _draw_popup(self, surface: pygame.Surface, menu: Menu) -> None:
        theme, popup, items = self._gui.theme, self._popup(), self.items()
        bevel.shadow(surface, theme, popup)
        surface.fill(WHITE, popup)
        for first, *_ in menu.groups[1:]:
            surface.fill(SHADE, (popup.left, items[first].top - theme.px(4), popup.width, 1))
        for command, rect in items.items():
            self._draw_item(surface, command, rect)
        pygame.draw.rect(surface, BLACK, popup, theme.hairline)

    def _draw_item(self, surface: pygame.Surface, command: Command, rect: pygame.Rect) -> None:
        theme, enabled = self._gui.theme, command.enabled(self._shell)
        ink = BLACK if enabled else GREYED_ON_WHITE
        if command is self.highlighted:
            surface.fill(theme.palette.selection if enabled else GREYED_ON_WHITE, rect)
            ink = WHITE
        if command.ticked(self._shell):
            bevel.tick(surface, theme, (rect.left + theme.px(13), rect.centery), ink)
        left = rect.move(theme.px(26), 0).midleft
        write_label(surface, self._label(command), theme.text, ink, midleft=left)
        write(surface, command.key, theme.text, ink, midright=rect.move(-theme.px(12), 0).midright)

    def _label(self, command: Command) -> str:
        is_silent = command.name == "sound" and not self._shell.has_audio
        return command.label + " (no audio device)" * is_silent

    def _popup(self) -> pygame.Rect:
        first, *others = list(self.items().values()) or [pygame.Rect()]
        return first.unionall(others).inflate(0, 2 * self._gui.theme.px(3))

    def _open(self, menu: Menu) -> None:
        self.menu, self.highlighted = menu, menu.commands[0]

    def _run(self, command: Command) -> None:
        if command.enabled(self._shell):
            self.close()
            command.run(self._shell)
