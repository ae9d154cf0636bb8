from random import Random

import pytest

from game.logic.engine import books as book
from game.logic.engine.analysis import Limit, analyse
from game.logic.engine.books import book_moves, book_value
from game.logic.engine.budget import Budget
from game.logic.engine.opponents import move_choice as players
from game.logic.engine.opponents.move_choice import choose
from game.logic.engine.proof_store import forget_proofs
from game.logic.engine.search import large_boards, proof_search, small_boards
from game.logic.engine.search.bitboard import grid_of
from game.logic.engine.search.forcing import Forcing
from game.logic.engine.search.proof_search import ProofSearch
from game.logic.engine.values import Value, own_moves
from game.logic.rules.level import Level
from game.logic.rules.notation import parse_position
from tests.brute_force import quiet_positions
from tests.logic.coaching import exact_value
from tests.reference import reference
from tools.bench import sparring
from tools.bench.sparring import safe_moves, shortest_win

EMPTY = parse_position("4x4x4")


@pytest.fixture
def hurried(monkeypatch):
    """What Master guarantees must not depend on its budgets."""
    for name in ("ATTACK_NODES", "REFUTATION_NODES"):
        monkeypatch.setattr(large_boards, name, getattr(large_boards, name) // 20)
    monkeypatch.setattr(players, "MASTER", Limit(players.MASTER.search // 20))


def master(position):
    return choose(position, Level.MASTER, seed=0)


def is_threat(position, move):
    return bool(position.play(move).threats(position.to_move))


def test_master_starts_a_shortest_forcing_win():
    for text, length, first_moves in reference("forcing"):
        position = parse_position(text)
        choice = master(position)
        assert choice.value is Value.WIN
        assert position.board.square_name(choice.move) in first_moves.split(), text
        after = position.play(choice.move)
        blocked = after.play(min(after.threats(position.to_move)))
        assert own_moves(shortest_win(blocked)) == int(length) - 1, text


def test_master_defends_and_keeps_its_threats(hurried):
    threats = 0
    for text, _, safe in reference("defence")[::2]:
        position = parse_position(text)
        choice = master(position)
        assert position.board.square_name(choice.move) in safe.split(), text
        threats += is_threat(position, choice.move) and choice.value is not Value.WIN
    assert threats == 0


def test_in_fresh_positions_no_forcing_win_is_missed_or_allowed(hurried):
    for position in quiet_positions("4x4x4", range(5, 18), 40):
        choice, safe = master(position), safe_moves(position)
        if shortest_win(position):
            assert choice.value is Value.WIN
        assert choice.move in safe if safe else choice.value is Value.LOSS


@pytest.mark.parametrize("defender", [sparring.safe_at_random, sparring.threatening])
def test_opening_master_knows_at_every_move_that_it_wins(defender):
    def sure_master(position, chance):
        choice = choose(position, Level.MASTER, chance.getrandbits(32))
        assert choice.value is Value.WIN
        return choice.move

    for seed in range(10):
        finished = sparring.play_out(EMPTY, (sure_master, defender), Random(seed))
        assert sparring.points(finished, side=0) == 1


def test_the_book_opens_on_any_of_the_sixteen_rich_squares():
    rich = [at for at in EMPTY.empty_squares if len(EMPTY.board.rows_through[at]) == 7]
    assert book_moves(EMPTY) == rich
    assert book_value(EMPTY) is Value.WIN
    assert book_value(EMPTY.play(rich[0])) is Value.LOSS
    assert book_value(parse_position("4x4x4 1b1")) is Value.UNKNOWN


def test_without_the_book_master_finds_a_win_that_needs_a_quiet_move(monkeypatch):
    monkeypatch.delitem(book.BOOK_MOVES, "4x4x4")
    position = parse_position("4x4x4 1a1 1b2 1d1 3a2")
    choice = master(position)
    assert not shortest_win(position)
    assert choice.value is Value.WIN
    assert not is_threat(position, choice.move)


@pytest.mark.parametrize("patient", [False, True])
def test_what_the_quiet_search_proves_the_exact_solver_confirms(patient, monkeypatch):
    monkeypatch.setattr(proof_search, "FIRST_REPLIES", 1)
    proofs = 0
    for position in quiet_positions("5x5-free", range(3, 9), 80):
        if not shortest_win(position):
            grid = grid_of(position.board)
            search = ProofSearch(Forcing(grid, Budget()), patient, most_branches=30)
            root = search.search(grid.node(position), 3000)
            if root.proved:
                proofs += 1
                assert exact_value(position.play(root.best_move())) is Value.LOSS
    assert proofs > 5


@pytest.mark.parametrize("any_move", [False, True])
def test_the_values_of_the_large_search_hold_on_a_board_that_is_solved(any_move, monkeypatch):
    exact = {each: exact_value(each) for each in quiet_positions("5x5-free", range(4, 9), 60)}
    with monkeypatch.context() as patched:
        forget_proofs()
        for name in ("MOST_SQUARES", "ENDGAME_SQUARES", "ENDGAME_ROWS"):
            patched.setattr(small_boards, name, 0)
        found = {each: analyse(each, Limit(5000, 5000, any_move=any_move)) for each in exact}
    for position, analysis in found.items():
        assert analysis.value in (Value.UNKNOWN, exact[position])
        if analysis.value is Value.WIN:
            assert exact_value(position.play(analysis.move)) is Value.LOSS
    assert {each.value for each in found.values()} == {Value.WIN, Value.LOSS, Value.UNKNOWN}
