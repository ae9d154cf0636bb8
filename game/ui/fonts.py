"""Which font draws which letters, and in what order: the pixel font, then pygame_gui's Noto."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype
import pygame_gui

from .. import ASSETS
from .theme import RGB

# A bitmap font is opened by the number of a size, not by its height.
STRIKES = {14: 1, 16: 2, 20: 4, 22: 5, 24: 6, 28: 7, 32: 8}
JOINERS = "\u200c\u200d"  # Unseen, but part of the spelling in Persian and Hindi.
_PIXEL = ASSETS / "font" / "terminus-bold.otb"
_NOTO = Path(pygame_gui.__file__).with_name("data")
FALLBACKS = (
    _NOTO / "NotoSans-Bold.ttf",
    _NOTO / "NotoSansArabic-Bold.ttf",
    _NOTO / "NotoSansHebrew-Bold.ttf",
    _NOTO / "NotoSansGeorgian-Bold.ttf",
    _NOTO / "NotoSansJP-Bold.otf",
    _NOTO / "NotoSansKR-Bold.ttf",
    _NOTO / "NotoSansSC-Bold.otf",
)
_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva"}  # Those that need shaping.
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
# These match a text's kinds: see `_kind`.
_LETTER = re.compile(r".(?:VM*L|[MV])*")
_WORD = re.compile(r"R[RM]*|W[WM]*|[LN](?:[LNMV]|(?<=N)S(?=N))*|.[MV]*")
_LEFTWARD = re.compile(r"^(?=.*R)(?!.*L[LMV]).*|R(?:(?:(?!L[LMV]).)*R)?M*")


class Run(NamedTuple):
    """Letters that one font draws in one direction. `start` is their place in the text."""

    text: str
    start: int
    font: Path
    is_leftward: bool


def letters(text: str) -> list[str]:
    """As a reader counts them: each with its marks."""
    return [text[it.start() : it.end()] for it in _LETTER.finditer(_kinds(text))]


@cache
def letter_width(height: int) -> int:
    strike = _strike_for(height)
    return max(8, strike // 2) * height // strike


def line_width(text: str, height: int) -> int:
    if _is_plain(text):
        return len(text) * letter_width(height)
    return sum(_run_width(run, height) for run in _runs(text))


def line_image(text: str, height: int, colour: RGB) -> pygame.Surface:
    """Where marks stick out of the line, it is taller: by as much above as below."""
    if _is_plain(text):
        return _pixel_image(text, height, colour)
    margin, strike, left = height // 2, _strike_for(height), 0
    baseline = margin + _pixel_font(strike).get_ascent() * height // strike
    image = pygame.Surface((line_width(text, height), height + 2 * margin), pygame.SRCALPHA)
    for run in _runs(text):
        if run.font == _PIXEL:
            image.blit(_pixel_image(_as_seen(run), height, colour), (left, margin))
        elif _run_width(run, height):
            font = _shaping_font(run, height)
            image.blit(font.render(run.text, True, colour), (left, baseline - font.get_ascent()))
        left += _run_width(run, height)
    ink = image.get_bounding_rect()
    spare = min(margin, ink.top, image.height - ink.bottom)
    return image.subsurface(0, spare, image.width, image.height - 2 * spare)


@lru_cache(maxsize=4)
def letter_edges(text: str, height: int) -> list[tuple[int, int]]:
    """Where on the line each character begins and ends. The letters of a run share it equally."""
    edges, left = [(0, 0)] * len(text), 0
    for run in _runs(text):
        width, parts, index = _run_width(run, height), letters(run.text), run.start
        places = [left + width * count // len(parts) for count in range(len(parts) + 1)]
        if run.is_leftward:
            places.reverse()
        for part, begin, end in zip(parts, places, places[1:], strict=False):
            edges[index : index + len(part)] = [(begin, end)] * len(part)
            index += len(part)
        left += width
    return edges


@lru_cache(maxsize=512)
def _runs(text: str) -> list[Run]:
    """From left to right.

    Hebrew and Arabic carry along the numbers, squares and signs between their words; and all that
    is on the line, unless it has a word that runs the other way.
    """
    kinds = _kinds(text)
    runs = [run for word in _WORD.finditer(kinds) for run in _runs_of(text, *word.span())]
    for stretch in _LEFTWARD.finditer(kinds):
        inside = [n for n, run in enumerate(runs) if stretch.start() <= run.start < stretch.end()]
        turned = [runs[n]._replace(is_leftward=kinds[runs[n].start] not in "LNW") for n in inside]
        for place, run in zip(inside, reversed(turned), strict=True):
            runs[place] = run
    return runs


def _runs_of(text: str, start: int, end: int) -> list[Run]:
    """A word keeps to one font, if any has it all."""
    if font := _font_with(word := text[start:end]):
        return [Run(word, start, font, False)]
    runs = []
    for letter in letters(word):
        runs.append(
            Run(letter, start, _font_with(letter) or _font_with(letter[0]) or _PIXEL, False)
        )
        start += len(letter)
    return runs


def _font_with(word: str) -> Path | None:
    return next((it for it in (_PIXEL, *FALLBACKS) if all(_has(it, each) for each in word)), None)


def _as_seen(run: Run) -> str:
    """For the pixel font, which shapes nothing. What no font has is a question mark."""
    known = "".join(it[0] if _has(_PIXEL, it[0]) else "?" for it in letters(run.text))
    return known[::-1].translate(_MIRRORED) if run.is_leftward else known


def _run_width(run: Run, height: int) -> int:
    if run.font == _PIXEL:
        return len(letters(run.text)) * letter_width(height)
    return _shaping_font(run, height).size(run.text)[0]


def _kinds(text: str) -> str:
    return "".join(map(_kind, text))


@cache
def _kind(character: str) -> str:
    """Mark, Virama, Number, Separator, Right-to-left, Wide, Letter, or none of them."""
    if unicodedata.category(character).startswith("M") or character in JOINERS:
        return "V" if unicodedata.combining(character) == 9 else "M"
    if unicodedata.east_asian_width(character) in "WF":
        return "W"
    classes = {"EN": "N", "AN": "N", "CS": "S", "ES": "S", "R": "R", "AL": "R", "L": "L"}
    return classes.get(unicodedata.bidirectional(character), " ")


def _is_plain(text: str) -> bool:
    return text.isascii() or all(map(_is_plain_character, text))


@cache
def _is_plain_character(character: str) -> bool:
    return _kind(character) != "R" and _has(_PIXEL, character)


@cache
def _has(font: Path, character: str) -> bool:
    if font == _PIXEL and _kind(character) in "MV":
        return False  # It would set a mark beside its letter.
    return character in JOINERS or _index(font).get_metrics(character, size=16)[0] is not None


@cache
def _index(font: Path) -> pygame.freetype.Font:
    """pygame's other kind of font cannot tell which letters it lacks."""
    pygame.freetype.init()
    return pygame.freetype.Font(font)


def _pixel_image(text: str, height: int, colour: RGB) -> pygame.Surface:
    """It stays at one byte a pixel, as many are cached."""
    strike = _strike_for(height)
    image = _pixel_font(strike).render(text, False, colour)
    return pygame.transform.scale_by(image, height // strike)


def _strike_for(height: int) -> int:
    """Heights that the font lacks are whole multiples of one that it has, and so stay crisp."""
    return max(size for size in STRIKES if height % size == 0)


@cache
def _pixel_font(height: int) -> pygame.Font:
    return pygame.Font(_PIXEL, STRIKES[height])


def _shaping_font(run: Run, height: int) -> pygame.Font:
    script = _SCRIPTS.get(unicodedata.name(run.text[0], "").partition(" ")[0], "Latn")
    font = _noto_font(run.font, height)
    font.set_script(script)
    font.set_direction(pygame.DIRECTION_RTL if run.is_leftward else pygame.DIRECTION_LTR)
    return font


@cache
def _noto_font(font: Path, height: int) -> pygame.Font:
    """At the size whose capitals are as tall as the pixel font's."""
    return pygame.Font(font, max(14, height * 7 // 8))
