"""Past games: every game that has been played, to be resumed, reviewed, saved or deleted."""

from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import datetime
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

import pygame

from ...boards.display_state import Picture
from ...boards.portraits_and_medals import Expression, portrait
from ...boards.sprites import put
from ...boards.thumbnails import draw_stamp, draw_thumbnail, drawn
from ...logic.rules.board import BOARDS
from ...logic.rules.game import Role
from ...logic.rules.level import Level
from ...logic.rules.position import Position
from ...storage.db.game_history import Filter, GameHistory
from ...storage.db.game_rows import NOBODY, KeptGame, Result
from ...storage.db.players import People
from ...text.names import board_title, opponent_name, person_name, side_name
from ...text.translation import Phrase, _, ngettext, sentences
from ...ui import bevel
from ...ui.button import Button, Label, place_rows
from ...ui.dialogs import Answer
from ...ui.scroller_and_list import ListBox
from ...ui.text import shorten, write
from ...ui.theme import FACE, RGB
from ...ui.widget_and_view import Display, Gui, cut_top
from ..dialogs import PickOne, wary_question
from ..play.fair_play_questions import leave_game
from ..scene import Scene, Screen
from ..study import open_review, show_studies
from .export_and_import import ask_to_export, ask_to_import

if TYPE_CHECKING:
    from ...shell.desktop import Desktop

Choices = list[tuple[str, dict[str, Any]]]  # A line of a filter's list, and what it sets.
_EXPRESSIONS = {Result.WON: Expression.DISMAYED, Result.LOST: Expression.PLEASED}
_RESULT_NAMES = {
    Result.WON: Phrase("Won"),
    Result.LOST: Phrase("Lost"),
    Result.DRAWN: Phrase("Drawn"),
    Result.ABANDONED: Phrase("Not finished"),
}


class GameList(ListBox):
    """The latest first. A game is read only when its line is seen."""

    def __init__(
        self, gui: Gui, history: GameHistory, people: People, on_open: Callable[[int], None]
    ) -> None:
        super().__init__(gui, on_open, empty_text=_("No games here yet."))
        self._history, self._people = history, people
        self._numbered = lru_cache(maxsize=64)(history.numbered)
        self.topic = "past-games"
        self.show_games(Filter())

    @property
    def count(self) -> int:
        return len(self._numbers)

    @property
    def row_height(self) -> int:
        return self.theme.px(52)

    @property
    def picked(self) -> KeptGame | None:
        return None if self.selected is None else self.game_at(self.selected)

    def show_games(self, wanted: Filter, selected: int = 0) -> None:
        self.filter, self._numbers = wanted, self._history.numbers(wanted)
        self._numbered.cache_clear()
        self.show((), min(selected, self.count - 1))

    def draw_line(self, surface: pygame.Surface, index: int, row: pygame.Rect, ink: RGB) -> None:
        theme, px = self.theme, self.theme.px
        surface.fill(FACE, (row.left, row.bottom - 1, row.width, 1))
        if (kept := self.game_at(index)) is None:
            return
        width = px(148 if kept.series.board.is_cube else 46)
        stamp = drawn(draw_stamp, theme, _picture(kept), (width, px(46)))
        surface.blit(stamp, stamp.get_rect(center=row.move(px(74), 0).midleft))
        if kept.series.players == 1:
            expression = _EXPRESSIONS.get(kept.result, Expression.CALM)
            face = portrait(theme, _opponent(kept), expression, px(40))
            put(surface, face, row.move(-px(18), 0).midright)
        text = pygame.Rect(row.left + px(158), row.top + px(6), row.width - px(200), theme.line)
        for left, right in (
            (_who_played(kept, self._people), _date(kept)),
            (_board_and_length(kept), _result(kept, self._people)),
        ):
            room = write(surface, right, theme.text, ink, midright=text.midright).left - text.left
            fitted = shorten(left, theme.text, room - px(8))
            write(surface, fitted, theme.text, ink, midleft=text.midleft)
            text.top += px(21)

    def game_at(self, index: int) -> KeptGame | None:
        """None if another window has deleted it."""
        return self._numbered(self._numbers[-1 - index])


