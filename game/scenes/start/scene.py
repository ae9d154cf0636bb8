"""The start screen: who is playing, one big card for what is next, and the five games."""

import math
from functools import partial
from typing import TYPE_CHECKING

import pygame

from ...boards.display_state import Picture
from ...boards.portraits_and_medals import medal
from ...boards.sprites import flat_piece, put
from ...logic.rules.board import BOARDS, Board
from ...logic.rules.game import Role
from ...logic.rules.notation import parse_position
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...session.path import CHAPTERS, PathPlace
from ...storage.db.game_rows import KeptGame
from ...text.names import board_title, person_name, side_name
from ...text.translation import Phrase, _, ngettext
from ...ui import bevel
from ...ui.button import Button
from ...ui.text import fitting_height, write
from ...ui.theme import BLACK, RGB, WHITE
from ...ui.widget_and_view import columns, cut_bottom, cut_top, is_tall
from ..learn import begin
from ..learn.step_cards import (
    board_painter,
    step_invitation,
    step_painter,
    step_title,
    where_on_path,
)
from ..play.fair_play_questions import leave_game
from ..scene import Scene, Screen, command_button, sound_button
from ..tiles import PictureCard, Tile, place_grid

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


_CAPTIONS = {
    "3x3": Phrase("Three in a row"),
    "3x3x3": Phrase("Three layers"),
    "4x4x4": Phrase("The great cube"),
    "5x5-free": Phrase("One free square"),
    "5x5": Phrase("Four in a row"),
}
_SHOWN = {  # A board that is not listed is shown empty.
    "3x3": "3x3 b2 b1 c1 a3 c3 c2 a1",
    "3x3x3": "3x3x3 2b2 1c1 1a3 3a2 3c1",
    "4x4x4": "4x4x4 1a4 1c2 2b3 2d4 3c2 4a3 4d1",
    "5x5-free": "5x5 free=c3 b2 c2 d4 b4 e5",
    "5x5": "5x5 c3 c2 b4 b3 d2 d4 e1",
}


class _NextCard(Tile):
    picture_side, title_height, right_margin = 96, 32, 84
    has_tooltip = False

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        super().draw_label(surface, rect, ink)
        px, (x, y) = self.theme.px, rect.move(-self.theme.px(50), 0).midright
        pygame.draw.aacircle(surface, self.theme.palette.link, (x, y), px(32))
        arrow = [(x - px(10), y - px(17)), (x + px(18), y), (x - px(10), y + px(17))]
        pygame.draw.polygon(surface, WHITE, arrow)


