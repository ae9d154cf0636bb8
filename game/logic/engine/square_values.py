"""A value for every empty square, filled in as the proofs come.

First come the store and wins by force. The nodes that are left go to the squares whose proofs seem
nearest, in one table, so the proof for one square is often much of the proof for the next.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..rules.board import Square
from ..rules.position import Position
from ..rules.symmetry import Symmetry, canonical_views
from .analysis import VALUE_ONLY, Analysis, Engine, Limit
from .budget import ShouldStop, never
from .values import Line, Value, own_moves

# Budgets, in nodes.
MOST_NODES = 1_600_000
KEPT_NODES = 40_000  # Of those, for the lines of the last proofs.
FIRST_NODES = 15_000  # Before the first picture.
PICTURE_NODES = 120_000  # Between two later ones.
SQUARE_NODES = 150_000  # For wins by force, so that one square cannot starve the rest.
LINE_NODES = (8_000, 60_000)  # The second only if the line is not yet whole.
EXACT_LINE_NODES = 40_000

QUICKEST = 3  # No quiet move wins sooner than a forcing win of this length.


@dataclass(frozen=True, slots=True)
class SquareValue:
    square: Square
    value: Value  # For the side that takes it. UNKNOWN if unproved.
    line: Line  # The square and, as far as the limit allowed, how a win or a loss goes on.
    moves: int | None = None  # The most that the winner needs, where that is proved.
    is_exact: bool = False  # That number is the quickest win against the longest defence.
    rank: int | None = None  # Among the unproved: 1 is Master's favourite. Mirror images tie.


Picture = dict[Square, SquareValue]


@dataclass(frozen=True, slots=True)
class Progress:
    picture: Picture
    nodes: int  # Spent so far.

    @property
    def proved(self) -> int:
        return sum(found.value is not Value.UNKNOWN for found in self.picture.values())


def square_values(
    position: Position, should_stop: ShouldStop = never, effort: int = 1
) -> Iterator[Picture]:
    """Ever fuller pictures of all the empty squares; one empty picture if the game is over.

    The effort is how many times the usual nodes it may spend. A proved value never changes.
    """
    shown = None
    for progress in _SquareProver(position, effort * MOST_NODES, should_stop).progress():
        if progress.picture != shown:
            yield (shown := progress.picture)


def deepening_values(position: Position, should_stop: ShouldStop = never) -> Iterator[Progress]:
    """The same with no limit: until there is nothing left to try, or it is told to stop."""
    return _SquareProver(position, sys.maxsize, should_stop).progress()


def best_square(picture: Picture, favourite: Square) -> SquareValue:
    """Its value is the position's. The favourite is chosen unless another is proved better."""
    place = Value.best_first().index
    return min(
        picture.values(), key=lambda at: (place(at.value), at.square != favourite, at.rank or 0)
    )


class _SquareProver:
    """Of the squares that mirror each other in this position, it studies only the first."""

    def __init__(self, position: Position, most_nodes: int, should_stop: ShouldStop) -> None:
        self._position = position
        self._engine = Engine(position.board, most_nodes, should_stop)
        self._origins = {} if position.is_over else _origins(position)
        self._found = {
            square: SquareValue(square, Value.UNKNOWN, (square,))
            for square, _ in self._origins.values()
        }
        self._order = self._distinct(self._engine.by_weight(position)) if self._found else []
        self._unexplained: list[Square] = []

    def progress(self) -> Iterator[Progress]:
        engine, due = self._engine, FIRST_NODES
        for is_wanted in self._steps():
            if is_wanted or engine.nodes_spent >= due:
                yield Progress(self._picture(), engine.nodes_spent)
                due = engine.nodes_spent + PICTURE_NODES

    def _unproved(self) -> list[Square]:
        return [square for square in self._order if self._found[square].value is Value.UNKNOWN]

    def _picture(self) -> Picture:
        ranks = {square: rank for rank, square in enumerate(self._unproved(), 1)}
        picture = {}
        for square, (origin, mirror) in self._origins.items():
            found = self._found[origin]
            line = tuple(mirror[at] for at in found.line)
            picture[square] = replace(found, square=square, line=line, rank=ranks.get(origin))
        return picture

    def _steps(self) -> Iterator[bool]:
        """Does the work. It pauses wherever a picture could be taken: True if one should be."""
        engine, position = self._engine, self._position
        is_lost = engine.known_value(position) is Value.LOSS
        for square in self._unproved():
            self._note(square, Value.WIN if is_lost else engine.known_value(position.play(square)))
        for most in (
            FIRST_NODES // 2,
            engine.nodes_left if engine.solves(position) else SQUARE_NODES,
        ):
            for square in self._unproved():
                reply = engine.analyse(position.play(square), replace(VALUE_ONLY, most=most))
                self._note(square, reply.value)
                yield False
            yield True
        yield from self._explain()
        if self._unproved() and not engine.solves(position):
            self._order = self._distinct(engine.by_promise(position))
            yield True
            for after in engine.work_on(list(map(position.play, self._unproved())), KEPT_NODES):
                if self._found[after.moves[-1]].value is Value.UNKNOWN:
                    self._note(after.moves[-1], engine.known_value(after))
                yield from self._explain()
                yield False
        engine.analyse(position, Limit(search=1, most=0))  # Backs the values up to it.
        yield True

    def _distinct(self, squares: list[Square]) -> list[Square]:
        return list(dict.fromkeys(self._origins[square][0] for square in squares))

    def _note(self, square: Square, for_opponent: Value) -> None:
        self._found[square] = SquareValue(square, for_opponent.opposite, (square,))
        if for_opponent in (Value.WIN, Value.LOSS):
            self._unexplained.append(square)

    def _explain(self) -> Iterator[bool]:
        while self._unexplained:
            square = self._unexplained.pop(0)
            after = self._position.play(square)
            for nodes in [EXACT_LINE_NODES] if self._engine.solves(after) else LINE_NODES:
                reply = self._engine.analyse(after, Limit(0, nodes, 3 * nodes, any_move=True))
                if reply.value is self._found[square].value.opposite:
                    self._found[square] = _explained(after, reply)
                if after.play_all(reply.line).winning_rows:
                    break
            yield False


def _explained(after: Position, reply: Analysis) -> SquareValue:
    """A line in which the loser has a choice shows one defence, and so says nothing of length."""
    square, line = after.moves[-1], reply.line
    found = SquareValue(square, reply.value.opposite, (square, *line))
    before_defences = (after.play_all(line[:at]) for at in range(len(line) % 2, len(line), 2))
    is_forced = all(each.threats(1 - each.to_move) for each in before_defences)
    if not (after.play_all(line).winning_rows and (reply.is_exact or is_forced)):
        return found
    is_exact = reply.is_exact or own_moves(line) <= QUICKEST
    return replace(found, moves=own_moves(found.line), is_exact=is_exact)


def _origins(position: Position) -> dict[Square, tuple[Square, Symmetry]]:
    """For each empty square, its least mirror image and a symmetry that leads back from there."""
    first, *others = canonical_views(position)[1]
    back = {image: square for square, image in enumerate(first)}
    mirrors = [tuple(back[image] for image in view) for view in (first, *others)]
    origins: dict[Square, tuple[Square, Symmetry]] = {}
    for square in position.empty_squares:
        if square not in origins:
            for mirror in mirrors:
                origins.setdefault(mirror[square], (square, mirror))
    return dict(sorted(origins.items()))
