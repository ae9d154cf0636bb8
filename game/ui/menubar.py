"""The menu bar and its menus."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import pygame

from . import bevel
from .input import CONFIRM, meant_letter
from .text import letter_width, write, write_label
from .theme import BLACK, GREYED_ON_WHITE, SHADE, WHITE, Theme
from .widget_and_view import Gui

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Command(Generic[T]):
    """Something that can be done to a target, from a menu, by a key or with a button."""

    name: str  # Also its help topic.
    label: Callable[[], str]  # & stands before the underlined letter.
    run: Callable[[T], object]
    key: str = ""
    enabled: Callable[[T], bool] = lambda target: True
    ticked: Callable[[T], bool] = lambda target: False


@dataclass(frozen=True, slots=True, eq=False)
class Menu(Generic[T]):
    name: str
    label: Callable[[], str]
    groups: Sequence[Sequence[Command[T]]]

    @property
    def items(self) -> list[Command[T]]:
        return [item for group in self.groups for item in group]


def plain_label(label: str) -> str:
    """As it stands on a button or in a sentence."""
    return label.replace("&", "").removesuffix("...")


def underlined_letter(label: str) -> str:
    return label.partition("&")[2][:1].lower()


def bar_height(theme: Theme) -> int:
    return theme.px(24)


class MenuBar(Generic[T]):
    def __init__(
        self, gui: Gui, menus: Sequence[Menu[T]], target: T, key_name: Callable[[str], str]
    ) -> None:
        self._gui, self.menus, self._target, self._key_name = gui, menus, target, key_name
        self.menu: Menu[T] | None = None  # The open one.
        self.highlighted: Command[T] | None = None

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect(0, 0, self._gui.area.width, bar_height(self._gui.theme))

    @property
    def help_topic(self) -> str:
        chosen = self.highlighted or self.menu
        return chosen.name if chosen else ""

    def titles(self) -> dict[Menu[T], pygame.Rect]:
        theme, left, rects = self._gui.theme, self._gui.theme.px(2), {}
        for menu in self.menus:
            width = (len(menu.label().replace("&", "")) + 3) * letter_width(theme.text)
            rects[menu] = pygame.Rect(left, 1, width, self.rect.height - 2)
            left += width
        return rects

    def items(self) -> dict[Command[T], pygame.Rect]:
        if self.menu is None:
            return {}
        theme, rects = self._gui.theme, {}
        widest = max(len(item.label()) + len(self._key_name(item.key)) for item in self.menu.items)
        width = (widest + 8) * letter_width(theme.text)
        area, gap = self._gui.area, theme.px(7)
        left = min(self.titles()[self.menu].left, area.right - width - gap)
        top = self.rect.bottom + theme.px(3)
        # In a short window a long menu closes ranks.
        room = area.bottom - top - gap * len(self.menu.groups)
        height = min(theme.px(22), room // len(self.menu.items))
        for group in self.menu.groups:
            for item in group:
                rects[item] = pygame.Rect(left, top, width, height)
                top += height
            top += gap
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

    def open_by_key(self, event: pygame.Event) -> bool:
        by_letter = {underlined_letter(menu.label()): menu for menu in self.menus}
        if event.chord == "f10":
            self._open(self.menus[0])
        elif event.mod & pygame.KMOD_ALT and (letter := meant_letter(event, by_letter)):
            self._open(by_letter[letter])
        else:
            return False
        return True

    def on_key(self, event: pygame.Event) -> None:
        """While a menu is open, every key comes here."""
        assert self.menu
        listed, chord = self.menu.items, event.chord
        by_letter = {underlined_letter(item.label()): item for item in listed}
        if letter := meant_letter(event, by_letter):
            self._run(by_letter[letter])
        elif chord in ("escape", "f10"):
            self.close()
        elif chord in ("left", "right"):
            step = 1 if chord == "right" else -1
            self._open(self.menus[(self.menus.index(self.menu) + step) % len(self.menus)])
        elif chord in ("up", "down") and self.highlighted:
            step = 1 if chord == "down" else -1
            self.highlighted = listed[(listed.index(self.highlighted) + step) % len(listed)]
        elif chord in ("up", "down", "home", "end"):
            self.highlighted = listed[0 if chord in ("down", "home") else -1]
        elif chord in CONFIRM and self.highlighted:
            self._run(self.highlighted)
        else:
            self.open_by_key(event)

    def draw(self, surface: pygame.Surface) -> None:
        theme = self._gui.theme
        bevel.panel(surface, theme, self.rect)
        for menu, rect in self.titles().items():
            if menu is self.menu:
                surface.fill(theme.palette.selection, rect)
            ink = WHITE if menu is self.menu else BLACK
            write_label(surface, menu.label(), theme.text, ink, center=rect.center)
        if self.menu:
            self._draw_popup(surface, self.menu)

    def _draw_popup(self, surface: pygame.Surface, menu: Menu[T]) -> None:
        theme, popup, items = self._gui.theme, self._popup(), self.items()
        bevel.shadow(surface, theme, popup)
        surface.fill(WHITE, popup)
        for first, *_ in menu.groups[1:]:
            surface.fill(SHADE, (popup.left, items[first].top - theme.px(4), popup.width, 1))
        for item, rect in items.items():
            self._draw_item(surface, item, rect)
        pygame.draw.rect(surface, BLACK, popup, theme.hairline)

    def _draw_item(self, surface: pygame.Surface, item: Command[T], rect: pygame.Rect) -> None:
        theme, enabled = self._gui.theme, item.enabled(self._target)
        ink = BLACK if enabled else GREYED_ON_WHITE
        if item is self.highlighted:
            surface.fill(theme.palette.selection if enabled else GREYED_ON_WHITE, rect)
            ink = WHITE
        if item.ticked(self._target):
            bevel.tick(surface, theme, (rect.left + theme.px(13), rect.centery), ink)
        left, right = rect.move(theme.px(26), 0).midleft, rect.move(-theme.px(12), 0).midright
        write_label(surface, item.label(), theme.text, ink, midleft=left)
        write(surface, self._key_name(item.key), theme.text, ink, midright=right)

    def _popup(self) -> pygame.Rect:
        first, *others = list(self.items().values()) or [pygame.Rect()]
        return first.unionall(others).inflate(0, 2 * self._gui.theme.px(3))

    def _open(self, menu: Menu[T]) -> None:
        self.menu, self.highlighted = menu, menu.items[0]

    def _run(self, item: Command[T]) -> None:
        if item.enabled(self._target):
            self.close()
            item.run(self._target)
