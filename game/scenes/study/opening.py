"""The ways into the study board."""

from collections.abc import Callable

from ...commands import Screen, Shell
from ...logic.rules.board import BOARDS, Board
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...play.study import Study
from ...storage.saved_game import SavedGame
from ...ui.gui import Gui
from ...wording.coach import Colours
from ...wording.names import board_title
from ...wording.study import WHICH_BOARD
from ..flows.pick_one import PickOne
from .board import StudyScene


class StudyDoors:
    def __init__(self, gui: Gui, shell: Shell) -> None:
        self._gui, self._shell, self._session = gui, shell, shell.session

    def review(self, saved: SavedGame) -> None:
        """It goes to the turning point, once the coach has found it."""
        self._open_game(saved).seeks_turning_point = True

    def study(
        self, position: Position, colours: Colours, go_back: Callable[[], None] | None = None
    ) -> None:
        """A position that is no game of the player's, such as a puzzle."""
        study = Study.of_position(self._shell.model, position, colours[0])
        self._shell.enter(StudyScene(self._gui, self._shell, study, go_back))

    def open(self) -> None:
        """The game on show; anywhere else, an empty board."""
        if self._shell.screen is Screen.GAME:
            self._open_game(self._session.saved)
            return
        boards = [(board_title(board), board) for board in BOARDS.values()]
        current = BOARDS[self._session.series.board.name]
        self._shell.push(PickOne(self._gui, WHICH_BOARD(), boards, current, self._open_empty))

    def _open_game(self, saved: SavedGame) -> Study:
        if saved.series.game.position.moves:
            self._session.mark_helped(saved.series.game.id)  # In mid-game, it is as good as a hint.
        study = Study(self._shell.model, saved)
        self._shell.enter(StudyScene(self._gui, self._shell, study))
        return study

    def _open_empty(self, board: Board) -> None:
        series = self._session.series
        if board.name == series.board.name:
            board = series.board  # With its free square.
            if series.game.position.moves:
                self._session.mark_helped()  # The waiting game could be set up on it.
        elif board.has_free_square:
            board = board.with_free(len(board.squares) // 2)
        self.study(Position(board), (Colour.BLUE, Colour.RED))
