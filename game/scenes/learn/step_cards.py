"""The words and the picture for a step of the path, wherever it is offered."""

from contextlib import suppress

from ...boards import sprites
from ...boards.display_state import Picture
from ...boards.portraits_and_medals import Expression, portrait
from ...boards.thumbnails import draw_fullest_layer, draw_thumbnail, drawn
from ...logic.coach.course import CourseLine
from ...logic.coach.lessons import lesson_named
from ...logic.coach.puzzles import Puzzle, Task
from ...logic.rules.errors import InputError
from ...session.path import (
    CHAPTERS,
    CourseStep,
    LessonStep,
    NextUp,
    OpponentStep,
    PathPlace,
    Practice,
    solver_colours,
)
from ...text.names import chapter_title, opponent_line, opponent_name
from ...text.translation import _, translated
from ...ui.widget_and_view import Gui
from ..tiles import Painter


def task_title(task: Task, wins_in: int) -> str:
    if task is Task.WIN:
        return _("Win in {moves}", moves=wins_in)
    if task is not Task.DEFEND:
        return _("From your game")
    named = {1: _("Block the row"), 2: _("Stop the split")}
    return named.get(wins_in) or _("Stop a win in {moves}", moves=wins_in)


def step_title(step: NextUp) -> str:
    if step is None:
        return _("Puzzle of the day")
    if isinstance(step, LessonStep):
        return translated(lesson_named(step.name).title)
    if isinstance(step, OpponentStep):
        return _("Play {opponent}", opponent=opponent_name(step.level))
    if isinstance(step, CourseStep):
        with suppress(InputError):
            game = step.lines[0].game
            reply = _("Reply {square}", square=game.board.square_name(game.moves[1]))
            return _("Four traps") if step.reply is None else reply
        return _("Course")
    if isinstance(step, CourseLine):
        return _("Another trap") if step.pattern else _("Another line")
    if isinstance(step, Practice):
        return _("Drill")
    return task_title(step.task, step.wins_in)


def step_invitation(step: NextUp) -> str:
    if step is None:
        return _("You have come to the end of the path. Well done!")
    if isinstance(step, LessonStep):
        return _("A short lesson, on the board.")
    if isinstance(step, OpponentStep):
        return opponent_line(step.level)
    if isinstance(step, Puzzle):
        return _("You missed a good move here. Can you find it now?")
    if step == CourseStep(None):
        return _("Three pieces in a plane that win by force.")
    if isinstance(step, CourseStep):
        return _("You open in a corner. Learn how to win after this reply.")
    if isinstance(step, Practice):
        return _("Positions that you have learnt come back. Do you still know them?")
    return _("Solve a few puzzles, and collect stars.")


def where_on_path(place: PathPlace) -> str:
    steps = CHAPTERS[place.chapter]
    if place.step not in steps:
        return ""
    return _(
        "Chapter {chapter}: {title}, step {number} of {total}",
        chapter=place.chapter + 1,
        title=chapter_title(place.chapter),
        number=steps.index(place.step) + 1,
        total=len(steps),
    )


def step_painter(gui: Gui, step: NextUp) -> Painter:
    if isinstance(step, OpponentStep):
        return lambda room: portrait(gui.theme, step.level, Expression.CALM, room)
    if isinstance(step, LessonStep):
        positions = (task.position for task in lesson_named(step.name).steps)
        return board_painter(gui, Picture(next(it for it in positions if it and it.moves)))
    if isinstance(step, Puzzle):
        return board_painter(gui, Picture(step.position, solver_colours(step)))
    if isinstance(step, CourseStep):
        with suppress(InputError):
            line = step.lines[0]
            return board_painter(gui, Picture(line.game.after(line.start)), not line.pattern)
    return lambda room: sprites.star(gui.theme.gold, room * 7 // 8)


def board_painter(gui: Gui, picture: Picture, is_whole: bool = False) -> Painter:
    draw = draw_thumbnail if is_whole and picture.position.board.is_cube else draw_fullest_layer
    return lambda room: drawn(draw, gui.theme, picture, (room, room))


def star_painters(gui: Gui, stars: int) -> list[Painter]:
    return [lambda room: sprites.star(gui.theme.gold, room)] * stars
