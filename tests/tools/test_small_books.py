import pytest

from game.logic.engine.book import BOOK_MOVES, book_of
from game.logic.engine.small_boards import book_answer, read_answer
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.notation import parse_position
from game.logic.rules.symmetry import canonical_key
from tests import brute_force
from tools.check_cube import FlawError
from tools.check_small_books import check, plain_score
from tools.make_small_books import answer, openings

BOARD = BOARDS["5x5"]


@pytest.mark.parametrize("name", ["5x5", "5x5-free"])
def test_the_shipped_book_is_whole_and_agrees_with_itself(name):
    book = book_of(BOARDS[name])
    check(BOARDS[name], book.entries(), sample=0, seed=0)
    assert book.entries().keys() == openings(BOARDS[name]).keys()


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


def test_a_wrong_value_or_a_missing_position_fails_the_check():
    book = book_of(BOARD).entries()
    with pytest.raises(FlawError):
        check(BOARD, book | {0: book_answer(Value.WIN, 12)}, sample=0, seed=0)
    del book[max(book)]
    with pytest.raises(FlawError):
        check(BOARD, book, sample=0, seed=0)


def test_the_plain_solver_agrees_with_brute_force():
    for position in brute_force.quiet_positions("5x5-free", range(13, 18), 60):
        exact = brute_force.score(position)
        assert plain_score(position) == (exact > 0) - (exact < 0)
