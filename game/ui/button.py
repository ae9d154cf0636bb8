"""Push buttons: pygame_gui's, with a bevel and a label of ours on top."""

from collections.abc import Callable, Sequence

import pygame
from pygame_gui.elements import UIButton

from . import bevel
from .gui import Gui
from .icons import icon
from .keys import CONFIRM
from .layout import columns, cut_bottom
from .text import letter_width, write
from .theme import BLACK, GREYED_ON_FACE, RGB, SHADE, WHITE, Theme
from .view import Widget

Label = str | Callable[[], str]


class Button(Widget):
    focused_by_click = False  # So that Space goes on taking squares after a click on Undo.
    has_tooltip = True
    style: str | None = None

    def __init__(
        self,
        gui: Gui,
        label: Label,
        topic: str,
        action: Callable[[], object],
        *,
        enabled: Callable[[], bool] = lambda: True,
        chosen: Callable[[], bool] = lambda: False,
        repeats: bool = False,  # Whether a double click presses it twice.
        icon_name: str = "",
    ) -> None:
        super().__init__(gui, topic)
        self._label, self._action, self._repeats = label, action, repeats
        self.is_enabled, self.is_chosen = enabled, chosen
        self._icon_name = icon_name
        self._element: UIButton | None = None

    @property
    def label(self) -> str:
        return self._label if isinstance(self._label, str) else self._label()

    @property
    def can_focus(self) -> bool:
        return self.is_enabled()

    def press(self) -> None:
        if self.is_enabled():
            self._action()

    def place(self, rect: pygame.Rect) -> None:
        self.close()
        self.rect = rect
        self._element = _Face(self)

    def on_mouse(self, event: pygame.Event) -> None:
        is_echo = event.type == pygame.MOUSEBUTTONDOWN and event.is_second and not self._repeats
        if self._element and not is_echo:
            self.update()
            self._element.process_event(event)

    def on_key(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or event.chord not in CONFIRM:
            return False
        self.press()
        return True

    def update(self) -> bool:
        if element := self._element:
            if element.held and not self.is_in_front:
                element.disable()  # The release will go elsewhere; this lets go of the button.
            if self.is_enabled():
                element.enable()
            else:
                element.disable()
        return False

    def draw(self, surface: pygame.Surface) -> None:
        theme, rect, element = self.theme, self.rect, self._element
        assert element and element.image, "a button is placed before it is drawn"
        surface.blit(element.image, rect)
        is_down = (element.held and self.is_pointed_at) or self.is_chosen()
        ink = BLACK if self.is_enabled() else GREYED_ON_FACE
        if self.is_chosen() and self.is_enabled():
            surface.fill(WHITE, rect)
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
        theme, label = self.theme, self.label
        tint = theme.palette.selection if ink == BLACK else ink
        image = icon(self._icon_name, (theme.text + 8) // 16, tint)
        lead = image.get_width() + theme.px(5) if image else 0
        if lead + len(label) * letter_width(theme.text) + theme.px(10) > rect.width:
            image, lead = None, 0  # The words matter more.
        placed = write(surface, label, theme.text, ink, center=rect.move(lead // 2, 0).center)
        if image:
            surface.blit(image, image.get_rect(midleft=placed.move(-lead, 0).midleft))

    def close(self) -> None:
        if self._element:
            self._element.kill()
            self._element = None


class _Face(UIButton):
    def __init__(self, button: Button) -> None:
        self._button = button
        super().__init__(button.rect, "", button.gui, object_id=button.style, command=button.press)

    def hover_point(self, hover_x: float, hover_y: float) -> bool:
        return self._button.is_in_front and super().hover_point(hover_x, hover_y)


def place_rows(rows: Sequence[Sequence[Button]], area: pygame.Rect, theme: Theme) -> None:
    """At the bottom of the area, which shrinks by them."""
    px = theme.px
    for row in reversed(rows):
        places = columns(cut_bottom(area, px(28), gap=px(4)), len(row), px(4))
        for button, rect in zip(row, places, strict=True):
            button.place(rect)
