"""The screen on which a series is played."""

import pygame

from ..boards.picture import Picture
from ..commands import Screen, Shell
from ..logic.rules.board import Square
from ..logic.rules.game import TIE
from ..logic.rules.series import Series
from ..play.feedback import Triumph
from ..play.guard import Guard
from ..ui.button import Button, Label
from ..ui.gui import Gui
from ..ui.view import Widget
from ..wording import controls
from ..wording import play as words
from ..wording.ending import outlook
from ..wording.speech import sentences
from .board_scene import BoardScene
from .panels.command_buttons import command_button, sound_button
from .panels.ending import EndingPanel
from .panels.move_list import MoveList, Moves
from .panels.scoreboard import OnePlayerButton, PlayerButton, Score, TurnCard, opponent_button

_TIE_GAME_SECONDS = 1.5  # Then "Game Over".


class PlayScene(BoardScene):
    screen = Screen.GAME

    def __init__(self, gui: Gui, shell: Shell) -> None:
        session = shell.session
        self._board_name = session.series.board.name
        self._last_game = session.game
        self._guard = Guard(shell.model)
        self._since_tie = _TIE_GAME_SECONDS
        self.moves = MoveList(gui, lambda: _listed_moves(session.series))
        self.ending: EndingPanel | None = None
        super().__init__(gui, shell)
        self._shows_tip = session.series.board.is_cube and not self.settings.cube_tip_seen
        if self._shows_tip:
            shell.model.preferences.change(cube_tip_seen=True)
        self._heads_by_players = {1: opponent_button(gui, shell), 2: TurnCard(gui, shell.model)}
        self._top = [(PlayerButton(gui, shell, self.result), 44), (Score(gui, shell.model), 80)]
        self._rows = self._buttons()
        self._panel_made_for = self._panel_state
        self._fill_panel()

    @property
    def is_outdated(self) -> bool:
        """The series has moved to another board, which needs another scene."""
        return self.session.series.board.name != self._board_name

    @property
    def title(self) -> str:
        return self.title_with(words.state(self.session.series))

    @property
    def message(self) -> str:
        session, series = self.session, self.session.series
        if session.still_possible:
            return words.not_tied(series, *session.still_possible)
        if session.advice:
            return words.advice_words(series, session.advice)
        if series.game.is_over:
            how = words.ending(series, self._since_tie < _TIE_GAME_SECONDS)
            return f"{how}\n{outlook(series, session.reward, session.level)}"
        return sentences(words.progress(series, self.settings.level), words.way_back(session))

    @property
    def status(self) -> str:
        session = self.session
        lead = sentences(self.news, words.way_back(session)) if self.news else self.message
        is_plain = not (self.news or session.advice or session.game.is_over)
        if self._shows_tip and is_plain and not session.series.person_has_moved:
            return f"{sentences(lead, self.about_pointer)}\n{words.CUBE_TIP()}"
        return f"{lead}\n{self.about_pointer or words.aside(session.series)}"

    @property
    def can_hint(self) -> bool:
        return self.session.series.person_on_turn

    def give_hint(self) -> None:
        self.session.ask_for_hint()

    @property
    def can_declare_tie(self) -> bool:
        return self.session.series.person_on_turn and self.session.game.may_claim_tie

    def declare_tie(self) -> None:
        self.session.declare_tie()

    def picture(self) -> Picture:
        session, advice = self.session, self.session.advice
        rows = advice.rows if advice else ()
        return Picture(
            session.game.position,
            session.series.colours,
            is_live=session.series.person_on_turn,
            rows=session.still_possible[1:] if session.still_possible else rows,
            star=advice.star if advice else None,
            sequence=advice.line if advice else (),
            plane=advice.plane if advice else None,
            shows_threats=self.settings.show_threats and not session.game.is_over,
            cross=session.series.closed_square,
            pointer=None if self.ending else self.moves.pointed_square,
        )

    def take(self, square: Square) -> None:
        if self.ending and self.gui.confirmed_by_key:
            self.focus, self.board.shows_cursor = self.ending.again, False
        else:
            self.announce(words.why_not(self.session.series, square, self.session.level))
            before = self.position
            self.session.play(square)
            self._guard.watch(before)

    def advance(self, seconds: float) -> bool:
        if slip := self._guard.take_warning():
            from .study.warning import WarningScene  # Most games never need the study board.

            self.shell.enter(WarningScene(self.gui, self.shell, slip))
            return True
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
        super().close()

    def result(self) -> str:
        return words.result(self.session.series, self._since_tie < _TIE_GAME_SECONDS)

    def update(self, is_in_front: bool) -> list[Widget]:
        if self._panel_state != self._panel_made_for:
            self._panel_made_for = self._panel_state
            self.close()
            self._fill_panel()
            self.layout()
            self.shell.is_stale = True
        if triumph := self.session.triumph:
            self.session.triumph = Triumph.NONE
            self.celebrate(triumph)
        return super().update(is_in_front)

    def place_body(self, area: pygame.Rect) -> None:
        (self.ending or self.moves).place(area)

    @property
    def _panel_state(self) -> tuple[object, ...]:
        session = self.session
        return session.series.players, session.game.is_over and (session.game.id, session.level)

    def _fill_panel(self) -> None:
        """After the end, the verdict takes the place of the moves and of the coach's buttons."""
        heads = [*self._top, (self._heads_by_players[self.session.series.players], 76)]
        self.ending = EndingPanel(self.gui, self.shell) if self.session.game.is_over else None
        rows = [row for name, row in self._rows.items() if not (self.ending and name == "coach")]
        self.assemble(heads, self.ending.widgets if self.ending else [self.moves], rows)

    def _buttons(self) -> dict[str, list[Button]]:
        gui, shell, session = self.gui, self.shell, self.session

        def button(name: str, label: Label = "", repeats: bool = False) -> Button:
            return command_button(gui, shell, name, label, repeats=repeats)

        def between_games(name: str, label: Label) -> Button:
            return command_button(
                gui, shell, name, label, only_if=lambda: not session.series.is_mid_game
            )

        series_row = [OnePlayerButton(gui, shell), between_games("players-2", controls.TWO_PLAYERS)]
        board_row, home = self.turn_buttons(), button("start-screen", controls.HOME)
        if session.series.board.five_square:
            series_row += [
                between_games("board-5x5-free", controls.G1),
                between_games("board-5x5", controls.G2),
            ]
            board_row = [button("declare-tie"), home]
        else:
            series_row.append(home)
        return {
            "board": board_row,
            "steps": [button("undo", repeats=True), button("redo", repeats=True)],
            "coach": [
                button("hint", repeats=True),
                button("show-threats", controls.THREATS, repeats=True),
            ],
            "series": series_row,
            "last": [sound_button(gui, shell), button("new", controls.NEW_GAME)],
        }


def _listed_moves(series: Series) -> Moves:
    undone = tuple(step for step in series.game.undone if step != TIE)
    return Moves(series.game.position, series.colours, undone)
