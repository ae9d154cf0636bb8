"""The groups in which puzzles are listed, and the puzzle of the day."""

from datetime import date
from enum import Enum, auto

from ..logic.coach.puzzles import Puzzle, puzzle_in_turn, shipped_puzzles


class Shelf(Enum):
    SMALL_CUBE = auto()
    FIVE_SQUARE = auto()
    LARGE_CUBE = auto()
    DEFENCES = auto()
    OWN = auto()


def daily_puzzle(day: date) -> Puzzle:
    """The same for everyone. Raises InputError if the puzzle file is damaged."""
    return puzzle_in_turn(day.toordinal())


def shelf_of(puzzle: Puzzle) -> Shelf:
    if puzzle.is_own:
        return Shelf.OWN
    return Shelf.DEFENCES if puzzle.is_defence else _shelf_of_board(puzzle)


def listed_on(shelf: Shelf) -> list[Puzzle]:
    return [puzzle for puzzle in shipped_puzzles() if shelf_of(puzzle) is shelf]


def served_from(shelf: Shelf) -> list[Puzzle]:
    """For a run of puzzles: a board's wins come with its defences mixed in."""
    return [it for it in shipped_puzzles() if shelf in (shelf_of(it), _shelf_of_board(it))]


def number_of(puzzle: Puzzle) -> int:
    """From 1, shelf after shelf."""
    return sorted(shipped_puzzles(), key=lambda it: shelf_of(it).value).index(puzzle) + 1


def _shelf_of_board(puzzle: Puzzle) -> Shelf:
    board = puzzle.position.board
    if board.five_square:
        return Shelf.FIVE_SQUARE
    return Shelf.LARGE_CUBE if board.side > 3 else Shelf.SMALL_CUBE
