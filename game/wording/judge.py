"""The sentences of a verdict on a puzzle move."""

from ..logic.coach.judge import Ruling, Verdict
from ..logic.rules.position import Position
from .coach import Colours
from .names import colour_name
from .speech import Phrase, say, say_counted, sentences
from .wins import allows

_RULINGS = {
    Ruling.SOLVES: Phrase("{square} completes the row. Solved!"),
    Ruling.SPLITS: Phrase("{square} is a split: {reply} blocks only one threat."),
    Ruling.FORCES: Phrase("{square} is right: its threat forces {reply}."),
    Ruling.WAITS: Phrase("{square} is right: a quiet move, answered by {reply}."),
    Ruling.HOLDS: Phrase("{square} holds."),
    Ruling.DELAYS: Phrase("{square} forces {reply}, but the danger is still there. Now stop it."),
    Ruling.ONLY_DELAYS: Phrase(
        "{square} only puts it off. After {reply}, nothing stops {opponent}."
    ),
    Ruling.FILLS_BOARD: Phrase("{square} fills the board without making a row."),
    Ruling.LOSES: Phrase("{square} loses."),
    Ruling.DRAWS: Phrase("{square} lets the win slip: {reply} holds the draw."),
    Ruling.WAS_LAST_MOVE: Phrase("{square} does not complete a row, and it was your last move."),
    Ruling.WINS_LATE: Phrase("{square} is too slow."),
    Ruling.IS_BLOCKED: Phrase("{square} makes a threat, but {reply} blocks it."),
    Ruling.GIVES_TIME: Phrase(
        "{square} makes no threat, so {opponent} has time to make one at {reply}."
    ),
    Ruling.IS_TOO_QUIET: Phrase("{square} makes no threat, and {opponent} answers {reply}."),
    Ruling.UNPROVED: Phrase("The coach cannot prove that {square} works. Try another move."),
}


def verdict_words(position: Position, verdict: Verdict, colours: Colours) -> str:
    """`position` is the one in which the judged move was made."""
    return ruling_words(position, verdict, colour_name(colours[1 - position.to_move]))


def ruling_words(position: Position, verdict: Verdict, opponent: str) -> str:
    name = position.board.square_name
    reply = verdict.line[0] if verdict.line else verdict.reply
    ruling = _RULINGS[verdict.ruling](
        square=name(verdict.move), reply="" if reply is None else name(reply), opponent=opponent
    )
    if verdict.reply is not None:
        return sentences(ruling, _task(position.play_all((verdict.move, verdict.reply)), verdict))
    return sentences(ruling, _consequence(position, verdict, opponent))


def _task(position: Position, verdict: Verdict) -> str:
    """What is left to do once the reply has been made."""
    if verdict.ruling is Ruling.SPLITS:
        return say("Now complete a row.")
    if verdict.ruling is Ruling.DELAYS:
        return ""
    if (left := verdict.moves_left) is None:
        task = say("Now go on to win.")
    else:
        task = say_counted("Now win in {count} move.", "Now win in {count} moves.", left)
    is_threatened = position.threats(1 - position.to_move)
    return sentences(say("That makes a threat too."), task) if is_threatened else task


def _consequence(position: Position, verdict: Verdict, opponent: str) -> str:
    win = verdict.win
    if win and verdict.ruling is Ruling.LOSES:
        return allows(position.board, win, opponent)
    if verdict.moves_left is None:
        return ""
    if win and win.moves:
        sequence = say_counted(
            "Its forcing sequence wins in {count} move.",
            "Its forcing sequence wins in {count} moves.",
            win.moves,
        )
        limit = say_counted(
            "You must win in {count} move.",
            "You must win in {count} moves.",
            verdict.moves_left + 1,
        )
        return sentences(sequence, limit)
    if verdict.ruling is Ruling.GIVES_TIME:
        return say("Blocking costs you a move, and the win comes too late, if at all.")
    if verdict.ruling in (Ruling.IS_BLOCKED, Ruling.IS_TOO_QUIET):
        return say_counted(
            "Then you cannot force a win with {count} move left.",
            "Then you cannot force a win with {count} moves left.",
            verdict.moves_left,
        )
    return ""
