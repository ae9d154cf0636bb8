"""A view is a screen or a dialog: some widgets, one of which has the focus. All share a `Gui`."""

from collections.abc import Callable
from itertools import groupby

import pygame
import pygame_gui
from pygame_gui.core.surface_cache import SurfaceCache

from .input import ARROWS
from .text import Transcript
from .theme import Theme

NOWHERE = (-1, -1)
_FLAT = {"border_width": "0", "shadow_width": "0"}  # We paint their bevels.
_SCROLL_BARS = {
    "vertical_scroll_bar": {"misc": {**_FLAT, "enable_arrow_buttons": "0"}},
    "vertical_scroll_bar.#sliding_button": {"misc": _FLAT},
}
MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION, pygame.MOUSEWHEEL)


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


class Widget:
    focused_by_click = True
    has_tooltip = False
    is_opaque = False  # It paints over all that it showed before, so it can be drawn alone.

    def __init__(self, gui: Gui, topic: str = "") -> None:
        self.gui = gui
        self.topic = topic  # Of its help panel.
        self.rect = pygame.Rect()
        self.has_focus = False
        self.is_in_front = True  # No menu or dialog lies over its view.

    @property
    def theme(self) -> Theme:
        return self.gui.theme

    @property
    def can_focus(self) -> bool:
        return True

    @property
    def is_pointed_at(self) -> bool:
        return self.is_in_front and self.rect.collidepoint(self.gui.pointer)

    @property
    def words(self) -> str:
        """What speech says of it: all that it writes, unless a subclass knows better."""
        texts = [text for text in written_by(self.draw) if any(map(str.isalnum, text))]
        return " ".join(it if it[-1] in ".!?:" else f"{it}," for it in texts).rstrip(",")

    def place(self, rect: pygame.Rect) -> None:
        self.rect = rect

    def on_mouse(self, event: pygame.Event) -> None:
        """The pointer is over the widget, or was when the button went down."""

    def on_key(self, event: pygame.Event) -> bool:
        """True if the key, or the typed text, was used."""
        return False

    def update(self) -> bool:
        """True if it looks different now, although no event came."""
        return False

    def draw(self, surface: pygame.Surface) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Give back what it holds of pygame_gui's."""


class Display(Widget):
    """It only reports."""

    @property
    def can_focus(self) -> bool:
        return False


class View:
    topic = "general"

    def __init__(self, gui: Gui) -> None:
        self.gui = gui
        self.widgets: list[Widget] = []  # In the order of Tab.
        self.grabbed: Widget | None = None
        self._focus: Widget | None = None

    @property
    def theme(self) -> Theme:
        return self.gui.theme

    @property
    def focus(self) -> Widget | None:
        """It stays on a button that turns grey, or the next Enter would land on the board."""
        return self._focus if self._focus in self.widgets else next(iter(self._focusable()), None)

    @focus.setter
    def focus(self, widget: Widget | None) -> None:
        self._focus = widget
        for each in self.widgets:
            each.has_focus = each is self.focus

    @property
    def help_topic(self) -> str:
        return (self.focus.topic if self.focus else "") or self.topic

    def caption_of(self, widget: Widget) -> str:
        """What the view writes beside a control, to name it."""
        return ""

    def widget_at(self, point: tuple[int, int]) -> Widget | None:
        return next((widget for widget in self.widgets if widget.rect.collidepoint(point)), None)

    def layout(self) -> None:
        """Place the widgets; called again whenever the window or the theme changes."""
        raise NotImplementedError

    def on_mouse(self, event: pygame.Event) -> None:
        target = self.grabbed or self.widget_at(self.gui.pointer)
        if target and event.type == pygame.MOUSEBUTTONDOWN:
            self.grabbed = target
            if target.focused_by_click and target.can_focus:
                self.focus = target
        elif event.type == pygame.MOUSEBUTTONUP:
            self.grabbed = None
        if target:
            target.on_mouse(event)

    def on_key(self, event: pygame.Event) -> bool:
        """The focused widget has the first word."""
        if self.focus and self.focus.on_key(event):
            return True
        return event.type == pygame.KEYDOWN and self.on_unused_key(event.chord)

    def on_unused_key(self, chord: str) -> bool:
        if chord in ("tab", "shift+tab") and self.focus:
            usable = [it for it in self.widgets if it.can_focus or it is self.focus]
            step = 1 if chord == "tab" else -1
            self.focus = usable[(usable.index(self.focus) + step) % len(usable)]
        elif chord in ARROWS and self.focus:
            self.focus = self._neighbour(self.focus, ARROWS[chord])
        else:
            return False
        return True

    def update(self, is_in_front: bool) -> list[Widget]:
        """Gives the widgets that look different now, although no event came."""
        if not is_in_front:
            self.grabbed = None
        self._focus = self.focus
        for widget in self.widgets:
            widget.is_in_front = is_in_front
            widget.has_focus = is_in_front and widget is self._focus
        return [widget for widget in self.widgets if widget.update()]

    def draw(self, surface: pygame.Surface) -> None:
        if not isinstance(surface, Transcript):  # Speech asks each widget by itself.
            for widget in self.widgets:
                widget.draw(surface)

    def close(self) -> None:
        for widget in self.widgets:
            widget.close()

    def _focusable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.can_focus]

    def _neighbour(self, start: Widget, direction: tuple[int, int]) -> Widget:
        way = pygame.Vector2(direction)

        def offset(widget: Widget) -> pygame.Vector2:
            return pygame.Vector2(widget.rect.center) - start.rect.center

        def distance(widget: Widget) -> float:
            """Straying sideways counts for more than going far."""
            return offset(widget).dot(way) + 2 * abs(offset(widget).cross(way))

        ahead = [widget for widget in self._focusable() if offset(widget).dot(way) > 1]
        return min(ahead, key=distance, default=start)


def written_by(draw: Callable[[pygame.Surface], None]) -> list[str]:
    """Each text once, though it is written in several lines, or again as its shadow."""
    draw(transcript := Transcript())
    return [text for text, _repeats in groupby(transcript.texts)]


def is_tall(rect: pygame.Rect) -> bool:
    """Tall enough that things are better stacked than set side by side."""
    return rect.height > 1.1 * rect.width


def columns(rect: pygame.Rect, count: int, gap: int) -> list[pygame.Rect]:
    """Equal parts of a rectangle, side by side."""
    lefts = [rect.left + (rect.width + gap) * index // count for index in range(count + 1)]
    return [
        pygame.Rect(lefts[index], rect.top, lefts[index + 1] - lefts[index] - gap, rect.height)
        for index in range(count)
    ]


def cut_top(rect: pygame.Rect, height: int, gap: int = 0) -> pygame.Rect:
    """Take a strip off the top of `rect`, which shrinks by it."""
    strip = pygame.Rect(rect.topleft, (rect.width, height))
    rect.update(rect.left, strip.bottom + gap, rect.width, rect.height - height - gap)
    return strip


def cut_bottom(rect: pygame.Rect, height: int, gap: int = 0) -> pygame.Rect:
    strip = pygame.Rect(rect.left, rect.bottom - height, rect.width, height)
    rect.height -= height + gap
    return strip
