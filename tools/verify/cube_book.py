"""Check that the 4x4x4 book wins for the opener against every reply.

It shares no search code with the prover, and trusts nothing but the list of rows. A set of
squares is an integer with one bit for each.
"""

import argparse
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from game.logic.engine.books import DamagedBookError, book_path, decode
from game.logic.rules.board import BOARDS
from game.logic.rules.symmetry import symmetries

CUBE = BOARDS["4x4x4"]
SQUARES = [1 << square for square in CUBE.squares]
ROWS = [sum(SQUARES[square] for square in row) for row in CUBE.rows]
ROWS_THROUGH = {square: [row for row in ROWS if row & square] for square in SQUARES}
Attacks = list[int]  # The opener's threats in order; the last one is a split.


class FlawError(Exception):
    """The book does not prove what it should."""


class Checker:
    def __init__(self, book: Mapping[int, int]) -> None:
        """The book has a square for each key: the opener's pieces, and the defender's above."""
        self._book = book
        rows = set(map(frozenset, CUBE.rows))
        for image in symmetries(CUBE):
            if {frozenset(image[square] for square in row) for row in rows} != rows:
                raise FlawError("a symmetry does not turn rows into rows")
        self._images = [
            [1 << image[square] + shift for image in symmetries(CUBE)]
            for shift in (0, 64)
            for square in CUBE.squares
        ]

    def walk(self, *starts: int) -> int:
        """Check the whole proofs of these keys. Counts their positions."""
        seen, waiting = set(starts), list(set(starts))
        while waiting:
            found = self.check(waiting.pop()) - seen
            seen |= found
            waiting += found
        return len(seen)

    def check(self, key: int) -> set[int]:
        """Try every reply to one stored move. Gives the stored positions that it relies on."""
        defender, opener = divmod(key, 1 << 64)
        return self.check_move(opener, defender, self._book.get(key, -1))

    def check_move(self, opener: int, defender: int, move: int) -> set[int]:
        if move not in CUBE.squares or (opener | defender) >> move & 1:
            raise FlawError(f"no legal move is stored for {_describe(opener, defender)}")
        opener |= 1 << move
        replies = [square for square in SQUARES if not square & (opener | defender)]
        if not replies or threat_squares(ROWS, defender, opener):
            raise FlawError(f"the opener does not win from {_describe(opener, defender)}")
        return set(self._stored_sequels(opener, defender, replies))

    def _stored_sequels(self, opener: int, defender: int, replies: list[int]) -> Iterator[int]:
        wins = threat_squares(ROWS, opener, defender)
        known: list[Attacks] = []
        for reply in replies:
            if wins & ~reply:
                continue
            after = defender | reply
            danger = threat_squares(ROWS_THROUGH[reply], after, opener)
            if any(still_wins(attacks, opener, after, danger) for attacks in known):
                continue
            if (key := self._key(opener, after)) in self._book:
                yield key
                continue
            attacks = find_attacks(opener, after, danger)
            if not still_wins(attacks, opener, after, danger):
                raise FlawError(f"no move is stored or forced for {_describe(opener, after)}")
            known.append(attacks)

    def _key(self, opener: int, defender: int) -> int:
        pieces = opener | defender << 64
        images = [image for bit, image in enumerate(self._images) if pieces >> bit & 1]
        return min(map(sum, zip(*images, strict=True)))


def threat_squares(rows: Iterable[int], mine: int, theirs: int) -> int:
    """The squares that would complete one of these rows."""
    squares = 0
    for row in rows:
        if not row & theirs and (row & mine).bit_count() == 3:
            squares |= row & ~mine
    return squares


def still_wins(attacks: Attacks, opener: int, defender: int, danger: int) -> bool:
    """Play a run of threats out. `danger` is where the defender threatens to win."""
    for attack in attacks:
        if attack & (opener | defender) or danger & ~attack:
            return False
        opener |= attack
        block = threat_squares(ROWS_THROUGH[attack], opener, defender)
        if block.bit_count() != 1:
            return block != 0
        defender |= block
        danger = threat_squares(ROWS_THROUGH[block], defender, opener)
    return False


def find_attacks(opener: int, defender: int, danger: int) -> Attacks:
    """A forcing win, or []. Nothing rests on this search: what it finds is played out."""
    seen: set[tuple[int, int]] = set()

    def extend(opener: int, defender: int, danger: int, pairs: list[int], left: int) -> Attacks:
        for pair in pairs:
            for attack in (pair & -pair, pair & pair - 1):
                mine, theirs = opener | attack, defender | pair ^ attack
                if danger & ~attack or (mine, theirs) in seen:
                    continue
                seen.add((mine, theirs))
                if any(other & attack for other in pairs if other != pair):
                    return [attack]
                later = [other for other in pairs if not other & pair]
                later += _pairs(ROWS_THROUGH[attack], mine, theirs)
                if later and left > 1:
                    answer = threat_squares(ROWS_THROUGH[pair ^ attack], theirs, mine)
                    if rest := extend(mine, theirs, answer, later, left - 1):
                        return [attack, *rest]
        return []

    for length in (4, 8, 32):
        seen.clear()
        if attacks := extend(opener, defender, danger, _pairs(ROWS, opener, defender), length):
            break
    return attacks


def _pairs(rows: Iterable[int], mine: int, theirs: int) -> list[int]:
    """The two empty squares of each of these rows that lacks two pieces."""
    return [row & ~mine for row in rows if not row & theirs and (row & mine).bit_count() == 2]


def _describe(opener: int, defender: int) -> str:
    first, second = (
        " ".join(CUBE.square_name(square) for square in CUBE.squares if side >> square & 1)
        for side in (opener, defender)
    )
    return f"opener [{first}], defender [{second}]"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path, nargs="?", default=book_path(CUBE))
    try:
        book = decode(CUBE, parser.parse_args().book.read_bytes()).entries()
        count = Checker(book).walk(0, *book)  # 0 is the empty cube.
    except (OSError, DamagedBookError, FlawError) as error:
        raise SystemExit(f"Not proved: {error}") from None
    print(f"Proved: the opener wins, and so does the move in each of {count} stored positions.")


if __name__ == "__main__":
    main()
