from random import Random

import pytest

from game.logic.engine.books import book_moves, book_of
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Position
from game.logic.rules.symmetry import canonical_key
from tools.bench.sparring import safe_moves
from tools.generate.cube_book import Prover
from tools.verify.cube_book import CUBE, Checker, FlawError

START = parse_position("4x4x4 1a1 1b2 1d1 3a2")


@pytest.fixture(scope="module")
def shipped():
    return book_of(CUBE).entries()


def prove(journal_path):
    with journal_path.open("a+") as journal:
        prover = Prover(journal)
        assert prover.prove(START)
        return prover.book(START)


def test_a_sample_of_the_shipped_book_meets_every_reply(shipped):
    checker = Checker(shipped)
    sample = Random(0).sample(sorted(shipped), 100)
    assert len(checker.check(0)) == 12  # The different replies to a corner.
    assert set().union(*map(checker.check, sample)) <= shipped.keys()


def test_one_spoiled_move_fails_the_check(shipped):
    position = Position(CUBE)
    while moves := book_moves(position):  # Down one line of the proof, spoiling each move in turn.
        key = canonical_key(position)
        spoiled = max(at for at in CUBE.squares[:-1] if not (key | key >> 64) >> at & 1)
        assert spoiled != shipped[key]
        with pytest.raises(FlawError):
            Checker(shipped | {key: spoiled}).check(key)
        position = position.play(moves[0])
        position = position.play(min(safe_moves(position) or position.empty_squares))
    assert len(position.moves) >= 6


def test_the_walk_fails_on_a_missing_position(shipped):
    missing = min(Checker(shipped).check(0))
    with pytest.raises(FlawError, match="no move is stored"):
        Checker({key: move for key, move in shipped.items() if key != missing}).walk(0)


@pytest.mark.parametrize("move", [0, 64])
def test_a_move_that_cannot_be_played_fails_the_check(move):
    key = 1 | 2 << 64
    with pytest.raises(FlawError, match="no legal move"):
        Checker({key: move}).check(key)


def test_the_checker_accepts_a_new_proof_and_needs_all_of_it(tmp_path):
    book = prove(tmp_path / "journal")
    assert len(book) > 1
    assert Checker(book).walk(canonical_key(START)) == len(book)


def test_a_proof_is_resumed_from_a_journal_cut_in_mid_line(tmp_path):
    journal = tmp_path / "journal"
    whole = prove(journal)
    lines = journal.read_text().splitlines(keepends=True)
    journal.write_text("".join(lines[:-2]) + lines[-2][:-4])
    assert prove(journal) == whole
    assert len(journal.read_text().splitlines()) == len(lines) + 1
