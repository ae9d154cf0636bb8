import json
from random import Random

import pytest

from game.logic.engine.search import quiet_move_scores
from game.logic.rules.position import Position
from tools.bench.sparring import careless
from tools.generate import move_weights
from tools.generate.move_weights import CUBE, Defence, Fitter, OpeningFitter, Turn, least_squares


def test_least_squares_finds_the_weights_that_made_the_results():
    chance = Random(0)
    rows = [[1, chance.gauss(0, 9), chance.gauss(3, 9)] for _ in range(200)]
    targets = [5 + 2 * x - 3 * y for _, x, y in rows]
    weights = least_squares([*rows, [1, 9, 9]], [*targets, 1000], [50] * len(rows) + [0])
    assert weights == pytest.approx([5, 2, -3], abs=0.01)


def test_a_turn_is_worth_the_mean_of_the_best_defences():
    defences = [Defence(Position(CUBE), [], estimate=it) for it in (0.6, 0.1, 0.4)]
    assert Turn(dict(enumerate(defences)), variety=2).value == pytest.approx(0.5)


def test_master_reads_what_a_fit_writes(tmp_path, monkeypatch):
    monkeypatch.setattr(move_weights, "ATTACK_NODES", 500)
    fitter = Fitter(seed=0)
    assert [fitter.play(careless) for _ in range(6)] == [1] * 6
    fitter.fit()
    (tmp_path / "weights").write_text(json.dumps(fitter.tables()))
    monkeypatch.setattr(quiet_move_scores, "WEIGHTS_FILE", tmp_path / "weights")
    monkeypatch.setattr(
        quiet_move_scores, "fitted_tables", quiet_move_scores.fitted_tables.__wrapped__
    )
    for defence in fitter._defences.values():
        assert fitter._scores.score(defence.position) == pytest.approx(defence.score, abs=0.02)
    assert max(defence.score for defence in fitter._defences.values()) > 0.5


def test_going_on_with_the_openings_changes_their_scores_and_nothing_else(monkeypatch):
    monkeypatch.setattr(move_weights, "ATTACK_NODES", 500)
    monkeypatch.setattr(move_weights, "FAMILIAR", 2)
    monkeypatch.setattr(move_weights, "OFTEN", 1)
    monkeypatch.setattr(move_weights, "LONGEST_GAME", 4)
    fitter = OpeningFitter(seed=0)
    for _ in range(2):
        fitter.play(lambda position, _chance: position.empty_squares[0])
    fitter.fit()
    before, after = dict(quiet_move_scores.fitted_tables()), fitter.tables()
    old_scores, new_scores = before.pop(CUBE.name), after.pop(CUBE.name)
    assert after == before
    assert new_scores != old_scores and new_scores.keys() >= old_scores.keys()
    assert max(len(turn.shortlist) for turn in fitter._turns.values()) > quiet_move_scores.SHORTLIST
