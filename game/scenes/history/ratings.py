"""Ratings: a player's strength from game to game, and their results against each opponent."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

import pygame

from ...logic.rating import FIRST_RATING
from ...logic.rules.board import BOARDS, Board
from ...logic.rules.level import Level
from ...session.medals_and_rating import BoardRecord
from ...session.model import Model
from ...storage.db.game_rows import Record, Result
from ...text.names import board_title, opponent_name, person_name
from ...text.translation import _
from ...ui import bevel
from ...ui.button import Button, place_rows
from ...ui.gui_manager import Gui
from ...ui.scroller_and_list import ListBox
from ...ui.text import text_width, write
from ...ui.theme import FACE, GREYED_ON_WHITE
from ...ui.widget_and_view import cut_bottom, cut_top
from ..heading_and_note import Display, titled_well
from ..scene import Scene, Screen, command_button

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class RatingChart(Display):
    has_tooltip = True

    def __init__(self, gui: Gui, record: Callable[[], BoardRecord], name: str) -> None:
        super().__init__(gui, "rating")
        self._record, self._name = record, name

    def draw(self, surface: pygame.Surface) -> None:
        theme, px, record = self.theme, self.theme.px, self._record()
        area = titled_well(surface, theme, self.rect, _("Rating: {rating}", rating=record.rating))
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
    status_lines = 1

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

    def draw(self, surface: pygame.Surface) -> None:
        bevel.panel(surface, self.theme, self.desk)
        super().draw(surface)

    def _tab(self, board: Board) -> Button:
        title, turn = board_title(board), partial(self._turn_to, board)
        return Button(self.gui, title, "rating", turn, chosen=lambda: board == self.record.board)

    def _turn_to(self, board: Board) -> None:
        model = self.desktop.model
        self.record = BoardRecord(model.history, model.person, board)
        self.results.show([*_against_opponents(model.record, board), *_against_friends(model)])
