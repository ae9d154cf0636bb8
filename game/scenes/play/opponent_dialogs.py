"""Whom to play against: one of the computer's opponents, or a second person on agreed terms."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from ...boards.portraits_and_medals import Expression, medal, portrait
from ...logic.rules.board import BOARDS, Board
from ...logic.rules.game import Role
from ...logic.rules.level import Level
from ...logic.rules.series import MATCH_LENGTHS, Terms
from ...storage.db.game_rows import NOBODY, Person
from ...text.names import (
    board_title,
    opponent_caption,
    opponent_line,
    opponent_name,
    person_name,
    side_name,
)
from ...text.translation import Phrase, _
from ...ui.button import Button, Label
from ...ui.widget_and_view import Widget, cut_bottom
from ..board_scene import Note
from ..dialogs import CANCEL, Form, PickOne
from ..scene import Screen
from ..start.players import NameDialog, ask_for_senders_name
from ..tiles import Tile, TileChooser, place_grid
from .fair_play_questions import choose_opponent, leave_game

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class OpponentChooser(TileChooser):
    def __init__(self, desktop: "Desktop") -> None:
        session = desktop.session
        record, board = desktop.model.board_record(), session.series.board
        is_on_show = desktop.screen is Screen.GAME
        title = (
            _("Opponents on {board}", board=board_title(board)) if is_on_show else _("Opponents")
        )
        super().__init__(desktop.gui, title, "opponents")
        self._desktop = desktop
        self.levels = [
            it for it in Level if it in record.levels or it is session.level or not is_on_show
        ]
        won = record.medals if is_on_show else set()
        tiles = [self._tile(level, level in won) for level in self.levels]
        self.offer(tiles, self.levels.index(session.level))
        self._note = Note(self.gui, self._about_opponent)

    def layout(self) -> None:
        px = self.theme.px
        body = self.frame(px(748), px(self._rows * 84 + 34))
        self._note.place(cut_bottom(body, px(30), gap=px(6)))
        place_grid(self._page, body, self.across, self._rows, px(4))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        self._note.draw(surface)

    def _tile(self, level: Level, has_medal: bool) -> Tile:
        def face(room: int) -> pygame.Surface:
            is_eager = tile.is_pointed_at or tile.has_focus
            return portrait(
                self.theme, level, Expression.PLEASED if is_eager else Expression.CALM, room
            )

        lines, is_current = partial(opponent_caption, level), level is self._desktop.session.level
        tile = Tile(self.gui, lines, face, "opponents", partial(self._pick, level), is_current)
        tile.has_tooltip = False
        if has_medal:
            tile.badge, tile.badge_name = partial(medal, self.theme), _("medal won")
        return tile

    def _about_opponent(self) -> str:
        tiles = dict(zip(self._tiles, self.levels, strict=True))
        looked_at = self.widget_at(self.gui.pointer)
        level = next(
            (tiles[it] for it in (looked_at, self.focus) if isinstance(it, Button) and it in tiles),
            None,
        )
        return f"{opponent_name(level)}: {opponent_line(level)}" if level else ""

    def _pick(self, level: Level) -> None:
        self.dismiss()
        choose_opponent(self._desktop, level)


class TwoPlayersDialog(Form):
    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop.gui, desktop.name_of("two-players"), "two-players")
        self._desktop, self._people, session = desktop, desktop.model.people, desktop.session
        self._others = [it for it in self._people.everybody if it != desktop.model.person]
        self.terms, self.partner = session.series.terms, session.seats.defender
        last = desktop.model.last_game(None, 2) if session.series.players == 1 else None
        if last and last.seats.defender in (NOBODY, *self._others):  # The same two, most likely.
            self.partner = last.seats.defender
            if helped := last.series.helping_hand:
                self.terms = self.terms._replace(helping_hand=helped, first_opener=helped)
        self._host = desktop.model.host_of_waiting_game()
        if self.partner not in self._others:
            self.partner = self._others[0] if len(self._others) == 1 else NOBODY
        sides: dict[Any, Label] = {role: partial(self._name, role) for role in Role}
        lengths = {it: _("{count} wins", count=it) if it else _("No match") for it in MATCH_LENGTHS}
        rows: dict[Phrase, Sequence[Widget]] = {
            Phrase("Second player"): [
                Button(self.gui, self._partner_label, "two-players", self._pick_partner)
            ],
            Phrase("Match: first to"): self._term("first_to", "match", lengths),
            Phrase("First move"): self._term("first_opener", "match", sides),
            Phrase("Helping hand"): self._term(
                "helping_hand", "helping-hand", {None: _("Nobody")} | sides
            ),
        }
        if desktop.screen is not Screen.GAME or session.series.board.centre is not None:
            centre = {False: _("Allowed"), True: _("Not allowed")}
            rows[Phrase("3x3x3: open in the centre")] = self._term("closed_centre", "match", centre)
        start = self.closing_button(Phrase("Play together"), "two-players", partial(self._start, 2))
        alone = self.closing_button(Phrase("Play alone"), "players-1", partial(self._start, 1))
        by_mail = self.closing_button(Phrase("By mail"), "mail", self._start_by_mail)
        self.fill(rows, [start, by_mail, alone, self.closing_button(CANCEL.label, CANCEL.topic)])
        self.focus = start

    @property
    def note(self) -> str:
        if self._host:
            name = person_name(self._people, self._host)
            return _(
                "This starts a new game. To go on with the old one, play as {name}.", name=name
            )
        return _("Whoever has the helping hand always moves first, and is shown the threats.")

    def _term(self, name: str, topic: str, labels: Mapping[Any, Label]) -> list[Widget]:
        def agree(value: Any) -> None:
            self.terms = self.terms._replace(**{name: value})
            self.terms = self.terms._replace(
                first_opener=self.terms.helping_hand or self.terms.first_opener
            )

        def is_open(value: Any) -> bool:
            return name != "first_opener" or self.terms.helping_hand in (None, value)

        return self.choices(topic, labels, lambda: getattr(self.terms, name), agree, is_open)

    def _name(self, role: Role) -> str:
        session = self._desktop.session
        seats = session.seats._replace(defender=self.partner)
        return side_name(
            self._people, replace(session.series, players=2), seats, role, session.level
        )

    def _partner_label(self) -> str:
        name, side = person_name(self._people, self.partner), self._name(Role.DEFENDER)
        return f"{name} ▼" if name == side else f"{name} ({side}) ▼"

    def _pick_partner(self) -> None:
        def add(name: str) -> None:
            self.partner = self._people.add(name)
            self._others.append(self.partner)

        def pick(person: Person | None) -> None:
            if person is None:
                self._desktop.push(NameDialog(self.gui, _("New player"), "", add))
            else:
                self.partner = person

        known = [(person_name(self._people, it), it) for it in (NOBODY, *self._others)]
        choices: list[tuple[str, Person | None]] = [*known, (_("New player"), None)]
        self._desktop.push(PickOne(self.gui, _("Second player"), choices, self.partner, pick))

    def _start(self, players: int) -> None:
        """Alone, only the length of the match holds."""
        terms = self.terms if players == 2 else Terms(self.terms.first_to)
        start = partial(self._desktop.session.new_series, None, players, terms, self.partner)
        leave_game(self._desktop, start, show=False)

    def _start_by_mail(self) -> None:
        def start(board: Board) -> None:
            desktop.session.new_series(board, 2, partner=self.partner, by_mail=True)
            ask_for_senders_name(desktop)

        def pick(board: Board) -> None:
            leave_game(desktop, partial(start, board))

        desktop, current = self._desktop, BOARDS[self._desktop.session.series.board.name]
        if desktop.screen is Screen.GAME:
            pick(current)
        else:
            boards = [(board_title(it), it) for it in BOARDS.values()]
            desktop.push(PickOne(self.gui, _("Which game by mail?"), boards, current, pick))
