"""The pieces and marks in both palettes, drawn large and scaled down once for each size."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from ..logic.engine.values import Value
from ..logic.rules.series import Colour
from ..ui.text import fitting_height, write
from ..ui.theme import BLACK, RGB, SHADE, WHITE, Theme, mix
from .geometry import Point

_OVERSIZE = 3
# A ball's, each with its share of the radius. A few flat ones, as a small palette would have had.
_BANDS_OF_LIGHT = ((1, -0.55), (0.88, -0.28), (0.74, 0), (0.52, 0.14), (0.3, 0.34), (0.13, 0.9))


@dataclass(frozen=True, slots=True)
class SideColours:
    ink: RGB  # For words.
    body: RGB
    outline: RGB
    square: RGB


@dataclass(frozen=True, slots=True)
class BoardColours:
    blue: SideColours
    red: SideColours
    idle_square: RGB
    pointer: RGB
    free_square: RGB
    free_ink: RGB
    slab: RGB
    traces: tuple[RGB, ...]

    def side(self, colour: Colour) -> SideColours:
        return self.blue if colour is Colour.BLUE else self.red


_IN_COLOUR = BoardColours(
    blue=SideColours((16, 52, 176), (36, 92, 228), (8, 20, 84), (164, 184, 224)),
    red=SideColours((160, 16, 24), (216, 40, 44), (84, 8, 12), (226, 172, 168)),
    idle_square=(214, 216, 218),
    pointer=(255, 214, 72),
    free_square=(208, 240, 200),
    free_ink=(0, 104, 32),
    slab=(132, 148, 164),
    # Thirteen rows meet in the middle of 3x3x3. None has the colour of a side.
    traces=(
        (255, 136, 0),
        (32, 192, 72),
        (248, 80, 200),
        (0, 208, 232),
        (152, 104, 255),
        (200, 232, 32),
        (168, 116, 72),
        (208, 184, 96),
        (128, 240, 184),
        (0, 160, 144),
        (255, 176, 208),
        (144, 152, 40),
        (152, 168, 184),
    ),
)
_IN_MONOCHROME = BoardColours(
    blue=SideColours(BLACK, (20, 20, 20), BLACK, (168, 168, 168)),
    red=SideColours(BLACK, WHITE, BLACK, (168, 168, 168)),
    idle_square=(214, 214, 214),
    pointer=(196, 196, 196),
    free_square=(72, 72, 72),
    free_ink=WHITE,
    slab=(144, 144, 144),
    traces=((176, 176, 176),),
)


def board_colours(theme: Theme) -> BoardColours:
    return _IN_MONOCHROME if theme.monochrome else _IN_COLOUR


class Canvas:
    """Measured from its middle, in widths of the piece, with room to spare on every side."""

    def __init__(self, size: int, edge: RGB) -> None:
        self._size = 2 * round(size * 0.7) + 2
        self._unit = size * _OVERSIZE
        self._image = pygame.Surface((self._size * _OVERSIZE,) * 2, pygame.SRCALPHA)
        self._image.fill((*edge, 0))  # What the soft border fades into.
        self.stroke = max(1.2 / size, 0.028)

    def disc(self, colour: RGB, x: float, y: float, radius: float) -> None:
        pygame.draw.circle(self._image, colour, self._at((x, y)), radius * self._unit)

    def polygon(self, colour: RGB, points: Sequence[Point]) -> None:
        pygame.draw.polygon(self._image, colour, [self._at(point) for point in points])

    def square(self, colour: RGB, half: float) -> None:
        self.polygon(colour, [(-half, -half), (half, -half), (half, half), (-half, half)])

    def line(self, colour: RGB, start: Point, end: Point, width: float) -> None:
        (ax, ay), (bx, by) = start, end
        scale = width / 2 / (math.dist(start, end) or 1)
        dx, dy = (by - ay) * scale, (ax - bx) * scale
        band = [(ax + dx, ay + dy), (bx + dx, by + dy), (bx - dx, by - dy), (ax - dx, ay - dy)]
        self.polygon(colour, band)
        for x, y in (start, end):
            self.disc(colour, x, y, width / 2)

    def outline(self, colour: RGB, points: Sequence[Point], width: float) -> None:
        for start, end in zip(points, [*points[1:], points[0]], strict=True):
            self.line(colour, start, end, width)

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._image, (self._size, self._size))

    def _at(self, point: Point) -> Point:
        middle = self._size * _OVERSIZE / 2
        return middle + point[0] * self._unit, middle + point[1] * self._unit


def put(surface: pygame.Surface, sprite: pygame.Surface, centre: Point) -> None:
    half_width, half_height = sprite.get_width() / 2, sprite.get_height() / 2
    surface.blit(sprite, (round(centre[0] - half_width), round(centre[1] - half_height)))


def flat_piece(theme: Theme, colour: Colour, size: int) -> pygame.Surface:
    """The sides differ in shape as well as in colour."""
    shape = ball if colour is Colour.BLUE else block
    return shape(board_colours(theme).side(colour), size)


def _tones(side: SideColours) -> Callable[[float], RGB]:
    """From -1 in deep shade to 1 in full light. A white piece stays light, to stay white."""
    depth = 0.35 if side.body == WHITE else 1
    return lambda light: (
        mix(side.body, WHITE, light) if light > 0 else mix(side.body, side.outline, -light * depth)
    )


@lru_cache(maxsize=32)
def ball(side: SideColours, size: int) -> pygame.Surface:
    canvas, tone = Canvas(size, side.outline), _tones(side)
    canvas.disc(side.outline, 0, 0, 0.5)
    radius = 0.5 - canvas.stroke
    for share, light in _BANDS_OF_LIGHT:
        shift = radius * (1 - share) * 0.5
        canvas.disc(tone(light), -shift * 0.85, -shift * 1.05, radius * share)
    return canvas.finish()


@lru_cache(maxsize=32)
def block(side: SideColours, size: int) -> pygame.Surface:
    """Red's piece from above."""
    canvas, tone = Canvas(size, side.outline), _tones(side)
    canvas.square(side.outline, 0.45)
    edge = 0.45 - canvas.stroke
    corners = [(-edge, -edge), (edge, -edge), (edge, edge), (-edge, edge)]
    for index, light in enumerate((0.42, -0.3, -0.55, 0.2)):
        canvas.polygon(tone(light), [corners[index], corners[(index + 1) % 4], (0, 0)])
    canvas.square(side.body, edge * 0.7)
    return canvas.finish()