class _Preview(Display):
    def __init__(self, gui: Gui, games: GameList) -> None:
        super().__init__(gui)
        self._games = games

    def draw(self, surface: pygame.Surface) -> None:
        theme = self.theme
        bevel.well(surface, theme, self.rect, theme.palette.desk)
        if kept := self._games.picked:
            inner = self.rect.inflate(-theme.px(8), -theme.px(8))
            surface.blit(drawn(draw_thumbnail, theme, _picture(kept), inner.size), inner)


class PastScene(Scene):
    screen = Screen.PAST
    topic = "past-games"
    is_on_panel = True

    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop)
        self.subtitle = partial(desktop.name_of, "past-games")
        self._history, self._people = desktop.model.history, desktop.model.people
        self.list = GameList(
            self.gui, self._history, self._people, lambda index: self._on_picked(self._open)
        )
        self._preview = _Preview(self.gui, self.list)
        self._filters = [
            self._filter_button(Phrase("Board"), _board_choices()),
            self._filter_button(Phrase("Player"), _player_choices(self._people)),
            self._filter_button(Phrase("Result"), _result_choices()),
        ]
        self._button_rows = [
            [
                self._game_button(Phrase("Resume"), "resume-button", self._resume),
                self._game_button(Phrase("Review"), "review", self._review),
            ],
            [
                self._game_button(partial(desktop.name_of, "save-as"), "save-as", self._save),
                self._game_button(Phrase("Delete"), "delete-button", self._ask_to_delete),
            ],
            [
                Button(self.gui, Phrase("Export"), "export", partial(ask_to_export, desktop)),
                Button(self.gui, Phrase("Import"), "import", partial(ask_to_import, desktop)),
            ],
            [Button(desktop.gui, Phrase("Reset my record"), "reset-button", self._ask_to_reset)],
            [
                Button(self.gui, Phrase("Studies"), "studies", partial(show_studies, desktop)),
                self.back_button(),
            ],
        ]
        buttons = [button for row in self._button_rows for button in row]
        self.widgets = [self.list, *buttons, *self._filters, self._preview]

    @property
    def position(self) -> Position:
        return self.list.picked.game.position if self.list.picked else super().position

    @property
    def status(self) -> str:
        said = [ngettext("{count} game.", "{count} games.", self.list.count)]
        picked = self.list.picked
        if not self._history.is_saved:
            said.append(_("The latest cannot be saved yet, and will be lost if you leave."))
        elif picked and picked.seats.challenger == NOBODY:
            said.append(_("This one came from a list of games, so it is not in the record."))
        elif picked and not picked.game.counts:
            said.append(_("This one began from a set-up position, so it is not in the record."))
        elif picked:
            said.append(_("Enter, or a double click, opens the one that is picked."))
        return self.news or sentences(*said)

    def arrange(self, area: pygame.Rect) -> None:
        px = self.theme.px
        area.inflate_ip(-px(16), -px(16))
        side = pygame.Rect(area.right - px(208), area.top, px(208), area.height)
        area.width -= px(216)
        place_rows([self._filters], cut_top(area, px(28), gap=px(6)), self.theme)
        self.list.place(area)
        place_rows(self._button_rows, side, self.theme)
        self._preview.place(side.inflate(0, -px(2)).move(0, -px(1)))

    def on_unused_key(self, chord: str) -> bool:
        if chord != "delete":
            return super().on_unused_key(chord)
        self._on_picked(self._ask_to_delete)
        return True

    def _filter_button(self, title: Phrase, choices: Choices) -> Button:
        def current() -> tuple[str, dict[str, Any]]:
            wanted = asdict(self.list.filter)
            return next(it for it in choices if it[1].items() <= wanted.items())

        def pick() -> None:
            self.desktop.push(PickOne(self.gui, title(), choices, current()[1], self._narrow))

        return Button(self.gui, lambda: f"{current()[0]} ▼", "filter-buttons", pick)

    def _game_button(self, label: Label, topic: str, act: Callable[[KeptGame], None]) -> Button:
        action = partial(self._on_picked, act)
        return Button(self.gui, label, topic, action, enabled=lambda: self.list.picked)

    def _on_picked(self, act: Callable[[KeptGame], None]) -> None:
        # Read afresh, as another window may have played on.
        if self.list.picked and (kept := self._history.find(self.list.picked.game.id)):
            act(kept)

    def _narrow(self, changes: dict[str, Any], selected: int = 0) -> None:
        self.list.show_games(replace(self.list.filter, **changes), selected)
        self.focus = self.list

    def _open(self, kept: KeptGame) -> None:
        (self._review if kept.game.is_over else self._resume)(kept)

    def _resume(self, kept: KeptGame) -> None:
        person = self.desktop.model.person
        leave_game(self.desktop, partial(self.session.resume, kept))
        if (now := self.desktop.model.person) != person:
            self.desktop.say(_("Now playing: {name}.", name=person_name(self._people, now)))

    def _review(self, kept: KeptGame) -> None:
        open_review(self.desktop, kept.saved)

    def _save(self, kept: KeptGame) -> None:
        self.desktop.files.ask_to_save(kept.saved)

    def _ask_to_delete(self, kept: KeptGame) -> None:
        def delete() -> None:
            self.session.delete(kept.game.id)
            self._narrow({}, self.list.selected or 0)
            self.announce(_("The game has been deleted."))

        question = _("Delete this game for good? It will no longer count in your record.")
        which = _who_played(kept, self._people), _board_and_length(kept), _date(kept)
        self._confirm(_("Delete"), "\n".join([question, "", *which]), "delete-button", delete)

    def _ask_to_reset(self) -> None:
        person = self.desktop.model.person

        def reset() -> None:
            self._history.reset_record(person)
            self.announce(_("Your record starts afresh. Your games are still here."))

        question = _(
            "Set your record, medals and ratings back to nothing? That cannot be undone.\n\n"
            "Your games stay in Past games."
        )
        if len(self._people.everybody) > 1:
            question = f"{person_name(self._people, person)}\n\n{question}"
        self._confirm(_("Reset my record"), question, "reset-button", reset)

    def _confirm(self, deed: str, question: str, topic: str, act: Callable[[], None]) -> None:
        self.desktop.push(wary_question(self.gui, deed, question, topic, Answer(deed, topic, act)))


