"""The words of Learn from my mistakes, and of the warning in a guarded game."""

from ..logic.coach.move_review import MoveReview
from ..logic.coach.trials import Finding
from ..logic.engine.values import Value
from ..play.drill import Drill
from ..play.playback import Playback
from .coach import Colours
from .names import colour_name
from .review import fault_words, remedy_words
from .speech import Phrase, say, say_counted, sentences
from .study import step_count, step_words
from .wins import allows

TITLE = Phrase("Mistake {number} of {total}")
TASK = Phrase("Move {number}: {colour}")
TRY_AGAIN = Phrase("Try again")
SHOW_ANSWER = Phrase("Show me")
NEXT = Phrase("Next mistake")
FINISH = Phrase("Finish")

WARNING = Phrase("Take care!")
TAKE_BACK = Phrase("Take it back")
KEEP_MOVE = Phrase("Keep my move")
GUARD_KEYS = Phrase("Move ▶ shows how you would lose. Your game waits until you choose.")
TAKEN_BACK = Phrase("Your move is taken back. Try another square.")

_GOALS = {
    Value.WIN: Phrase("Find a move that wins."),
    Value.DRAW: Phrase("Find a move that holds the draw."),
    Value.LOSS: Phrase("Find a move that holds out longer."),
    Value.UNKNOWN: Phrase("Find a move that does not lose."),
}
_FINDINGS = {
    Finding.WINS: Phrase("Yes! {square} wins."),
    Finding.DRAWS: Phrase("Yes! {square} holds the draw."),
    Finding.STANDS: Phrase("Yes! The coach finds no win against {square}."),
    Finding.HOLDS_OUT: Phrase("Yes! {square} holds out longer."),
    Finding.LOSES: Phrase("No, {square} loses."),
    Finding.ONLY_DRAWS: Phrase("No, {square} only draws, and there is a win."),
    Finding.IS_SLOW: Phrase("{square} wins slowly. Look for a win by threats alone."),
    Finding.UNPROVED: Phrase("The coach cannot prove that {square} works. There is a sure move."),
}


def comment(drill: Drill, colours: Colours) -> str:
    board, fault, playback = drill.start.board, drill.fault, drill.playback
    opponent = colour_name(colours[1 - drill.start.to_move])
    assert fault.mistake
    if drill.is_asking:
        return f"{fault_words(board, fault, fault.mistake, opponent)}\n\n{_goal(drill)}"
    if playback and drill.is_shown and playback.count <= 1:
        return remedy_words(board, fault, fault.mistake)
    if playback and playback.count:
        return step_words(playback, colours)
    if drill.outcome is None or drill.tried is None:
        if drill.is_thinking:
            return say("The coach is looking at this move...")
        return say("The coach could not judge this move.")
    allowed = drill.outcome.allowed
    finding = _FINDINGS[drill.outcome.finding](square=board.square_name(drill.tried))
    return sentences(finding, allows(board, allowed, opponent) if allowed else "")


def status(drill: Drill) -> str:
    if drill.is_asking or drill.is_thinking:
        return say("The cross is the move that you made in the game. Take a better square.")
    playback = drill.playback
    count = step_count(playback) if playback and playback.count else ""
    more = say("Move ▶ plays it out.") if playback and playback.can_step(1) else ""
    again = "" if drill.is_settled else say("Click the board to try again.")
    if drill.is_shown:
        return sentences(say("This is the coach's answer."), count, more)
    return sentences(count, more, again) or say("Well done!")


def summary(drill: Drill) -> str:
    return say_counted(
        "You found a better move for {found} of {count} mistake.",
        "You found a better move for {found} of {count} mistakes.",
        len(drill.indices),
        found=len(drill.found),
    )


def warning(playback: Playback, slip: MoveReview, colours: Colours) -> str:
    if playback.count:
        return step_words(playback, colours)
    assert slip.mistake
    start = playback.start
    fault = fault_words(start.board, slip, slip.mistake, colour_name(colours[start.to_move]))
    return f"{fault}\n\n{say('Do you want to take it back?')}"


def _goal(drill: Drill) -> str:
    if drill.fault.after is Value.WIN:
        return say("Find a move that wins by threats alone.")
    return _GOALS[drill.fault.before]()
