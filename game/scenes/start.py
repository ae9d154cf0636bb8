"""The start screen: the five games as pictures, the choices, and the player's record."""

from collections.abc import Sequence
from functools import partial

import pygame

from ..boards.contents import flat_piece, put
from ..boards.illustration import draw_thumbnail
from ..boards.picture import Picture
from ..boards.portraits import medal
from ..commands import COMMANDS, Screen, Shell
from ..help.panels import panels
from ..logic.rules.board import BOARDS, Board
from ..logic.rules.notation import parse_position
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from ..play.standing import medals
from ..ui import bevel
from ..ui.button import Button
from ..ui.gui import Gui
from ..ui.layout import columns, cut_bottom, cut_top, is_tall
from ..ui.text import fitting_height, write
from ..ui.theme import BLACK, RGB, WHITE
from ..wording import controls
from ..wording import start as words
from ..wording.names import board_title
from ..wording.people import PLAYER_BUTTON, match_length, person_name
from .panels.command_buttons import command_button, sound_button
from .panels.invitations import Invitations
from .scene import Scene

_SHOWN = {  # A board that is not listed is shown empty.
    "3x3": "3x3 b2 b1 c1 a3 c3 c2 a1",
    "3x3x3": "3x3x3 2b2 1c1 1a3 3a2 3c1",
    "4x4x4": "4x4x4 1a4 1c2 2b3 2d4 3c2 4a3 4d1",
    "5x5-free": "5x5 free=c3 b2 c2 d4 b4 e5",
    "5x5": "5x5 c3 c2 b4 b3 d2 d4 e1",
}


class _Card(Button):
    has_tooltip = False  # The status bar says it, and hides nothing.

    def __init__(self, gui: Gui, shell: Shell, board: Board, medal_count: int) -> None:
        command = COMMANDS[f"board-{board.name}"]
        super().__init__(
            gui, partial(board_title, board), command.name, partial(command.run, shell)
        )
        shown = parse_position(_SHOWN[board.name]) if board.name in _SHOWN else Position(board)
        self._picture = Picture(shown, marks_last_move=False)
        self._image = pygame.Surface((0, 0))
        self._medal_count = medal_count

    def place(self, rect: pygame.Rect) -> None:
        super().place(rect)
        self._image = pygame.Surface(rect.inflate(-self.theme.px(20), -self.theme.px(60)).size)
        draw_thumbnail(self._image, self.theme, self._picture)

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        theme, px = self.theme, self.theme.px
        window = surface.blit(self._image, rect.move(px(10), px(10)))
        bevel.well(surface, theme, window.inflate(4 * theme.hairline, 4 * theme.hairline), None)
        write(surface, self.label, theme.text, ink, midtop=(rect.centerx, window.bottom + px(8)))
        caption = words.card_caption(self._picture.position.board, self._medal_count)
        where = rect.centerx + px(9) * bool(self._medal_count), window.bottom + px(26)
        placed = write(surface, caption, theme.small_text, ink, midtop=where)
        if self._medal_count:
            put(surface, medal(theme, px(12)), placed.move(-px(11), -px(1)).midleft)


class StartScene(Scene):
    screen = Screen.START
    status_lines = 1

    def __init__(self, gui: Gui, shell: Shell) -> None:
        super().__init__(gui, shell)
        button = partial(command_button, gui, shell)
        model = shell.model
        won = medals(model.ledger, model.person)
        self._cards = [_Card(gui, shell, board, len(won[board.name])) for board in BOARDS.values()]
        resume = Button(
            gui,
            words.CONTINUE,
            "continue-button",
            partial(shell.show, Screen.GAME),
            enabled=lambda: self.session.has_game,
        )
        self._choices = [
            (
                [
                    button("players-1", controls.ONE_PLAYER),
                    button("players-2", controls.TWO_PLAYERS),
                ],
                0,
                0.17,
            ),
            (
                [
                    button(
                        "players",
                        lambda: PLAYER_BUTTON(name=person_name(model.people, model.person)),
                    )
                ],
                0.18,
                0.48,
            ),
            ([button("match", self._match_label)], 0.49, 0.8),
            ([sound_button(gui, shell)], 0.81, 1),
        ]
        self._tiles = list(
            zip(Invitations(gui, shell).tiles, (0, 0.43, 0.72), (0.42, 0.71, 1), strict=True)
        )
        self._actions = [
            resume,
            *map(button, ("lessons", "puzzles", "progress", "past-games")),
            button("general-help", words.HELP),
        ]
        choices = [each for group, *_ in self._choices for each in group]
        self.widgets = [*self._cards, *choices, *(tile for tile, *_ in self._tiles), *self._actions]
        self.focus = resume if self.session.has_game else self._cards[0]
        self._desk = self._banner = self._tray = pygame.Rect()

    @property
    def status(self) -> str:
        session = self.session
        if card := next((it for it in self._cards if it.is_pointed_at), None):
            return panels()[card.topic].tip
        has_lost_a_series = session.replaced and session.replaced.series.has_begun
        way_back = words.WAY_BACK() if has_lost_a_series and not session.series.has_begun else ""
        return (
            self.news or way_back or words.invitation(session.series if session.has_game else None)
        )

    def arrange(self, area: pygame.Rect) -> None:
        px, self._desk = self.theme.px, area.copy()
        rows = [self._cards[:3], self._cards[3:]] if is_tall(area) else [self._cards]
        width, across = min(area.width - px(24), px(1040)), len(rows[0])
        card_width = (width + px(8)) // across - px(8)
        card_height = min((area.height - px(282)) // len(rows) - px(10), round(card_width * 1.5))
        sheet = pygame.Rect(0, 0, width, px(272) + len(rows) * (card_height + px(10)))
        sheet.center = area.center
        self._banner = cut_top(sheet, px(84))
        for cards in rows:
            strip = cut_top(sheet, card_height, gap=px(10))
            strip.inflate_ip((len(cards) - across) * (card_width + px(8)), 0)
            self._place_row(cards, strip, px(8))
        self._tray = sheet.copy()
        self._arrange_tray(sheet.inflate(-px(20), -px(20)))

    def draw(self, surface: pygame.Surface) -> None:
        surface.fill(self.theme.palette.desk, self._desk)
        bevel.raised(surface, self.theme, self._tray)
        self._draw_banner(surface)
        super().draw(surface)

    def _arrange_tray(self, tray: pygame.Rect) -> None:
        px = self.theme.px
        self._place_shares(self._choices, cut_top(tray, px(30), gap=px(8)))
        self._place_row(self._actions, cut_bottom(tray, px(30), gap=px(8)), px(6))
        self._place_shares([([tile], left, right) for tile, left, right in self._tiles], tray)

    def _place_shares(
        self, groups: Sequence[tuple[Sequence[Button], float, float]], strip: pygame.Rect
    ) -> None:
        for group, *shares in groups:
            left, right = (round(strip.left + strip.width * share) for share in shares)
            self._place_row(
                group, pygame.Rect(left, strip.top, right - left, strip.height), self.theme.px(2)
            )

    def _match_label(self) -> str:
        return words.MATCH(length=match_length(self.session.series.terms.first_to))

    @staticmethod
    def _place_row(buttons: Sequence[Button], strip: pygame.Rect, gap: int) -> None:
        for button, rect in zip(buttons, columns(strip, len(buttons), gap), strict=True):
            button.place(rect)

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
