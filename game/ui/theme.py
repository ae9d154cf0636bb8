"""The two palettes, and the size of everything in a window of a given size."""

from dataclasses import dataclass

RGB = tuple[int, int, int]
SMALLEST_WINDOW = (800, 600)
SHORTEST_WINDOW = (800, 540)  # On a screen 600 high; and the room that large text leaves.
BLACK: RGB = (0, 0, 0)
WHITE: RGB = (255, 255, 255)
FACE: RGB = (200, 200, 200)
FACE_HOVERED: RGB = (218, 218, 218)
SHADE: RGB = (120, 120, 120)
# For what cannot be used now, never for a caption. Both are as faint as a contrast of 4.5 allows.
GREYED_ON_FACE: RGB = (84, 84, 84)
GREYED_ON_WHITE: RGB = (116, 116, 116)
_TEXT_SIZES = (16, 20, 24, 28, 32, 40, 48, 56, 64)  # What the font has, then those doubled.


@dataclass(frozen=True, slots=True)
class Palette:
    desk: RGB
    desk_label: RGB
    selection: RGB  # Title bars too. White is written on it.
    link: RGB
    note: RGB
    glow: RGB
    alarm: RGB


COLOUR = Palette(
    desk=(14, 58, 72),
    desk_label=(176, 224, 232),
    selection=(0, 24, 128),
    link=(0, 100, 60),
    note=(255, 252, 216),
    glow=(255, 208, 48),
    alarm=(160, 16, 24),
)
MONOCHROME = Palette(
    desk=(52, 52, 52),
    desk_label=(228, 228, 228),
    selection=BLACK,
    link=BLACK,
    note=WHITE,
    glow=(104, 104, 104),
    alarm=BLACK,
)


@dataclass(frozen=True, slots=True)
class Theme:
    text: int = 16  # The height of a line of text; a letter is half as wide.
    monochrome: bool = False

    @classmethod
    def for_window(cls, size: tuple[int, int], monochrome: bool, step: int = 0) -> "Theme":
        """`step` is -1 for small text, and 1 for the largest with which every screen fits."""
        if step > 0:
            room = min(size[0] / SHORTEST_WINDOW[0], size[1] / SHORTEST_WINDOW[1])
            return cls(_text_within(16 * room, (*_TEXT_SIZES, 22, 44)), monochrome)
        room = min(size[0] / SMALLEST_WINDOW[0], size[1] / SMALLEST_WINDOW[1])
        # Controls grow more slowly than the window, which leaves the gain to the board.
        wanted = 16 * min(room, 0.85 * room + 0.17)
        return cls(_text_within(0.8 * wanted if step else wanted, _TEXT_SIZES), monochrome)

    @property
    def gold(self) -> RGB:
        """Of stars, medals and whatever else must shine."""
        return WHITE if self.monochrome else self.palette.glow

    @property
    def palette(self) -> Palette:
        return MONOCHROME if self.monochrome else COLOUR

    @property
    def small_text(self) -> int:
        return max((size for size in _TEXT_SIZES if size < self.text), default=14)

    @property
    def line(self) -> int:
        """The distance between lines of text."""
        return self.px(18)

    @property
    def hairline(self) -> int:
        return max(1, self.text // 16)

    def px(self, length: float) -> int:
        """A length given for the smallest window."""
        return round(length * self.text / 16)


def _text_within(wanted: float, sizes: tuple[int, ...]) -> int:
    return max(size for size in sizes if size <= max(wanted, 16))


def mix(colour: RGB, other: RGB, share: float) -> RGB:
    """`colour`, with a share of `other` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
