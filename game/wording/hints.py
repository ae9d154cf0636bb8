"""The sentences of a hint. They speak to the player on turn."""

from typing import assert_never

from ..logic.coach.hints import Hint, Reason
from ..logic.coach.reasons import (
    Blocks,
    Builds,
    CannotBlock,
    Completes,
    Forces,
    HoldsDraw,
    Lost,
    Prepares,
    Splits,
    Stops,
    Threatens,
    Unproved,
    Way,
    Win,
    WinsQuietly,
)
from ..logic.engine.values import Value
from ..logic.rules.board import Board, Square
from ..logic.rules.position import Position
from .coach import Colours
from .names import colour_name, listed
from .speech import Phrase, say, say_counted, sentences

_AFTER_A_BLOCK = {
    Value.WIN: Phrase("You can still win against any defence."),
    Value.LOSS: Phrase("Even so, the game is lost unless {opponent} slips."),
}
_WAYS = {
    Way.TAKES_ITS_START: Phrase("Taking {square} first stops it."),
    Way.GAINS_TIME: Phrase("A threat at {square} gains the time to stop it."),
    Way.SPOILS_IT: Phrase("{square} stops it."),
}
_AFTER_A_STOP = {
    Value.DRAW: Phrase("That holds the draw."),
    Value.LOSS: Phrase("Even so, the game is lost unless {opponent} slips."),
    Value.UNKNOWN: Phrase("Nothing more is proved."),
}


def hint_words(position: Position, hint: Hint, colours: Colours) -> str:
    opponent = colour_name(colours[1 - position.to_move])
    return reason_words(position.board, hint.move, hint.reason, opponent)


def reason_words(board: Board, move: Square, reason: Reason, opponent: str) -> str:
    name = board.square_name
    square = name(move)
    match reason:
        case Completes(row):
            return say(
                "{square} wins: it completes the row from {first} to {last}.",
                square=square,
                first=name(row[0]),
                last=name(row[-1]),
            )
        case Splits():
            return _splits(board, square, reason)
        case Forces():
            return _forces(board, square, reason)
        case WinsQuietly(moves, idea):
            return sentences(_wins(square, moves), _idea(board, idea))
        case Blocks(value):
            return _blocks(square, value, opponent)
        case CannotBlock(threats):
            squares = listed(map(name, threats))
            return sentences(
                say(
                    "{opponent} threatens {squares}, and you can block only one.",
                    opponent=opponent,
                    squares=squares,
                ),
                say("Take {square} and hope for a slip.", square=square),
            )
        case Stops(danger, way, value):
            outcome = _AFTER_A_STOP[value](opponent=opponent)
            return sentences(_danger(board, danger, opponent), _WAYS[way](square=square), outcome)
        case HoldsDraw():
            return _holds_draw(square, reason)
        case Lost(plan):
            return _lost(board, square, plan, opponent)
        case Unproved(idea):
            guess = say("Nothing is proved here, but {square} looks good.", square=square)
            return sentences(guess, _idea(board, idea))
        case _:
            assert_never(reason)


def _splits(board: Board, square: str, reason: Splits) -> str:
    if reason.also_blocks:
        deed = say("{square} blocks a threat and makes a split.", square=square)
    else:
        deed = say("{square} makes a split.", square=square)
    squares = listed(map(board.square_name, reason.threats))
    return sentences(
        deed, say("You threaten {squares}, and only one can be blocked.", squares=squares)
    )


def _forces(board: Board, square: str, reason: Forces) -> str:
    if reason.also_blocks:
        deed = say_counted(
            "{square} blocks a threat and starts a forcing sequence that wins in {count} move.",
            "{square} blocks a threat and starts a forcing sequence that wins in {count} moves.",
            reason.moves,
            square=square,
        )
    else:
        deed = say_counted(
            "{square} starts a forcing sequence that wins in {count} move.",
            "{square} starts a forcing sequence that wins in {count} moves.",
            reason.moves,
            square=square,
        )
    split = board.square_name(reason.split)
    return sentences(
        deed, say("Each threat must be blocked, until you split at {split}.", split=split)
    )


def _wins(square: str, moves: int | None) -> str:
    if moves is None:
        return say("{square} wins against any defence.", square=square)
    return say_counted(
        "{square} wins in {count} move against any defence.",
        "{square} wins in {count} moves against any defence.",
        moves,
        square=square,
    )


def _idea(board: Board, idea: Threatens | Prepares | Builds) -> str:
    if isinstance(idea, Threatens):
        return say("Its threat forces a block at {block}.", block=board.square_name(idea.square))
    if isinstance(idea, Builds):
        return say_counted(
            "It lies on {count} row that is still in play.",
            "It lies on {count} rows that are still in play.",
            idea.open_rows,
        )
    start = board.square_name(idea.plan.start)
    if idea.plan.moves == 2:
        return say("It makes no threat yet, but prepares a split at {start}.", start=start)
    return say("It makes no threat yet, but prepares a forcing sequence from {start}.", start=start)


def _blocks(square: str, value: Value, opponent: str) -> str:
    deed = say(
        "{square} blocks a threat: {opponent} would complete a row there.",
        square=square,
        opponent=opponent,
    )
    outcome = _AFTER_A_BLOCK.get(value)
    return sentences(deed, outcome(opponent=opponent)) if outcome else deed


def _danger(board: Board, danger: Win, opponent: str) -> str:
    places = {"opponent": opponent, "start": board.square_name(danger.start)}
    if danger.moves == 2:
        return say("{opponent} is aiming for a split at {start}.", **places)
    return say("{opponent} is aiming for a forcing sequence from {start}.", **places)


def _holds_draw(square: str, reason: HoldsDraw) -> str:
    if reason.is_only_move:
        return say("{square} is the only move that holds the draw.", square=square)
    if reason.losing_moves == 0:
        return say(
            "{square} holds the draw: no move wins against best play, and none loses.",
            square=square,
        )
    holds = say("{square} holds the draw, which is the best you can force.", square=square)
    if reason.losing_moves is None:
        return holds
    warning = say_counted(
        "Take care: {count} square here would lose.",
        "Take care: {count} squares here would lose.",
        reason.losing_moves,
    )
    return sentences(holds, warning)


def _lost(board: Board, square: str, danger: Win | None, opponent: str) -> str:
    if danger is None:
        return sentences(
            say("{opponent} wins with perfect play, but may slip.", opponent=opponent),
            say("Try {square}.", square=square),
        )
    return sentences(
        _danger(board, danger, opponent),
        say("No move saves the game, but try {square} anyway.", square=square),
    )
