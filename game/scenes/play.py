"""The screen on which a series is played."""

from ..boards.picture import Picture
from ..commands import Screen, Shell
from ..logic.rules.board import Square
from ..logic.rules.game import TIE
from ..logic.rules.level import Level
from ..logic.rules.series import Series
from ..ui.button import Button, Label
from ..ui.gui import Gui
from ..wording import controls
from ..wording import play as words
from ..wording.names import goal_caption, level_name
from ..wording.speech import sentences
from .board_scene import BoardScene
from .panels.command_buttons import command_button, sound_button
from .panels.move_list import MoveList, Moves
from .panels.scoreboard import OnePlayerButton, PlayerButton, Score

_TIE_GAME_SECONDS = 1.5  # Then "Game Over".


class PlayScene(BoardScene):
    screen = Screen.GAME

    def __init__(self, gui: Gui, shell: Shell) -> None:
        session = shell.session
        self._board_name = session.series.board.name
        self._last_game = session.game
        self._since_tie = _TIE_GAME_SECONDS
        self.moves = MoveList(gui, lambda: _listed_moves(session.series))
        super().__init__(gui, shell)
        self._shows_tip = session.series.board.is_cube and not self.settings.cube_tip_seen
        if self._shows_tip:
            shell.model.preferences.change(cube_tip_seen=True)
        heads = [
            (PlayerButton(gui, shell, self.result), 44),
            (Score(gui, session, goal_caption(session.series.board)), 80),
        ]
        self.assemble(heads, self.moves, self._buttons())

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
            return words.ending(series, self._since_tie < _TIE_GAME_SECONDS)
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
            shows_threats=self.settings.show_threats and not session.game.is_over,
            pointer=self.moves.pointed_square,
        )

    def take(self, square: Square) -> None:
        self.session.play(square)

    def advance(self, seconds: float) -> bool:
        said = self.result()
        moved = self.session.advance(seconds)
        game = self.session.game
        is_new_tie = game.tie_declared and not self._last_game.tie_declared
        self._since_tie = 0 if is_new_tie else self._since_tie + seconds
        self._last_game = game
        return moved or self.result() != said

    def result(self) -> str:
        return words.result(self.session.series, self._since_tie < _TIE_GAME_SECONDS)

    def _next_level(self) -> None:
        levels = list(Level)
        self.session.choose_level(levels[(levels.index(self.settings.level) + 1) % len(levels)])

    def _buttons(self) -> list[list[Button]]:
        gui, shell, session = self.gui, self.shell, self.session

        def button(name: str, label: Label = "", repeats: bool = False) -> Button:
            return command_button(gui, shell, name, label, repeats=repeats)

        def between_games(name: str, label: Label) -> Button:
            return command_button(
                gui, shell, name, label, only_if=lambda: not session.series.is_mid_game
            )

        series_row = [OnePlayerButton(gui, shell), between_games("players-2", controls.TWO_PLAYERS)]
        board_row = self.turn_buttons()
        if session.series.board.five_square:
            series_row += [
                between_games("board-5x5-free", controls.G1),
                between_games("board-5x5", controls.G2),
            ]
            board_row = [button("declare-tie")]
        level = Button(
            gui,
            lambda: controls.LEVEL(level=level_name(self.settings.level)),
            "levels",
            self._next_level,
            repeats=True,
        )
        return [
            board_row,
            [button("undo", repeats=True), button("redo", repeats=True)],
            [button("hint", repeats=True), button("review", controls.REVIEW)],
            series_row,
            [level],
            [sound_button(gui, shell), button("new", controls.NEW_GAME)],
        ]


def _listed_moves(series: Series) -> Moves:
    undone = tuple(step for step in series.game.undone if step != TIE)
    return Moves(series.game.position, series.colours, undone)
