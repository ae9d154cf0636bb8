"""Hints: a best move, the reason for it in a sentence, and what to draw."""

from dataclasses import dataclass
from enum import StrEnum

from ..engine.budget import ShouldStop, never
from ..engine.exact import move_values
from ..engine.forcing import Line, own_moves
from ..engine.outlook import Outlook
from ..engine.values import Value
from ..rules.board import Row, Square
from ..rules.position import Position
from .lines import (
    counted,
    forcing_described,
    is_forcing,
    named,
    rows_of,
    threat_rows,
    threats_after,
)


class Reason(StrEnum):
    WINS = "wins"
    BLOCKS = "blocks"
    SPLIT = "split"
    FORCING = "forcing"  # It starts a forcing sequence of three moves or more.
    STOPS = "stops"  # The opponent had a split or a forcing sequence ready.
    HOLDS_DRAW = "holds-draw"
    QUIET_WIN = "quiet-win"  # Proved to win, but not by threats alone.
    LOST = "lost"
    UNPROVED = "unproved"


@dataclass(frozen=True, slots=True)
class Hint:
    move: Square
    reason: Reason
    sentence: str
    rows: tuple[Row, ...]  # Those that matter, to be drawn.
    line: Line  # Starts with `move`, and the sides alternate.


def hint(position: Position, should_stop: ShouldStop = never) -> Hint:
    """Advice for the side to move, in a position that is not over. Always the same advice."""
    outlook = Outlook(position, should_stop)
    if line := outlook.winning_line:
        if is_forcing(position, line):
            return _forcing_win(position, line)
        return _quiet_win(outlook, line)
    move, value = outlook.choice.move, outlook.choice.value
    if position.threats(1 - position.to_move):
        return _block(position, value)
    if value is Value.WIN:
        return _quiet_win(outlook, (move,))
    if value is Value.LOSS:
        return _lost(outlook, move)
    if outlook.danger:
        return _stop(outlook, move, value)
    if value is Value.DRAW:
        return _draw(position, move, should_stop)
    return _unproved(outlook, move)


def _forcing_win(position: Position, line: Line) -> Hint:
    board, move = position.board, line[0]
    name, rows = board.square_name(move), threat_rows(position, position.to_move, line)
    if len(line) == 1:
        rows = position.play(move).winning_rows
        span = " to ".join(map(board.square_name, (rows[0][0], rows[0][-1])))
        return Hint(
            move, Reason.WINS, f"{name} wins: it completes the row from {span}.", rows, line
        )
    also = " blocks a threat and" if position.threats(1 - position.to_move) else ""
    if own_moves(line) == 2:
        targets = named(board, threats_after(position, move))
        sentence = (
            f"{name}{also} makes a split: you threaten {targets}, and only one can be blocked."
        )
        return Hint(move, Reason.SPLIT, sentence, rows, line)
    sentence = (
        f"{name}{also} starts a forcing sequence that wins in {own_moves(line)}: "
        f"each threat must be blocked, until you split at {board.square_name(line[-3])}."
    )
    return Hint(move, Reason.FORCING, sentence, rows, line)


def _quiet_win(outlook: Outlook, line: Line) -> Hint:
    position = outlook.position
    board, move, side = position.board, line[0], position.to_move
    name = board.square_name(move)
    if blocked := position.threats(1 - side):
        sentence = f"{name} blocks the opponent's threat, and you are still proved to win."
        return Hint(move, Reason.BLOCKS, sentence, rows_of(blocked), line)
    claim = f"wins in {own_moves(line)}" if len(line) > 1 else "is proved to win"
    after = position.play(move)
    plan = outlook.after(move).danger
    if len(plan) == 1:
        how = f"Its threat forces {board.square_name(plan[0])}, and a quiet move comes later."
        rows = rows_of(after.threats(side))
    elif plan:
        how = f"It makes no threat yet, but prepares {forcing_described(board, plan)}."
        rows = threat_rows(after, side, plan)
    else:
        rows = tuple(position.open_rows(side, move))
        how = f"It makes no threat yet, but builds on {counted(len(rows), 'open row')}."
    return Hint(move, Reason.QUIET_WIN, f"{name} {claim} against any defence. {how}", rows, line)