def _opponent(kept: KeptGame) -> Level:
    """Where they changed in mid-game: the one whose medal it earned, or else the last."""
    return kept.level if kept.result in (Result.WON, Result.DRAWN) else kept.saved.level


def _who_played(kept: KeptGame, people: People) -> str:
    one, other = (side_name(people, kept.series, kept.seats, it, _opponent(kept)) for it in Role)
    return _("{one} against {other}", one=one, other=other)


def _result(kept: KeptGame, people: People) -> str:
    if kept.series.champion and kept.game.counts:
        name = side_name(people, kept.series, kept.seats, kept.series.champion, _opponent(kept))
        return _("Champion: {name}", name=name)
    if kept.series.players == 2 and kept.game.winner:
        name = side_name(people, kept.series, kept.seats, kept.game.winner, kept.level)
        return _("{name} won", name=name)
    if kept.game.by_mail and not kept.game.is_over:
        return _("Waiting for a letter") if kept.game.awaits_letter else _("Your turn!")
    if kept.game.helped and kept.result is Result.WON:
        return _("Won with help")
    return _RESULT_NAMES[kept.result]()


def _board_and_length(kept: KeptGame) -> str:
    count, board = len(kept.game.position.moves), board_title(kept.series.board)
    return ngettext("{board}, {count} piece", "{board}, {count} pieces", count, board=board)


def _date(kept: KeptGame) -> str:
    played = datetime.fromtimestamp(kept.game.played)
    days_ago, time = (datetime.now().date() - played.date()).days, f"{played:%H:%M}"
    if days_ago == 0:
        return _("Today, {time}", time=time)
    return _("Yesterday, {time}", time=time) if days_ago == 1 else f"{played:%Y-%m-%d}"


def _picture(kept: KeptGame) -> Picture:
    return Picture(kept.game.position, kept.series.colours)


def _board_choices() -> Choices:
    each = [(board_title(board), {"board": board.name}) for board in BOARDS.values()]
    return [(_("All boards"), {"board": None}), *each]


def _player_choices(people: People) -> Choices:
    anybody = {"players": None, "level": None, "person": None}
    persons = [(person_name(people, it), anybody | {"person": it}) for it in people.everybody]
    levels = [(opponent_name(level), anybody | {"level": level}) for level in Level]
    return [
        (_("All players"), anybody),
        *persons,
        (_("Two players"), anybody | {"players": 2}),
        *levels,
    ]


def _result_choices() -> Choices:
    each = [(name(), {"result": result}) for result, name in _RESULT_NAMES.items()]
    return [(_("All results"), {"result": None}), *each]
