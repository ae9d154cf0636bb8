"""Learn: the path as a map, a chapter at a time, and the chapter's packs of puzzles."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

import pygame

from ...boards.display_state import Picture
from ...logic.coach.puzzles import Pack, Puzzle
from ...session.path import (
    CHAPTERS,
    COURSE_CHAPTER,
    CourseStep,
    OpponentStep,
    PathStep,
    Practice,
    PuzzlesStep,
    readable_packs,
    solver_colours,
)
from ...text.names import chapter_title
from ...text.translation import Phrase, _, ngettext
from ...ui import bevel
from ...ui.button import Button, place_rows
from ...ui.text import write
from ...ui.theme import BLACK, FACE, WHITE
from ...ui.widget_and_view import cut_top
from ..scene import Scene, Screen
from ..tiles import PictureCard, Tile, TileChooser, grid_cells, place_grid
from . import begin
from .exercise_base import ExerciseScene
from .step_cards import star_painters, step_invitation, step_painter, step_title, task_title

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class PathMapScene(Scene):
    screen = Screen.LEARN
    topic = "learn"

    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop)
        self.place, self.subtitle = self.session.place(), partial(desktop.name_of, "learn")
        self._tabs = [
            Button(
                self.gui,
                chapter_title(n),
                "path",
                partial(self._turn_to, n),
                chosen=partial(self._shows, n),
            )
            for n in range(len(CHAPTERS))
        ]
        self._fill(self.place.chapter)
        self.focus = self._current_tile or self._tabs[self.chapter]
        desktop.model.trainer.search_own_games()

    @property
    def status(self) -> str:
        pointed_at = [step for step, tile in self.tiles.items() if tile.is_pointed_at]
        if (
            pointed_at
            and self.tiles[pointed_at[0]].badge
            and not self.place.has_done(pointed_at[0])
        ):
            return _("You have skipped this step. You may still do it.")
        if self.news or pointed_at:
            return self.news or step_invitation(pointed_at[0])
        if self.chapter != self.place.chapter:
            title = chapter_title(self.place.chapter)
            return _("You are in the {title} chapter, but may pick any step.", title=title)
        return _("Next: {step}. You may pick any other step too.", step=step_title(self.place.step))

    def arrange(self, area: pygame.Rect) -> None:
        px = self.theme.px
        area.inflate_ip(-px(16), -px(16))
        place_grid(self._tabs, cut_top(area, px(30), gap=px(6)), len(self._tabs), 1, px(4))
        place_rows([self._buttons], area, self.theme)
        tiles, across = list(self.tiles.values()), 4 if len(self.tiles) > 12 else 3
        down, gap = math.ceil(len(tiles) / across), px(10 if across == 4 else 28)
        size = min(area.width, across * px(270)), min(area.height - px(6), down * (px(84) + gap))
        cells = grid_cells(pygame.Rect((0, 0), size).move_to(center=area.center), across, down, gap)
        for index, tile in enumerate(tiles):  # The path winds to and fro.
            row, column = divmod(index, across)
            tile.place(cells[row * across + (across - 1 - column if row % 2 else column)])

    def follow(self, before: Scene) -> None:
        """Back from a lesson or a puzzle, the map shows its chapter."""
        if isinstance(before, ExerciseScene):
            self._fill(before.chapter)
            self.focus = self._current_tile or self._tabs[self.chapter]

    def draw(self, surface: pygame.Surface) -> None:
        theme = self.theme
        super().draw(surface)
        for tile, following in pairwise(self.tiles.values()):
            start, end = pygame.Vector2(tile.rect.center), pygame.Vector2(following.rect.center)
            middle, way = (start + end) / 2, (end - start).normalize() * theme.px(8)
            arrow = [
                middle + way,
                middle - way + way.rotate(90) * 1.3,
                middle - way - way.rotate(90) * 1.3,
            ]
            pygame.draw.polygon(surface, theme.gold if tile.badge else FACE, arrow)
            pygame.draw.aalines(surface, BLACK, True, arrow)

    def _fill(self, chapter: int) -> None:
        self.chapter = chapter
        steps = enumerate(CHAPTERS[chapter], start=1)
        self.tiles = {step: self._tile(number, step) for number, step in steps}
        gui, go = self.gui, partial(begin, self.desktop)
        daily = Button(gui, Phrase("Puzzle of the day"), "daily-puzzle", partial(go, None))
        if chapter == COURSE_CHAPTER:
            more = Button(gui, Phrase("Drill"), "drills", partial(go, Practice.DRILL))
        else:
            label = Phrase("More puzzles")
            more = Button(gui, label, "puzzle-packs", self._offer_packs, icon_name="puzzles")
        self._buttons = [daily, more, self.back_button()]
        self.widgets = [*self._tabs, *self.tiles.values(), *self._buttons]

    def _tile(self, number: int, step: PathStep) -> Tile:
        if isinstance(step, PuzzlesStep):
            lines, action = [_("Puzzles"), step_title(step)], partial(self._open_pack, step)
        else:
            action = partial(begin, self.desktop, step)
            is_game = isinstance(step, OpponentStep)
            lines = [_("Game") if is_game else _("Lesson"), step_title(step)]
        if isinstance(step, CourseStep) and not self.place.has_done(step) and step.lines[1:]:
            done = sum(line.key in self.place.solved for line in step.lines)
            lines.append(_("{done} of {total} done", done=done, total=len(step.lines)))
        lines[0] = f"{number}. {lines[0]}"
        tile = Tile(
            self.gui,
            lambda: lines,
            step_painter(self.gui, step),
            "path",
            action,
            step == self.place.step,
        )
        tile.has_tooltip = False
        if self.place.has_passed(step):
            tile.badge = partial(self._badge, self.place.has_done(step))
            tile.badge_name = _("done") if self.place.has_done(step) else _("skipped")
        return tile

    def _badge(self, is_done: bool, room: int) -> pygame.Surface:
        """A tick; or, for a step that was passed over, an arrow."""
        theme, middle = self.theme, (room // 2 + 1, room // 2 + 1)
        image = pygame.Surface((room + 2, room + 2), pygame.SRCALPHA)
        pygame.draw.aacircle(image, WHITE if is_done else BLACK, middle, room / 2)
        pygame.draw.aacircle(
            image, theme.palette.link if is_done else FACE, middle, room / 2 - theme.hairline
        )
        if is_done:
            bevel.tick(image, theme, middle, WHITE)
        else:
            write(image, "»", theme.text, center=middle)
        return image

    def _shows(self, chapter: int) -> bool:
        return chapter == self.chapter

    @property
    def _current_tile(self) -> Tile | None:
        return self.tiles.get(self.place.step) if self.place.step else None

    def _turn_to(self, chapter: int) -> None:
        self._fill(chapter)
        self.focus = self._tabs[chapter]
        self.layout()

    def _open_pack(self, step: PuzzlesStep) -> None:
        if step.packs:
            self.desktop.push(PackDialog(self.desktop, step_title(step), step.packs[0].puzzles))
        else:
            begin(self.desktop, None)  # It tells what is wrong with the file.

    def _offer_packs(self) -> None:
        if found := [it for it in readable_packs() if it.chapter == self.chapter]:
            self.desktop.push(PackChooser(self.desktop, found))
        else:
            begin(self.desktop, None)


class PackDialog(TileChooser):
    across, most_rows, tile_size = 4, 2, (150, 190)

    def __init__(self, desktop: "Desktop", title: str, puzzles: Sequence[Puzzle]) -> None:
        super().__init__(desktop.gui, title, "puzzle-packs")
        self._desktop, self._solved = desktop, desktop.model.trainer.solved
        self.across = 5 if len(puzzles) > 8 else 4
        self.tile_size = 744 // self.across - 4, 190
        first = next((n for n, it in enumerate(puzzles) if it.key not in self._solved), 0)
        self.offer([self._card(number, it) for number, it in enumerate(puzzles, start=1)], first)

    def _card(self, number: int, puzzle: Puzzle) -> PictureCard:
        def start() -> None:
            for dialog in self._desktop.dialogs:
                dialog.dismiss()
            begin(self._desktop, puzzle)

        picture = Picture(puzzle.position, solver_colours(puzzle))
        card = PictureCard(self.gui, str(number), "puzzles", start, picture)
        stars = self._solved.get(puzzle.key, 0)
        card.badges = star_painters(self.gui, stars)
        card.badge_name = ngettext("{count} star", "{count} stars", stars)
        return card


class PackChooser(TileChooser):
    across, most_rows, tile_size = 3, 4, (244, 76)

    def __init__(self, desktop: "Desktop", found: Sequence[Pack]) -> None:
        title = _("Puzzles on {board}", board=chapter_title(found[0].chapter))
        super().__init__(desktop.gui, title, "puzzle-packs")
        self._desktop, self._solved = desktop, desktop.model.trainer.solved
        tiles = [self._tile(task_title(it.task, it.wins_in), it.puzzles, it.number) for it in found]
        if own := desktop.model.trainer.own_puzzles[::-1]:
            tiles.insert(0, self._tile(_("From your games"), own))
        self.offer(tiles)

    def _tile(self, title: str, puzzles: Sequence[Puzzle], number: int = 0) -> Tile:
        done = sum(puzzle.key in self._solved for puzzle in puzzles)
        lines = [
            title,
            _("Pack {number}", number=number) if number else "",
            _("{done} of {total} done", done=done, total=len(puzzles)),
        ]
        return Tile(
            self.gui,
            lambda: lines,
            step_painter(self.gui, puzzles[0]),
            "puzzle-packs",
            lambda: self._desktop.push(PackDialog(self._desktop, title, puzzles)),
        )