_AFTER_A_BLOCK = {
    Value.WIN: " You are still proved to win.",
    Value.DRAW: "",
    Value.LOSS: " Even so, the game is lost unless the opponent slips.",
    Value.UNKNOWN: "",
}


def _block(position: Position, value: Value) -> Hint:
    threats = position.threats(1 - position.to_move)
    move = min(threats)
    name = position.board.square_name(move)
    if len(threats) > 1:
        sentence = (
            f"The opponent threatens {named(position.board, sorted(threats))}, and you can block "
            f"only one. Take {name} and hope for a slip."
        )
        return Hint(move, Reason.LOST, sentence, rows_of(threats), (move,))
    sentence = f"{name} blocks a threat: the opponent would complete a row there."
    return Hint(move, Reason.BLOCKS, sentence + _AFTER_A_BLOCK[value], rows_of(threats), (move,))


def _lost(outlook: Outlook, move: Square) -> Hint:
    position, danger = outlook.position, outlook.danger
    name = position.board.square_name(move)
    if not danger:
        sentence = f"The opponent is proved to win with perfect play, but may slip. Try {name}."
        return Hint(move, Reason.LOST, sentence, _rows_at_stake(position, move), (move,))
    plan = forcing_described(position.board, danger)
    if outlook.is_safe(move) and not threats_after(position, move):
        sentence = (
            f"{name} stops {plan}, but the opponent is still proved to win with perfect play."
        )
    else:
        sentence = f"No move saves the game: the opponent is aiming for {plan}. Try {name} anyway."
    rows = threat_rows(position, 1 - position.to_move, danger)
    return Hint(move, Reason.LOST, sentence, rows, (move,))


def _stop(outlook: Outlook, move: Square, value: Value) -> Hint:
    position, danger = outlook.position, outlook.danger
    name = position.board.square_name(move)
    if move == danger[0]:
        how = f"Taking {name} first stops it"
    elif threats_after(position, move):
        how = f"A threat at {name} gains the time to stop it"
    else:
        how = f"{name} stops it"
    result = " and holds the draw." if value is Value.DRAW else "; nothing more is proved."
    sentence = (
        f"The opponent is aiming for {forcing_described(position.board, danger)}. {how}{result}"
    )
    rows = threat_rows(position, 1 - position.to_move, danger)
    return Hint(move, Reason.STOPS, sentence, rows, (move,))


def _draw(position: Position, move: Square, should_stop: ShouldStop) -> Hint:
    """A tied game gets the words of any other safe draw: noticing the tie is the player's job."""
    name = position.board.square_name(move)
    losing = list(move_values(position, should_stop).values()).count(Value.LOSS)
    if not losing:
        sentence = f"{name} holds the draw: no move wins against best play, and none loses."
    elif losing == len(position.empty_squares) - 1:
        sentence = f"{name} is the only move that holds the draw: every other loses to best play."
    else:
        sentence = (
            f"{name} holds the draw, which is the best you can force. "
            f"Take care: {counted(losing, 'square')} here would lose."
        )
    return Hint(move, Reason.HOLDS_DRAW, sentence, _rows_at_stake(position, move), (move,))


def _unproved(outlook: Outlook, move: Square) -> Hint:
    position = outlook.position
    board, side, after = position.board, position.to_move, position.play(move)
    if plan := outlook.after(move).danger:
        merit = f"prepares {forcing_described(board, plan)}"
        rows = threat_rows(after, side, plan)
    else:
        rows = _rows_at_stake(position, move)
        merit = f"lies on {counted(len(rows), 'row')} still in play"
    sentence = f"Nothing is proved here, but {board.square_name(move)} looks good: it {merit}."
    return Hint(move, Reason.UNPROVED, sentence, rows, (move,))


def _rows_at_stake(position: Position, move: Square) -> tuple[Row, ...]:
    """The rows through a square that are still open to either side."""
    return tuple(dict.fromkeys(position.open_rows(0, move) + position.open_rows(1, move)))


def first_rows(hint: Hint) -> tuple[Row, ...]:
    """All the rows of a long sequence are a tangle; at first, only those that the move is in."""
    through = tuple(row for row in hint.rows if hint.move in row)
    return through if through and len(hint.rows) > 3 else hint.rows
