"""A value for every empty square, filled in as the proofs come.

The squares are gone over in rounds, each looking harder at what is still unproved. They share one
table, so the proof for one square is often most of the proof for the next.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..rules.board import Square
from ..rules.position import Position
from ..rules.symmetry import Symmetry, canonical_views
from .analysis import Analysis, Engine, Limit
from .budget import ShouldStop, never
from .players import MASTER
from .values import Line, Value, own_moves

# Budgets, in nodes.
MOST_NODES = 3_000_000
KEPT_NODES = 300_000  # Of those, for the lines of the last proofs.
FIRST_NODES = 25_000  # Before the first picture.
PICTURE_NODES = 120_000  # Between two later ones.
SEARCHES = (2_000, 8_000, 30_000, 100_000, 400_000)  # For each attack, round by round.
SQUARE_NODES = 150_000  # Beyond its searches, so that one square cannot starve the rest.
LINE_NODES = 40_000

QUICKEST = 3  # No quiet move wins sooner than a forcing win of this length.


@dataclass(frozen=True, slots=True)
class SquareValue:
    square: Square
    value: Value  # For the side that takes it. UNKNOWN if unproved.
    line: Line  # The square and, as far as the limit allowed, how a win or a loss goes on.
    moves: int | None = None  # The winner's own moves in that line, if it ends in a row.
    is_exact: bool = False  # That number is the quickest win against the longest defence.
    rank: int | None = None  # Among the unproved: 1 is Master's favourite. Mirror images tie.


Picture = dict[Square, SquareValue]


def square_values(position: Position, should_stop: ShouldStop = never) -> Iterator[Picture]:
    """Ever fuller pictures of all the empty squares; one empty picture if the game is over.

    A proved value never changes. Raises CancelledError when told to stop.
    """
    if position.is_over:
        yield {}
        return
    engine = Engine(position.board, MOST_NODES, should_stop)
    survey = _Survey(position, engine)
    shown: Picture = {}
    due = MOST_NODES - FIRST_NODES
    for is_wanted in survey.steps():
        if (is_wanted or engine.nodes_left <= due) and (picture := survey.picture()) != shown:
            yield (shown := picture)
            due = engine.nodes_left - PICTURE_NODES


def best_square(picture: Picture, favourite: Square) -> SquareValue:
    """Its value is the position's. The favourite is chosen unless another is proved better."""
    standing = (Value.WIN, Value.UNKNOWN, Value.DRAW, Value.LOSS).index
    return min(
        picture.values(), key=lambda at: (standing(at.value), at.square != favourite, at.rank or 0)
    )


class _Survey:
    """Of the squares that mirror each other in this position, it studies only the first."""

    def __init__(self, position: Position, engine: Engine) -> None:
        self._position, self._engine = position, engine
        self._origins = _origins(position)
        self._found = {
            square: SquareValue(square, Value.UNKNOWN, (square,))
            for square, _ in self._origins.values()
        }
        self._order = self._distinct(engine.by_weight(position))
        self._unexplained: list[Square] = []

    def picture(self) -> Picture:
        ranks = {square: rank for rank, square in enumerate(self._unproved(), 1)}
        picture = {}
        for square, (origin, mirror) in self._origins.items():
            found = self._found[origin]
            line = tuple(mirror[at] for at in found.line)
            picture[square] = replace(found, square=square, line=line, rank=ranks.get(origin))
        return picture

    def steps(self) -> Iterator[bool]:
        """Does the work. It pauses wherever a picture could be taken: True if one should be."""
        for square in self._unproved():
            self._prove(square, 0, FIRST_NODES // 2)
            yield False
        yield True
        yield from self._round(0)
        if self._unproved() and not self._engine.is_exact:
            self._ask_master()
            yield True
            for search in SEARCHES:
                yield from self._round(search)

    def _round(self, search: int) -> Iterator[bool]:
        for square in self._unproved():
            most = self._engine.nodes_left
            if not self._engine.is_exact:
                most = min(most - KEPT_NODES, SQUARE_NODES + 4 * search)
            self._prove(square, search, most)
            yield False
        while self._unexplained:
            self._explain(self._unexplained.pop(0))
            yield False
        yield True

    def _unproved(self) -> list[Square]:
        return [square for square in self._order if self._found[square].value is Value.UNKNOWN]

    def _distinct(self, squares: list[Square]) -> list[Square]:
        return list(dict.fromkeys(self._origins[square][0] for square in squares))

    def _ask_master(self) -> None:
        """Its choice heads the estimate, and what it proves of the position holds here too."""
        best = self._engine.analyse(self._position, replace(MASTER, most=MOST_NODES // 4))
        self._order = self._distinct([best.move, *self._engine.by_promise(self._position)])
        if best.value is Value.WIN:
            self._note(self._order[0], Value.WIN)
        elif best.value is Value.LOSS:
            for square in self._unproved():
                self._note(square, Value.LOSS)

    def _prove(self, square: Square, search: int, most: int) -> None:
        if most > 0:
            limit = Limit(search, most=most, any_move=True)
            reply = self._engine.analyse(self._position.play(square), limit)
            self._note(square, reply.value.opposite)

    def _note(self, square: Square, value: Value) -> None:
        if self._found[square].value is Value.UNKNOWN:
            self._found[square] = SquareValue(square, value, (square,))
            if value in (Value.WIN, Value.LOSS):
                self._unexplained.append(square)

    def _explain(self, square: Square) -> None:
        after = self._position.play(square)
        reply = self._engine.analyse(after, Limit(0, LINE_NODES, 3 * LINE_NODES, any_move=True))
        if reply.value is self._found[square].value.opposite:
            self._found[square] = _explained(after, reply)


def _explained(after: Position, reply: Analysis) -> SquareValue:
    square = after.moves[-1]
    found = SquareValue(square, reply.value.opposite, (square, *reply.line))
    if not after.play_all(reply.line).winning_rows:
        return found
    is_exact = reply.is_exact or _is_short_and_forced(after, reply.line)
    return replace(found, moves=own_moves(found.line), is_exact=is_exact)


def _is_short_and_forced(position: Position, line: Line) -> bool:
    """Whether the loser only blocks, in a whole line too short for a quiet move to better it."""
    before_defences = (position.play_all(line[:at]) for at in range(len(line) % 2, len(line), 2))
    is_short = own_moves(line) <= QUICKEST
    return is_short and all(each.threats(1 - each.to_move) for each in before_defences)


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
