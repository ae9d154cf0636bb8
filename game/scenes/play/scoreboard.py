"""The top of the panel in a game: whose turn it is, and the score."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from ...boards.portraits_and_medals import expression_in, portrait
from ...boards.sprites import board_colours, flat_piece, put
from ...logic.rules.game import Role
from ...logic.rules.series import Colour, Series
from ...session.model import Model
from ...text.names import colour_name, name_of_side, opponent_caption
from ...text.translation import Phrase, _
from ...ui import bevel
from ...ui.button import Button
from ...ui.text import fitting_height, shorten, write
from ...ui.theme import BLACK, FACE, GREYED_ON_WHITE, RGB, SHADE, WHITE, Theme
from ...ui.widget_and_view import Display, Gui, columns, cut_bottom
from ..tiles import Tile
from .words import stakes

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class PlayerButton(Button):
    """Names the side on turn, or the winner. The result stands beside it."""

    is_white = True

    def __init__(self, desktop: "Desktop", result: Callable[[], str]) -> None:
        session = self._session = desktop.session
        super().__init__(
            desktop.gui,
            Phrase("Player"),
            "player-button",
            session.swap_colours,
            enabled=lambda: session.series.may_swap_colours,
        )
        self._result, self._say = result, desktop.say
        self._beside = pygame.Rect()

    @property
    def colour(self) -> Colour:
        game = self._session.game
        return self._session.series.colour(game.winner or game.on_turn)

    def place(self, rect: pygame.Rect) -> None:
        button, self._beside = columns(rect, 2, self.theme.px(4))
        super().place(button)

    def on_mouse(self, event: pygame.Event) -> None:
        is_too_late = self._session.series.board.five_square and not self.is_enabled()
        if is_too_late and event.type == pygame.MOUSEBUTTONUP:
            self._say(_("Colours are picked before a series begins. G1 or G2 starts a new one."))
        super().on_mouse(event)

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
        ink = board_colours(theme).side(self.colour).ink if series.game.winner else BLACK
        height = (
            fitting_height(theme.px(32 if len(result) <= 5 else 20))
            if series.game.is_over
            else theme.text
        )
        write(surface, result, height, ink, center=self._beside.center)

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        theme, px, game = self.theme, self.theme.px, self._session.game
        if game.is_over and not (game.winner or game.tie_declared):
            _draw_both_pieces(surface, theme, self._session.series, rect, px(24))
            return
        put(surface, flat_piece(theme, self.colour, px(24)), (rect.left + px(24), rect.centery))
        name, left = colour_name(self.colour), rect.left + px(36)
        height = fitting_height(px(20), name, rect.right - left - px(8))
        own_ink = board_colours(theme).side(self.colour).ink
        write(surface, name, height, own_ink, center=((left + rect.right) // 2, rect.centery))


class OnePlayerButton(Button):
    """Its lettering has the challenger's colour."""

    def __init__(self, desktop: "Desktop") -> None:
        session = self._session = desktop.session
        super().__init__(
            desktop.gui,
            Phrase("1P"),
            "players-1",
            partial(desktop.run, "players-1"),
            chosen=lambda: session.series.players == 1,
        )

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        series = self._session.series
        own_ink = board_colours(self.theme).side(series.challenger).ink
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
            ink = board_colours(theme).side(colour).ink
            # A series goes on when the opponent is changed, so its wins are no one opponent's.
            name = name_of_side(self._model, role) if series.is_person(role) else _("Computer")
            title = shorten(name, theme.text, half.width)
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


class TurnCard(Button):
    """In 2P: whose turn it is, to be read from across the room. A press sets the pair up."""

    def __init__(self, desktop: "Desktop") -> None:
        set_up = partial(desktop.run, "two-players")
        super().__init__(
            desktop.gui, partial(desktop.name_of, "two-players"), "two-players", set_up
        )
        self._model = desktop.model

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        theme, px, series = self.theme, self.theme.px, self._model.session.series
        role = series.game.winner or series.game.on_turn
        colour = series.colour(role)
        is_white = theme.monochrome and colour is Colour.RED
        ground, ink = (WHITE, BLACK) if is_white else (board_colours(theme).side(colour).ink, WHITE)
        if series.game.is_over and not series.game.winner:
            _draw_both_pieces(surface, theme, series, self.rect, px(44))
            return
        surface.fill(ground, self.rect.inflate(-px(12), -px(12)))
        name = name_of_side(self._model, role)
        call = _("Well played!") if series.game.is_over else _("Your turn!")
        call = _("by mail") if series.game.awaits_letter else call
        height = fitting_height(px(32), name, self.rect.width - px(16))
        write(surface, name, height, ink, center=self.rect.move(0, -px(11)).center)
        write(surface, call, theme.text, ink, center=self.rect.move(0, px(19)).center)


def _draw_both_pieces(
    surface: pygame.Surface, theme: Theme, series: Series, rect: pygame.Rect, size: int
) -> None:
    """A draw is nobody's."""
    for role, way in zip(Role, (-1, 1), strict=True):
        piece = flat_piece(theme, series.colour(role), size)
        put(surface, piece, rect.move(way * size * 3 // 4, 0).center)


def opponent_button(desktop: "Desktop") -> Tile:
    """Somebody across the table; a click offers the others."""
    session = desktop.session

    def face(room: int) -> pygame.Surface:
        return portrait(desktop.gui.theme, session.level, expression_in(session.series), room)

    choose = partial(desktop.run, "opponents")
    return Tile(desktop.gui, lambda: opponent_caption(session.level), face, "opponents", choose)
