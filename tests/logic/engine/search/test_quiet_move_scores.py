import json
from random import Random

import pytest

from game.logic.engine.budget import Budget
from game.logic.engine.opponents.move_choice import choose
from game.logic.engine.search import quiet_move_scores
from game.logic.engine.search.bitboard import grid_of
from game.logic.engine.search.forcing import Forcing
from game.logic.rules.level import Level
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Position
from game.logic.rules.symmetry import symmetries
from tools.bench.sparring import safe_moves

CUBE = parse_position("4x4x4").board
SCORES = quiet_move_scores.QuietMoveScores(Forcing(grid_of(CUBE), Budget()))


def score(moves):
    return SCORES.score(parse_position(f"4x4x4 {moves}"))


@pytest.fixture
def weights_file(tmp_path, monkeypatch):
    monkeypatch.setattr(quiet_move_scores, "WEIGHTS_FILE", tmp_path / "weights.json")
    quiet_move_scores.fitted_tables.cache_clear()
    yield quiet_move_scores.WEIGHTS_FILE
    quiet_move_scores.fitted_tables.cache_clear()


def test_three_pieces_in_a_plane_of_ones_own_beat_three_that_are_scattered():
    """All of them are corners, and the opener has wasted its moves on edges."""
    assert score("2a2 1a1 3d2 1d1 4b1 1a4") > score("2a2 1a1 3d2 4d1 4b1 1d4")


def test_a_piece_counts_for_its_own_side_in_the_planes_and_rows_that_it_lies_in():
    """1a1 lies in 7 rows and 6 planes, 1c2 in 4 and 4. They share the top layer and no row."""
    features = SCORES.features(parse_position("4x4x4 1c2 1a1"))
    assert [features[f"{side} rows lacking 3"] for side in ("own", "other")] == [7, 4]
    assert [features[f"planes {share}"] for share in ("1:0", "1:1", "0:1", "0:0")] == [5, 1, 3, 9]


@pytest.mark.parametrize("text", ["1a1 1b1", "1a1 2b2 1c2 4d1", "1b1 2b3 4c4 3a1"])
def test_mirror_images_look_alike_even_where_replies_weigh_the_same(text):
    position = parse_position(f"4x4x4 {text}")
    for view in symmetries(CUBE)[::32]:
        image = Position(CUBE, tuple(view[at] for at in position.moves))
        assert SCORES.features(image) == SCORES.features(position)


def test_a_position_that_the_fit_met_often_scores_as_its_games_did(weights_file):
    key = f"{quiet_move_scores.canonical_key(parse_position('4x4x4 1a1 1b1')):x}"
    weights_file.write_text(json.dumps({"4x4x4": {key: 0.9}, "move 3": {"own rows met": 0.1}}))
    assert score("4d4 4d3") == 0.9
    assert score("4d4 1a1") == pytest.approx(0.7)


def test_the_shortlist_has_each_kind_of_move_once():
    position = parse_position("4x4x4 1a1")
    moves = list(SCORES.shortlist(position, grid_of(CUBE).node(position)[2], Random(0)))
    assert (
        len({quiet_move_scores.canonical_key(position.play(at)) for at in moves}) == len(moves) > 5
    )


@pytest.mark.parametrize("text", [None, "{", "[1]", '{"move 3": {"constant": "x"}}'])
def test_with_its_weights_lost_or_damaged_master_still_defends(text, weights_file):
    if text is not None:
        weights_file.write_text(text)
    position = parse_position("4x4x4 1a1 2b3 1d1 3b2 1a4")
    assert choose(position, Level.MASTER, 0).move in safe_moves(position)
