"""Large buttons, with a picture on the left and a few lines beside it."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from ...boards.contents import put
from ...boards.portraits import medal, portrait
from ...logic.rules.level import NAMED_LEVELS, Level
from ...play.mood import Mood
from ...play.standing import Standing
from ...storage.kept_game import Record
from ...ui.button import Button
from ...ui.gui import Gui
from ...ui.layout import columns, cut_top
from ...ui.text import wrap, write
from ...ui.theme import RGB
from ...wording import progress as words
from ...wording.names import level_name
from ...wording.opponents import opponent_name

_ACROSS = 4


class Tile(Button):
    """`lines` are wrapped, and the first stands out. `picture` is given its room in pixels."""

    style = "#white"

    def __init__(
        self,
        gui: Gui,
        lines: Callable[[], Sequence[str]],
        picture: Callable[[int], pygame.Surface],
        topic: str,
        action: Callable[[], object],
        chosen: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__(gui, lambda: lines()[0], topic, action, chosen=chosen)
        self._lines, self._picture = lines, picture

    @property
    def picture_rect(self) -> pygame.Rect:
        px = self.theme.px
        return pygame.Rect(0, 0, px(64), px(64)).move_to(midleft=self.rect.move(px(6), 0).midleft)

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        theme, px = self.theme, self.theme.px
        if self.is_chosen():
            pygame.draw.rect(surface, theme.palette.selection, self.rect, px(4))
        frame = self.picture_rect.move(rect.left - self.rect.left, rect.top - self.rect.top)
        put(surface, self._picture(frame.width), frame.center)
        left, width = frame.right + px(8), rect.right - frame.right - px(13)
        width -= px(8) * (width > px(160))  # A wide tile can afford a margin.
        title, *rest = self._lines()
        heading = wrap(title, theme.text, width)
        lines = [
            *heading,
            *(line for text in rest if text for line in wrap(text, theme.text, width)),
        ]
        lines = lines[: (rect.height - px(8)) // theme.line]
        top = rect.centery - len(lines) * theme.line // 2 + px(1)
        for number, line in enumerate(lines):
            colour = ink if number >= len(heading) else theme.palette.selection
            write(surface, line, theme.text, colour, topleft=(left, top + number * theme.line))


class OpponentTile(Tile):
    """One rung of the ladder."""

    has_tooltip = False

    def __init__(self, gui: Gui, level: Level, ladder: "Ladder") -> None:
        def lines() -> list[str]:
            is_next = level is ladder.standing.next_level
            third = (
                words.TRY_NEXT()
                if is_next
                else words.short_score(ladder.record, ladder.standing.board, level)
            )
            named = level_name(level) if level in NAMED_LEVELS else ""
            return [opponent_name(level), words.LEVEL(rung=level.rung), third or named]

        def picture(room: int) -> pygame.Surface:
            is_eager = self.is_pointed_at or self.has_focus
            return portrait(self.theme, level, Mood.PLEASED if is_eager else Mood.CALM, room)

        super().__init__(
            gui,
            lines,
            picture,
            "opponents",
            partial(ladder.on_pick, level),
            lambda: level is ladder.chosen,
        )
        self.level, self._ladder = level, ladder

    def draw(self, surface: pygame.Surface) -> None:
        theme, standing = self.theme, self._ladder.standing
        super().draw(surface)
        if self.level is standing.next_level and not self.is_chosen():
            pygame.draw.rect(
                surface,
                theme.palette.glow,
                self.rect.inflate(-2 * theme.hairline, -2 * theme.hairline),
                theme.px(3),
            )
        if self.level in standing.medals:
            badge = medal(theme, theme.px(20))
            surface.blit(
                badge,
                badge.get_rect(bottomright=self.picture_rect.move(theme.px(5), 0).bottomright),
            )


class Ladder:
    """All twelve opponents, as one player has met them on one board."""

    def __init__(
        self,
        gui: Gui,
        standing: Standing,
        record: Record,
        chosen: Level | None,
        on_pick: Callable[[Level], object],
    ) -> None:
        self.standing, self.record, self.chosen, self.on_pick = standing, record, chosen, on_pick
        self.tiles = [OpponentTile(gui, level, self) for level in Level]

    @property
    def looked_at(self) -> Level | None:
        """Under the pointer, or else with the focus."""
        tiles = [it for it in self.tiles if it.is_pointed_at] or [
            it for it in self.tiles if it.has_focus
        ]
        return tiles[0].level if tiles else None

    def about(self, level: Level) -> str:
        score = words.full_score(self.record, self.standing.board, level)
        return f"{words.introduction(level)}\n{score}"

    def place(self, area: pygame.Rect, gap: int) -> None:
        firsts = range(0, len(self.tiles), _ACROSS)
        height = (area.height + gap) // len(firsts) - gap
        for first in firsts:
            places = columns(cut_top(area, height, gap), _ACROSS, gap)
            for tile, rect in zip(self.tiles[first : first + _ACROSS], places, strict=False):
                tile.place(rect)
