"""The review of a game: what each move did to the proved value, and which one decided it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..engine.budget import ShouldStop, never
from ..engine.exact import is_small
from ..engine.forcing import Line, own_moves
from ..engine.outlook import Outlook
from ..engine.values import Value
from ..rules.board import Square
from ..rules.position import Position
from .lines import forcing_described, is_forcing, named, threats_after

_FALLS = {(Value.WIN, Value.DRAW), (Value.WIN, Value.LOSS), (Value.DRAW, Value.LOSS)}


@dataclass(frozen=True, slots=True)
class MoveReview:
    move: Square
    before: Value  # Both values are for the side that moved.
    after: Value
    mistake: bool
    better: Square | None
    why: str
    better_line: Line = ()  # From the position before the move.
    punishment: Line = ()  # The opponent's, from the position after it.


def review(position: Position, should_stop: ShouldStop = never) -> Iterator[MoveReview]:
    """One for each move of the game, in order, each as soon as it is ready."""
    before = Outlook(position.after(0), should_stop)
    for move in position.moves:
        after = before.after(move)
        yield review_move(before, after)
        before = after


def review_move(before: Outlook, after: Outlook) -> MoveReview:
    move, values = after.position.moves[-1], (before.value, after.value.opposite)
    if not _is_mistake(before, after):
        return MoveReview(move, *values, False, None, _remark(before, after))
    better, punishment = before.best_line, after.best_line
    why = f"{_fault(before, after)} {_remedy(before, better)}"
    return MoveReview(move, *values, True, better[0], why, better, punishment)


def turning_point(reviews: Sequence[MoveReview]) -> int | None:
    """The index of the last mistake that threw a win away, or lost the game for good."""
    for index in reversed(range(len(reviews))):
        own, opposing = reviews[index::2], reviews[index + 1 :: 2]
        results = [each.after for each in own] + [each.after.opposite for each in opposing]
        final = reviews[-1].after if len(own) > len(opposing) else reviews[-1].after.opposite
        threw_the_win = own[0].before is Value.WIN and Value.WIN not in (own[0].after, final)
        if own[0].mistake and (threw_the_win or set(results) == {Value.LOSS}):
            return index
    return None


def _is_mistake(before: Outlook, after: Outlook) -> bool:
    position = after.position
    if (before.value, after.value.opposite) in _FALLS:
        return True
    if is_small(position.board) or position.is_over:
        return False
    if before.forcing_win:
        return not before.keeps_forcing(position.moves[-1])
    return after.wins_by_force and not before.trapped


def _fault(before: Outlook, after: Outlook) -> str:
    name = after.position.board.square_name(after.position.moves[-1])
    if after.value is Value.DRAW:
        return f"{name} lets the win slip to a draw."
    if after.value is Value.UNKNOWN:
        return f"{name} passes up a sure win."
    if after.value is Value.LOSS:
        return f"{name} still wins, but gives the opponent time."
    if line := after.winning_line:
        return f"{name} gives the opponent {_win_described(after.position, line)}."
    return f"{name} gives the opponent a proved win."


def _remedy(before: Outlook, better: Line) -> str:
    position = before.position
    name = position.board.square_name(better[0])
    if before.winning_line:
        return f"Better was {_win_described(position, better)}."
    if before.value is Value.WIN:
        return f"{name} was proved to win."
    if position.threats(1 - position.to_move):
        return f"{name} had to be blocked."
    if before.value is Value.DRAW:
        return f"{name} would have held the draw."
    return f"{name} would have avoided that."


def _win_described(position: Position, line: Line) -> str:
    if is_forcing(position, line):
        return forcing_described(position.board, line)
    # On 4x4x4 such a line shows one defence, which need not be the longest.
    length = f" in {own_moves(line)}" if is_small(position.board) else ""
    return f"a win{length} that starts at {position.board.square_name(line[0])}"


_STANDING = {
    (Value.WIN, Value.WIN): "keeps the win",
    (Value.UNKNOWN, Value.WIN): "leaves the opponent no defence",
    (Value.DRAW, Value.DRAW): "holds the draw",
    (Value.UNKNOWN, Value.DRAW): "leaves a draw",
}


def _remark(before: Outlook, after: Outlook) -> str:
    """What there is to say of a move that is no mistake."""
    position, move = before.position, after.position.moves[-1]
    name = position.board.square_name(move)
    if after.position.winning_rows:
        return f"{name} completes a row and wins."
    if wins := position.threats(position.to_move):
        return f"{name} keeps the win, but {position.board.square_name(min(wins))} won at once."
    deed = _deed(before, move)
    if standing := _STANDING.get((before.value, after.value.opposite)):
        return f"{name} {deed} and {standing}." if deed else f"{name} {standing}."
    if before.value is Value.LOSS:
        lost = "against perfect play the game was already lost"
        return f"{name} {deed}, but {lost}." if deed else f"{name} is not to blame: {lost}."
    if before.value is Value.WIN:
        return f"{name} leaves the known winning path. It may be as good, but that is not proved."
    if after.value is Value.WIN:
        return f"After {name} the opponent is proved to win. No other move is proved to do better."
    return f"{name} {deed or 'allows no forcing sequence'}. This review cannot tell who is winning."


def _deed(before: Outlook, move: Square) -> str:
    """The most telling thing that a move does on the board; empty if it is a plain quiet move."""
    position = before.position
    threats = threats_after(position, move)
    to_block = position.threats(1 - position.to_move)
    if to_block.keys() - {move}:
        return "blocks only one threat" if move in to_block else "leaves a threat open"
    if to_block and len(threats) < 2:
        return "blocks a threat"
    if len(threats) > 1:
        return f"makes a split (threats on {named(position.board, threats)})"
    if threats:
        return f"makes a threat on {named(position.board, threats)}"
    if before.danger and before.is_safe(move):
        plan = "split" if own_moves(before.danger) == 2 else "forcing sequence"
        return f"stops the opponent's {plan}"
    return ""
