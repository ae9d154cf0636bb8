"""What the coach says of a puzzle move. It names no square, as the board shows them."""

from ..logic.coach.puzzle_judge import Ruling, Verdict
from ..logic.coach.puzzles import Theme
from ..logic.rules.position import Position
from ..logic.rules.series import Colours
from .names import colour_name
from .translation import Phrase, _, ngettext, sentences

THEMES = {
    "split": Phrase("split"),
    "one-plane": Phrase("one plane"),
    "across-planes": Phrase("across planes"),
    "quiet-move": Phrase("quiet move"),
    "counter-threat": Phrase("counter-threat"),
}
_RULINGS = {
    Ruling.SOLVES: Phrase("You made a row!"),
    Ruling.SPLITS: Phrase("A split! {opponent} can block only one row."),
    Ruling.FORCES: Phrase("Right! {opponent} has to block your row."),
    Ruling.WAITS: Phrase("Right! That gets your win ready."),
    Ruling.HOLDS: Phrase("Right! If you play well now, you cannot lose."),
    Ruling.STANDS: Phrase("Good! The coach finds no win for {opponent} now, but cannot be sure."),
    Ruling.DELAYS: Phrase("Good so far! {opponent} has to block. Now make yourself safe."),
    Ruling.BEST_TRY: Phrase("{opponent} can still win, but the coach finds no safe move here."),
    Ruling.ALLOWS_ROW: Phrase("Now {opponent} can complete a row."),
    Ruling.ALLOWS_SPLIT: Phrase("Now {opponent} can make a split. You cannot block both rows."),
    Ruling.LOSES: Phrase("Now {opponent} can win, whatever you do."),
    Ruling.DRAWS: Phrase("Now {opponent} can stop you from winning."),
    Ruling.FILLS_BOARD: Phrase("The board is full, and you have no row."),
    Ruling.WAS_LAST_MOVE: Phrase("That does not complete a row."),
    Ruling.WINS_LATE: Phrase("That wins, but it takes too many moves."),
    Ruling.IS_BLOCKED: Phrase("{opponent} blocks that row. Then you cannot win in time."),
    Ruling.GIVES_TIME: Phrase("{opponent} has nothing to block. Now you cannot win in time."),
    Ruling.REMEMBERED: Phrase("Right! That is the move to know."),
    Ruling.WINS_TOO: Phrase("That wins too! The course takes the star."),
    Ruling.OFF_THE_LINE: Phrase("That wins too, but the star leaves less to remember."),
    Ruling.LEAVES_PROOF: Phrase(
        "{opponent} answers on the 1. Then the coach finds no sure win for you."
    ),
    Ruling.UNPROVED: Phrase("The coach is not sure that works. Try another move."),
}


def theme_name(theme: Theme) -> str:
    return THEMES[theme]()


def verdict_words(position: Position, verdict: Verdict, colours: Colours) -> str:
    """`position` is the one in which the judged move was made."""
    if verdict.ruling is Ruling.HOLDS and position.play(verdict.move).is_over:
        return _("Right! The board is full, and you have not lost.")
    ruling = _RULINGS[verdict.ruling](opponent=colour_name(colours[1 - position.to_move]))
    if verdict.reply is None or verdict.ruling is Ruling.DELAYS:
        return ruling
    if verdict.ruling is Ruling.SPLITS:
        return sentences(ruling, _("Now complete a row."))
    if (left := verdict.moves_left) is None:
        task = _("Now go on to win.")
    else:
        task = ngettext("Now win in {count} move.", "Now win in {count} moves.", left)
    is_threatened = position.play_all((verdict.move, verdict.reply)).threats(1 - position.to_move)
    return sentences(ruling, _("Watch out: you must block too!") if is_threatened else "", task)
