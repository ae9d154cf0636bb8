"""The top of the panel in a game: whose turn it is, and the score."""

from collections.abc import Callable

import pygame

from ...boards.contents import flat_piece, put
from ...boards.paints import paints
from ...boards.portraits import portrait
from ...commands import COMMANDS, Shell
from ...logic.rules.game import Role
from ...logic.rules.level import NAMED_LEVELS
from ...logic.rules.series import Colour
from ...play.model import Model
from ...play.mood import mood_in
from ...ui import bevel
from ...ui.button import Button
from ...ui.gui import Gui
from ...ui.layout import columns, cut_bottom
from ...ui.text import fitting_height, letter_width, shorten, write
from ...ui.theme import BLACK, FACE, GREYED_ON_WHITE, RGB, SHADE, WHITE
from ...wording import controls as words
from ...wording.names import colour_name, level_name
from ...wording.opponents import opponent_name
from ...wording.people import name_of_side
from ...wording.play import stakes, turn_of
from ...wording.progress import rung_of
from .displays import Display
from .tiles import Tile


class PlayerButton(Button):
    """Names the side on turn, or the winner. The result stands beside it."""

    style = "#white"

    def __init__(self, gui: Gui, shell: Shell, result: Callable[[], str]) -> None:
        swap = COMMANDS["swap-colours"]
        super().__init__(
            gui,
            words.PLAYER,
            "player-button",
            lambda: swap.run(shell),
            enabled=lambda: swap.enabled(shell),
        )
        self._session, self._result = shell.session, result
        self._beside = pygame.Rect()

    @property
    def colour(self) -> Colour:
        game = self._session.game
        return self._session.series.colour(game.winner or game.on_turn)

    def place(self, rect: pygame.Rect) -> None:
        button, self._beside = columns(rect, 2, self.theme.px(4))
        super().place(button)

    def draw(self, surface: pygame.Surface) -> None:
        theme, series = self.theme, self._session.series
        if series.person_on_turn and self.is_enabled():
            super().draw(surface)
        else:
            bevel.raised(surface, theme, self.rect, WHITE if series.person_on_turn else FACE)
            self.draw_label(surface, self.rect, BLACK)
            if self.has_focus:
                bevel.focus_ring(surface, theme, self.rect.inflate(-theme.px(8), -theme.px(8)))
        result = self._result()
        ink = paints(theme).side(self.colour).ink if series.game.winner else BLACK
        height = (
            fitting_height(theme.px(32 if len(result) <= 5 else 20))
            if series.game.is_over
            else theme.text
        )
        write(surface, result, height, ink, center=self._beside.center)

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        theme, px = self.theme, self.theme.px
        put(surface, flat_piece(theme, self.colour, px(24)), (rect.left + px(24), rect.centery))
        name, left = colour_name(self.colour), rect.left + px(36)
        height = fitting_height(px(20))
        if len(name) * letter_width(height) > rect.right - left - px(8):
            height = theme.text
        own_ink = paints(theme).side(self.colour).ink
        write(surface, name, height, own_ink, center=((left + rect.right) // 2, rect.centery))


class OnePlayerButton(Button):
    """Its lettering has the challenger's colour."""

    def __init__(self, gui: Gui, shell: Shell) -> None:
        session = self._session = shell.session
        super().__init__(
            gui,
            words.ONE_PLAYER,
            "players-1",
            lambda: COMMANDS["players-1"].run(shell),
            enabled=lambda: not session.series.is_mid_game,
            chosen=lambda: session.series.players == 1,
        )

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        series = self._session.series
        own_ink = paints(self.theme).side(series.challenger).ink
        super().draw_label(surface, rect, own_ink if series.players == 1 else ink)


class Score(Display):
    def __init__(self, gui: Gui, model: Model) -> None:
        super().__init__(gui)
        self._model = model

    def draw(self, surface: pygame.Surface) -> None:
        theme, px, series = self.theme, self.theme.px, self._model.session.series
        bevel.well(surface, theme, self.rect)
        inner = self.rect.inflate(-px(8), -px(8))
        foot = cut_bottom(inner, px(20))
        surface.fill(SHADE, (foot.left + px(4), foot.top - px(1), foot.width - px(8), 1))
        write(surface, stakes(series), theme.text, center=foot.move(0, px(1)).center)
        for role, wins, half in zip(Role, series.score, columns(inner, 2, 0), strict=True):
            colour = series.colour(role)
            ink = paints(theme).side(colour).ink
            title = shorten(name_of_side(self._model, role), theme.text, half.width)
            write(surface, title, theme.text, ink, midtop=half.midtop)
            height = 2 * theme.text if wins < 1000 else theme.text
            figure = write(
                surface, str(wins), height, ink, center=(half.centerx + px(9), half.top + px(34))
            )
            put(surface, flat_piece(theme, colour, px(14)), figure.move(-px(12), 0).midleft)
        write(
            surface,
            ":",
            2 * theme.text,
            GREYED_ON_WHITE,
            center=(inner.centerx, inner.top + px(32)),
        )


class TurnCard(Display):
    """In 2P: whose turn it is, large enough to be read from across the room."""

    def __init__(self, gui: Gui, model: Model) -> None:
        super().__init__(gui)
        self._model = model

    def draw(self, surface: pygame.Surface) -> None:
        theme, px, series = self.theme, self.theme.px, self._model.session.series
        role = series.game.winner or series.game.on_turn
        colour = series.colour(role)
        is_white = theme.monochrome and colour is Colour.RED
        ground, ink = (WHITE, BLACK) if is_white else (paints(theme).side(colour).ink, WHITE)
        if series.game.is_over and not series.game.winner:
            bevel.well(surface, theme, self.rect)
            for side, way in zip(Role, (-1, 1), strict=True):
                put(
                    surface,
                    flat_piece(theme, series.colour(side), px(44)),
                    self.rect.move(way * px(32), 0).center,
                )
            return
        bevel.well(surface, theme, self.rect, ground)
        name, call = turn_of(name_of_side(self._model, role), series.game.is_over)
        height = fitting_height(min(px(32), 2 * (self.rect.width - px(12)) // len(name)))
        write(surface, name, height, ink, center=self.rect.move(0, -px(11)).center)
        write(surface, call, theme.text, ink, center=self.rect.move(0, px(21)).center)


def opponent_button(gui: Gui, shell: Shell) -> Tile:
    """Somebody across the table; a click offers the others."""
    session = shell.session

    def lines() -> list[str]:
        level = session.level
        return [
            opponent_name(level),
            rung_of(level),
            level_name(level) if level in NAMED_LEVELS else "",
        ]

    def face(room: int) -> pygame.Surface:
        return portrait(gui.theme, session.level, mood_in(session.series), room)

    return Tile(gui, lines, face, "opponents", shell.pick_opponent)
