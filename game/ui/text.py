"""The one way in which text reaches the screen. It is never markup, so a player's stays text."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import pygame

from .fonts import JOINERS, STRIKES, letters, line_image, line_width
from .fonts import letter_width as letter_width
from .theme import BLACK, RGB, Theme

_HEIGHTS = sorted({height * times for height in STRIKES for times in range(1, 9)}, reverse=True)


class Excerpt(str):
    """A line that was wrapped or cut from a longer text."""

    whole = ""


def _excerpt(line: str, whole: str) -> Excerpt:
    excerpt = Excerpt(line)
    excerpt.whole = whole
    return excerpt


class Transcript(pygame.Surface):
    """Drawn on in place of the window, it keeps what is written, uncut, to be spoken."""

    def __init__(self) -> None:
        super().__init__((1, 1))
        self.texts: list[str] = []


def printable(text: str) -> str:
    """Without what no font can draw: controls, and the stray bytes of a foreign file name."""
    composed = unicodedata.normalize("NFC", text)
    return composed if composed.isprintable() else "".join(map(_stand_in, composed))


def _stand_in(character: str) -> str:
    if character.isprintable() or character in JOINERS:
        return character
    if character.isspace():
        return " "
    return "" if unicodedata.category(character) == "Cf" else "?"


def text_width(text: str, height: int) -> int:
    return line_width(printable(text), height)


@lru_cache(maxsize=160)  # About two screens' worth, at 3 KB each.
def render(text: str, height: int, colour: RGB) -> pygame.Surface:
    return line_image(printable(text), height, colour)


def write(
    surface: pygame.Surface, text: str, height: int, colour: RGB = BLACK, **where: Any
) -> pygame.Rect:
    """`where` is one attribute of a Rect, such as `center=(x, y)`."""
    if isinstance(surface, Transcript):
        surface.texts.append(text.whole if isinstance(text, Excerpt) else text)
    image = render(text, height, colour)
    rect = pygame.Rect(0, 0, image.width, height).move_to(**where)
    surface.blit(image, image.get_rect(center=rect.center))
    return rect


def write_lines(
    surface: pygame.Surface, theme: Theme, lines: Sequence[str], topleft: tuple[int, int]
) -> None:
    left, top = topleft
    for number, line in enumerate(lines):
        write(surface, line, theme.text, topleft=(left, top + number * theme.line))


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


def wrap(text: str, height: int, width: int) -> list[str]:
    return [line for paragraph in text.split("\n") for line in _wrapped(paragraph, height, width)]


@lru_cache(maxsize=128)
def _wrapped(paragraph: str, height: int, width: int) -> list[str]:
    lines, used = [""], 0
    for word in _words(paragraph, height, width):
        if lines[-1] and used + text_width(word.rstrip(" "), height) > width:
            lines.append("")
            used = 0
        lines[-1] += word
        used += text_width(word, height)
    return [_excerpt(line.rstrip(" "), paragraph) for line in lines]


def _words(paragraph: str, height: int, width: int) -> Iterator[str]:
    """One that is longer than a line comes in parts. So does Chinese, which has no spaces."""
    for word in re.findall(r"[^ ]+ *| +", paragraph):
        while word and text_width(word.rstrip(" "), height) > width:
            head = _fitting(letters(word), height, width) or letters(word)[0]
            word = word[len(head) :]
            yield head
        yield word


def shorten(text: str, height: int, width: int) -> str:
    """Cut in the middle, since both ends of a name or a path say the most."""
    if text_width(text, height) <= width:
        return text
    parts = letters(text)
    head = _fitting(parts, height, width // 2) + "…"
    tail = _fitting(parts, height, width - text_width(head, height), from_end=True)
    return _excerpt(head + tail, text)


def _fitting(parts: list[str], height: int, width: int, from_end: bool = False) -> str:
    """As many of the letters as fit."""

    def taken(count: int) -> str:
        return "".join(parts[len(parts) - count :] if from_end else parts[:count])

    counts = range(1, min(len(parts), width) + 1)
    return taken(bisect_right(counts, width, key=lambda count: text_width(taken(count), height)))


def fitting_height(room: float, text: str = "", width: int = 0) -> int:
    """The tallest that fits the room and keeps the text within the width, or else the smallest."""
    fitting = (it for it in _HEIGHTS if it <= room and text_width(text, it) <= width)
    return next(fitting, _HEIGHTS[-1])
