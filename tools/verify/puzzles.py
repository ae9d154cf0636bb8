"""Verify every puzzle: its task, its length and its themes, and that no two are alike.

    python -m tools.verify.puzzles [FILE]

The searches, planes and symmetries here are written apart from the game's on purpose, so that one
fault cannot both make a bad puzzle and pass it. Only the rules and the file reader are shared.
"""

import argparse
import sys
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations, product
from operator import mul
from pathlib import Path

from game.logic.coach.puzzles import PUZZLE_FILE, Puzzle, Task, Theme, load_puzzles
from game.logic.rules.board import BOARDS, Square
from game.logic.rules.errors import InputError
from game.logic.rules.notation import format_position
from game.logic.rules.position import Position
from game.text.faults import cause_of

MOST_DEFENCES = 4
UNSOLVED_BOARD = "4x4x4"  # Here a defence is proved by leaving the attacker none in turn.
ANY_LENGTH = 64

Needs = list[int]  # For each row still open to a side, a bit for each square that it lacks.
Line = tuple[tuple[int, int], ...]  # For each threat: the pair of squares, and the one taken.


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


def forces(mine: Needs, theirs: Needs, moves: int, unopposed: bool = False) -> bool:
    """Whether threats alone win within so many moves. If unopposed, no block may make a threat."""
    is_immediate = moves > 0 and bool(_threats(mine))
    return is_immediate or _forcing_line(mine, theirs, moves, unopposed) is not None


def _forcing_line(mine: Needs, theirs: Needs, moves: int, unopposed: bool = False) -> Line | None:
    """The threats that lead to a split; None if none do."""
    seen: set[tuple[int, int]] = set()

    def attack(mine: Needs, theirs: Needs, own: int, taken: int, moves: int) -> Line | None:
        blocks = _threats(theirs)
        if moves < 2 or len(blocks) > (0 if unopposed else 1) or (own, taken) in seen:
            return None
        seen.add((own, taken))
        pairs = [need for need in mine if need.bit_count() == 2]
        if _can_split(pairs, blocks):
            return ()
        steps = [(pair, at) for pair in pairs for at in _bits(pair) if blocks <= {at}]
        for pair, at in steps if moves > 2 else ():
            rest = attack(*_forced(mine, theirs, pair, at), own | at, taken | pair, moves - 1)
            if rest is not None:
                return (pair, at), *rest
        return None

    return attack(mine, theirs, 0, 0, moves)


def _forced(mine: Needs, theirs: Needs, pair: int, at: int) -> tuple[Needs, Needs]:
    """After a threat on one square of a pair, and the block on the other."""
    return _spoil(_fill(mine, at), pair ^ at), _fill(_spoil(theirs, at), pair ^ at)


def _still_wins(mine: Needs, theirs: Needs, line: Line) -> bool:
    for pair, at in line:
        if pair not in mine or not _threats(theirs) <= {at}:
            return False
        mine, theirs = _forced(mine, theirs, pair, at)
    return _can_split([need for need in mine if need.bit_count() == 2], _threats(theirs))


class Defender:
    """Tries every move against the opponent's forcing wins. Squares are single bits."""

    def __init__(self) -> None:
        self.known: dict[object, bool] = {}
        self.recent: deque[Line] = deque(maxlen=20)

    def holds(self, mine: Needs, theirs: Needs, empty: int, at: int) -> bool:
        mine, theirs, empty = _fill(mine, at), _spoil(theirs, at), empty ^ at
        threats = _threats(mine)
        if _threats(theirs) or len(threats) > 1:
            return not _threats(theirs)
        if not threats:
            return not self._loses(mine, theirs)
        block = threats.pop()
        mine, theirs, empty = _spoil(mine, block), _fill(theirs, block), empty ^ block
        key = tuple(mine), tuple(theirs), empty
        if key not in self.known:
            moves = _threats(theirs) or _bits(empty)
            self.known[key] = not empty or any(self.holds(mine, theirs, empty, at) for at in moves)
        return self.known[key]

    def _loses(self, mine: Needs, theirs: Needs) -> bool:
        """Recent wins are tried first, and then short ones, only to save time."""
        if any(_still_wins(theirs, mine, line) for line in self.recent):
            return True
        for moves in (2, 3, 4, 6, ANY_LENGTH):
            if (line := _forcing_line(theirs, mine, moves)) is not None:
                self.recent.appendleft(line)
                return True
        return False


