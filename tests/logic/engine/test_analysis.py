import re
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from game.logic.coach.hints import hint
from game.logic.coach.review import review
from game.logic.engine.analysis import VALUE_ONLY, Engine, Limit, analyse
from game.logic.engine.budget import ASK_EVERY
from game.logic.engine.opponents.move_choice import MASTER, choose
from game.logic.engine.search.bitboard import grid_of
from game.logic.engine.search.square_weights import scale_of
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.level import NAMED_LEVELS, Level
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Position, Status
from game.text.coach import hint_words, move_words
from tests.brute_force import quiet_positions
from tests.games import ROOT
from tests.logic.coaching import COLOURS, is_plain, wins
from tools.bench import sparring
from tools.bench.sparring import safe_moves, shortest_win

CUBE = BOARDS["4x4x4"]
NO_ROW_LEFT = (
    "4x4x4 2c2 1a1 4a4 1d1 4d1 1d4 1a4 3c2 3c3 3b3 2c3 4a1 2b2 4d4 3b2 2b3 1d3 1c1 1b1 2d2 3d3 4c2 "
    "3b1 2c1 3c1 3d1 3a4 2a4 1b3 4b2 4c3 1c3 1b2 1b4 1c2 1d2 4d2 2d1 3a1 3d4 2d4 2a1 2b1 4b1 4b3 "
    "4d3 2a3 3a2 4a3 3a3 3b4 4a2 2a2 2c4 3c4 1c4 2d3 4c1 3d2 4b4"
)
QUIET_LOSS = "4x4x4 2b2 1d4 3a2 1d1 1a3 4d1 2d3 4a1"


def test_a_cube_with_no_row_left_is_a_draw_to_all(monkeypatch):
    monkeypatch.setattr("game.logic.coach.review.SEARCHES", (0,))
    monkeypatch.setattr("game.logic.coach.review.REPLY_NODES", 0)
    position = parse_position(NO_ROW_LEFT)
    assert position.status is Status.PLAYING
    assert {choose(position, level, 0).value for level in Level} == {Value.DRAW}
    assert hint(position).value is review(position).moves[-1].after is Value.DRAW
    assert "is safe" in hint_words(position, hint(position), COLOURS)


@pytest.mark.parametrize("line", ["5x5 free=c3 a1 b1 e4 a2", QUIET_LOSS])
@pytest.mark.parametrize("most", [0, 50, 2_000])
def test_no_call_passes_its_limit(line, most):
    position, asked = parse_position(line), count()
    found = analyse(position, Limit(10**9, 10**9, most), lambda: next(asked) < 0)
    assert next(asked) <= most // ASK_EVERY + 2
    assert found.move in position.empty_squares
    assert most or found.value is Value.UNKNOWN


def test_with_no_nodes_at_all_a_win_is_taken_and_a_threat_is_blocked():
    for line in ("4x4x4 1a1 2a1 1b1 2b2 1c1", "4x4x4 1a1 2a1 1b1 2b2 1c1 4a2"):
        assert analyse(parse_position(line), Limit(0, most=0)).move == CUBE.square_named["1d1"]


def test_a_proof_that_is_in_the_table_costs_nothing_and_proves_the_position_before():
    won = parse_position(QUIET_LOSS).after(5)
    engine = Engine(CUBE, 10**6)
    assert engine.analyse(won, VALUE_ONLY).value is Value.UNKNOWN
    found = engine.analyse(won, Limit(MASTER.search, detail=50_000, any_move=True))
    assert found.value is Value.WIN and wins(won, found.line) and not shortest_win(won)
    left = engine.nodes_left
    assert engine.analyse(won, VALUE_ONLY).move == found.move
    assert engine.nodes_left == left
    assert engine.analyse(won.play(found.move), VALUE_ONLY).value is Value.LOSS


def is_trapped(position):
    """Plainly: no safe move but threats, and the same again once each has been blocked."""
    if shortest_win(position):
        return False
    for after in map(position.play, safe_moves(position)):
        blocks = after.threats(position.to_move)
        if not blocks or not is_trapped(after.play(min(blocks))):
            return False
    return True


def test_threats_that_only_put_a_loss_off_are_seen_through():
    delayed = 0
    for position in quiet_positions("4x4x4", range(10, 17), 150):
        trapped = Engine(CUBE, 10**6).is_trapped(position)
        assert trapped == is_trapped(position), position
        if trapped and safe_moves(position):
            delayed += 1
            assert analyse(position, VALUE_ONLY).value is Value.LOSS
    assert delayed


@pytest.mark.parametrize("level", (Level.ONE, *NAMED_LEVELS))
def test_a_board_that_is_added_as_data_is_played_hinted_and_reviewed(level, monkeypatch):
    monkeypatch.setattr("game.logic.coach.review.SEARCHES", (0, 2_000))
    monkeypatch.setattr("game.logic.coach.review.REPLY_NODES", 0)
    board = replace(BOARDS["3x3"], name="6x6", side=6, row_length=5)
    assert not choose(Position(board), level, 0).warning
    players = (sparring.at_level(level), lambda position, _: position.empty_squares[0])
    game = sparring.play_out(Position(board), players, Random(1))
    done = review(game)
    assert all(is_plain(move_words(game, done, index)) for index in range(len(game.moves)))
    assert done.moves[-1].after is (Value.WIN if game.winning_rows else Value.DRAW)
    assert level is not Level.MASTER or (sparring.points(game, 0) == 1 and done.decisive % 2 == 1)
    for position in map(game.after, range(0, len(game.moves), 4)):
        assert is_plain(hint_words(position, hint(position), COLOURS))


def test_weights_do_not_spill_into_their_neighbours_on_a_crowded_board():
    board = replace(BOARDS["3x3x3"], name="5x5x5", side=5)
    grid = grid_of(board)
    weights = scale_of(grid, (0, 16, 16, 1), (0, 8, 8, 3)).weights(grid.node(Position(board)))
    assert len({weights[at] / len(board.rows_through[at]) for at in board.squares}) == 1
    assert min(weights) > 0


def test_the_coach_asks_the_engine_and_none_of_its_searches():
    sources = [
        path.read_text(encoding="utf-8") for path in (ROOT / "game/logic/coach").glob("*.py")
    ]
    imported = set(re.findall(r"from \.\.engine\.?([\w.]*) import", "".join(sources)))
    assert imported == {"analysis", "budget", "opponents.move_choice", "values"}


def test_a_hard_endgame_with_many_squares_left_gets_a_safe_move_within_the_usual_nodes():
    position = parse_position(
        "4x4x4 3c2 1d4 4d1 1d1 4a1 3b3 4a4 4b3 1b3 2b3 4d4 3c3 1d3 1a1 1b1 1b4 2c3 4c1 1a4 3b2 4b1"
        " 1c3 1b2 2a4 2c2 4d3 1a3 3a1 3d4 3a3 3d3 3a2 3a4 2b4 3b4"
    )
    engine = Engine(position.board, MASTER.most)
    move = engine.analyse(position, MASTER).move
    assert engine.solves(position) and engine.nodes_spent < 3 * MASTER.search
    assert engine.has_forcing_win(position.play(move)) is False
