"""Trophies: one shelf, with a player's cups, stars and medals."""

from typing import TYPE_CHECKING

import pygame

from ...boards import sprites
from ...boards.portraits_and_medals import Expression, cup, medal, portrait
from ...logic.coach.lessons import lesson_key
from ...logic.rating import levels_on
from ...logic.rules.board import BOARDS
from ...logic.rules.level import Level
from ...session.path import CHAPTERS, PathPlace
from ...text.names import board_title, chapter_title, listed, opponent_name
from ...text.translation import Phrase, _, ngettext
from ...ui import bevel
from ...ui.button import Button, place_rows
from ...ui.gui_manager import Gui
from ...ui.text import write
from ...ui.theme import BLACK, SHADE, WHITE, mix
from ...ui.widget_and_view import columns, cut_bottom, cut_top
from ..heading_and_note import Display
from ..scene import Scene, Screen
from .ratings import RatingsScene

if TYPE_CHECKING:
    from ...shell.desktop import Desktop

_WOOD = (132, 84, 40)


class _Shelf(Display):
    def __init__(self, gui: Gui, place: PathPlace) -> None:
        super().__init__(gui)
        self._place = place

    @property
    def words(self) -> str:
        lines = [_("The {title} cup", title=chapter_title(it)) for it in sorted(self._place.cups)]
        for board in BOARDS.values():
            if won := sorted(self._place.medals[board.name], key=lambda it: it.rung):
                lines.append(f"{board_title(board)}: {listed(map(opponent_name, won))}")
        return "\n".join([*lines, self._stars()])

    def _stars(self) -> str:
        solved = self._place.solved.items()
        stars = sum(it for key, it in solved if not key.startswith(lesson_key("")))
        return ngettext("{count} star", "{count} stars", stars)

    def draw(self, surface: pygame.Surface) -> None:
        theme, px, area = self.theme, self.theme.px, self.rect.copy()
        height = min(px(84), area.height // (len(BOARDS) + 2))
        area.top += (area.height - height * (len(BOARDS) + 2)) // 2
        self._draw_cups(surface, self._plank(surface, cut_top(area, 2 * height)))
        for board in BOARDS.values():
            row, won = self._plank(surface, cut_top(area, height)), self._place.medals[board.name]
            title = board_title(board)
            write(surface, title, theme.text, WHITE, midleft=row.move(px(8), 0).midleft)
            row.update(row.left + px(128), row.top, row.width - px(128), row.height)
            levels = [it for it in Level if it in won or it in levels_on(board)]
            for level, cell in zip(levels, columns(row, len(Level), 0), strict=False):
                self._draw_opponent(surface, cell, level, level in won)

    def _plank(self, surface: pygame.Surface, room: pygame.Rect) -> pygame.Rect:
        wood = SHADE if self.theme.monochrome else _WOOD
        plank = cut_bottom(room, self.theme.px(8))
        surface.fill(wood, plank)
        bevel.edges(surface, plank, self.theme.hairline, mix(wood, WHITE, 0.4), BLACK)
        return room

    def _draw_cups(self, surface: pygame.Surface, row: pygame.Rect) -> None:
        theme, px, place = self.theme, self.theme.px, self._place
        room = min(px(108), row.height - px(28))
        cups = [(cup(theme, room, n in place.cups), chapter_title(n)) for n in range(len(CHAPTERS))]
        star = sprites.star(theme.gold, room * 3 // 4)
        items = [*cups, (star, self._stars())]
        for (image, caption), cell in zip(items, columns(row, len(items), 0), strict=True):
            surface.blit(image, image.get_rect(midbottom=cell.midbottom))
            above = cell.centerx, cell.bottom - room - px(4)
            write(surface, caption, theme.text, WHITE, midbottom=above)

    def _draw_opponent(
        self, surface: pygame.Surface, cell: pygame.Rect, level: Level, is_won: bool
    ) -> None:
        theme, room = self.theme, min(cell.size)
        face = portrait(theme, level, Expression.PLEASED if is_won else Expression.CALM, room)
        if not is_won:
            shade, outline = mix(theme.palette.desk, WHITE, 0.2), pygame.mask.from_surface(face)
            face = outline.to_surface(setcolor=shade, unsetcolor=(0, 0, 0, 0))
        placed = surface.blit(face, face.get_rect(midbottom=cell.move(-theme.px(4), 0).midbottom))
        if is_won:
            badge = medal(theme, theme.px(18))
            surface.blit(badge, badge.get_rect(bottomleft=placed.move(-theme.px(6), 0).bottomright))


class TrophiesScene(Scene):
    screen = Screen.TROPHIES
    topic = "trophies"
    status_lines = 1

    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop)
        self.place = self.session.place()
        self._shelf = _Shelf(self.gui, self.place)
        label = Phrase("Ratings")
        ratings = Button(self.gui, label, "rating", self._to_ratings, icon_name="progress")
        self._buttons = [self.back_button(), ratings]
        self.widgets = [*self._buttons, self._shelf]

    @property
    def title(self) -> str:
        return f"{super().title} - {self.desktop.name_of('trophies')}"

    @property
    def status(self) -> str:
        count = sum(map(len, self.place.medals.values()))
        name = self.desktop.model.people.name(self.desktop.model.person)
        return self.news or f"{name}: " * bool(name) + ngettext(
            "{count} medal. The shadows are opponents still to beat.",
            "{count} medals. The shadows are opponents still to beat.",
            count,
        )

    def arrange(self, area: pygame.Rect) -> None:
        px = self.theme.px
        area.inflate_ip(-max(px(24), area.width - px(1040)), -px(16))
        place_rows([self._buttons[::-1]], area, self.theme)
        self._shelf.place(area)

    def draw(self, surface: pygame.Surface) -> None:
        surface.fill(self.theme.palette.desk, self.desk)
        super().draw(surface)

    def _to_ratings(self) -> None:
        self.desktop.enter(RatingsScene(self.desktop))
