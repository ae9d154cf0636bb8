"""What the screens with a board share: the board on the desk, and the panel beside it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from ..boards.picture import Picture
from ..boards.widgets import BoardWidget, FlatBoard, IsometricBoard
from ..commands import Screen, Shell
from ..logic.rules.board import Square
from ..play.feedback import Triumph
from ..ui import bevel
from ..ui.button import Button, place_rows
from ..ui.gui import Gui
from ..ui.layout import columns, cut_bottom, cut_top, is_tall
from ..ui.view import Widget
from ..wording import controls as words
from ..wording.speech import sentences
from .scene import Scene

_WAYS_HOME = {
    Screen.GAME: words.BACK_TO_GAME,
    Screen.START: words.BACK_TO_START,
    Screen.PAST: words.BACK_TO_PAST,
}
_LEAPS = {Triumph.WIN: 8, Triumph.MEDAL: 20, Triumph.GREAT: 36}
_TURN_KEYS = {"shift+left": 1, "shift+right": -1}
_PLANE_KEYS = {"p": 1, "shift+p": -1}


class BoardScene(Scene):
    """A subclass gives the picture, and calls `assemble` with what goes on the panel."""

    def __init__(self, gui: Gui, shell: Shell) -> None:
        super().__init__(gui, shell)
        kind = IsometricBoard if self.picture().position.board.is_cube else FlatBoard
        self.board: BoardWidget = kind(gui, self._picture_as_set, self.take)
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
        return f"{self.news or self.message}\n{self.about_pointer}"

    @property
    def has_planes(self) -> bool:
        return isinstance(self.board, IsometricBoard)

    @property
    def shows_plane(self) -> bool:
        return isinstance(self.board, IsometricBoard) and self.board.planes.shown is not None

    def toggle_plane(self) -> None:
        assert isinstance(self.board, IsometricBoard)
        if self.shows_plane:
            self.board.planes.close()
        else:
            self.board.step_plane(1)

    def follow(self, before: Scene) -> None:
        """To and from the coach's screens, the cube stays as the player has turned it."""
        if isinstance(before, BoardScene) and Screen.REVIEW in (self.screen, before.screen):
            old, new = before.board, self.board
            is_same = old.picture.position.board == new.board
            if is_same and isinstance(old, IsometricBoard) and isinstance(new, IsometricBoard):
                new.look_like(old)

    def title_with(self, state: str) -> str:
        return f"{super().title} - {self.position.board.name} - {state}"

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

    def celebrate(self, triumph: Triumph) -> None:
        self.board.celebrate(_LEAPS[triumph], with_stars=triumph > Triumph.WIN)
        self._was_celebrating = True

    def interrupt(self) -> None:
        super().interrupt()
        self.board.stop_celebrating()

    def update(self, is_in_front: bool) -> list[Widget]:
        moving = super().update(is_in_front)
        if self._was_celebrating and not self.board.is_celebrating:
            self._was_celebrating = False
            self.shell.is_stale = True  # The last pieces lay all over it.
        return moving

    def turn_buttons(self) -> list[Button]:
        if not isinstance(self.board, IsometricBoard):
            return []
        return [
            Button(self.gui, label, "turning", partial(self._turn, self.board, way), repeats=True)
            for label, way in ((words.TURN_LEFT, 1), (words.TURN_RIGHT, -1))
        ]

    def leave_button(self) -> Button:
        label = _WAYS_HOME[self.shell.home]
        return Button(self.gui, label, "leave-button", self.leave)

    def leave(self) -> None:
        self.shell.show(self.shell.home)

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
        elif chord == "escape" and self.screen is not Screen.GAME:
            self.leave()
        elif chord == "escape":
            self.focus = self.board
        else:
            return super().on_unused_key(chord)
        return True

    def draw(self, surface: pygame.Surface) -> None:
        surface.fill(self.theme.palette.desk, self.board.rect)
        bevel.panel(surface, self.theme, self._panel)
        super().draw(surface)

    def _picture_as_set(self) -> Picture:
        return replace(self.picture(), shows_both_rows=self.settings.both_rows)

    def _turn(self, cube: IsometricBoard, quarters: int) -> None:
        cube.turn(quarters)
        if cube.turns % 4 and cube.maps:
            self.announce(words.MAPS_TURN())

    @property
    def about_pointer(self) -> str:
        picture = self.board.picture
        if picture.pointed_dangers:
            return sentences(
                *(words.about_danger(it.colour, it.is_threat) for it in picture.pointed_dangers)
            )
        if picture.ghost is None or not picture.position.board.is_cube:
            return ""
        return words.about_square(picture.position, picture.ghost, picture.on_turn)