@lru_cache(maxsize=128)
def cube(side: SideColours, size: int, degrees: int, squash: float) -> pygame.Surface:
    """Red's piece on a plate, which it turns with."""
    canvas, tone = Canvas(size, side.outline), _tones(side)
    angles = [math.radians(degrees + 45 + 90 * corner) for corner in range(4)]
    ring = [(0.54 * math.cos(angle), 0.54 * math.sin(angle) * squash) for angle in angles]
    top, foot = ([(x, y + lift) for x, y in ring] for lift in (-0.33, 0.3))
    faces = [
        ([top[n - 1], top[n], foot[n], foot[n - 1]], -0.22 - 0.36 * math.cos(facing))
        for n, facing in enumerate(angle - math.pi / 4 for angle in angles)
        if math.sin(facing) > 0
    ]
    faces.append((top, 0.3))
    for points, _ in faces:
        canvas.outline(side.outline, points, 2 * canvas.stroke)
    for points, light in faces:
        canvas.polygon(tone(light), points)
        canvas.outline(side.outline, points, canvas.stroke * 0.5)
    return canvas.finish()


@lru_cache(maxsize=16)
def faded(sprite: pygame.Surface) -> pygame.Surface:
    ghost = sprite.copy()
    ghost.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_MULT)
    ghost.fill((105, 105, 105), special_flags=pygame.BLEND_RGB_ADD)
    ghost.set_alpha(225)
    return ghost


@lru_cache(maxsize=16)
def shadow(width: int, height: int) -> pygame.Surface:
    image = pygame.Surface((width * _OVERSIZE, height * _OVERSIZE), pygame.SRCALPHA)
    pygame.draw.ellipse(image, (0, 0, 0, 84), image.get_rect())
    return pygame.transform.smoothscale(image, (width, height))


