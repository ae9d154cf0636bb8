"""The colours of pieces and squares, in both of the theme's palettes."""

from dataclasses import dataclass

from ..logic.rules.series import Colour
from ..ui.theme import BLACK, RGB, WHITE, Theme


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
