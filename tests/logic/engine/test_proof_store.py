import multiprocessing
import sys
from itertools import islice
from random import Random

import pytest

from game.logic.coach.hints import hint
from game.logic.coach.puzzle_judge_and_clues import Ruling, judge_conversion
from game.logic.coach.review import review
from game.logic.engine import proof_store, square_values
from game.logic.engine.analysis import VALUE_ONLY, Limit, analyse
from game.logic.engine.opponents.move_choice import MASTER, choose
from game.logic.engine.proof_store import UNPROVED, forget_proofs, proofs_of
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.level import Level
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Position
from game.logic.rules.symmetry import canonical_key, symmetries
from tests.brute_force import quiet_positions
from tools.bench.values import endgame_positions
from tools.verify.values import check_exact

CUBE = BOARDS["4x4x4"]
QUIET_GAME = "4x4x4 1a1 2b3 2b2 2c3 2a3 3b3 4a3 1a4 3a3 1a3 3c2 1b3 4b3 1c3 1d3 3c3 4d3 4c3"
FLAT_GAME = "5x5 c2 d4 e2 e1 b1 c3 d1 a2 c4 d5 d3 b5"
LONG_GAME = (
    "4x4x4 3b2 4a4 1a4 4d1 4a1 1a1 4d4 1d4 1d1 1c3 1b2 2b1 3c1 2a2 3a3 2d3 3d2 2c4 3b4 4c2 4b3 3d4 "
    "4b2 2b2 4c3"
)


def last_picture(position):
    *_, picture = square_values.square_values(position)
    return picture


@pytest.fixture
def hurried(monkeypatch):
    """With so few nodes, most of what an answer knows it must have from the store."""
    monkeypatch.setattr(square_values, "MOST_NODES", 40_000)
    monkeypatch.setattr(square_values, "KEPT_NODES", 5_000)
    monkeypatch.setattr("game.logic.coach.review.SEARCHES", (0,))
    monkeypatch.setattr("game.logic.coach.review.REPLY_NODES", 0)
    monkeypatch.setattr("game.logic.coach.move_review.DEFENCE_NODES", 0)
    monkeypatch.setattr("game.logic.coach.hints.LIMIT", Limit(2_000, 10_000, 30_000))
    monkeypatch.setattr("game.logic.coach.puzzle_judge_and_clues._CONVERSION", VALUE_ONLY)
    monkeypatch.setattr("game.logic.engine.opponents.move_choice.MASTER", Limit(2_000))


def by_master(position):
    return [(position, choose(position, Level.MASTER, 0).value)]


def by_hint(position):
    return [(position, hint(position).value)]


def by_review(game):
    return [(game.after(at), judged.before) for at, judged in enumerate(review(game).moves)]


def by_values(position):
    return [(position.play(at), it.value.opposite) for at, it in last_picture(position).items()]


def by_puzzle(position):
    verdict = judge_conversion(position.after(-1), position.moves[-1])
    values = {Ruling.DRAWS: Value.DRAW, Ruling.UNPROVED: Value.UNKNOWN}
    return [(position, Value.LOSS if verdict.accepted else values.get(verdict.ruling, Value.WIN))]


def by_long_thought(position):
    found = analyse(position, Limit(30_000, 20_000, 90_000, any_move=True))
    along = range(len(found.line) + 1) if found.value in (Value.WIN, Value.LOSS) else [0]
    values = found.value, found.value.opposite
    return [(position.play_all(found.line[:at]), values[at % 2]) for at in along]


@pytest.mark.parametrize(
    ("game", "seed"),
    [(QUIET_GAME, 1), (LONG_GAME, 3), (FLAT_GAME, 1)],
    ids=["quiet", "long", "flat"],
)
def test_no_value_is_forgotten_or_changed_whoever_asks_in_whatever_order(game, seed, hurried):
    chance, game = Random(seed), parse_position(game)
    askers = [by_master, by_hint, by_review, by_values, by_puzzle, by_long_thought]
    met = [game.after(count) for count in range(5, 12)]
    proved, asked_again = {}, 0
    for ask in [by_long_thought] * 3 + chance.sample(askers * 3, 18):
        mirror = chance.choice(symmetries(game.board))
        asked = Position(game.board, tuple(mirror[at] for at in chance.choice(met).moves))
        answers = [(position, value) for position, value in ask(asked) if not position.is_over]
        for position, value in answers:
            key = canonical_key(position)
            assert proved.get(key, value) is value, (ask.__name__, position)
            asked_again += key in proved
            if value is not Value.UNKNOWN:
                proved[key] = value
        met += [position for position, _ in answers if len(position.moves) > 4][:4]
    assert asked_again > 10