@lru_cache(maxsize=16)
def star(colour: RGB, size: int) -> pygame.Surface:
    canvas = Canvas(size, BLACK)
    spokes = [((0.56, 0.25)[n % 2], n * math.pi / 5) for n in range(10)]
    points = [(reach * math.sin(angle), 0.04 - reach * math.cos(angle)) for reach, angle in spokes]
    canvas.outline(BLACK, points, 2.6 * canvas.stroke)
    canvas.polygon(colour, points)
    return canvas.finish()


@lru_cache(maxsize=8)
def cross(size: int) -> pygame.Surface:
    canvas = Canvas(size, WHITE)
    for colour, width in ((WHITE, 0.26), (BLACK, 0.15)):
        for way in (-1, 1):
            canvas.line(colour, (-0.3, -0.3 * way), (0.3, 0.3 * way), width)
    return canvas.finish()


@lru_cache(maxsize=32)
def hollow_piece(theme: Theme, colour: Colour, size: int) -> pygame.Surface:
    """For a number to be written in."""
    return _shape_of(theme, colour, size, is_solid=False).finish()


@lru_cache(maxsize=32)
def badge(theme: Theme, colour: Colour, size: int, is_threat: bool) -> pygame.Surface:
    """A solid ! for a threat; a hollow fork for a split."""
    canvas, side = _shape_of(theme, colour, size, is_threat), board_colours(theme).side(colour)
    if is_threat:
        ink = BLACK if side.body == WHITE else WHITE
        canvas.line(ink, (0, -0.24), (0, 0.02), 0.17)
        canvas.disc(ink, 0, 0.26, 0.1)
    else:
        for tip in ((-0.17, -0.2), (0.17, -0.2), (0, 0.24)):
            canvas.line(side.ink, (0, 0.02), tip, 0.12)
    return canvas.finish()


def _shape_of(theme: Theme, colour: Colour, size: int, is_solid: bool) -> Canvas:
    side = board_colours(theme).side(colour)
    canvas = Canvas(size, side.ink)
    rim = canvas.stroke if is_solid else max(0.07, 1.3 * canvas.stroke)
    for ink, inset in ((side.ink, 0.0), (side.body if is_solid else WHITE, rim)):
        if colour is Colour.BLUE:
            canvas.disc(ink, 0, 0, 0.52 - inset)
        else:
            canvas.square(ink, 0.46 - inset)
    return canvas


_WIN, _DRAW, _LOSS = (0, 128, 56), (255, 208, 48), (226, 120, 40)
_ARROW_UP = ((0, -0.62), (0.54, -0.14), (0.54, 0.46), (-0.54, 0.46), (-0.54, -0.14))
_DIAMOND = ((0, -0.46), (0.5, 0), (0, 0.46), (-0.5, 0))
_ARROW_DOWN = ((-0.24, -0.17), (0.24, -0.17), (0, 0.23))


@lru_cache(maxsize=128)
def value_mark(theme: Theme, value: Value, number: int | None, size: int) -> pygame.Surface:
    """Most squares of a sharp position lose, so that mark is the quietest of the proved ones."""
    canvas, is_plain = Canvas(size, BLACK), theme.monochrome
    if value is not Value.UNKNOWN:
        shape, colour = {
            Value.WIN: (_ARROW_UP, BLACK if is_plain else _WIN),
            Value.DRAW: (_DIAMOND, WHITE if is_plain else _DRAW),
            Value.LOSS: (_ARROW_DOWN, SHADE if is_plain else _LOSS),
        }[value]
        canvas.outline(mix(colour, BLACK, 0.7), shape, 2 * canvas.stroke)
        canvas.polygon(colour, shape)
    if value is Value.DRAW:
        for y in (-0.1, 0.1):
            canvas.line(BLACK, (-0.17, y), (0.17, y), 0.09)
    image = canvas.finish()
    middle, height = image.get_rect().center, fitting_height(size * 0.72)
    if value is Value.WIN and number:
        write(image, str(number), height, WHITE, center=(middle[0], middle[1] + size // 16))
    elif value is Value.UNKNOWN and number:
        write(image, f"{number}?", height, BLACK, center=middle)
    elif value is Value.UNKNOWN:
        pygame.draw.aacircle(image, mix(SHADE, BLACK, 0.3), middle, max(2, size / 9))
    return image
