"""Review: the move that decided the game, and one sentence about it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from ...boards.display_state import Picture
from ...logic.coach.course_judge_and_traps import Departure, departure
from ...logic.rules.board import Square
from ...logic.rules.errors import InputError
from ...logic.rules.level import Level
from ...logic.rules.series import Colour
from ...session.path import CHAPTERS, COURSE_CHAPTER, CUBE_CHAPTER
from ...session.playback import Playback
from ...session.study import Study
from ...text.names import colour_name
from ...text.translation import Phrase, _
from ...ui.button import Button
from ...ui.widget_and_view import cut_bottom
from ..board_scene import BoardScene, Heading, Note
from ..learn import begin
from ..scene import Screen
from ..tiles import BigButton
from . import words
from .board_marks import study_picture
from .line_playback import LineScene
from .study_board import StudyScene

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class ReviewScene(BoardScene):
    screen = Screen.REVIEW
    topic = "review"
    subtitle = Phrase("Review")
    study: Study

    def __init__(self, desktop: "Desktop", study: Study) -> None:
        self.study, study.seeks_turning_point = study, True
        super().__init__(desktop)
        gui = self.gui
        self._why = BigButton(
            gui, Phrase("What follows?"), "why-button", self._show, lambda: bool(self._line)
        )
        self.note = Note(gui, self._comment)
        deeper = Button(
            gui, partial(desktop.name_of, "study-board"), "study-board", self._go_deeper
        )
        heading = Heading(gui, self._heading)
        self._departure = _departure(desktop, study)
        course = [Button(gui, Phrase("Course"), "course", self._to_course)] * bool(self._departure)
        self.assemble(
            [(heading, 50)], [self.note, self._why], [[deeper], [*course, self.back_button()]]
        )
        self.focus = self._why

    @property
    def message(self) -> str:
        marks = _("The cross is the mistake. The star is better: click it to see why.")
        return marks * self.study.is_at_mistake

    def take(self, square: Square) -> None:
        if square == self.study.better_move:
            self._play_out(self.study.better_line())

    def picture(self) -> Picture:
        picture = replace(study_picture(self.study), is_live=False)
        is_spoken_of = any(picture.strike in row for row in picture.rows)
        return picture if is_spoken_of else replace(picture, strike=None)

    def advance(self, seconds: float) -> bool:
        return self.study.advance()

    def place_body(self, area: pygame.Rect) -> None:
        self._why.place(cut_bottom(area, self.theme.px(46), gap=self.theme.px(4)))
        self.note.place(area)

    def close(self) -> None:
        self.study.rest()
        super().close()

    @property
    def _line(self) -> Playback | None:
        """What the mistake allowed; or, if it only missed something, the better move."""
        study = self.study
        if not (study.is_at_mistake and study.judged and (mistake := study.judged.mistake)):
            return None
        if mistake.allowed and mistake.punishment:
            return Playback(study.discussed, mistake.punishment)
        return study.better_line()

    def _comment(self) -> str:
        said = words.turning_point(self.study)
        if not (left := self._departure):
            return said
        where = _(
            "At your move {number} you left the proof, which plays {square}. That alone need not"
            " be a mistake.",
            number=len(left.position.moves) // 2 + 1,
            square=left.position.board.square_name(left.move),
        )
        return f"{said}\n\n{where}"

    def _heading(self) -> tuple[str, Colour, str]:
        study = self.study
        colour = study.colours[study.index % 2]
        if not study.is_at_mistake:
            return _("Review"), colour, _("The last move")
        return (
            _("Review"),
            colour,
            _("Move {number}: {colour}", number=study.index // 2 + 1, colour=colour_name(colour)),
        )

    def _show(self) -> None:
        self._play_out(self._line)

    def _play_out(self, line: Playback | None) -> None:
        def come_back() -> None:
            self.desktop.enter(ReviewScene(self.desktop, self.study))

        if line:
            self.desktop.enter(
                LineScene(self.desktop, self.study, line, _("Review"), come_back, may_try=False)
            )

    def _go_deeper(self) -> None:
        self.desktop.enter(StudyScene(self.desktop, self.study))

    def _to_course(self) -> None:
        assert self._departure
        begin(self.desktop, self._departure.line or CHAPTERS[COURSE_CHAPTER][0])


def _departure(desktop: "Desktop", study: Study) -> Departure | None:
    """Not for a child who is still finding rows on the cube, nor after a win."""
    saved, game = study.saved, study.game
    is_ready = saved.level.rung >= Level.EXPERT.rung or CUBE_CHAPTER in desktop.session.place().cups
    has_won = game.winning_rows and game.to_move == 1
    if game.board.name == "4x4x4" and 0 in study.own_sides and is_ready and not has_won:
        with suppress(InputError):
            return departure(game)
    return None
