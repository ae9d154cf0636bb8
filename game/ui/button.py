"""Push buttons and their tooltips. pygame_gui's keep a picture of each state, 20 MB for ours."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import islice

import pygame

from .. import ASSETS
from . import bevel
from .input import CONFIRM
from .text import shorten, text_width, wrap, write, write_lines
from .theme import BLACK, FACE, FACE_HOVERED, GREYED_ON_FACE, RGB, SHADE, WHITE, Theme, mix
from .widget_and_view import Gui, View, Widget, columns, cut_bottom

Label = str | Callable[[], str]
_DELAY = 0.7
_MARGIN = 5


def _text_of(label: Label) -> str:
    return label if isinstance(label, str) else label()


@cache
def icon(name: str, scale: int, ink: RGB) -> pygame.Surface | None:
    if name not in _drawings():
        return None
    return pygame.transform.scale_by(drawing(name, {"#": ink}), scale)


def drawing(name: str, inks: Mapping[str, RGB]) -> pygame.Surface:
    """From assets/icons.txt, with an ink for each sign."""
    rows = _drawings()[name]
    image = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, dot in enumerate(row):
            image.set_at((x, y), inks.get(dot, (0, 0, 0, 0)))
    return image


@cache
def _drawings() -> dict[str, list[str]]:
    _, *blocks = (ASSETS / "icons.txt").read_text(encoding="utf-8").split("\n\n")
    return {name: rows for name, *rows in map(str.split, blocks)}


class Button(Widget):
    focused_by_click = False  # So that Space goes on taking squares after a click on Undo.
    has_tooltip = True
    is_white = False
    badge_name = ""  # For speech: what a medal, a tick or a frame on it means.
    share = 1  # Of the width of its row.

    def __init__(
        self,
        gui: Gui,
        label: Label,
        topic: str,
        action: Callable[[], object],
        *,
        enabled: Callable[[], object] = lambda: True,
        chosen: Callable[[], bool] = lambda: False,
        repeats: bool = False,  # Whether a double click presses it twice.
        icon_name: Label = "",
    ) -> None:
        super().__init__(gui, topic)
        self._label, self._action, self._repeats = label, action, repeats
        self._enabled, self.is_chosen = enabled, chosen
        self._icon_name = icon_name
        self._is_held = False

    @property
    def label(self) -> str:
        return _text_of(self._label)

    @property
    def words(self) -> str:
        """A label that is only a sign is still better than none."""
        return ", ".join(filter(None, [super().words or self.label, self.badge_name]))

    @property
    def can_focus(self) -> bool:
        return self.is_enabled()

    def is_enabled(self) -> bool:
        return bool(self._enabled())

    def press(self) -> None:
        if self.is_enabled():
            self._action()

    def on_mouse(self, event: pygame.Event) -> None:
        if getattr(event, "button", None) != pygame.BUTTON_LEFT:
            return
        was_held, is_hit = self._is_held, self.is_in_front and self.rect.collidepoint(event.pos)
        is_press = event.type == pygame.MOUSEBUTTONDOWN and (self._repeats or not event.is_second)
        self._is_held = is_press and is_hit and self.is_enabled()
        if event.type == pygame.MOUSEBUTTONUP and was_held and is_hit:
            self.press()

    def on_key(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or event.chord not in CONFIRM:
            return False
        self.press()
        return True

    def update(self) -> bool:
        self._is_held = self._is_held and self.is_in_front  # Else the release goes elsewhere.
        return False

    def draw(self, surface: pygame.Surface) -> None:
        theme, rect = self.theme, self.rect
        surface.fill(self._face_colour(), rect)
        is_down = (self._is_held and self.is_pointed_at) or self.is_chosen()
        ink = BLACK if self.is_enabled() else GREYED_ON_FACE
        if is_down:
            bevel.pressed(surface, theme, rect)
        elif self.is_enabled():
            bevel.raised(surface, theme, rect, fill=None)
        else:
            pygame.draw.rect(surface, SHADE, rect, theme.hairline)
        self.draw_label(surface, rect.move((theme.hairline,) * 2) if is_down else rect, ink)
        if self.has_focus:
            bevel.focus_ring(surface, theme, rect.inflate(-theme.px(8), -theme.px(8)))

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        theme = self.theme
        label = shorten(self.label, theme.text, rect.width - theme.px(8))
        tint = theme.palette.selection if ink == BLACK else ink
        image = icon(_text_of(self._icon_name), (theme.text + 8) // 16, tint)
        lead = image.get_width() + theme.px(5) if image else 0
        if lead + text_width(label, theme.text) + theme.px(10) > rect.width:
            image, lead = None, 0  # The words matter more.
        placed = write(surface, label, theme.text, ink, center=rect.move(lead // 2, 0).center)
        if image:
            surface.blit(image, image.get_rect(midleft=placed.move(-lead, 0).midleft))

    def _face_colour(self) -> RGB:
        plain, lit = (WHITE, self.theme.palette.note) if self.is_white else (FACE, FACE_HOVERED)
        if not self.is_enabled():
            return FACE
        if self.is_chosen():
            return WHITE
        if self.is_pointed_at:
            return mix(plain, BLACK, 0.06) if self._is_held else lit
        return plain


def place_rows(rows: Sequence[Sequence[Button]], area: pygame.Rect, theme: Theme) -> None:
    """At the bottom of the area, which shrinks by them."""
    px = theme.px
    for row in reversed(rows):
        strip = cut_bottom(area, px(28), gap=px(4))
        cells = iter(columns(strip, sum(button.share for button in row), px(4)))
        for button in row:
            first, *others = islice(cells, button.share)
            button.place(first.unionall(others))


class Tooltip:
    def __init__(self, gui: Gui, tip_on: Callable[[str], str]) -> None:
        self._gui, self._tip_on = gui, tip_on
        self._widget: Widget | None = None
        self._due = 0.0
        self.text = ""
        self.rect: pygame.Rect | None = None

    def put_off(self) -> None:
        """Until the pointer has been elsewhere."""
        self._due = float("inf")

    def update(self, view: View | None) -> bool:
        """`view` is the one in front, if no menu is open."""
        pointed_at = view.widget_at(self._gui.pointer) if view else None
        if pointed_at is not self._widget:
            self._widget, self._due = pointed_at, self._gui.now + _DELAY
        before, self.text = self.text, ""
        if view and pointed_at and pointed_at.has_tooltip and self._gui.now >= self._due:
            self.text = self._tip_on(pointed_at.topic)
            if self.text != before:
                self.rect = self._free_place(view, pointed_at.rect)
        return self.text != before

    def draw(self, surface: pygame.Surface) -> None:
        if not (self.text and self.rect):
            return
        theme, margin = self._gui.theme, self._gui.theme.px(_MARGIN)
        surface.fill(theme.palette.note, self.rect)
        pygame.draw.rect(surface, BLACK, self.rect, theme.hairline)
        write_lines(surface, theme, self._lines, self.rect.move(margin, margin).topleft)

    @property
    def _lines(self) -> list[str]:
        return wrap(self.text, self._gui.theme.text, self._gui.theme.px(320))

    def _free_place(self, view: View, target: pygame.Rect) -> pygame.Rect | None:
        """The nearest that covers no button."""
        theme, area, lines = self._gui.theme, self._gui.area, self._lines
        margin = theme.px(_MARGIN)
        width = max(text_width(it, theme.text) for it in lines) + 2 * margin
        height = len(lines) * theme.line + 2 * margin
        avoided = [it for it in view.widgets if it.has_tooltip or isinstance(it, Button)]
        taken = [widget.rect.inflate(margin, margin) for widget in avoided]
        places = (
            pygame.Rect(left, top, width, height)
            for left in range(margin, area.width - width, 2 * margin)
            for top in range(theme.px(24), area.height - height, margin)
        )
        free = (place for place in places if place.collidelist(taken) < 0)
        return min(free, key=lambda it: math.dist(it.center, target.center), default=None)
