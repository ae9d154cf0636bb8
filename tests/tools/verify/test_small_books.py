import pytest

from game.logic.engine.books import BOOK_MOVES, book_of
from game.logic.engine.search.small_boards import book_answer, read_answer
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.notation import parse_position
from game.logic.rules.symmetry import canonical_key
from tests import brute_force
from tools.generate.small_books import answer, openings
from tools.verify.cube_book import FlawError
from tools.verify.small_books import check, plain_score

BOARD = BOARDS["5x5"]


@pytest.mark.parametrize("name", ["5x5", "5x5-free"])
def test_the_shipped_book_is_whole_and_agrees_with_itself(name):
    """The check raises at the first flaw."""
    check(BOARDS[name], book_of(BOARDS[name]).entries(), sample=0, seed=0)


def test_a_new_book_passes_with_every_last_position_solved_again(monkeypatch):
    monkeypatch.setitem(BOOK_MOVES, "3x3", 4)
    board = BOARDS["3x3"]
    book = {key: answer(position) for key, position in openings(board).items()}
    check(board, book, sample=len(book), seed=0)
    key = canonical_key(parse_position("3x3 a1 b2 c3 b1"))  # Only the block holds the draw.
    value, block = read_answer(book[key])
    other = next(at for at in board.squares if at != block and not (key | key >> 9) >> at & 1)
    with pytest.raises(FlawError):
        check(board, book | {key: book_answer(value, other)}, sample=len(book), seed=0)


def test_a_wrong_value_or_a_stray_or_missing_position_fails_the_check():
    book = book_of(BOARD).entries()
    with pytest.raises(FlawError):
        check(BOARD, book | {0: book_answer(Value.WIN, 12)}, sample=0, seed=0)
    with pytest.raises(FlawError, match="positions instead of"):
        check(BOARD, book | {max(book) + 1: 0}, sample=0, seed=0)
    book[max(book) + 1] = book.pop(0)
    with pytest.raises(FlawError, match="missing"):
        check(BOARD, book, sample=0, seed=0)


def test_the_plain_solver_agrees_with_brute_force():
    positions = brute_force.quiet_positions("5x5-free", range(14, 18), 60)
    exact = [(score > 0) - (score < 0) for score in map(brute_force.score, positions)]
    assert list(map(plain_score, positions)) == exact
    assert set(exact) == {-1, 0, 1}
