"""What the coach says: hints, verdicts on puzzle moves, and the sentences of a review.

Hints and verdicts are short, for a child, and leave squares and rows to the board. A review
without colours says "the opponent", so none of its sentences starts with a side's name.
"""

from ..logic.coach.hints import Hint, Reason
from ..logic.coach.move_review import Deed, Mistake, MoveReview, Remark
from ..logic.coach.puzzle_judge_and_clues import Ruling, Verdict
from ..logic.coach.review import Review
from ..logic.coach.threats_in_lines import Win
from ..logic.engine.values import Value
from ..logic.rules.board import Board, Square
from ..logic.rules.position import Position
from ..logic.rules.series import Colours
from .names import colour_name, listed
from .translation import Phrase, _, ngettext, sentences

_HINTS = {
    Reason.COMPLETES: Phrase("Go here to finish your row!"),
    Reason.SPLITS: Phrase("Go here to get two ways to win."),
    Reason.FORCES: Phrase("Start here, and keep {opponent} blocking until you win."),
    Reason.WINS_QUIETLY: Phrase("From here you can win, whatever {opponent} does."),
    Reason.BLOCKS: Phrase("Block here, or {opponent} can finish a row."),
    Reason.CANNOT_BLOCK: Phrase("You can block only one row, so try this one."),
    Reason.STOPS_SPLIT: Phrase("Go here before {opponent} gets two ways to win."),
    Reason.STOPS_SEQUENCE: Phrase("{opponent} has a plan, and this square spoils it."),
    Reason.GAINS_TIME: Phrase("Go here, so that {opponent} has to block you."),
    Reason.DRAWS: Phrase("This square is safe."),
    Reason.LOST: Phrase("{opponent} can win, but try here and hope for a mistake."),
    Reason.UNPROVED: Phrase("This square looks good."),
}
_DEEDS = {
    Deed.COMPLETES_ROW: Phrase("{square} completes a row and wins."),
    Deed.DELAYS_WIN: Phrase("{square} passes up a win at {squares}."),
    Deed.BLOCKS_ONE: Phrase("{square} blocks only one threat."),
    Deed.IGNORES_THREAT: Phrase("{square} does not block the row."),
    Deed.BLOCKS: Phrase("{square} blocks a threat."),
    Deed.SPLITS: Phrase("{square} makes two threats at once, on {squares}."),
    Deed.THREATENS: Phrase("{square} makes a threat on {squares}."),
    Deed.STOPS_SPLIT: Phrase("{square} stops {opponent} from making two threats at once."),
    Deed.STOPS_SEQUENCE: Phrase("{square} stops an attack by {opponent}."),
    Deed.QUIET: Phrase("{square} makes no threat yet."),
    Deed.SPOILS: Phrase("{square} spoils a row that {opponent} needs for the attack."),
    Deed.PREPARES: Phrase("{square} prepares an attack from {squares}."),
}
_PURPOSES = {  # Of a better move that has just been named.
    Deed.SPLITS: Phrase("It makes two threats at once."),
    Deed.THREATENS: Phrase("It makes a threat, which must be blocked first."),
    Deed.STOPS_SPLIT: Phrase("It stops the two threats."),
    Deed.STOPS_SEQUENCE: Phrase("It stops the attack."),
    Deed.SPOILS: Phrase("It spoils a row of the attack."),
    Deed.PREPARES: Phrase("It prepares an attack."),
}
_STANDINGS = {
    (Value.WIN, Value.WIN): Phrase("It keeps the win."),
    (Value.WIN, Value.UNKNOWN): Phrase("{sure_win} was sure to win. This one may win too."),
    (Value.DRAW, Value.DRAW): Phrase("The game is still even."),
    (Value.UNKNOWN, Value.DRAW): Phrase("The game is now even."),
    (Value.UNKNOWN, Value.LOSS): Phrase("Now {opponent} can win. Perhaps no move was safe."),
}
_ALREADY_LOST = Phrase("Against the best moves, the game was already lost.")
_UNPROVED = Phrase("The coach cannot tell who is winning.")
_FAULTS = {  # By the value after the move.
    Value.WIN: Phrase("{square} still wins, but gives {opponent} time."),
    Value.DRAW: Phrase("{square} lets the win slip to a draw."),
    Value.LOSS: Phrase("{square} loses."),
    Value.UNKNOWN: Phrase("{square} passes up a sure win."),
}
_REMEDIES = {  # By the value before it.
    Value.DRAW: Phrase("{better} was safe."),
    Value.LOSS: Phrase("{better} was a tougher defence."),
    Value.UNKNOWN: Phrase("{better} was better: it looks safe."),
}
THEMES = {
    "split": Phrase("Split: one move makes two threats."),
    "one-plane": Phrase("One plane: all the threats can be made in one plane of the cube."),
    "across-planes": Phrase("Across planes: no single plane is enough."),
    "quiet-move": Phrase(
        "Quiet move: threats alone are too slow, or do not win. You need a move that threatens"
        " nothing yet."
    ),
    "counter-threat": Phrase(
        "Counter-threat: one of the blocks makes a threat too, and you must answer it on your way."
    ),
}
_RULINGS = {
    Ruling.SOLVES: Phrase("You made a row!"),
    Ruling.SPLITS: Phrase("A split! {opponent} can block only one row."),
    Ruling.FORCES: Phrase("Right! {opponent} had to block your row."),
    Ruling.WAITS: Phrase("Right! That gets your win ready."),
    Ruling.HOLDS: Phrase("Right! That move keeps you safe."),
    Ruling.STANDS: Phrase("Good! The coach finds no win for {opponent} now, but cannot be sure."),
    Ruling.DELAYS: Phrase("Good so far! {opponent} had to block. Now make yourself safe."),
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


def hint_words(position: Position, hint: Hint, colours: Colours) -> str:
    return _HINTS[hint.reason](opponent=colour_name(colours[1 - position.to_move]))


def allows(board: Board, win: Win, opponent: str) -> str:
    """A number of moves is given only where it is exact."""
    places = {"opponent": opponent, "start": board.square_name(win.start)}
    if win.moves is None:
        return _("Now {opponent} can force a win, starting at {start}.", **places)
    if win.moves == 1:
        return _("Now {opponent} can complete a row at {start}.", **places)
    if win.moves == 2:
        return _("Now {opponent} can make two threats at once, at {start}.", **places)
    if win.is_forcing:
        return _("Now {opponent} can win with one threat after another, from {start}.", **places)
    return ngettext(
        "Now {opponent} can win in {count} move, starting at {start}.",
        "Now {opponent} can win in {count} moves, starting at {start}.",
        win.moves,
        **places,
    )


def _missed(board: Board, win: Win) -> str:
    start = board.square_name(win.start)
    if win.moves is None:
        return _("{start} would have won against any defence.", start=start)
    if win.moves == 1:
        return _("{start} would have won at once.", start=start)
    if win.moves == 2:
        return _("{start} would have won, with two threats at once.", start=start)
    if win.is_forcing:
        return _("{start} would have won, with one threat after another.", start=start)
    return ngettext(
        "{start} would have won in {count} move.",
        "{start} would have won in {count} moves.",
        win.moves,
        start=start,
    )


def move_words(game: Position, review: Review, index: int, colours: Colours | None = None) -> str:
    judged, opponent = review.moves[index], _opponent_name(index, colours)
    if isinstance(judged.reason, Mistake):
        about = game.board, judged, judged.reason
        return sentences(fault_words(*about, opponent), remedy_words(*about))
    return remark_words(game.board, judged, judged.reason, opponent)


def uphill_words(review: Review, colours: Colours | None = None) -> str:
    """Empty unless the loser moved second in a game that the opener can always win."""
    if not review.was_uphill:
        return ""
    loser = colour_name(colours[1]) if colours else _("the second player")
    return _("Whoever starts this game can always win, so it was hard for {loser}.", loser=loser)


def turning_words(game: Position, review: Review, colours: Colours | None = None) -> str:
    """One sentence."""
    return _cause(game, review, review.turning_point, colours) or _no_turning_point(review)


def summary_words(game: Position, review: Review) -> str:
    """The simplest cause first, and then the deepest."""
    causes = turning_words(game, review), _cause(game, review, review.deepest_cause, None)
    return sentences(*dict.fromkeys(causes), uphill_words(review))


def _cause(game: Position, review: Review, index: int | None, colours: Colours | None) -> str:
    if index is None or not (mistake := review.lessons[index].mistake):
        return ""
    judged, name = review.moves[index], game.board.square_name
    places = {
        "square": name(judged.move),
        "better": name(mistake.better_line[0]),
        "start": name(mistake.allowed.start) if mistake.allowed else "",
        "opponent": _opponent_name(index, colours),
    }
    allowed_moves = mistake.allowed.moves if mistake.allowed else None
    if mistake.missed and (mistake.missed.moves == 1 or not mistake.allowed):
        return _("{square} missed the chance to win with {better}.", **places)
    if mistake.missed and allowed_moves not in (1, 2):
        return _("{square} missed a win at {better}, and gave {opponent} one at {start}.", **places)
    if allowed_moves == 1:
        return _("{square} left a row open for {opponent} to finish at {start}.", **places)
    if allowed_moves == 2:
        return _("{square} let {opponent} make two threats at once, at {start}.", **places)
    if judged.before is Value.LOSS:
        return _("{better} was a tougher defence than {square}.", **places)
    return _("{square} let {opponent} start a winning attack at {start}.", **places)


def _opponent_name(index: int, colours: Colours | None) -> str:
    return colour_name(colours[1 - index % 2]) if colours else _("the opponent")


def _no_turning_point(review: Review) -> str:
    if review.was_uphill:
        return _("The coach found no defence that holds out longer.")
    if any(judged.mistake for judged in review.moves):
        return _("The coach found mistakes, but none that decided the game.")
    return _("The coach found no single move that decided the game.")


def fault_words(board: Board, judged: MoveReview, mistake: Mistake, opponent: str) -> str:
    """What was wrong with it, without giving the better move away."""
    places = {"square": board.square_name(judged.move), "opponent": opponent}
    if mistake.had_to_block and judged.after is Value.LOSS:
        fault = _DEEDS[Deed.IGNORES_THREAT](**places)
    elif judged.before is Value.LOSS:
        fault = _("{square} makes it easy.", **places)
    else:
        fault = _FAULTS[judged.after](**places)
    return sentences(fault, allows(board, mistake.allowed, opponent) if mistake.allowed else "")


def remedy_words(board: Board, judged: MoveReview, mistake: Mistake) -> str:
    places = {"better": board.square_name(mistake.better_line[0])}
    if mistake.missed:
        remedy = _missed(board, mistake.missed)
    elif mistake.had_to_block:
        remedy = _("{better} had to be blocked.", **places)
    else:
        remedy = _REMEDIES[judged.before](**places)
    speaks_for_itself = mistake.had_to_block or (mistake.missed and mistake.missed.is_forcing)
    if speaks_for_itself or not mistake.purpose:
        return remedy
    if mistake.allowed and mistake.allowed.start == mistake.better_line[0]:
        return sentences(remedy, _("It takes that square first."))
    if purpose := _PURPOSES.get(mistake.purpose.deed):
        return sentences(remedy, purpose())
    count = len(mistake.purpose.rows)
    rows = ngettext("It lies on {count} open row.", "It lies on {count} open rows.", count)
    return sentences(remedy, rows)


def deed_words(board: Board, move: Square, remark: Remark, opponent: str) -> str:
    squares = listed(map(board.square_name, remark.squares)) if remark.squares else ""
    places = {"square": board.square_name(move), "squares": squares, "opponent": opponent}
    if remark.deed is Deed.BLOCKS and squares:
        return _("{square} blocks a threat, and makes a new one on {squares}.", **places)
    if remark.deed is Deed.BUILDS:
        return ngettext(
            "{square} lies on {count} row that is still in play.",
            "{square} lies on {count} rows that are still in play.",
            len(remark.rows),
            **places,
        )
    return _DEEDS[remark.deed](**places)


def remark_words(board: Board, judged: MoveReview, remark: Remark, opponent: str) -> str:
    deed = deed_words(board, judged.move, remark, opponent)
    if remark.deed is Deed.COMPLETES_ROW:
        return deed
    if judged.before is Value.LOSS:
        return deed if judged.repeats_loss else sentences(deed, _ALREADY_LOST())
    standing = _STANDINGS.get((judged.before, judged.after), _UNPROVED)
    sure_win = "" if judged.sure_win is None else board.square_name(judged.sure_win)
    return sentences(deed, standing(opponent=opponent, sure_win=sure_win))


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
