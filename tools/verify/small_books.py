"""Check the FiveSquare books, with no search code of the game's.

Every position must be there, and agree with those that follow it. The last positions of a book
have none to agree with, so a sample of them is solved again, in a plainer and far slower way.
"""

import argparse
from collections.abc import Mapping
from functools import cache
from random import Random

from game.logic.engine.books import BOOK_MOVES, book_of
from game.logic.engine.search.small_boards import BOOK_VALUES, is_small, read_answer
from game.logic.rules.board import BOARDS, Board, Square
from game.logic.rules.notation import format_position
from game.logic.rules.position import Position
from game.logic.rules.symmetry import Key, canonical_views
from tools.generate.small_books import openings
from tools.verify.cube_book import FlawError

Needs = frozenset[int]  # For each row open to a side, the squares that it lacks, one bit each.


def check(board: Board, book: Mapping[Key, int], sample: int, seed: int) -> None:
    """Raises FlawError at the first position that is missing or wrong."""
    positions = list(openings(board).values())
    if len(book) != len(positions):
        raise FlawError(f"it has {len(book)} positions instead of {len(positions)}")
    for position in positions:
        if len(position.moves) < BOOK_MOVES[board.name]:
            scores = {at: -_stored(book, position.play(at))[0] for at in position.empty_squares}
            score, move = _stored(book, position)
            _require(score == max(scores.values()) == scores.get(move), position)
    last = [position for position in positions if len(position.moves) == BOOK_MOVES[board.name]]
    for position in Random(seed).sample(last, min(sample, len(last))):
        score, move = _stored(book, position)
        _require(move in position.empty_squares, position)
        _require(score == plain_score(position) == -plain_score(position.play(move)), position)


def plain_score(position: Position) -> int:
    """1 if the side to move wins, 0 for a draw and -1 if it loses."""
    if position.winning_rows:
        return -1
    mine, theirs = (
        frozenset(sum(1 << at for at in position.missing(row)) for row in position.open_rows(side))
        for side in (position.to_move, 1 - position.to_move)
    )
    score = 1 if _attacker_wins(mine, theirs, True) else -_attacker_wins(theirs, mine, False)
    _attacker_wins.cache_clear()
    return score


@cache
def _attacker_wins(attacker: Needs, defender: Needs, attacking: bool) -> bool:
    mover, other = (attacker, defender) if attacking else (defender, attacker)
    if any(need.bit_count() == 1 for need in mover):
        return attacking
    # Erdős and Selfridge: below this sum, the defender can get a piece into every row.
    if sum(0.5 ** need.bit_count() for need in attacker) < (0.5 if attacking else 1):
        return False
    blocks = [need for need in other if need.bit_count() == 1]
    for move in blocks[:1] or _by_weight([*mover, *other]):
        played = frozenset(need & ~move for need in mover)
        left = frozenset(need for need in other if not need & move)
        sides = (played, left) if attacking else (left, played)
        if _attacker_wins(*sides, not attacking) == attacking:
            return attacking
    return not attacking


def _by_weight(needs: list[int]) -> list[int]:
    weights: dict[int, float] = {}
    for need in needs:
        worth = 0.4 ** need.bit_count()
        while square := need & -need:
            weights[square] = weights.get(square, 0) + worth
            need ^= square
    return sorted(weights, key=weights.__getitem__, reverse=True)


def _stored(book: Mapping[Key, int], position: Position) -> tuple[int, Square]:
    key, (view, *_) = canonical_views(position)
    _require(key in book, position)
    value, move = read_answer(book[key])
    _require(move in view, position)
    return BOOK_VALUES.index(value) - 1, view.index(move)


def _require(condition: bool, position: Position) -> None:
    if not condition:
        raise FlawError(f"the answer for {format_position(position)} is missing or wrong")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=50, help="last positions of each book")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for board in BOARDS.values():
        if is_small(board) and board.name in BOOK_MOVES:
            book = book_of(board)
            try:
                check(board, book.entries(), arguments.sample, arguments.seed)
            except FlawError as error:
                cause = f"the book is {book.fault.name.lower()}" if book.fault else error
                raise SystemExit(f"{board.name}: {cause}") from None
            print(f"{board.name}: {len(book)} positions agree, as does the sample solved again")


if __name__ == "__main__":
    main()
