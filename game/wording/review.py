"""The sentences and labels of a review.

Without colours, as in the text commands, the sides are "the opponent", "the opener" and "the second
player". So no sentence here starts with a side's name.
"""

from ..logic.coach.move_review import Deed, Mistake, MoveReview, Remark
from ..logic.coach.review import Review
from ..logic.engine.values import Value
from ..logic.rules.board import Board, Square
from ..logic.rules.position import Position, Side
from .coach import Colours
from .names import colour_name, listed
from .speech import Phrase, say, say_counted, sentences
from .wins import allows, missed

_DEEDS = {
    Deed.COMPLETES_ROW: Phrase("{square} completes a row and wins."),
    Deed.DELAYS_WIN: Phrase("{square} passes up a win at {squares}."),
    Deed.BLOCKS_ONE: Phrase("{square} blocks only one threat."),
    Deed.IGNORES_THREAT: Phrase("{square} leaves a threat open."),
    Deed.BLOCKS: Phrase("{square} blocks a threat."),
    Deed.SPLITS: Phrase("{square} makes a split, with threats on {squares}."),
    Deed.THREATENS: Phrase("{square} makes a threat on {squares}."),
    Deed.STOPS_SPLIT: Phrase("{square} stops {opponent} from making a split."),
    Deed.STOPS_SEQUENCE: Phrase("{square} stops {opponent} from starting a forcing sequence."),
    Deed.QUIET: Phrase("{square} makes no threat yet."),
    Deed.SPOILS: Phrase("{square} spoils a row that {opponent} needs for the attack."),
    Deed.PREPARES: Phrase("{square} prepares an attack from {squares}."),
}
_PURPOSES = {  # Of a better move that has just been named.
    Deed.SPLITS: Phrase("It makes a split."),
    Deed.THREATENS: Phrase("It makes a threat, which must be blocked first."),
    Deed.STOPS_SPLIT: Phrase("It stops a split."),
    Deed.STOPS_SEQUENCE: Phrase("It stops a forcing sequence."),
    Deed.SPOILS: Phrase("It spoils a row of the attack."),
    Deed.PREPARES: Phrase("It prepares an attack."),
}
_STANDINGS = {
    (Value.WIN, Value.WIN): Phrase("It keeps the win."),
    (Value.WIN, Value.UNKNOWN): Phrase("Another move was sure to win. This one may win too."),
    (Value.DRAW, Value.DRAW): Phrase("It holds the draw."),
    (Value.UNKNOWN, Value.DRAW): Phrase("The game is now a draw."),
}
_ALREADY_LOST = Phrase("Against perfect play, the game was already lost.")
_NOW_LOST = Phrase("Now {opponent} can force a win. No other move is proved to be better.")
_UNPROVED = Phrase("The coach cannot tell who is winning.")
_FAULTS = {  # By the value after the move.
    Value.WIN: Phrase("{square} still wins, but gives {opponent} time."),
    Value.DRAW: Phrase("{square} lets the win slip to a draw."),
    Value.LOSS: Phrase("{square} loses."),
    Value.UNKNOWN: Phrase("{square} passes up a sure win."),
}
_REMEDIES = {  # By the value before it.
    Value.DRAW: Phrase("{better} would have held the draw."),
    Value.LOSS: Phrase("{better} would have held out longer."),
    Value.UNKNOWN: Phrase("{better} was better: it looks safe."),
}


def move_words(game: Position, review: Review, index: int, colours: Colours | None = None) -> str:
    judged = review.moves[index]
    opponent = colour_name(colours[1 - index % 2]) if colours else say("the opponent")
    if isinstance(judged.reason, Mistake):
        about = game.board, judged, judged.reason
        return sentences(fault_words(*about, opponent), remedy_words(*about))
    return remark_words(game.board, judged, judged.reason, opponent)


def uphill_words(review: Review, colours: Colours | None = None) -> str:
    """Empty unless the loser moved second in a game that the opener can always win."""
    if not review.was_uphill:
        return ""
    return say(
        "With perfect play the opener wins this game, so it was a hard one for {loser}.",
        loser=_side_name(1, colours),
    )


def turning_words(game: Position, review: Review, colours: Colours | None = None) -> str:
    index, name = review.turning_point, game.board.square_name
    if index is None:
        return _no_turning_point(review)
    places = {
        "side": _side_name(index % 2, colours),
        "number": index // 2 + 1,
        "square": name(game.moves[index]),
    }
    if review.defence:
        return say(
            "The defence could have held longest with {better}, not {square}, at move {number}.",
            better=name(review.defence.better),
            **places,
        )
    if review.moves[index].after is Value.LOSS:
        return say("Move {number} by {side}, {square}, lost the game.", **places)
    return say("Move {number} by {side}, {square}, threw the win away.", **places)


def _side_name(side: Side, colours: Colours | None) -> str:
    if colours:
        return colour_name(colours[side])
    return say("the second player") if side else say("the opener")


def _no_turning_point(review: Review) -> str:
    if review.was_uphill:
        return say("The coach found no defence that holds out longer.")
    if any(judged.mistake for judged in review.moves):
        return say("The coach found mistakes, but none that decided the game.")
    return say("The coach cannot prove that any one move decided the game.")


def fault_words(board: Board, judged: MoveReview, mistake: Mistake, opponent: str) -> str:
    """What was wrong with it, without giving the better move away."""
    places = {"square": board.square_name(judged.move), "opponent": opponent}
    if judged.before is Value.LOSS:
        fault = say("{square} makes it easy.", **places)
    else:
        fault = _FAULTS[judged.after](**places)
    return sentences(fault, allows(board, mistake.allowed, opponent) if mistake.allowed else "")


def remedy_words(board: Board, judged: MoveReview, mistake: Mistake) -> str:
    places = {"better": board.square_name(mistake.better_line[0])}
    if mistake.missed:
        remedy = missed(board, mistake.missed)
    elif mistake.had_to_block:
        remedy = say("{better} had to be blocked.", **places)
    else:
        remedy = _REMEDIES[judged.before](**places)
    speaks_for_itself = mistake.had_to_block or (mistake.missed and mistake.missed.is_forcing)
    if speaks_for_itself or not mistake.purpose:
        return remedy
    if mistake.allowed and mistake.allowed.start == mistake.better_line[0]:
        return sentences(remedy, say("It takes that square first."))
    if purpose := _PURPOSES.get(mistake.purpose.deed):
        return sentences(remedy, purpose())
    count = len(mistake.purpose.rows)
    rows = say_counted("It lies on {count} open row.", "It lies on {count} open rows.", count)
    return sentences(remedy, rows)


def deed_words(board: Board, move: Square, remark: Remark, opponent: str) -> str:
    squares = listed(map(board.square_name, remark.squares)) if remark.squares else ""
    places = {"square": board.square_name(move), "squares": squares, "opponent": opponent}
    if remark.deed is Deed.BLOCKS and squares:
        return say("{square} blocks a threat, and makes a new one on {squares}.", **places)
    if remark.deed is Deed.BUILDS:
        return say_counted(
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
        standing = _ALREADY_LOST
    elif judged.after is Value.LOSS:
        standing = _NOW_LOST
    else:
        standing = _STANDINGS.get((judged.before, judged.after), _UNPROVED)
    return sentences(deed, standing(opponent=opponent))