def test_the_move_that_beats_a_square_is_still_a_win_once_that_square_is_taken(hurried):
    position = parse_position(QUIET_GAME).after(6)
    found = analyse(position, Limit(400_000, any_move=True))
    assert last_picture(position.after(-1))[position.moves[-1]].value is Value.LOSS
    assert last_picture(position)[found.move].value is Value.WIN
    assert review(parse_position(QUIET_GAME)).moves[6].before is Value.WIN
    for reply in position.play(found.move).empty_squares:
        assert by_master(position.play(found.move).play(reply))[0][1] is Value.WIN
    forget_proofs()
    assert last_picture(position)[found.move].value is Value.UNKNOWN


def test_the_values_know_what_the_review_beside_them_knows(request):
    game = parse_position(LONG_GAME)
    done = review(game)
    request.getfixturevalue("hurried")
    assert done.moves[3].after is Value.LOSS
    assert last_picture(game.after(3))[game.moves[3]].value is Value.LOSS


@pytest.mark.parametrize("board", ["4x4x4", "5x5-free"])
def test_a_proof_serves_every_mirror_image_and_no_other_position(board):
    chance = Random(1)
    positions = {canonical_key(it): it for it in quiet_positions(board, range(6, 9), 40)}
    stored, others = list(positions.values())[::2], list(positions.values())[1::2]
    for position in stored:
        move, mirror = (
            chance.choice(position.empty_squares),
            chance.choice(symmetries(position.board)),
        )
        proofs_of(position.board).add(position.moves, Value.DRAW, move)
        free = position.board.free
        mirrored = position.board if free is None else position.board.with_free(mirror[free])
        image = Position(mirrored, tuple(mirror[at] for at in position.moves))
        value, found = proofs_of(mirrored).get(image.moves)
        assert value is Value.DRAW
        assert canonical_key(image.play(found)) == canonical_key(position.play(move))
    assert {proofs_of(it.board).get(it.moves) for it in others} == {UNPROVED}


def test_a_full_store_drops_steps_of_proofs_and_keeps_its_answers(monkeypatch):
    monkeypatch.setattr(proof_store, "BUCKETS", 2)
    chance, proofs = Random(1), proofs_of(CUBE)
    lines = [tuple(chance.sample(CUBE.squares, 9)) for _ in range(500)]
    for index, line in enumerate(lines):
        proofs.add(line, Value.DRAW, 0, is_step=index >= 20)
    kept = [line for line in lines if proofs.get(line) != UNPROVED]
    assert kept[:20] == lines[:20] and kept[-1] == lines[-1]
    assert len(kept) == 2 * proof_store.BUCKET_RECORDS


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
def test_a_forked_process_does_not_write_over_our_proofs(monkeypatch):
    monkeypatch.setattr(proof_store, "BUCKETS", 1)
    proofs = proofs_of(CUBE)
    proofs.add((0, 1), Value.DRAW, 2)
    child = multiprocessing.get_context("fork").Process(
        target=proofs.add, args=((0, 1, 2), Value.DRAW, 3)
    )
    child.start()
    child.join()
    assert child.exitcode == 0 and proofs.get((0, 1)).value is Value.DRAW


def test_every_square_of_an_endgame_is_exact():
    values = set()
    for position in islice(endgame_positions(seed=2, left=range(14, 21)), 6):
        for claim in last_picture(position).values():
            check_exact(position, claim)
            values.add(claim.value)
        assert analyse(position, MASTER).value is not Value.UNKNOWN
    assert values == {Value.WIN, Value.DRAW, Value.LOSS}


def test_a_won_endgame_that_is_let_go_has_its_turning_point(hurried):
    for position in endgame_positions(seed=2, left=range(14, 21)):
        squares = {found.value: at for at, found in last_picture(position).items()}
        if {Value.WIN, Value.DRAW} <= squares.keys():
            break
    forget_proofs()
    game = position.play(squares[Value.DRAW])
    while not game.is_over:
        game = game.play(choose(game, Level.MASTER, 0).move)
    assert not game.winning_rows
    assert review(game).turning_point == len(position.moves)
