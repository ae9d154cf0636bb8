"""The screen on which a series is played."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from ...boards.display_state import Picture
from ...logic.rules.board import Square
from ...logic.rules.game import Role
from ...session.assistance import Guard, HintRequest
from ...session.sounds import Celebration
from ...text.translation import Phrase, _, sentences
from ...ui.button import Button
from ...ui.widget_and_view import Widget
from ...worker import cancel
from ..board_scene import BoardScene, Note
from ..scene import Screen, command_button, sound_button
from . import words
from .fair_play_questions import with_help
from .scoreboard import OnePlayerButton, PlayerButton, Score, TurnCard, opponent_button

if TYPE_CHECKING:
    from ...shell.desktop import Desktop
    from .result_card import ResultCard

_TIE_GAME_SECONDS = 1.5  # Then "Game Over".


class PlayScene(BoardScene):
    screen = Screen.GAME

    def __init__(self, desktop: "Desktop") -> None:
        session = desktop.session
        self._board_name = session.series.board.name
        self._last_game = session.game
        self._guard = Guard(desktop.model)
        self._since_tie = _TIE_GAME_SECONDS
        self._hint: HintRequest | None = None
        self.ending: ResultCard | None = None
        super().__init__(desktop)
        self.subtitle = lambda: words.state(session.series)
        self.offer("hint", partial(with_help, desktop, self._ask_for_hint), self._may_hint)
        self.offer(
            "declare-tie",
            session.declare_tie,
            lambda: session.series.person_on_turn and session.game.may_claim_tie,
        )
        self._heads_by_players = {1: opponent_button(desktop), 2: TurnCard(desktop)}
        self._top = [(PlayerButton(desktop, self.result), 44), (Score(self.gui, desktop.model), 80)]
        self._goal, self._goal_text = Note(self.gui, self._note_text), ""
        self._left_behind = ""
        self._rows_by_mail = self._buttons()
        self._panel_made_for = self._panel_state
        self._fill_panel()

    @property
    def is_outdated(self) -> bool:
        """The series has moved to another board, which needs another scene."""
        return self.session.series.board.name != self._board_name

    @property
    def message(self) -> str:
        session, series = self.session, self.session.series
        if session.still_possible:
            return words.not_tied(series, session.still_possible[0])
        if series.game.is_over:
            return words.ending(series, self._since_tie < _TIE_GAME_SECONDS)
        if (request := self.hint_request) and request.hint and not request.line:
            return _("The hint is the square with the star.")
        return words.progress(series, session.level)

    @property
    def status(self) -> str:
        lead = self.news or sentences(self.message, words.way_back(self.session))
        series = self.session.series
        aside = self._left_behind * (not series.has_begun) or words.aside(series)
        return f"{lead}\n{self.about_pointer or aside}"

    @property
    def hint_request(self) -> HintRequest | None:
        """Until anything happens in the game."""
        return self._hint if self._hint and self._hint.game is self.session.game else None

    def _may_hint(self) -> bool:
        series = self.session.series
        return series.person_on_turn and series.helping_hand in (None, series.game.on_turn)

    def _ask_for_hint(self) -> None:
        """Asking again shows the sequence, or hides it."""
        self.session.mark_helped()
        self.session.still_possible = None
        if (request := self.hint_request) and not request.job.has_failed:
            request.shows_line = not request.shows_line
        else:
            self._drop_hint()
            self._hint = HintRequest(self.desktop.model.jobs, self.session.game)

    def _drop_hint(self) -> None:
        cancel(self._hint.job if self._hint else None)
        self._hint = None

    def _note_text(self) -> str:
        if request := self.hint_request:
            return words.hint(self.session.series, request)
        return words.mail_step(self.session.game) or self._goal_text

    def picture(self) -> Picture:
        session, hint_request = self.session, self.hint_request
        rows = hint_request.rows if hint_request else ()
        return Picture(
            session.game.position,
            session.series.colours,
            is_live=session.series.person_on_turn,
            rows=session.still_possible[1:] if session.still_possible else rows,
            star=hint_request.star if hint_request else None,
            sequence=hint_request.line if hint_request else (),
            plane=hint_request.plane if hint_request else None,
            shows_threats=session.shows_threats and not session.game.is_over,
            cross=session.series.closed_square,
        )

    def take(self, square: Square) -> None:
        if self.ending and self.gui.confirmed_by_key:
            self.focus, self.board.shows_cursor = self.ending.big, False
        else:
            self.announce(words.why_not(self.session.series, square, self.session.level))
            before = self.position
            self.session.play(square)
            self._guard.watch(before)

    def advance(self, seconds: float) -> bool:
        if slip := self._guard.take_warning():
            from ..study.line_playback import WarningScene  # Most games never need the study board.

            self.desktop.enter(WarningScene(self.desktop, slip))
            return True
        if not self.hint_request:
            self._drop_hint()
        said = self.result()
        moved = not self._guard.is_looking and self.session.advance(seconds)
        game = self.session.game
        is_new_tie = game.tie_declared and not self._last_game.tie_declared
        self._since_tie = 0 if is_new_tie else self._since_tie + seconds
        self._last_game = game
        if moved:
            self.announce("")  # Whatever it was, the move is the greater news.
        return moved or self.result() != said

    def close(self) -> None:
        self._guard.stop()
        self._drop_hint()
        super().close()

    def result(self) -> str:
        return words.result(self.session.series, self._since_tie < _TIE_GAME_SECONDS)

    def update(self, is_in_front: bool) -> list[Widget]:
        if self._panel_state != self._panel_made_for:
            self._panel_made_for = self._panel_state
            self._fill_panel()
            self.layout()
            self.desktop.is_stale = True
        # It looks the medals up, for which the first frame does not wait.
        if not (self._goal_text or self.ending):
            self._goal_text, self.desktop.is_stale = words.goal(self.desktop.model), True
            self._left_behind = words.left_behind(self.desktop.model)
        if celebration := self.session.celebration:
            self.session.celebration = Celebration.NONE
            self.celebrate(
                self.session.series.colour(self.session.game.winner or Role.CHALLENGER), celebration
            )
        return super().update(is_in_front)

    def place_body(self, area: pygame.Rect) -> None:
        (self.ending or self._goal).place(area)

    @property
    def _panel_state(self) -> tuple[object, ...]:
        session, game = self.session, self.session.game
        return (
            session.series.players,
            session.level,
            game.id,
            game.is_over,
            game.helped,
            self.settings.language,
        )

    def _fill_panel(self) -> None:
        """After the end, the result takes the place of the goal. Nothing else changes."""
        session = self.session
        heads = [*self._top, (self._heads_by_players[session.series.players], 76)]
        self.ending = None
        if session.game.is_over:
            from .result_card import ResultCard  # The first frame does not wait for the path.

            self.ending = ResultCard(self.desktop)
        self._goal_text = ""
        rows = self._rows_by_mail[session.game.by_mail]
        self.assemble(heads, self.ending.widgets if self.ending else [self._goal], rows)
        if session.reward and session.reward.was_step and session.game.winner is Role.DEFENDER:
            self.desktop.model.trainer.search_own_games()  # The path may want to offer the miss.

    def _buttons(self) -> dict[bool, list[list[Button]]]:
        """In a game by mail, Copy and Paste take the place of one row."""
        button = partial(command_button, self.desktop)
        home, new = button("start-screen", Phrase("Home")), button("new", Phrase("New Game"))
        undo = [button("undo", repeats=True), button("hint", repeats=True)]
        mail = [button("copy-position", Phrase("Copy")), button("paste-position", Phrase("Paste"))]
        last = [sound_button(self.desktop), home]
        if not self.session.series.board.five_square:
            turn = self.turn_buttons()
            return {False: [turn, undo, [new], last], True: [turn, mail, undo, last]}
        games = [button("board-5x5-free", Phrase("G1")), button("board-5x5", Phrase("G2"))]
        series = [OnePlayerButton(self.desktop), button("players-2"), *games]
        rest = [undo, [button("declare-tie"), new], last]
        return {False: [series, *rest], True: [mail, *rest]}
