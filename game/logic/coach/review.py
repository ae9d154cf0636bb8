"""The review of a game: what each move did to the proved value, and which one decided it.

It works backwards with one table, as a proof late in the game is most of the proof before it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ..engine.analysis import Engine, Limit
from ..engine.budget import ShouldStop, never
from ..engine.players import MASTER
from ..engine.values import Value
from ..rules.board import Square
from ..rules.position import Position
from .lines import is_whole
from .move_review import Mistake, MoveReview, compared, explained_mistake, is_mistake, remark

MOST_NODES = 1_050_000
KEPT_NODES = 150_000  # Of those, for the reasons and lines once the values are known.
SEARCHES = (0, 8_000, 40_000, MASTER.search)  # Each round looks harder at what is still unproved.
POSITION_NODES = 150_000  # Beyond its searches, so that one position cannot starve the rest.


@dataclass(frozen=True, slots=True)
class Defence:
    """Where the loser could have held out longest, and how."""

    index: int
    reason: Mistake

    @property
    def better(self) -> Square:
        return self.reason.better_line[0]


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[MoveReview, ...]
    decisive: int | None  # The index of the mistake that lost the game or threw the win away.
    was_uphill: bool = False  # The second player lost a game that the opener can always win.
    defence: Defence | None = None  # In such a game, if a longer one was found.

    @property
    def turning_point(self) -> int | None:
        return self.defence.index if self.defence else self.decisive

    @property
    def lessons(self) -> tuple[MoveReview, ...]:
        """The moves, with a shorter defence shown as a mistake too, as there is one to learn."""
        moves = list(self.moves)
        if self.defence:
            index = self.defence.index
            moves[index] = replace(moves[index], reason=self.defence.reason)
        return tuple(moves)


def review(game: Position, should_stop: ShouldStop = never) -> Review:
    engine = Engine(game.board, MOST_NODES, should_stop)
    values = _values(engine, game)
    moves = _reviewed_moves(engine, game, values)
    decisive = decisive_mistake(moves)
    if not (game.winning_rows and game.to_move == 1 and values[0] is Value.WIN):
        return Review(moves, decisive)
    if decisive is not None and moves[decisive].before in (Value.WIN, Value.DRAW):
        return Review(moves, decisive, was_uphill=True)  # More was to be had than a long defence.
    return Review(moves, decisive, True, _longest_defence(engine, game, moves, decisive))


def decisive_mistake(moves: Sequence[MoveReview]) -> int | None:
    """The index of the last mistake that threw a win away, or lost the game for good."""
    for index in reversed(range(len(moves))):
        own, opposing = moves[index::2], moves[index + 1 :: 2]
        results = [each.after for each in own] + [each.after.opposite for each in opposing]
        final = moves[-1].after if len(own) > len(opposing) else moves[-1].after.opposite
        threw_the_win = own[0].before is Value.WIN and Value.WIN not in (own[0].after, final)
        lost = own[0].before is not Value.LOSS and set(results) == {Value.LOSS}
        if own[0].mistake and (threw_the_win or lost):
            return index
    return None


def _values(engine: Engine, game: Position) -> list[Value]:
    """For the side to move in each position of the game, from the empty board to the last."""
    positions = [game.after(count) for count in range(len(game.moves) + 1)]
    values = [Value.UNKNOWN] * len(positions)

    def go_back(search: int, kept_nodes: int) -> None:
        for count in reversed(range(len(positions))):
            if values[count] is Value.UNKNOWN:
                most = min(engine.nodes_left - kept_nodes, POSITION_NODES + 4 * search)
                limit = Limit(search, most=most, any_move=True)
                values[count] = engine.analyse(positions[count], limit).value

    for search in SEARCHES:
        go_back(search, KEPT_NODES)
    go_back(0, KEPT_NODES // 2)  # If the nodes ran out, what was proved last must still be used.
    return values


def _reviewed_moves(engine: Engine, game: Position, values: list[Value]) -> tuple[MoveReview, ...]:
    """In order of need, as the nodes may run out: mistakes, their lines, and then the remarks."""
    games = [game.after(count + 1) for count in range(len(game.moves))]
    changes = [(before, following.opposite) for before, following in pairwise(values)]
    flagged = [at for at, each in enumerate(games) if is_mistake(engine, each, *changes[at])]
    mistakes = {at: explained_mistake(engine, games[at], values[at]) for at in reversed(flagged)}
    return tuple(
        MoveReview(move, *changes[at], mistakes.get(at) or remark(engine, games[at]))
        for at, move in enumerate(game.moves)
    )


def _longest_defence(
    engine: Engine, game: Position, moves: Sequence[MoveReview], decisive: int | None
) -> Defence | None:
    """The second player's mistake, or else the move that shortened the engine's line most."""
    latest_first = range(len(moves) - 2, 0, -2)
    for index in latest_first if decisive is None else [decisive]:
        if mistake := moves[index].mistake:
            return Defence(index, mistake)
    gains = {}
    for index in latest_first:
        limit = Limit(0, engine.nodes_left, engine.nodes_left // 3, any_move=True)
        before, after = game.after(index), game.after(index + 1)
        best, played = (engine.analyse(each, limit).line for each in (before, after))
        gain = len(best) - 1 - len(played)
        are_whole = is_whole(before, best) and is_whole(after, played)
        if gain > 0 and are_whole and best[0] != game.moves[index]:
            gains[index, best[0]] = gain
    if not gains:
        return None
    index, better = max(gains, key=gains.__getitem__)
    return Defence(index, compared(engine, game.after(index + 1), better, engine.nodes_left))
