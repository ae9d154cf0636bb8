"""Replay a sample of the values that `square_values` claims, with searches that are not its own.

On a small board and in an endgame each square is solved again. Elsewhere the engine may suggest the
winner's quiet moves, and is believed in nothing: every reply is tried here, and each forcing win is
found here and played out. Only a position of the book is left to the book's own checker.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

from game.logic.engine.analysis import Engine, Limit
from game.logic.engine.books import book_moves
from game.logic.engine.square_values import SquareValue, square_values
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.notation import format_position
from game.logic.rules.position import Position
from tools.bench.sparring import random_position
from tools.bench.values import endgame_positions, mixed_positions, timed_run
from tools.verify.cube_book import (
    CUBE,
    ROWS,
    Attacks,
    FlawError,
    find_attacks,
    still_wins,
    threat_squares,
)
from tools.verify.small_books import plain_score

ADVICE_NODES = 2_000_000  # For one suggestion.
SCORES = {Value.WIN: 1, Value.DRAW: 0, Value.LOSS: -1}
Sides = tuple[int, int]  # The squares of the side to move and of the other, one bit each.


class Replay:
    """Plays wins on 4x4x4 out against every defence. Raises FlawError where one fails."""

    def __init__(self, advice_nodes: int = ADVICE_NODES) -> None:
        self._adviser = Engine(CUBE, most_nodes=1 << 60)
        self._limit = Limit(advice_nodes, most=4 * advice_nodes, any_move=True)
        self._won: set[Sides] = set()
        self.tally: Counter[str] = Counter()

    def check(self, position: Position, claim: SquareValue) -> None:
        check_line(position, claim)
        after = position.play(claim.square)
        if claim.value is Value.WIN:
            self._loses(after)
        elif claim.value is Value.LOSS:
            self._wins(after, [])
        elif claim.value is Value.DRAW:
            _require(not (after.possible_rows(0) or after.possible_rows(1)), after)

    def _wins(self, position: Position, known: list[Attacks]) -> None:
        """The side to move must win. `known` are the forcing wins of positions much like it."""
        _require(not position.is_over, position)
        sides = _sides(position)
        if sides in self._won:
            return
        if _has_forcing_win(sides, known):
            self.tally["forcing wins"] += 1
        elif book_moves(position):
            self.tally["positions left to the book"] += 1
        else:
            advice = self._adviser.analyse(position, self._limit)
            _require(advice.value is Value.WIN, position)
            self._loses(position.play(advice.move))
            self.tally["quiet moves and blocks"] += 1
        self._won.add(sides)

    def _loses(self, position: Position) -> None:
        if not position.winning_rows:
            _require(not position.is_over, position)
            known: list[Attacks] = []
            for reply in position.empty_squares:
                self._wins(position.play(reply), known)


def check_line(position: Position, claim: SquareValue) -> None:
    """A line starts with its square, and if it has a length, ends so in the winner's row."""
    end = position.play_all(claim.line)
    _require(claim.line[0] == claim.square, end)
    _require(bool(end.winning_rows) or claim.moves is None, end)
    if end.winning_rows:
        _require(claim.value is (Value.WIN if len(claim.line) % 2 else Value.LOSS), end)
        _require(claim.moves in (None, len(claim.line[::-2])), end)
    _require(claim.moves is not None or not claim.is_exact, end)


def check_exact(position: Position, claim: SquareValue) -> None:
    check_line(position, claim)
    after = position.play(claim.square)
    _require(SCORES.get(claim.value) == -plain_score(after), after)


def sample(position: Position, size: int, chance: Random) -> Iterator[SquareValue]:
    """So many wins, so many losses to a forcing win, and so many other losses."""
    *_, picture = square_values(position)
    kinds: dict[tuple[Value, bool], list[SquareValue]] = {}
    known: list[Attacks] = []
    for square, claim in picture.items():
        if claim.value is not Value.UNKNOWN:
            is_loss = claim.value is Value.LOSS
            is_plain = is_loss and _has_forcing_win(_sides(position.play(square)), known)
            kinds.setdefault((claim.value, is_plain), []).append(claim)
    for claims in kinds.values():
        yield from chance.sample(claims, min(size, len(claims)))


def _has_forcing_win(sides: Sides, known: list[Attacks]) -> bool:
    mine, theirs = sides
    if threat_squares(ROWS, mine, theirs):
        return True
    danger = threat_squares(ROWS, theirs, mine)
    if any(still_wins(attacks, mine, theirs, danger) for attacks in known):
        return True
    attacks = find_attacks(mine, theirs, danger)
    if is_won := still_wins(attacks, mine, theirs, danger):
        known.append(attacks)
    return is_won


def _sides(position: Position) -> Sides:
    me, moves = position.to_move, position.moves
    return sum(1 << at for at in moves[me::2]), sum(1 << at for at in moves[1 - me :: 2])


def _require(condition: bool, position: Position) -> None:
    if not condition:
        raise FlawError(f"the claim fails at {format_position(position)}")


def _small_boards(positions: int, seed: int) -> None:
    chance, squares = Random(seed), 0
    for board in (board for board in BOARDS.values() if board is not CUBE):
        fewest = len(board.squares) // 3  # Before that the plain solver is too slow.
        for _ in range(positions):
            position = random_position(board, fewest + chance.randrange(4), chance)
            *_, picture = square_values(position)
            for claim in picture.values():
                check_exact(position, claim)
            squares += len(picture)
    print(f"Small boards: {squares} squares have their exact values.", flush=True)


def _endgames(positions: int, seed: int) -> None:
    values: Counter[str] = Counter()
    slowest = 0.0
    for position in islice(endgame_positions(seed), positions):
        run = timed_run(position)
        for claim in run.picture.values():
            check_exact(position, claim)
            values[claim.value] += 1
        slowest = max(slowest, run.times[-1])
    found = ", ".join(f"{number} {value}" for value, number in sorted(values.items()))
    print(f"Endgames: exact values ({found}), in {slowest:.2f} s of CPU at most.", flush=True)


def _cube(positions: int, seed: int, size: int) -> None:
    chance = Random(seed)
    claims: Counter[str] = Counter()
    steps: Counter[str] = Counter()
    for position in islice(mixed_positions(seed), positions):
        replay = Replay()
        for claim in sample(position, size, chance):
            replay.check(position, claim)
            claims[claim.value] += 1
        steps += replay.tally
    print(f"4x4x4: {claims[Value.WIN]} wins and {claims[Value.LOSS]} losses hold.")
    for name, number in steps.items():
        print(f"  {number} {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Replay a sample of the squares' values.")
    parser.add_argument("--positions", type=int, default=20, help="on each board")
    parser.add_argument("--squares", type=int, default=2, help="of each kind, on 4x4x4")
    parser.add_argument("--endgames", type=int, default=200, help="on 4x4x4")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    try:
        _small_boards(options.positions, options.seed)
        _endgames(options.endgames, options.seed)
        _cube(options.positions, options.seed, options.squares)
    except FlawError as error:
        raise SystemExit(f"Not proved: {error}") from None


if __name__ == "__main__":
    main()
