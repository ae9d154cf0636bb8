"""What the screens with a board share: the board on the desk, and the panel beside it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from ..boards.board_widget import BoardWidget, FlatBoard
from ..boards.cube_widget import IsometricBoard
from ..boards.display_state import Picture
from ..boards.sprites import board_colours, flat_piece, put
from ..logic.rules.board import Square
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from ..session.sounds import Celebration
from ..text.names import colour_name
from ..text.translation import Phrase, _, ngettext, sentences
from ..ui import bevel
from ..ui.button import Button, place_rows
from ..ui.text import shorten, wrap, write
from ..ui.theme import WHITE, Theme
from ..ui.widget_and_view import Display, Gui, Widget, columns, cut_bottom, cut_top, is_tall
from .scene import Scene, Screen

if TYPE_CHECKING:
    from ..shell.desktop import Desktop

_LEAPS = {Celebration.WIN: 8, Celebration.MEDAL: 20, Celebration.GREAT: 36}
_TURN_KEYS = {"shift+left": 1, "shift+right": -1}
_PLANE_KEYS = {"p": 1, "shift+p": -1}


class BoardScene(Scene):
    """A subclass gives the picture, and calls `assemble` with what goes on the panel."""

    status_lines = 2

    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop)
        kind = IsometricBoard if self.picture().position.board.is_cube else FlatBoard
        self.board: BoardWidget = kind(desktop.gui, self._picture_as_set, self.take)
        self._panel = pygame.Rect()
        self._was_celebrating = False
        self._heads: Sequence[tuple[Widget, int]] = []
        self._body: Sequence[Widget] = []
        self._button_rows: list[list[Button]] = []

    def picture(self) -> Picture:
        raise NotImplementedError

    def take(self, square: Square) -> None:
        """A square was clicked, or chosen by key."""

    @property
    def message(self) -> str:
        raise NotImplementedError

    @property
    def status(self) -> str:
        """The message; under it, if there is room, a word about the pointer's square."""
        lead, _break, aside = (self.news or self.message).partition("\n")
        return f"{lead}\n{self.about_pointer or aside}"

    def plane_buttons(self) -> list[Button]:
        if not isinstance(cube := self.board, IsometricBoard):
            return []
        label, is_down = Phrase("Planes"), lambda: cube.planes.picked is not None
        return [Button(self.gui, label, "show-plane", cube.toggle_plane, chosen=is_down)]

    def follow(self, before: Scene) -> None:
        """To and from the coach's screens, the cube stays as the player has turned it."""
        if isinstance(before, BoardScene) and Screen.REVIEW in (self.screen, before.screen):
            old, new = before.board, self.board
            is_same = old.picture.position.board == new.board
            if is_same and isinstance(old, IsometricBoard) and isinstance(new, IsometricBoard):
                new.look_like(old)

    @property
    def title(self) -> str:
        return f"Fourfold - {self.board.picture.position.board.name} - {self.subtitle()}"

    @property
    def position(self) -> Position:
        return self.picture().position

    def assemble(
        self,
        heads: Sequence[tuple[Widget, int]],
        body: Sequence[Widget],
        button_rows: list[list[Button]],
    ) -> None:
        """The heads have fixed heights, and the body takes what they and the buttons leave."""
        self._heads, self._body = heads, body
        self._button_rows = [row for row in button_rows if row]
        buttons = [button for row in button_rows for button in row]
        self.widgets = [self.board, *(head for head, _ in heads), *body, *buttons]

    def celebrate(self, colour: Colour, celebration: Celebration) -> None:
        self.board.celebrate(colour, _LEAPS[celebration], with_stars=celebration > Celebration.WIN)
        self._was_celebrating = True

    def interrupt(self) -> None:
        super().interrupt()
        self.board.stop_celebrating()

    def update(self, is_in_front: bool) -> list[Widget]:
        moving = super().update(is_in_front)
        if self._was_celebrating and not self.board.is_celebrating:
            self._was_celebrating = False
            self.desktop.is_stale = True  # The last pieces lay all over it.
        return moving

    def turn_buttons(self) -> list[Button]:
        if not isinstance(self.board, IsometricBoard):
            return []
        return [
            Button(self.gui, label, "turning", partial(self._turn, self.board, way), repeats=True)
            for label, way in ((Phrase("← Turn"), 1), (Phrase("Turn →"), -1))
        ]

    @property
    def way_back(self) -> Screen:
        return self.desktop.home

    def arrange(self, area: pygame.Rect) -> None:
        px = self.theme.px
        if is_tall(area):  # The panel lies under the board.
            tallest = max(len(self._button_rows) * 32, sum(high + 6 for _, high in self._heads))
            self._panel = cut_bottom(area, px(max(tallest, 228) + 14))
            top, middle, bottom = columns(self._panel.inflate(-px(16), -px(16)), 3, px(8))
        else:
            area.width -= px(224)
            self._panel = pygame.Rect(area.topright, (px(224), area.height))
            top = middle = bottom = self._panel.inflate(-px(16), -px(16))
        self.board.place(area)
        for head, height in self._heads:
            head.place(cut_top(top, px(height), gap=px(6)))
        place_rows(self._button_rows, bottom, self.theme)
        self.place_body(middle.inflate(0, -px(2)).move(0, -px(1)))

    def place_body(self, area: pygame.Rect) -> None:
        self._body[0].place(area)

    def on_unused_key(self, chord: str) -> bool:
        if chord in _TURN_KEYS and isinstance(self.board, IsometricBoard):
            self._turn(self.board, _TURN_KEYS[chord])
        elif chord in _PLANE_KEYS and isinstance(self.board, IsometricBoard):
            self.board.step_plane(_PLANE_KEYS[chord])
        elif chord == "ctrl+p" and isinstance(self.board, IsometricBoard):
            self.board.toggle_plane()
        elif (chord == "escape" and self.screen is Screen.GAME) or (
            len(chord) == 1 and self.board.type_letter(chord)
        ):
            self.focus = self.board
        else:
            return super().on_unused_key(chord)
        return True

    def draw_ground(self, surface: pygame.Surface) -> None:
        surface.fill(self.theme.palette.desk, self.board.rect)
        bevel.panel(surface, self.theme, self._panel)

    def _picture_as_set(self) -> Picture:
        return replace(self.picture(), shows_both_rows=self.settings.both_rows)

    def _turn(self, cube: IsometricBoard, quarters: int) -> None:
        cube.turn(quarters)
        if cube.turns % 4 and cube.maps:
            self.announce(_("The maps turn with the plates, and every square keeps its name."))

    @property
    def about_pointer(self) -> str:
        picture = self.board.picture
        if picture.pointed_dangers:
            return sentences(
                *(_about_danger(it.colour, it.is_threat) for it in picture.pointed_dangers)
            )
        if picture.ghost is None or not picture.position.board.is_cube:
            return ""
        return _about_square(picture.position, picture.ghost, picture.on_turn)


