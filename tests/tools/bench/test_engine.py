from random import Random

from game.logic.rules.notation import parse_position
from tests.reference import reference
from tools.bench import engine as bench_engine
from tools.bench import sparring
from tools.bench.sparring import safe_moves


def test_the_benchmark_reports_each_match_and_the_times(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["bench_engine", "opening", "--games", "10"])
    bench_engine.main()
    printed = capsys.readouterr().out
    assert printed.count("won 10, drew 0, lost 0; 100.0% of the points") == 4
    assert "inside the proof" in printed


def test_points_go_to_the_side_that_made_the_row():
    won = parse_position("3x3 a1 a2 b1 b2 c1")
    drawn = parse_position("3x3 b2 a1 c1 a3 a2 c2 b1 b3 c3")
    assert [sparring.points(won, side) for side in (0, 1)] == [1, 0]
    assert sparring.points(drawn, 0) == 0.5


def test_the_simple_strong_player_is_safe_and_quiet():
    for text, _, _ in reference("defence")[::5]:
        position = parse_position(text)
        move = sparring.simple_strong(position, Random(0))
        assert move in safe_moves(position)
        assert not position.play(move).threats(position.to_move)
