"""The end of a chapter: its cup, what has been learnt, and the way on. And the path's finale."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

import pygame

from ...boards import sprites
from ...boards.board_widget import WinAnimation
from ...boards.display_state import Picture
from ...boards.portraits_and_medals import Expression, cup, portrait
from ...boards.sprites import flat_piece, put
from ...boards.thumbnails import draw_thumbnail, drawn
from ...logic.rules.level import Level
from ...logic.rules.series import Colour
from ...session.path import CHAPTERS, COURSE_CHAPTER, OpponentStep
from ...session.sounds import Sound
from ...text.names import chapter_title
from ...text.translation import Phrase, _
from ...ui.text import fitting_height, wrap, write
from ...ui.theme import WHITE
from ...ui.widget_and_view import Display, Gui, columns, cut_bottom
from ..scene import Scene, Screen, command_button
from ..tiles import BigButton
from . import begin
from .step_cards import step_invitation, step_title

if TYPE_CHECKING:
    from ...shell.desktop import Desktop

_LEARNT = (
    Phrase(
        "You have held Old Iron to a draw. When both sides play well, 3 x 3 is always a draw:"
        " nobody can do better than you just did."
    ),
    Phrase("You can use the free square, and keep threatening until you split."),
    Phrase("You can see rows through the layers, and you know why the centre wins."),
    Phrase(
        "You can find planes and forcing sequences in the great cube. Only Old Iron is left to"
        " beat."
    ),
    Phrase(
        "People first proved this win in 1980, with a computer. You have played it by yourself,"
        " against an opponent who never misses a trick."
    ),
)


class _Podium(Display):
    is_opaque = True
    leaps = 60

    def __init__(self, gui: Gui, chapter: int, name: str) -> None:
        super().__init__(gui)
        self._chapter, self._name, self._began = chapter, name, gui.now
        self._confetti: WinAnimation | None = None

    def place(self, rect: pygame.Rect) -> None:
        super().place(rect)
        theme, size = self.theme, self.theme.px(30)
        pieces = [sprites.star(theme.gold, size), flat_piece(theme, Colour.BLUE, size)]
        start = rect.centerx, rect.centery - theme.px(110)
        if self.gui.animates:
            self._confetti = WinAnimation([start], pieces, rect, self.leaps)

    def update(self) -> bool:
        was_moving = self._confetti is not None
        if self._confetti and self.gui.now - self._began > self._confetti.seconds:
            self._confetti = None
        return was_moving

    def draw(self, surface: pygame.Surface) -> None:
        if self._confetti:
            self._confetti.draw(surface, self.gui.now - self._began, self._draw_still)
        else:
            self._draw_still(surface)

    def _draw_still(self, surface: pygame.Surface) -> None:
        theme, px, (x, y) = self.theme, self.theme.px, self.rect.center
        surface.fill(theme.palette.desk, self.rect)
        put(surface, cup(theme, px(164)), (x, y - px(104)))
        beaten = [it.level for it in CHAPTERS[self._chapter] if isinstance(it, OpponentStep)]
        for number, level in enumerate(beaten):
            side = 1 if number % 2 else -1
            where = x + side * px(140 + 80 * (number // 2)), y - px(56)
            put(surface, portrait(theme, level, Expression.PLEASED, px(64)), where)
        title = _("The {title} cup", title=chapter_title(self._chapter))
        self._write_praise(surface, title, pygame.Rect(x - px(340), y - px(10), px(680), 0))

    def _write_praise(self, surface: pygame.Surface, title: str, area: pygame.Rect) -> None:
        theme, px, top = self.theme, self.theme.px, area.top
        cheer = _("Well done, {name}!", name=self._name) if self._name else _("Well done!")
        for text, size, colour in (
            (title, 48 if area.width > px(600) else 36, theme.gold),
            (cheer, 28, WHITE),
            (_LEARNT[self._chapter](), 20, theme.palette.desk_label),
        ):
            height = fitting_height(px(size))
            for line in wrap(text, height, area.width):
                write(surface, line, height, colour, midtop=(area.centerx, top))
                top += height + px(4)
            top += px(10)


class _Finale(_Podium):
    """The winning game beside the last cup, over everyone who was beaten on the way."""

    leaps = 180

    def __init__(self, gui: Gui, name: str, picture: Picture) -> None:
        super().__init__(gui, COURSE_CHAPTER, name)
        self._picture = picture

    def _draw_still(self, surface: pygame.Surface) -> None:
        theme, px = self.theme, self.theme.px
        surface.fill(theme.palette.desk, self.rect)
        area = pygame.Rect(0, 0, px(780), px(460)).move_to(center=self.rect.center).clip(self.rect)
        crowd = columns(cut_bottom(area, px(64), gap=px(4)), len(Level), 0)
        for level, cell in zip(Level, crowd, strict=True):
            put(surface, portrait(theme, level, Expression.PLEASED, px(64)), cell.center)
        surface.blit(drawn(draw_thumbnail, theme, self._picture, (px(310), area.height)), area)
        area.update(area.left + px(320), area.top, area.width - px(320), area.height)
        put(surface, cup(theme, px(140)), (area.centerx, area.top + px(84)))
        self._write_praise(surface, _("You beat Old Iron!"), area.move(0, px(172)))


class CupScene(Scene):
    screen = Screen.CUP
    topic = "cups"

    def __init__(self, desktop: "Desktop", chapter: int) -> None:
        super().__init__(desktop)
        self._chapter, name = chapter, desktop.model.people.name(desktop.model.person)
        if chapter == COURSE_CHAPTER:
            picture = Picture(self.session.game.position, self.session.series.colours)
            self._podium: _Podium = _Finale(self.gui, name, picture)
            day = date.today().isoformat()
            words = _("{name} beat Old Iron", name=name) if name else _("You beat Old Iron!")
            save = partial(desktop.files.ask_to_save_picture, picture, f"{words}  {day}")
            self.onward = BigButton(self.gui, Phrase("Save picture"), "save-picture", save)
            self.onward.caption = _("of your winning game")
        else:
            step = self.session.place().next_up
            self._podium = _Podium(self.gui, chapter, name)
            go_on = partial(begin, desktop, step)
            self.onward = BigButton(self.gui, Phrase("Next"), "next-button", go_on)
            self.onward.caption = step_title(step)
        self._home = command_button(desktop, "start-screen", Phrase("Home"))
        self.widgets = [self.onward, self._home, self._podium]

    @property
    def status(self) -> str:
        if self._chapter == COURSE_CHAPTER:
            return self.news or step_invitation(None)
        return self.news or _(
            "Chapter {number} is done. Your cup stands in Trophies.", number=self._chapter + 1
        )

    @property
    def way_back(self) -> Screen:
        return Screen.START

    def begin(self) -> None:
        self.desktop.model.sounds.append(Sound.FANFARE)

    def arrange(self, area: pygame.Rect) -> None:
        px = self.theme.px
        row = cut_bottom(area, px(72))
        self.onward.place(pygame.Rect(0, 0, px(280), px(52)).move_to(center=row.center))
        self._home.place(
            pygame.Rect(0, 0, px(120), px(30)).move_to(midright=row.move(-px(12), 0).midright)
        )
        self._podium.place(area)
