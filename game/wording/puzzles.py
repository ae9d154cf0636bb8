"""The words around a puzzle."""

from ..logic.coach.clues import Clue
from ..logic.coach.picking import Stars
from ..logic.coach.puzzles import Puzzle, PuzzleTheme, Task
from ..logic.rules.board import Square
from ..play.puzzle_attempt import Degree, PuzzleAttempt
from .controls import COACH_FAILED, why_taken
from .judge import verdict_words
from .names import goal_sentence, listed
from .speech import Phrase, say, say_counted, sentences

PUZZLE = Phrase("Puzzle {number}")
DAILY_PUZZLE = Phrase("Puzzle of the day")
OWN_PUZZLE = Phrase("From your game")
TRY_AGAIN = Phrase("Try again")
STUDY = Phrase("Study")
PICK_FOR_ME = Phrase("Pick for me")
FIVE_SQUARE = Phrase("FiveSquare")
DEFENCES = Phrase("Defences")
MY_GAMES = Phrase("My games")
LOOKING = Phrase("Looking through your games...")
NO_OWN_PUZZLES = Phrase("Mistakes from your own games come back here.")
HINTED = Phrase("with a hint")
BEGUN = Phrase("begun")

_THEMES = {
    PuzzleTheme.SPLIT: Phrase("split"),
    PuzzleTheme.ONE_PLANE: Phrase("one plane"),
    PuzzleTheme.ACROSS_PLANES: Phrase("across planes"),
    PuzzleTheme.QUIET_MOVE: Phrase("quiet move"),
    PuzzleTheme.COUNTER_THREAT: Phrase("counter-threat"),
}
_CAPTIONS = {
    Stars.CLEAN: Phrase("Right first time!"),
    Stars.SLIPPED: Phrase("Found by yourself!"),
    Stars.HINTED: Phrase("Solved with a hint"),
}


def stars_caption(stars: Stars) -> str:
    return _CAPTIONS[stars]()


def short_task(puzzle: Puzzle) -> str:
    if puzzle.task is Task.WIN:
        return say("Win in {moves}", moves=puzzle.wins_in)
    if puzzle.task is Task.DEFEND:
        return say("Stop a win in {moves}", moves=puzzle.wins_in)
    return say("Find the defence") if puzzle.is_defence else say("Find the win")


def main_theme(puzzle: Puzzle) -> str:
    """The rarest, which is the last; empty if it has none."""
    return _THEMES[puzzle.themes[-1]]() if puzzle.themes else ""


def puzzle_task(attempt: PuzzleAttempt) -> str:
    if attempt.is_solved:
        return say("Solved!")
    if attempt.is_refuted:
        return say("Not that move")
    if attempt.puzzle.task is Task.WIN:
        return say("Blue wins in {moves}", moves=attempt.moves_left)
    return say("Find the defence") if attempt.puzzle.is_defence else say("Find the win")


def puzzle_status(attempt: PuzzleAttempt, wants_threats: bool) -> str:
    if attempt.is_solved:
        return say("Solved! Next, or Enter, brings another puzzle.")
    if attempt.verdict and attempt.is_refuted:
        shown = say("The numbers show what would follow.") if attempt.verdict.line else ""
        return sentences(shown, say("Try again, or a click, takes your move back."))
    hidden = say("In a puzzle, threats are not marked.") if wants_threats else ""
    return sentences(goal_sentence(attempt.position.board), hidden)


def why_not(attempt: PuzzleAttempt, square: Square) -> str:
    """Why a click on the square does nothing; empty if it takes it."""
    if attempt.is_solved:
        return say("This puzzle is solved. Next brings another.")
    if attempt.tried is not None:
        return say("Wait a moment: Red is on turn.")
    return why_taken(attempt.position, square)


def puzzle_comment(attempt: PuzzleAttempt) -> str:
    if attempt.is_solved:
        return _summary(attempt)
    if attempt.coach_has_failed:
        return COACH_FAILED()
    if attempt.verdict:
        return verdict_words(attempt.reached, attempt.verdict, attempt.colours)
    if attempt.clue:
        return _clue(attempt, attempt.clue)
    if attempt.tried is not None:
        return say("Red is thinking...")
    if attempt.praise:
        return verdict_words(attempt.reached.after(-2), attempt.praise, attempt.colours)
    return _setting(attempt)


def _setting(attempt: PuzzleAttempt) -> str:
    puzzle, is_begun = attempt.puzzle, attempt.reached != attempt.puzzle.position
    if puzzle.task is Task.WIN:
        task = say_counted(
            "Win in {count} move, counting the winning one, whatever Red does.",
            "Win in {count} moves, counting the winning one, whatever Red does.",
            attempt.moves_left,
        )
    elif is_begun:
        task = say("Find a move that holds.") if puzzle.is_defence else say("Now go on to win.")
    elif puzzle.task is Task.DEFEND:
        task = say_counted(
            "Red is about to win in {count} move. Find a move that stops it.",
            "Red is about to win in {count} moves. Find a move that stops it.",
            puzzle.wins_in,
        )
    elif puzzle.task is Task.HOLD:
        task = say("In your game, the move that you made here lost. Find one that holds.")
    else:
        task = say("In your game, you missed a win here. Find it now.")
    return sentences(say("You are Blue."), say("You are part of the way there.") * is_begun, task)


def _clue(attempt: PuzzleAttempt, clue: Clue) -> str:
    name = attempt.position.board.square_name
    if attempt.degree is Degree.PLANE:
        where = say("Look in the lit plane.") if clue.plane else say("Look along the marked row.")
        return sentences(where, say("Press Hint again to see the square."))
    take = say("Take {square}.", square=name(clue.move))
    if attempt.degree is Degree.SQUARE:
        return sentences(take, say("Press Hint again to see why."))
    if not attempt.puzzle.is_defence:
        return sentences(take, say("The numbers show how the win goes on."))
    if not clue.line:
        return sentences(take, say("After it, Red cannot force a win."))
    plan = listed(map(name, clue.line[::2]))
    return sentences(take, say("Red's plan is to win with {squares}.", squares=plan))


def _summary(attempt: PuzzleAttempt) -> str:
    puzzle = attempt.puzzle
    if puzzle.task is Task.WIN:
        deed = say("You won in {moves}, against the best defence!", moves=puzzle.wins_in)
    elif attempt.position.winning_rows:
        deed = say("This time you found the win.")
    else:
        deed = say("That holds. Red has no forcing sequence now.")
    themes = [_THEMES[theme]() for theme in puzzle.themes]
    return sentences(deed, say("Theme: {themes}.", themes=", ".join(themes)) if themes else "")