def _about_danger(colour: Colour, is_threat: bool) -> str:
    if is_threat:
        return _("{colour} would win here.", colour=colour_name(colour))
    return _("{colour} would make a split here.", colour=colour_name(colour))


def _about_square(position: Position, square: Square, on_turn: Colour) -> str:
    count, colour = len(position.open_rows(position.to_move, square)), colour_name(on_turn)
    if not count:
        return _("{colour} cannot make a row through this square.", colour=colour)
    return ngettext(
        "{colour} can still make {count} row through this square.",
        "{colour} can still make {count} rows through this square.",
        count,
        colour=colour,
    )


class Heading(Display):
    """A title, with a piece and a few words under it."""

    def __init__(self, gui: Gui, source: Callable[[], tuple[str, Colour, str]]) -> None:
        super().__init__(gui)
        self._source = source

    @property
    def words(self) -> str:
        title, _colour, words = self._source()
        return f"{title}\n{words}"

    def draw(self, surface: pygame.Surface) -> None:
        theme, px = self.theme, self.theme.px
        title, colour, words = self._source()
        below = titled_well(surface, theme, self.rect, title)
        ink = board_colours(theme).side(colour).ink
        placed = write(surface, words, theme.text, ink, center=below.move(px(12), 0).center)
        put(surface, flat_piece(theme, colour, px(18)), placed.move(-px(15), 0).midleft)


class Note(Display):
    """What the coach has to say."""

    def __init__(self, gui: Gui, source: Callable[[], str]) -> None:
        super().__init__(gui)
        self._source = source

    @property
    def words(self) -> str:
        return self._source()

    @property
    def lines(self) -> list[str]:
        return self.wrapped(self._source())

    def wrapped(self, text: str) -> list[str]:
        return wrap(text, self.theme.text, self.rect.width - self.theme.px(14))

    def draw(self, surface: pygame.Surface) -> None:
        theme, px = self.theme, self.theme.px
        bevel.well(surface, theme, self.rect, theme.palette.note)
        lines = self.lines
        # In a short window, long words are set closer and smaller before any are cut off.
        pitch = max(theme.small_text, min(theme.line, (self.rect.height - px(8)) // len(lines)))
        height = theme.text if pitch >= theme.text else theme.small_text
        for number, line in enumerate(lines):
            where = self.rect.left + px(7), self.rect.top + px(6) + number * pitch
            write(surface, line, height, topleft=where)


def titled_well(
    surface: pygame.Surface, theme: Theme, rect: pygame.Rect, title: str
) -> pygame.Rect:
    """Gives the room under the title."""
    bevel.well(surface, theme, rect)
    inner = rect.inflate(-4 * theme.hairline, -4 * theme.hairline)
    bar = cut_top(inner, theme.px(22))
    surface.fill(theme.palette.selection, bar)
    write(surface, shorten(title, theme.text, bar.width), theme.text, WHITE, center=bar.center)
    return inner
