"""Verify every puzzle: a win in N against every defence, none sooner, and no two alike.

    python -m tools.check_puzzles [FILE]

The search and the symmetries here are written apart from the game's on purpose, so that one
fault cannot both make a bad puzzle and pass it. Only the rules and the file reader are shared.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations, product
from pathlib import Path

from game.logic.coach.puzzles import PUZZLE_FILE, Puzzle, load_puzzles
from game.logic.rules.board import BOARDS, Square
from game.logic.rules.errors import InputError
from game.logic.rules.notation import format_position
from game.logic.rules.position import Position
from game.wording.faults import cause_of

Needs = list[int]  # For each row still open to a side, a bit for each square that it lacks.


class Referee:
    """Plays out every choice of both sides. Squares are single bits."""

    def __init__(self, position: Position) -> None:
        self.squares = [1 << square for square in position.empty_squares]
        self.solver = _needs(position, position.to_move)
        self.defender = _needs(position, 1 - position.to_move)
        self.known: dict[tuple[int, int, int], bool] = {}

    def wins_within(self, moves: int) -> bool:
        return self._attack(self.solver, self.defender, 0, 0, moves)

    def _attack(self, mine: Needs, theirs: Needs, own: int, taken: int, moves: int) -> bool:
        """The solver is on turn: does some move win within so many?"""
        mine = [need for need in mine if need.bit_count() <= moves]
        if _threats(mine):
            return True
        if not mine:
            return False
        if moves == 2:
            return _can_split(mine, _threats(theirs))
        key = own, taken, moves
        if key not in self.known:
            self.known[key] = any(
                self._defend(_fill(mine, at), _spoil(theirs, at), own | at, taken | at, moves - 1)
                for at in _threats(theirs) or self._choices(mine, theirs, taken)
            )
        return self.known[key]

    def _defend(self, mine: Needs, theirs: Needs, own: int, taken: int, moves: int) -> bool:
        """The defender is on turn: does every move lose within so many of the solver's?"""
        if _threats(theirs) or not mine:
            return False
        return all(
            self._attack(_spoil(mine, at), _fill(theirs, at), own, taken | at, moves)
            for at in _threats(mine) or self._choices(theirs, mine, taken)
        )

    def _choices(self, movers: Needs, others: Needs, taken: int) -> Iterator[int]:
        """Every empty square. The order, threats first, only saves time."""
        threatening = dict.fromkeys(
            at for need in movers if need.bit_count() == 2 for at in _bits(need)
        )
        yield from threatening
        weight: Counter[int] = Counter()
        for need in movers + others:
            for at in _bits(need):
                weight[at] += 256 >> 2 * need.bit_count()
        rest = [at for at in self.squares if not at & taken and at not in threatening]
        yield from sorted(rest, key=weight.__getitem__, reverse=True)


def _needs(position: Position, side: int) -> Needs:
    return [sum(1 << at for at in position.missing(row)) for row in position.open_rows(side)]


def _fill(needs: Needs, at: int) -> Needs:
    return [need & ~at for need in needs]


def _spoil(needs: Needs, at: int) -> Needs:
    return [need for need in needs if not need & at]


def _threats(needs: Needs) -> set[int]:
    return {need for need in needs if not need & (need - 1)}


def _can_split(pairs: Needs, blocks: set[int]) -> bool:
    """Whether two different pairs share a square, which must also stop every threat."""
    seen = shared = 0
    for pair in set(pairs):
        shared |= seen & pair
        seen |= pair
    return bool(shared) and len(blocks) < 2 and all(shared & at for at in blocks)


@cache
def _bits(need: int) -> tuple[int, ...]:
    return tuple(1 << at for at in range(need.bit_length()) if need >> at & 1)


@cache
def symmetries(board_name: str) -> set[tuple[Square, ...]]:
    """Every shuffle of the axes and of the places along them that turns rows into rows."""
    board = BOARDS[board_name]
    points = list(product(range(board.side), repeat=board.dimensions))
    rows = {frozenset(row) for row in board.rows}
    candidates = (
        tuple(
            points.index(
                tuple(places[point[axis]][::way][0] for axis, way in zip(axes, ways, strict=True))
            )
            for point in points
        )
        for order in permutations(range(board.side))
        for places in [list(zip(order, reversed(order), strict=True))]
        for axes in permutations(range(board.dimensions))
        for ways in product((1, -1), repeat=board.dimensions)
    )
    return {to for to in candidates if all(frozenset(to[at] for at in row) in rows for row in rows)}


def shape(position: Position) -> tuple[str, str]:
    """The same for positions that are alike under symmetry, whatever the order of the moves."""
    board = position.board
    marks = ["*" if at == board.free else "." for at in board.squares]
    for at, side in position.owners.items():
        marks[at] = "x" if side == position.to_move else "o"
    return board.name, min("".join(marks[at] for at in to) for to in symmetries(board.name))


def faults(puzzles: Sequence[Puzzle]) -> Iterator[str]:
    first_with_shape: dict[tuple[str, str], int] = {}
    for number, puzzle in enumerate(puzzles, start=1):
        name = f"puzzle {number} ({format_position(puzzle.position)})"
        referee = Referee(puzzle.position)
        if not referee.wins_within(puzzle.wins_in):
            yield f"{name}: some defence stops a win in {puzzle.wins_in}"
        elif referee.wins_within(puzzle.wins_in - 1):
            yield f"{name}: there is a win in fewer than {puzzle.wins_in}"
        if (first := first_with_shape.setdefault(shape(puzzle.position), number)) != number:
            yield f"{name}: the same as puzzle {first} under symmetry"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Verify every puzzle against every defence.")
    parser.add_argument("file", nargs="?", type=Path, default=PUZZLE_FILE)
    try:
        puzzles = load_puzzles(parser.parse_args(arguments).file)
    except InputError as error:
        print(cause_of(error), file=sys.stderr)
        return 1
    found = list(faults(puzzles))
    print(*found, f"{len(puzzles)} puzzles checked, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
