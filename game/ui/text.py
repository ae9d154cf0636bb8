"""The one way in which text reaches the screen. It is never markup, so a player's stays text."""

import textwrap
import unicodedata
from functools import cache, lru_cache
from typing import Any

import pygame

from ..paths import ASSETS
from .theme import BLACK, RGB

FONT = ASSETS / "font" / "terminus-bold.otb"
# A bitmap font is opened by the number of a size, not by its height.
STRIKES = {14: 1, 16: 2, 20: 4, 22: 5, 24: 6, 28: 7, 32: 8}


def printable(text: str) -> str:
    """Without what no font can draw: controls, and the stray bytes of a foreign file name."""
    composed = unicodedata.normalize("NFC", text)
    return "".join(letter if letter.isprintable() else "?" for letter in composed)


@cache
def _font(height: int) -> pygame.Font:
    return pygame.Font(FONT, STRIKES[height])


def strike_for(height: int) -> int:
    """Heights that the font lacks are whole multiples of one that it has, and so stay crisp."""
    return max(size for size in STRIKES if height % size == 0)


@lru_cache(maxsize=512)
def render(text: str, height: int, colour: RGB) -> pygame.Surface:
    base = strike_for(height)
    shown = printable(text)
    try:
        image = _font(base).render(shown, False, colour)
    except pygame.error:  # Nothing but marks that have no width.
        image = _font(base).render("?" * len(shown), False, colour)
    return pygame.transform.scale_by(image, height // base).convert_alpha()


def write(
    surface: pygame.Surface, text: str, height: int, colour: RGB = BLACK, **where: Any
) -> pygame.Rect:
    """`where` is one attribute of a Rect, such as `center=(x, y)`."""
    image = render(text, height, colour)
    rect = image.get_rect(**where)
    surface.blit(image, rect)
    return rect


def write_label(
    surface: pygame.Surface, label: str, height: int, colour: RGB, **where: Any
) -> pygame.Rect:
    """One of our own labels, with a line under the letter that follows &."""
    rect = write(surface, label.replace("&", ""), height, colour, **where)
    if "&" in label:
        letter = letter_width(height)
        left = rect.left + label.index("&") * letter
        surface.fill(colour, (left, rect.top + height * 7 // 8, letter - 1, max(1, height // 12)))
    return rect


def letter_width(height: int) -> int:
    return max(8, height // 2)


def wrap(text: str, height: int, width: int) -> list[str]:
    columns = max(1, width // letter_width(height))
    return [
        line
        for paragraph in text.split("\n")
        for line in textwrap.wrap(paragraph, columns, break_on_hyphens=False) or [""]
    ]


def shorten(text: str, height: int, width: int) -> str:
    """Cut in the middle, since both ends of a name or a path say the most."""
    columns = max(3, width // letter_width(height))
    if len(text) <= columns:
        return text
    return text[: columns // 2] + "…" + text[-((columns - 1) // 2) :]


def fitting_height(room: float) -> int:
    """The tallest text that fits, or else the smallest that there is."""
    heights = [height * times for height in STRIKES for times in range(1, 9)]
    return max((height for height in heights if height <= room), default=min(STRIKES))
