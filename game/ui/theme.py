"""The two palettes, and the size of everything in a window of a given size."""

from dataclasses import dataclass

from ..logic.rules.series import Colour

RGB = tuple[int, int, int]
SMALLEST_WINDOW = (800, 600)
BLACK: RGB = (0, 0, 0)
WHITE: RGB = (255, 255, 255)
FACE: RGB = (200, 200, 200)
FACE_HOVERED: RGB = (218, 218, 218)
SHADE: RGB = (120, 120, 120)
GREYED_ON_FACE: RGB = (84, 84, 84)  # Both greys are as faint as a contrast of 4.5 allows.
GREYED_ON_WHITE: RGB = (116, 116, 116)
_TEXT_SIZES = (16, 20, 24, 28, 32, 40, 48, 56, 64)  # What the font has, then those doubled.


@dataclass(frozen=True, slots=True)
class SideColours:
    ink: RGB  # For words.
    body: RGB
    outline: RGB
    square: RGB


@dataclass(frozen=True, slots=True)
class Palette:
    blue: SideColours
    red: SideColours
    desk: RGB
    desk_label: RGB
    selection: RGB  # Title bars too. White is written on it.
    link: RGB
    note: RGB
    idle_square: RGB
    pointer: RGB
    glow: RGB
    free_square: RGB
    free_ink: RGB
    slab: RGB
    traces: tuple[RGB, ...]

    def side(self, colour: Colour) -> SideColours:
        return self.blue if colour is Colour.BLUE else self.red


COLOUR = Palette(
    blue=SideColours((16, 52, 176), (36, 92, 228), (8, 20, 84), (164, 184, 224)),
    red=SideColours((160, 16, 24), (216, 40, 44), (84, 8, 12), (226, 172, 168)),
    desk=(14, 58, 72),
    desk_label=(176, 224, 232),
    selection=(0, 24, 128),
    link=(0, 100, 60),
    note=(255, 252, 216),
    idle_square=(214, 216, 218),
    pointer=(255, 214, 72),
    glow=(255, 208, 48),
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
MONOCHROME = Palette(
    blue=SideColours(BLACK, (20, 20, 20), BLACK, (168, 168, 168)),
    red=SideColours(BLACK, WHITE, BLACK, (168, 168, 168)),
    desk=(52, 52, 52),
    desk_label=(228, 228, 228),
    selection=BLACK,
    link=BLACK,
    note=WHITE,
    idle_square=(214, 214, 214),
    pointer=(196, 196, 196),
    glow=(104, 104, 104),
    free_square=(72, 72, 72),
    free_ink=WHITE,
    slab=(144, 144, 144),
    traces=((176, 176, 176),),
)


@dataclass(frozen=True, slots=True)
class Theme:
    text: int = 16  # The height of a line of text; a letter is half as wide.
    monochrome: bool = False

    @classmethod
    def for_window(cls, size: tuple[int, int], monochrome: bool) -> "Theme":
        room = min(size[0] / SMALLEST_WINDOW[0], size[1] / SMALLEST_WINDOW[1])
        # Controls grow more slowly than the window, which leaves the gain to the board.
        wanted = 16 * min(room, 0.85 * room + 0.17)
        return cls(max(size for size in _TEXT_SIZES if size <= max(wanted, 16)), monochrome)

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


def mix(colour: RGB, other: RGB, share: float) -> RGB:
    """`colour`, with a share of `other` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