class StartScene(Scene):
    screen = Screen.START
    topic = "start-screen"

    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop)
        button, place = partial(command_button, desktop), self.session.place()
        waiting = self._waiting = self._waiting_game(place)
        self.card = self._continue_card(waiting) if waiting else self._step_card(place)
        self._games = [self._game_card(it, len(place.medals[it.name])) for it in BOARDS.values()]
        self._who = Button(self.gui, self._who_label, "players", self._ask_who, icon_name="players")
        self._counts = [button("players-1"), button("two-players", Phrase("2P"))]
        self._others = [button("learn"), button("trophies"), sound_button(desktop)]
        self.widgets = [self.card, *self._games, self._who, *self._counts, *self._others]
        self._host = desktop.model.host_of_waiting_game()
        self._banner = self._tray = pygame.Rect()

    @property
    def status(self) -> str:
        session = self.session
        if self.news:
            return self.news
        if card := next((it for it in self._games if it.is_pointed_at), None):
            return self.desktop.help_panels[card.topic].tip
        if self._host:
            name = person_name(self.desktop.model.people, self._host)
            return _("To go on with your game for two, play as {name}.", name=name)
        old, is_fresh = session.replaced, not (session.series.has_begun or self._waiting)
        if old and any(old.series.score) and not old.series.champion and is_fresh:
            return _("A new series is ready. Game > Undo brings the old one back.")
        if session.game.by_mail:
            return _("You are playing by mail. To play on this computer, press 1P or 2P.")
        return _("Press the big card, or pick any game.")

    def leave(self) -> None:
        """There is nowhere further back."""

    def arrange(self, area: pygame.Rect) -> None:
        px, count = self.theme.px, len(self._games)
        across = math.ceil(count / 2) if is_tall(area) else count
        width, down = min(area.width - px(24), px(1040)), math.ceil(count / across)
        height = min(area.height - px(272), down * round(width / across * 1.45))
        sheet = pygame.Rect(0, 0, width, px(264) + height).move_to(center=area.center)
        self._banner = cut_top(sheet, px(76))
        self.card.place(cut_top(sheet, px(120), gap=px(10)))
        self._tray = cut_bottom(sheet, px(48), gap=px(10))
        place_grid(self._games, sheet, across, down, px(8))
        who, counts, *others = columns(self._tray.inflate(-px(16), -px(16)), 5, px(6))
        self._who.place(who.move_to(width=who.width + px(36)))
        counts.update(counts.left + px(36), counts.top, counts.width - px(36), counts.height)
        rects = [*columns(counts, 2, px(2)), *others]
        for button, rect in zip([*self._counts, *self._others], rects, strict=True):
            button.place(rect)

    def draw_ground(self, surface: pygame.Surface) -> None:
        super().draw_ground(surface)
        bevel.raised(surface, self.theme, self._tray)
        self._draw_banner(surface)

    def _waiting_game(self, place: PathPlace) -> KeptGame | None:
        """Two players have no path, nor has somebody who comes only for FiveSquare."""
        series = self.session.series
        is_regular = series.board.five_square and series.has_begun and not place.solved
        if series.players == 2 and not series.has_begun and (kept := self._left_on(series.board)):
            return kept
        if series.is_waiting or series.players == 2 or is_regular:
            return KeptGame(self.session.saved, self.session.seats)
        return self.desktop.model.game_left_alone()

    def _continue_card(self, kept: KeptGame) -> Tile:
        def go_on() -> None:
            if kept.game.id != self.session.game.id:
                self.session.resume(kept, has_way_back=False)
            if is_done:
                self.session.new_game()
            self.desktop.show(Screen.GAME)

        series, people = kept.series, self.desktop.model.people
        one, other = (side_name(people, series, kept.seats, it, kept.saved.level) for it in Role)
        is_done = series.game.is_over and not series.game.by_mail
        if series.game.by_mail:
            title = _("Playing by mail")
        elif is_done:
            title = _("Next game") if series.is_in_match else _("Play again")
        else:
            title = _("Continue") if series.has_begun or series.game.steps else _("Play together")
        against = _("{one} against {other}", one=one, other=other)
        lines = [title, board_title(series.board), against]
        picture = board_painter(
            self.gui, Picture(series.game.position, series.colours), is_whole=True
        )
        return _NextCard(self.gui, lambda: lines, picture, "continue-button", go_on)

    def _step_card(self, place: PathPlace) -> Tile:
        def lines() -> list[str]:
            title = _("Start here!") if step == CHAPTERS[0][0] else step_title(step)
            return [title, step_invitation(step), where_on_path(place)]

        step = place.next_up
        action = partial(begin, self.desktop, step)
        return _NextCard(self.gui, lines, step_painter(self.gui, step), "path", action)

    def _game_card(self, board: Board, medal_count: int) -> PictureCard:
        shown = parse_position(_SHOWN[board.name]) if board.name in _SHOWN else Position(board)
        card = PictureCard(
            self.gui,
            board_title(board),
            f"board-{board.name}",
            partial(self._play, board),
            Picture(shown),
        )
        series = self.session.series
        is_current = series.board.name == board.name and series.game.counts
        if (is_current and series.is_waiting) or self._left_on(board):
            card.caption = _("Your game waits")
        elif medal_count:
            card.caption = str(medal_count)
            card.badge_name = ngettext("{count} medal", "{count} medals", medal_count)
            card.badges = [lambda room: medal(self.theme, room * 3 // 4)]
        elif board.name in _CAPTIONS:
            card.caption = _CAPTIONS[board.name]()
        return card

    def _left_on(self, board: Board) -> KeptGame | None:
        return self.desktop.model.game_left_alone(board.name, self.session.series.players)

    def _play(self, board: Board) -> None:
        """A picture goes on with its series or its unfinished game, if there is one."""
        series = self.session.series
        is_current = series.board.name == board.name and series.has_begun and series.game.counts
        if is_current and series.game.is_over:
            self.desktop.run("new")
        elif is_current:
            self.desktop.show(Screen.GAME)
        elif kept := self._left_on(board):
            leave_game(self.desktop, partial(self.session.resume, kept, has_way_back=False))
        else:
            self.desktop.run(f"board-{board.name}")

    def _who_label(self) -> str:
        model = self.desktop.model
        return model.people.name(model.person) or _("Who is playing?")

    def _ask_who(self) -> None:
        from .players import PlayersDialog

        self.desktop.push(PlayersDialog(self.desktop))

    def _draw_banner(self, surface: pygame.Surface) -> None:
        theme, px = self.theme, self.theme.px
        x, y = self._banner.move(0, -px(4)).center
        height = fitting_height(px(64))
        write(surface, "FOURFOLD", height, BLACK, center=(x + px(4), y + px(4)))
        ink = theme.gold
        name = write(surface, "FOURFOLD", height, ink, center=(x, y))
        for place in range(4):
            offset = name.width // 2 + px(44) + px(40) * place
            for colour, side in ((Colour.BLUE, -1), (Colour.RED, 1)):
                at = x + side * offset, y - px(2)
                tile = pygame.Rect((0, 0), (px(40) - theme.hairline,) * 2)
                surface.fill(WHITE, tile.move_to(center=at))
                put(surface, flat_piece(theme, colour, px(28)), at)
