"""Prove that the opener wins 4x4x4, and write the proof as Master's book.

Finished parts of the proof go to a journal as they are found, so a run can be stopped and resumed.
"""

import argparse
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TextIO

from game.logic.engine.books import book_path, encode
from game.logic.engine.budget import Budget
from game.logic.engine.proof_store import Buckets, ProofStore
from game.logic.engine.search.bitboard import Mask, grid_of
from game.logic.engine.search.forcing import Forcing
from game.logic.engine.search.proof_search import ProofSearch
from game.logic.engine.search.square_weights import scale_of
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS, Square
from game.logic.rules.notation import format_position
from game.logic.rules.position import Position
from game.logic.rules.symmetry import Key, canonical_key, canonical_views

CUBE = BOARDS["4x4x4"]
GRID = grid_of(CUBE)
SEARCH_NODES = 40_000_000  # For each position that is handed to the quiet search.
MOST_BRANCHES = 500_000  # In a table as small as the game's, a long proof loses its own steps.
CHOSEN_HERE = 2  # The opener's first moves, where mirror images abound, are not left to it.
FAILED = -1  # In the journal, in place of a move.


class Prover:
    def __init__(self, journal: TextIO, known: Mapping[Key, Square] | None = None) -> None:
        """The journal is open for reading and appending. `known` is a proof to build on."""
        self._journal = journal
        self._forcing = Forcing(GRID, Budget())
        self._scale = scale_of(GRID, own=(0, 0, 4, 3), opposing=(0, 0, 2, 0))
        journal.seek(0)
        whole = (line.split() for line in journal if line.endswith(" .\n"))
        self.moves = {**(known or {}), **{int(key, 16): int(move) for key, move, _ in whole}}
        journal.write("\n")  # Ends a line that an earlier run was stopped in.

    def prove(self, position: Position) -> bool:
        """Whether a win was found for the opener, who is to move."""
        if self._forcing.win(GRID.node(position)):
            return True
        key = canonical_key(position)
        if key not in self.moves:
            if len(position.moves) < 2 * CHOSEN_HERE:
                self._note(position, next(self._winning_moves(position), FAILED))
            else:
                self._search(position)
        return self.moves[key] != FAILED

    def adopt(self, position: Position, move: Square) -> bool:
        """Make this the position's move, if it can be proved to win."""
        if is_proved := all(map(self.prove, self._defences(position.play(move)))):
            self._note(position, move)
        return is_proved

    def book(self, *positions: Position) -> dict[Key, Square]:
        """The moves that the proofs of these positions use, without those of abandoned tries."""
        used: dict[Key, Square] = {}
        waiting = list(positions)
        while waiting:
            position = waiting.pop()
            key, (view, *_) = canonical_views(position)
            if key not in used:
                used[key] = self.moves[key]
                waiting += self._defences(position.play(view.index(used[key])))
        return used

    def _search(self, position: Position) -> None:
        proofs = ProofStore(CUBE, Buckets(CUBE))
        search = ProofSearch(
            self._forcing, patient=True, proofs=proofs, most_branches=MOST_BRANCHES
        )
        if search.search(GRID.node(position), SEARCH_NODES, position.moves).proved:
            self._copy_proof(position, proofs)
        else:
            self._note(position, FAILED)

    def _copy_proof(self, position: Position, proofs: ProofStore) -> None:
        """A position is noted after all that follow it, so the journal holds only whole proofs."""
        if self.moves.get(canonical_key(position), FAILED) != FAILED:
            return
        value, move = proofs.get(position.moves)
        if value is not Value.WIN:  # The store had no room for this step.
            self._search(position)
            return
        defences = self._defences(position.play(move))
        for defence in defences:
            self._copy_proof(defence, proofs)
        is_whole = all(self.moves[canonical_key(defence)] != FAILED for defence in defences)
        self._note(position, move if is_whole else FAILED)

    def _winning_moves(self, position: Position) -> Iterator[Square]:
        for after in self._distinct(position, GRID.node(position)[2]):
            print(f"{len(self.moves):6} known; trying {format_position(after)}", flush=True)
            if all(map(self.prove, self._defences(after))):
                yield after.moves[-1]

    def _defences(self, position: Position) -> list[Position]:
        """The positions after each reply that does not lose to a forcing win."""
        return self._distinct(position, self._forcing.safe(GRID.node(position)))

    def _distinct(self, position: Position, moves: Mask) -> list[Position]:
        """The positions that the moves lead to, most promising first, without mirror images."""
        found: dict[Key, Position] = {}
        for after in map(position.play, self._scale.ranked(GRID.node(position), moves)):
            found.setdefault(canonical_key(after), after)
        return list(found.values())

    def _note(self, position: Position, move: Square) -> None:
        key, (view, *_) = canonical_views(position)
        self.moves[key] = FAILED if move == FAILED else view[move]
        print(f"{key:x} {self.moves[key]} .", file=self._journal, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("journal", type=Path, help="a scratch file; name it again to resume")
    parser.add_argument("--output", type=Path, default=book_path(CUBE))
    arguments = parser.parse_args()
    with arguments.journal.open("a+", encoding="ascii") as journal:
        prover = Prover(journal)
        if not prover.prove(Position(CUBE)):
            raise SystemExit("No proof was found within the limits.")
        book = prover.book(Position(CUBE))
    arguments.output.write_bytes(encode(CUBE, book))
    print(f"Proved: {len(book)} positions, written to {arguments.output}")


if __name__ == "__main__":
    main()
