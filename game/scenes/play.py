"""The screen on which a series is played."""

from ..boards.picture import Picture
from ..commands import Screen, Shell
from ..logic.rules.board import Square
from ..logic.rules.game import TIE
from ..logic.rules.level import Level
from ..logic.rules.series import Series
from ..ui.button import Button
from ..ui.gui import Gui
from ..wording.coach import hint_words
from ..wording.names import goal_caption
from ..wording.school import COACH_FAILED
from .board_scene import BoardScene
from .panels.command_buttons import command_button, sound_button
from .panels.displays import OnePlayerButton, PlayerButton, Score
from .panels.move_list import MoveList, Moves

_TIE_GAME_SECONDS = 1.5  # Then "Game Over".
_CUBE_TIP = "Tip: point at a square to see its rows through the layers. Shift+Left turns the cube."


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
        series, game = self.session.series, self.session.game
        if game.winner:
            state = f"{series.colour(game.winner).label} wins"
        elif game.is_over:
            state = "Tie" if series.board.five_square else "Draw"
        else:
            state = f"{series.colour(game.on_turn).label} to move"
        return f"Fourfold - {series.board.name} - {state}"

    @property
    def message(self) -> str:
        session = self.session
        if session.remark:
            return session.remark.text
        if advice := session.advice:
            if advice.hint is None:
                return COACH_FAILED() if advice.job.has_failed else "The coach is thinking..."
            has_more = advice.has_line and not advice.shows_line
            sentence = hint_words(session.game.position, advice.hint, session.series.colours)
            return f"Hint: {sentence}" + " Hint again shows the moves." * has_more
        return self._ending() if session.game.is_over else self._progress()

    @property
    def status(self) -> str:
        is_plain = not (self.news or self.session.advice or self.session.game.is_over)
        if self._shows_tip and is_plain and not self.session.series.person_has_moved:
            return f"{self.message} {self.about_pointer}\n{_CUBE_TIP}"
        return super().status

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
            rows=session.remark.rows if session.remark else rows,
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
        """The word beside the Player button."""
        series, game = self.session.series, self.session.game
        if game.winner:
            return "Wins!"
        if game.tie_declared:
            return "Tie Game" if self._since_tie < _TIE_GAME_SECONDS else "Game Over"
        if game.is_over:
            return "Tie Game" if series.board.five_square else "Draw"
        return "thinking..." if series.computer_on_turn else "to move"

    def _progress(self) -> str:
        series, game = self.session.series, self.session.game
        colour, moves = series.colour(game.on_turn).label, game.position.moves
        if game.counts and not series.person_has_moved:
            opening = f"New Game: {series.colours[0].label} plays first."
            if moves:
                opening += f" It took {series.board.square_name(moves[0])}. Your move."
            return (
                opening + f" Press the {colour} button to swap colours." * series.may_swap_colours
            )
        if series.computer_on_turn:
            turn = f"{self.settings.level.label} is thinking..."
        elif moves:
            last = series.colour(game.on_turn.other).label
            turn = f"{last} took {series.board.square_name(moves[-1])}. {colour} to move."
        else:
            turn = f"{colour} to move."
        return turn + " This game does not count in the series." * (not game.counts)

    def _ending(self) -> str:
        series, game = self.session.series, self.session.game
        if game.winner:
            rows = " and ".join(map(series.board.row_name, game.position.winning_rows[:3]))
            how = f"{series.colour(game.winner).label} wins with {rows}."
        elif game.tie_declared:
            declarer = series.colour(game.on_turn).label
            how = (
                f"{self.result()}: {declarer} declared the tie"
                + ", and opens next" * game.counts
                + "."
            )
        else:
            how = f"{self.result()}: the board is full."
        return f"{how}\nReview (Ctrl+R) shows where the game turned. New Game (Ctrl+N) plays again."

    def _next_level(self) -> None:
        levels = list(Level)
        self.session.choose_level(levels[(levels.index(self.settings.level) + 1) % len(levels)])

    def _buttons(self) -> list[list[Button]]:
        gui, shell, session = self.gui, self.shell, self.session

        def button(name: str, label: str, repeats: bool = False) -> Button:
            return command_button(gui, shell, name, label, repeats=repeats)

        def between_games(name: str, label: str) -> Button:
            return command_button(
                gui, shell, name, label, only_if=lambda: not session.series.is_mid_game
            )

        series_row = [OnePlayerButton(gui, shell), between_games("players-2", "2P")]
        board_row = self.turn_buttons()
        if session.series.board.five_square:
            series_row += [between_games("board-5x5-free", "G1"), between_games("board-5x5", "G2")]
            board_row = [button("declare-tie", "Declare tie")]
        level = Button(
            gui,
            lambda: f"Level: {self.settings.level.label}",
            "levels",
            self._next_level,
            repeats=True,
        )
        return [
            board_row,
            [button("undo", "Undo", repeats=True), button("redo", "Redo", repeats=True)],
            [button("hint", "Hint", repeats=True), button("review", "Review")],
            series_row,
            [level],
            [sound_button(gui, shell), button("new", "New Game")],
        ]


def _listed_moves(series: Series) -> Moves:
    undone = tuple(step for step in series.game.undone if step != TIE)
    return Moves(series.game.position, series.colours, undone)
