"""A player's rating from game to game, against the rungs of the ladder."""

from collections.abc import Callable
from itertools import pairwise

import pygame

from ...boards.contents import stroke
from ...logic.rating import FIRST_RATING
from ...play.standing import Standing
from ...ui.gui import Gui
from ...ui.text import write
from ...ui.theme import FACE, GREYED_ON_WHITE
from ...wording import progress as words
from ...wording.opponents import opponent_name
from .displays import Display, titled_well


class RatingChart(Display):
    has_tooltip = True

    def __init__(self, gui: Gui, standing: Callable[[], Standing], name: str) -> None:
        super().__init__(gui, "rating")
        self._standing, self._name = standing, name

    def draw(self, surface: pygame.Surface) -> None:
        theme, px, standing = self.theme, self.theme.px, self._standing()
        area = titled_well(surface, theme, self.rect, words.standing_of(self._name, standing))
        if not standing.ratings:
            for number, line in enumerate(words.NO_RATING().splitlines()):
                where = area.move(0, number * theme.line - px(9)).center
                write(surface, line, theme.text, GREYED_ON_WHITE, center=where)
            return
        ratings = [FIRST_RATING, *standing.ratings]
        plot = pygame.Rect(
            area.left + px(16), area.top + px(28), area.width - px(116), area.height - px(42)
        )
        low, high = min(ratings) - 60, max(max(ratings) + 200, min(ratings) + 500)

        def height_of(rating: int) -> int:
            return plot.bottom - round(plot.height * (rating - low) / (high - low))

        self._draw_rungs(surface, plot, height_of)
        count = min(len(ratings), plot.width // 2)  # More would not show.
        points = [
            (
                plot.left + plot.width * step / max(count - 1, 10),
                height_of(ratings[step * (len(ratings) - 1) // (count - 1)]),
            )
            for step in range(count)
        ]
        ink = theme.palette.selection
        for start, end in pairwise(points):
            stroke(surface, ink, start, end, px(2))
        for point in points if count <= 40 else points[-1:]:
            pygame.draw.aacircle(surface, ink, point, px(3))
        write(surface, words.CHART(), theme.small_text, midtop=area.move(0, px(3)).midtop)
        x, y = points[-1]
        write(
            surface,
            self._name,
            theme.small_text,
            ink,
            midbottom=(min(x, plot.right - px(48)), y - px(5)),
        )

    def _draw_rungs(
        self, surface: pygame.Surface, plot: pygame.Rect, height_of: Callable[[int], int]
    ) -> None:
        """Each opponent's rating as a line, leaving out those whose names would collide."""
        theme, px, last = self.theme, self.theme.px, plot.bottom + self.theme.line
        for level, strength in self._standing().strengths.items():
            y = height_of(strength.rating)
            if plot.top <= y <= min(plot.bottom, last - theme.small_text):
                last = y
                surface.fill(FACE, (plot.left, y, plot.width, theme.hairline))
                write(
                    surface,
                    opponent_name(level),
                    theme.small_text,
                    midleft=(plot.right + px(10), y),
                )