def defences(position: Position) -> list[Square]:
    """The moves that leave the opponent no forcing win, once any threats have been blocked."""
    mine, theirs = _needs(position, position.to_move), _needs(position, 1 - position.to_move)
    empty, defender = sum(1 << at for at in position.empty_squares), Defender()
    return [at for at in position.empty_squares if defender.holds(mine, theirs, empty, 1 << at)]


def themes(position: Position, attacker: int, moves: int) -> set[Theme]:
    mine, theirs = _needs(position, attacker), _needs(position, 1 - attacker)
    if moves <= 2:
        return {"split"} if moves == 2 else set()
    if not forces(mine, theirs, moves):
        return {"quiet-move"}
    found = set() if forces(mine, theirs, moves, unopposed=True) else {"counter-threat"}
    if position.board.is_cube:
        flats = (_needs(position, attacker, plane) for plane in planes(position.board.name))
        is_flat = any(forces(flat, theirs, moves) for flat in flats)
        found.add("one-plane" if is_flat else "across-planes")
    return found


@cache
def planes(board_name: str) -> set[frozenset[Square]]:
    """Whatever two crossing rows span, if that is a whole flat board."""
    board = BOARDS[board_name]
    points = [board.coordinates(at) for at in board.squares]
    spans = set()
    for origin, rows in zip(points, board.rows_through, strict=True):
        ways = [[b - a for a, b in zip(points[it[0]], points[it[1]], strict=True)] for it in rows]
        for (a, b, c), (d, e, f) in combinations(ways, 2):
            normal = b * f - c * e, c * d - a * f, a * e - b * d
            heights = [sum(map(mul, normal, point)) for point in (origin, *points)]
            spans.add(frozenset(at for at in board.squares if heights[at + 1] == heights[0]))
    return {span for span in spans if len(span) == board.side**2}


def _needs(position: Position, side: int, plane: frozenset[Square] | None = None) -> Needs:
    rows = (row for row in position.open_rows(side) if plane is None or plane.issuperset(row))
    return [sum(1 << at for at in position.missing(row)) for row in rows]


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
        for fault in _own_faults(puzzle):
            yield f"{name}: {fault}"
        if (first := first_with_shape.setdefault(shape(puzzle.position), number)) != number:
            yield f"{name}: the same as puzzle {first} under symmetry"


def _own_faults(puzzle: Puzzle) -> Iterator[str]:
    position, is_defence = puzzle.position, puzzle.task is Task.DEFEND
    if puzzle.wins_in > 1 and (position.threats(0) or position.threats(1)):
        yield "it starts with a threat on the board"
    yield from _defence_faults(puzzle) if is_defence else _win_faults(puzzle)
    found = themes(position, position.to_move ^ is_defence, puzzle.wins_in)
    if found != set(puzzle.themes):
        yield f"its themes are: {' '.join(sorted(found)) or 'none'}"


def _win_faults(puzzle: Puzzle) -> Iterator[str]:
    referee = Referee(puzzle.position)
    if not referee.wins_within(puzzle.wins_in):
        yield f"some defence stops a win in {puzzle.wins_in}"
    elif referee.wins_within(puzzle.wins_in - 1):
        yield f"there is a win in fewer than {puzzle.wins_in}"


def _defence_faults(puzzle: Puzzle) -> Iterator[str]:
    position, moves = puzzle.position, puzzle.wins_in
    mine, theirs = _needs(position, position.to_move), _needs(position, 1 - position.to_move)
    if not forces(theirs, mine, moves) or forces(theirs, mine, moves - 1):
        yield f"the danger is not a forcing win in {moves}"
    if forces(mine, theirs, ANY_LENGTH if moves > 1 else 1):  # A block may well go on to win.
        yield "the defender has a forcing win"
    holding = defences(position)
    if position.board.name == UNSOLVED_BOARD:
        holding = [at for at in holding if not _only_delays(position, at)]
    if not 0 < len(holding) <= MOST_DEFENCES:
        yield f"{len(holding)} moves hold"
    elif position.board.name == UNSOLVED_BOARD:
        for at in holding:
            if defences(position.play(at)):
                yield f"{position.board.square_name(at)} is not proved to hold"


def _only_delays(position: Position, move: Square) -> bool:
    """Whether it makes a threat, after whose block the opponent still threatens a forcing win."""
    after, side = position.play(move), position.to_move
    blocked = (after.play(at) for at in after.threats(side))
    return any(forces(_needs(it, 1 - side), _needs(it, side), ANY_LENGTH) for it in blocked)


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
