"""A tiny canvas for pixel art, on which each colour is a letter."""

from itertools import product

SIZE = 32
PALETTE = {
    "k": (20, 18, 36),  # The outline.
    "d": (72, 76, 100),  # Dark, middle and light grey.
    "m": (132, 140, 160),
    "l": (196, 204, 216),
    "w": (255, 255, 255),
    "c": (240, 226, 190),  # The cream of old plastic, and its shade.
    "t": (192, 168, 124),
    "r": (228, 60, 56),
    "R": (152, 32, 48),
    "p": (255, 160, 170),
    "o": (248, 144, 48),
    "y": (255, 220, 80),
    "g": (152, 236, 128),
    "G": (24, 96, 64),
    "a": (136, 224, 240),
    "b": (88, 148, 248),
    "B": (44, 76, 176),
    "v": (176, 132, 236),
    "V": (108, 72, 168),
}


class Canvas:
    def __init__(self) -> None:
        self.pixels: dict[tuple[int, int], str] = {}

    def fill(self, left: int, top: int, width: int, height: int, colour: str) -> None:
        for point in product(range(left, left + width), range(top, top + height)):
            self.pixels[point] = colour

    def panel(self, left: int, top: int, width: int, height: int, colour: str) -> None:
        """A rectangle without its four corner pixels."""
        self.fill(left + 1, top, width - 2, height, colour)
        self.fill(left, top + 1, width, height - 2, colour)

    def case(self, left: int, top: int, width: int, height: int, colours: str) -> None:
        """An outlined panel, lit from the top left. The colours are its light, body and shade."""
        light, body, shade = list(colours)
        self.panel(left - 1, top - 1, width + 2, height + 2, "k")
        self.fill(left, top, width, height, shade)
        self.fill(left, top, width - 1, height - 1, light)
        self.fill(left + 1, top + 1, width - 2, height - 2, body)

    def oval(self, left: int, top: int, width: int, height: int, colour: str) -> None:
        for x, y in product(range(width), range(height)):
            if ((2 * x + 1) / width - 1) ** 2 + ((2 * y + 1) / height - 1) ** 2 <= 1:
                self.pixels[left + x, top + y] = colour

    def stamp(self, left: int, top: int, art: str, ink: str = "k") -> None:
        """Rows are set apart by spaces. A dot is left as it is, and `#` takes the ink."""
        for y, row in enumerate(art.split()):
            for x, colour in enumerate(row.replace("#", ink)):
                if colour != ".":
                    self.pixels[left + x, top + y] = colour

    def outline(self) -> None:
        """Round everything that has no outline yet."""
        for x, y in [point for point, colour in self.pixels.items() if colour != "k"]:
            for beside in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                self.pixels.setdefault(beside, "k")


def mirrored(art: str) -> str:
    return " ".join(row[::-1] for row in art.split())
