"""What every control shares: pygame_gui's manager, the theme, the pointer and the time."""

from typing import Any

import pygame
import pygame_gui

from .text import FONT, STRIKES, strike_for
from .theme import BLACK, FACE, FACE_HOVERED, RGB, WHITE, Theme, mix

NOWHERE = (-1, -1)


class Gui(pygame_gui.UIManager):
    def __init__(self, size: tuple[int, int], theme: Theme) -> None:
        super().__init__(size, _library_theme(theme), enable_live_theme_updates=False)
        self.theme = theme
        self.animates = True
        self.pointer = NOWHERE
        self.confirmed_by_key = False  # The last input was Enter or Space.
        self.now = 0.0  # Seconds since the start.

    @property
    def area(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.window_resolution)

    def restyle(self, size: tuple[int, int], theme: Theme) -> None:
        self.set_window_resolution(size)
        if theme != self.theme:
            self.theme = theme
            self.get_theme().load_theme(_library_theme(theme))

    def _update_mouse_position(self) -> None:
        # The library asks the device; we go by the events, so that all controls agree.
        self.mouse_position = self.pointer


def _library_theme(theme: Theme) -> dict[str, Any]:
    """Flat faces; the bevels and the underlined labels are painted over them."""
    flat = {"shape": "rectangle", "border_width": "0", "shadow_width": "0"}
    strike = STRIKES[strike_for(theme.text)]
    return {
        "button": {"misc": flat, "colours": _faces(FACE, FACE_HOVERED, FACE)},
        "#white": {"colours": _faces(WHITE, theme.palette.note, FACE)},
        "vertical_scroll_bar": {"misc": {**flat, "enable_arrow_buttons": "0"}},
        "vertical_scroll_bar.#sliding_button": {"misc": flat},
        "text_entry_line": {
            "misc": {**flat, "padding": "0,0"},
            "font": {"name": "terminus", "size": str(strike), "regular_path": str(FONT)},
            "colours": {
                "dark_bg": _hex(WHITE),
                "normal_text": _hex(BLACK),
                "text_cursor": _hex(BLACK),
                "selected_bg": _hex(theme.palette.selection),
                "selected_text": _hex(WHITE),
            },
        },
    }


def _faces(normal: RGB, hovered: RGB, disabled: RGB) -> dict[str, str]:
    return {
        "normal_bg": _hex(normal),
        "hovered_bg": _hex(hovered),
        "active_bg": _hex(mix(normal, BLACK, 0.06)),
        "disabled_bg": _hex(disabled),
    }


def _hex(colour: RGB) -> str:
    return "#" + bytes(colour).hex()
