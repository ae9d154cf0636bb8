"""Trophies: one shelf, with a player's cups, stars and medals. Ratings are a press further."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

import pygame

from ...boards import sprites
from ...boards.portraits_and_medals import Expression, cup, medal, portrait
from ...logic.coach.lessons import lesson_key
from ...logic.rating import FIRST_RATING, levels_on
from ...logic.rules.board import BOARDS, Board
from ...logic.rules.level import Level
from ...session.medals_and_rating import BoardRecord
from ...session.model import Model
from ...session.path import CHAPTERS, PathPlace
from ...storage.db.game_rows import Record, Result
from ...text.names import board_title, chapter_title, listed, opponent_name, person_name
from ...text.translation import Phrase, _, ngettext
from ...ui import bevel
from ...ui.button import Button, place_rows
from ...ui.scroller_and_list import ListBox
from ...ui.text import text_width, write
from ...ui.theme import BLACK, FACE, GREYED_ON_WHITE, SHADE, WHITE, mix
from ...ui.widget_and_view import Display, Gui, columns, cut_bottom, cut_top
from ..board_scene import titled_well
from ..scene import Scene, Screen, command_button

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
    subtitle = Phrase("Trophies")

    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop)
        self.place = self.session.place()
        self._shelf = _Shelf(self.gui, self.place)
        label = Phrase("Ratings")
        ratings = Button(self.gui, label, "rating", self._to_ratings, icon_name="progress")
        self._buttons = [self.back_button(), ratings]
        self.widgets = [*self._buttons, self._shelf]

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

    def _to_ratings(self) -> None:
        self.desktop.enter(RatingsScene(self.desktop))


class RatingChart(Display):
    has_tooltip = True

    def __init__(self, gui: Gui, record: Callable[[], BoardRecord], name: str) -> None:
        super().__init__(gui, "rating")
        self._record, self._name = record, name

    def draw(self, surface: pygame.Surface) -> None:
        theme, px, record = self.theme, self.theme.px, self._record()
        title = _("Rating: {rating}", rating=record.rating if record.ratings else "?")
        area = titled_well(surface, theme, self.rect, title)
        if not record.ratings:
            invitation = _("Play the computer here, and\nyour rating will appear.")
            for number, line in enumerate(invitation.splitlines()):
                where = area.move(0, number * theme.line - px(9)).center
                write(surface, line, theme.text, GREYED_ON_WHITE, center=where)
            return
        ratings = [FIRST_RATING, *record.ratings]
        plot = area.move(px(16), px(28)).move_to(size=(area.width - px(116), area.height - px(42)))
        low, high = min(ratings) - 60, max(max(ratings) + 200, min(ratings) + 500)

        def height_of(rating: int) -> int:
            return plot.bottom - round(plot.height * (rating - low) / (high - low))

        self._draw_opponents(surface, plot, height_of)
        gaps = min(len(ratings), plot.width // 2) - 1  # More would not show.
        shown = [ratings[step * (len(ratings) - 1) // gaps] for step in range(gaps + 1)]
        points = [
            (plot.left + plot.width * step / max(gaps, 10), height_of(rating))
            for step, rating in enumerate(shown)
        ]
        ink, (x, y) = theme.palette.selection, points[-1]
        for start, end in pairwise(points):
            pygame.draw.aaline(surface, ink, start, end, px(2))
        for point in points if len(points) <= 40 else points[-1:]:
            pygame.draw.aacircle(surface, ink, point, px(3))
        caption = _("How strong you were after each game")
        write(surface, caption, theme.small_text, midtop=area.move(0, px(3)).midtop)
        half = text_width(self._name, theme.small_text) // 2
        over_the_end = max(plot.left + half, min(x, plot.right - half)), y - px(5)
        write(surface, self._name, theme.small_text, ink, midbottom=over_the_end)

    def _draw_opponents(
        self, surface: pygame.Surface, plot: pygame.Rect, height_of: Callable[[int], int]
    ) -> None:
        """Each one's rating as a line, leaving out those whose names would collide."""
        theme, last = self.theme, plot.bottom + self.theme.line
        for level, strength in self._record().strengths.items():
            y = height_of(strength.rating)
            if plot.top <= y <= min(plot.bottom, last - theme.small_text):
                last, beside = y, (plot.right + theme.px(10), y)
                surface.fill(FACE, (plot.left, y, plot.width, theme.hairline))
                write(surface, opponent_name(level), theme.small_text, midleft=beside)


def _against_opponents(record: Record, board: Board) -> Iterator[str]:
    for level in Level:
        entries = {it: count for it, count in record.items() if it[:2] == (board.name, level)}
        results: Counter[Result] = Counter()
        for entry, count in entries.items():
            results[entry.result] += count
        if results:
            yield f"{opponent_name(level)}: " + _(
                "Won {won}, lost {lost}, drawn {drawn}, not finished {left}. With help: {helped}.",
                won=results[Result.WON],
                lost=results[Result.LOST],
                drawn=results[Result.DRAWN],
                left=results[Result.ABANDONED],
                helped=sum(count for entry, count in entries.items() if entry.helped),
            )


def _against_friends(model: Model) -> Iterator[str]:
    for score in model.history.head_to_head(model.person):
        games, matches = (
            f"{it[Result.WON]} : {it[Result.LOST]}" for it in (score.games, score.matches)
        )
        name = person_name(model.people, score.rival)
        yield _(
            "{name}, on all boards: games {games}, matches {matches}",
            name=name,
            games=games,
            matches=matches,
        )


class RatingsScene(Scene):
    screen = Screen.TROPHIES
    topic = "rating"
    is_on_panel = True

    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop)
        gui, model = self.gui, desktop.model
        self._tabs = [self._tab(board) for board in BOARDS.values()]
        self._chart = RatingChart(gui, lambda: self.record, person_name(model.people, model.person))
        self.results = ListBox(gui, lambda index: None, empty_text=_("No games here yet."))
        self.results.topic = "record"
        self._buttons = [command_button(desktop, "past-games"), self.back_button()]
        self.widgets = [*self._tabs, self.results, *self._buttons, self._chart]
        self.focus = self._tabs[list(BOARDS).index(self.session.series.board.name)]
        self._turn_to(BOARDS[self.session.series.board.name])

    @property
    def status(self) -> str:
        return self.news or _(
            "A win raises your rating and a loss lowers it. A draw can do either."
        )

    def leave(self) -> None:
        self.desktop.refresh()  # Back to the shelf.

    def arrange(self, area: pygame.Rect) -> None:
        px = self.theme.px
        area.inflate_ip(-px(16), -px(16))
        place_rows([self._tabs], cut_top(area, px(28), gap=px(6)), self.theme)
        place_rows([self._buttons], area, self.theme)
        self.results.place(cut_bottom(area, px(164), gap=px(6)))
        self._chart.place(area)

    def _tab(self, board: Board) -> Button:
        title, turn = board_title(board), partial(self._turn_to, board)
        return Button(self.gui, title, "rating", turn, chosen=lambda: board == self.record.board)

    def _turn_to(self, board: Board) -> None:
        model = self.desktop.model
        self.record = BoardRecord(model.history, model.person, board)
        self.results.show([*_against_opponents(model.record, board), *_against_friends(model)])
