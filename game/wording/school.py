"""The words around puzzles and lessons."""

from ..logic.coach.lessons import Goal
from ..play.lesson_run import LessonRun
from ..play.puzzle_attempt import PuzzleAttempt
from .coach import hint_words, verdict_words
from .names import goal_sentence
from .speech import Phrase, say, say_counted, sentences, translated

PUZZLES = Phrase("Puzzles")
LESSONS = Phrase("Lessons")
PUZZLE = Phrase("Puzzle {number}")
LESSON = Phrase("Lesson")
NEXT = Phrase("Next")
TRY_AGAIN = Phrase("Try again")
START = Phrase("Start")
DONE = Phrase("done")
DONE_SO_FAR = Phrase("{done} of {total} done")
WIN_IN = Phrase("Win in {moves}")
FIVE_SQUARE = Phrase("FiveSquare")
PICK_A_GAME = Phrase("Pick a game")
GRADUATED = Phrase("That was the last lesson. Pick a game, or sharpen your eye on the puzzles.")
COACH_FAILED = Phrase("The coach could not work that out. Please try again.")


def puzzle_task(attempt: PuzzleAttempt) -> str:
    if attempt.is_solved:
        return say("Solved!")
    if attempt.is_refuted:
        return say("Not that move")
    return say("Blue wins in {moves}", moves=attempt.moves_left)


def puzzle_status(attempt: PuzzleAttempt) -> str:
    if attempt.is_solved:
        return say("Solved! Next, or Enter, brings another puzzle.")
    if attempt.is_refuted:
        return say(
            "The numbers show what would follow. Try again, or a click, takes your move back."
        )
    return goal_sentence(attempt.position.board)


def puzzle_comment(attempt: PuzzleAttempt) -> str:
    wins_in, colours = attempt.puzzle.wins_in, attempt.colours
    if attempt.is_solved:
        return say("Solved: you won in {moves} against the longest defence.", moves=wins_in)
    if attempt.coach_has_failed:
        return COACH_FAILED()
    if attempt.verdict:
        return verdict_words(attempt.reached, attempt.verdict, colours)
    if attempt.advice and attempt.advice.hint:
        return hint_words(attempt.reached, attempt.advice.hint, colours)
    if attempt.tried is not None:
        return say("Red is thinking...")
    if attempt.praise:
        return verdict_words(attempt.reached.after(-2), attempt.praise, colours)
    return say_counted(
        "You are Blue. Win in {count} move, counting the winning one, whatever Red does.",
        "You are Blue. Win in {count} moves, counting the winning one, whatever Red does.",
        wins_in,
    )


def lesson_step(run: LessonRun) -> str:
    return say("Step {number} of {total}", number=run.index + 1, total=len(run.lesson.steps))


def lesson_status(run: LessonRun) -> str:
    if not run.is_resting:
        return goal_sentence(run.position.board)
    praise = say("Lesson done!") if run.is_last_step else say("Right!")
    return sentences(praise, say("Press Next, or Enter, to go on."))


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
