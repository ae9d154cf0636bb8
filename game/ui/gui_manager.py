"""What every control shares: pygame_gui's manager, the theme, the pointer and the time."""

import pygame
import pygame_gui
from pygame_gui.core.surface_cache import SurfaceCache

from .theme import Theme

NOWHERE = (-1, -1)
_FLAT = {"border_width": "0", "shadow_width": "0"}  # We paint their bevels.
_SCROLL_BARS = {
    "vertical_scroll_bar": {"misc": {**_FLAT, "enable_arrow_buttons": "0"}},
    "vertical_scroll_bar.#sliding_button": {"misc": _FLAT},
}


class _NoShapeCache(SurfaceCache):
    """The library's holds 4 MB for its pictures, none of which we show."""

    def __init__(self) -> None:
        self.cache_long_term_lookup, self.cache_short_term_lookup = {}, {}
        self.low_on_space = False

    def add_surface_to_cache(self, surface: pygame.Surface, string_id: str) -> None:
        pass


class Gui(pygame_gui.UIManager):
    def __init__(self, size: tuple[int, int], theme: Theme) -> None:
        super().__init__(size, _SCROLL_BARS, enable_live_theme_updates=False)
        self.get_theme().shape_cache = _NoShapeCache()
        self.theme = theme
        self.animates = True
        self.pointer = NOWHERE
        self.confirmed_by_key = False  # The last input was Enter or Space.
        self.typing_at: pygame.Rect | None = None  # The text cursor, while a field takes text.
        self.now = 0.0  # Seconds since the start.

    @property
    def area(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.window_resolution)

    def restyle(self, size: tuple[int, int], theme: Theme) -> None:
        self.set_window_resolution(size)
        self.theme = theme

    def _update_mouse_position(self) -> None:
        # The library asks the device; we go by the events, so that all controls agree.
        self.mouse_position = self.pointer
