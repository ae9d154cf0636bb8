"""Review, the study board, and the screens that grow out of them. Here are the ways in.

They import their screens when they are taken, as most games need none.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ...logic.rules.board import BOARDS, Board
from ...logic.rules.position import Position
from ...logic.rules.series import Colour, Colours
from ...storage.formats.saved_game import SavedGame
from ...text.names import board_title
from ...text.translation import _
from ..dialogs import PickOne
from ..play.fair_play_questions import with_help
from ..scene import Screen

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


def open_review(desktop: Desktop, saved: SavedGame) -> None:
    from ...session.study import Study
    from .review import ReviewScene

    _for_game(
        desktop, saved, lambda: desktop.enter(ReviewScene(desktop, Study(desktop.model, saved)))
    )


def study_position(
    desktop: Desktop,
    position: Position,
    colours: Colours,
    go_back: Callable[[], None] | None = None,
) -> None:
    """One that is no game of the player's, such as a puzzle."""
    from ...session.study import Study
    from .study_board import StudyScene

    desktop.enter(
        StudyScene(desktop, Study.of_position(desktop.model, position, colours[0]), go_back)
    )


def is_for_study_board(desktop: Desktop, opened: SavedGame | Position) -> bool:
    """A study always is, and so is whatever is pasted or opened while that board is showing."""
    is_study = isinstance(opened, SavedGame) and opened.study is not None
    return is_study or desktop.scene.topic in ("study-board", "set-up-button")


def open_study(
    desktop: Desktop, opened: SavedGame | Position, is_drawn: bool = False, news: str = ""
) -> None:
    """The pieces of a position that was drawn are set up. Any other's moves are the main line."""
    from ...session.study import Study
    from .dialogs import saying_why_not
    from .study_board import StudyScene

    def enter() -> None:
        if isinstance(opened, SavedGame):
            desktop.session.mark_helped(opened.game.id)
            study = Study(desktop.model, opened)
            if opened.study and study.notebook.has_unkept_changes:
                with saying_why_not(desktop):
                    study.notebook.keep()
        else:
            study = (Study.of_position if is_drawn else Study.of_moves)(desktop.model, opened)
        study.shows_tools = (
            isinstance(desktop.scene, StudyScene) and desktop.scene.study.shows_tools
        )
        desktop.enter(StudyScene(desktop, study))
        desktop.say(news)

    _on_board(desktop, opened.board if isinstance(opened, Position) else opened.series.board, enter)


def show_studies(desktop: Desktop) -> None:
    from .dialogs import StudiesDialog

    desktop.push(StudiesDialog(desktop))


def open_study_board(desktop: Desktop) -> None:
    """With the game on show; anywhere else, with an empty board."""
    from ...session.study import Study
    from .study_board import StudyScene

    saved = desktop.session.saved
    if desktop.screen is Screen.GAME:
        _for_game(
            desktop, saved, lambda: desktop.enter(StudyScene(desktop, Study(desktop.model, saved)))
        )
        return
    boards: list[tuple[str, Board | None]] = [(board_title(it), it) for it in BOARDS.values()]
    boards += [(_("Studies") + "...", None)] * bool(desktop.model.store.studies.ids())
    current, title = BOARDS[saved.series.board.name], _("Study which board?")
    desktop.push(PickOne(desktop.gui, title, boards, current, partial(_open_empty, desktop)))


def _open_empty(desktop: Desktop, board: Board | None) -> None:
    if board is None:
        show_studies(desktop)
        return
    if board.name == desktop.session.series.board.name:
        board = desktop.session.series.board
    elif board.has_free_square:
        board = board.with_free(len(board.squares) // 2)
    colours = Colour.BLUE, Colour.RED
    _on_board(desktop, board, partial(study_position, desktop, Position(board), colours))


def _on_board(desktop: Desktop, board: Board, open_it: Callable[[], None]) -> None:
    if board.name == desktop.session.series.board.name:  # The waiting game could be set up on it.
        _for_game(desktop, desktop.session.saved, open_it)
    else:
        open_it()


def _for_game(desktop: Desktop, saved: SavedGame, open_it: Callable[[], None]) -> None:
    """In mid-game, a look with the coach is as good as a hint."""

    def mark_and_open() -> None:
        desktop.session.mark_helped(game.id)
        open_it()

    game = saved.game
    if not game.position.moves:
        open_it()
    elif game.id == desktop.session.game.id:
        with_help(desktop, mark_and_open)
    else:
        mark_and_open()
