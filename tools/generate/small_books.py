"""Solve the first moves of both FiveSquare games, and write the answers as Master's books."""

import argparse
from pathlib import Path

from game.logic.engine import books as book
from game.logic.engine.budget import Budget
from game.logic.engine.search.bitboard import grid_of
from game.logic.engine.search.exact_solver import Solver
from game.logic.engine.search.small_boards import book_answer, is_small
from game.logic.rules.board import BOARDS, Board
from game.logic.rules.position import Position
from game.logic.rules.symmetry import Key, canonical_key, canonical_views


def openings(board: Board) -> dict[Key, Position]:
    """Every position that a book must hold, with any free square, without mirror images."""
    boards = map(board.with_free, board.squares) if board.has_free_square else [board]
    latest = {canonical_key(start): start for start in map(Position, boards)}
    found = dict(latest)
    for _ in range(book.BOOK_MOVES[board.name]):
        children = (one.play(move) for one in latest.values() for move in one.empty_squares)
        latest = {canonical_key(child): child for child in children}
        found |= latest
    return found


def answer(position: Position) -> int:
    grid = grid_of(position.board)
    choice = Solver(grid, Budget()).solve(grid.node(position))
    _, (view, *_) = canonical_views(position)
    return book_answer(choice.value, view[choice.move])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=book.FOLDER, help="where to write them")
    folder = parser.parse_args().folder
    for board in BOARDS.values():
        if is_small(board) and board.name in book.BOOK_MOVES:
            answers = {key: answer(one) for key, one in openings(board).items()}
            path = folder / book.book_path(board).name
            path.write_bytes(book.encode(board, answers))
            print(f"{len(answers)} positions, written to {path}", flush=True)


if __name__ == "__main__":
    main()
