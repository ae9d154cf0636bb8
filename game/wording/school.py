"""The words around lessons, and those that puzzles share with them."""

from ..logic.coach.lessons import Goal
from ..logic.rules.board import Square
from ..play.lesson_run import LessonRun
from .controls import why_taken
from .names import goal_sentence
from .speech import Phrase, say, sentences, translated

PUZZLES = Phrase("Puzzles")
LESSONS = Phrase("Lessons")
LESSON = Phrase("Lesson")
LESSON_DONE = Phrase("Lesson done!")
NEXT = Phrase("Next")
START = Phrase("Start")
DONE = Phrase("done")
DONE_SO_FAR = Phrase("{done} of {total} done")
PICK_A_GAME = Phrase("Pick a game")
GRADUATED = Phrase("That was the last lesson. Pick a game, or sharpen your eye on the puzzles.")


def lesson_step(run: LessonRun) -> str:
    return say("Step {number} of {total}", number=run.index + 1, total=len(run.lesson.steps))


def lesson_status(run: LessonRun) -> str:
    if not run.is_resting:
        return goal_sentence(run.position.board)
    praise = LESSON_DONE() if run.is_last_step else say("Right!")
    return sentences(praise, say("Press Next, or Enter, to go on."))


def why_not(run: LessonRun, square: Square) -> str:
    """Why a click on the square does nothing; empty if it is a try."""
    if run.is_resting:
        return say("This step is done. Press Next to go on.")
    if run.is_answered:
        return say("Wait a moment: Red is on turn.")
    return why_taken(run.position, square)


def lesson_comment(run: LessonRun) -> str:
    if run.is_resting:
        return translated(run.step.praise)
    task = translated(run.step.task)
    if run.wrong_try is None:
        return task
    if run.step.goal is Goal.TIE:
        correction = say("Moving would pass the chance to Red.")
    else:
        square = run.position.board.square_name(run.wrong_try)
        correction = say("Not {square}. The coloured squares show where to look.", square=square)
    return f"{correction}\n\n{task.splitlines()[-1]}"
