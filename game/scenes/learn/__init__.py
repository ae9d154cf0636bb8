"""The path: its map, lessons, puzzles and cups. Here is the way into each of its steps."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from ...logic.coach.course import CourseLine
from ...logic.coach.lessons import lesson_named
from ...logic.coach.puzzles import Puzzle
from ...logic.rules.board import BOARDS
from ...logic.rules.errors import InputError
from ...session.path import (
    CourseStep,
    LessonStep,
    NextUp,
    OpponentStep,
    PathPlace,
    Practice,
    PuzzlesStep,
)
from ...text.faults import cause_of
from ..dialogs import plain_message
from ..play.fair_play_questions import leave_game

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


def begin(desktop: Desktop, step: NextUp) -> None:
    """A damaged file of puzzles or of the course is told of, and nothing else happens."""
    from .course_line_and_drill import CourseLineScene, DrillScene
    from .lesson import LessonScene
    from .puzzle import PuzzleScene

    session = desktop.session
    try:
        if isinstance(step, LessonStep):
            desktop.enter(LessonScene(desktop, lesson_named(step.name)))
        elif isinstance(step, OpponentStep):
            kept = desktop.model.game_left_alone(step.board)
            if kept and kept.level is kept.saved.level is step.level and not kept.game.helped:
                leave_game(desktop, partial(session.resume, kept, has_way_back=False))
            else:
                leave_game(desktop, partial(session.challenge, BOARDS[step.board], step.level))
        elif isinstance(step, CourseStep):
            solved = session.place().solved
            begin(desktop, next((it for it in step.lines if it.key not in solved), step.lines[0]))
        elif isinstance(step, CourseLine):
            desktop.enter(CourseLineScene(desktop, step))
        elif isinstance(step, Practice):
            desktop.enter(DrillScene(desktop))
        else:
            puzzle = step if isinstance(step, Puzzle) else _puzzle_for(session.place(), step)
            desktop.enter(
                PuzzleScene(desktop, desktop.model.trainer.attempt(puzzle), is_daily=step is None)
            )
    except InputError as error:
        desktop.push(plain_message(desktop.gui, desktop.name_of("learn"), cause_of(error)))


def show_cup(desktop: Desktop, chapter: int) -> None:
    from .chapter_end import CupScene

    desktop.enter(CupScene(desktop, chapter))


def _puzzle_for(place: PathPlace, step: PuzzlesStep | None) -> Puzzle:
    if step is None:
        return place.daily_puzzle(date.today())
    puzzles = (puzzle for pack in step.packs for puzzle in pack.puzzles)
    return next((it for it in puzzles if it.key not in place.solved), step.packs[0].puzzles[0])
