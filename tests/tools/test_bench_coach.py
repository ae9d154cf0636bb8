from game.logic.coach.puzzles import load_puzzles
from game.logic.rules.board import BOARDS
from tools import bench_coach


def test_it_reports_reviews_hints_and_verdicts(monkeypatch, capsys):
    monkeypatch.setattr(bench_coach, "BOARDS", {"3x3": BOARDS["3x3"]})
    bench_coach.main(["--games", "2", "--puzzles", "1"])
    _, reviews, hints, verdicts = (line.split() for line in capsys.readouterr().out.splitlines())
    empty = len(load_puzzles()[0].position.empty_squares)
    assert reviews[:3] == ["review", "3x3", "2"]
    assert hints[:2] == ["hint", "3x3"]
    assert verdicts[:2] == ["judge", str(empty + empty - 2)]
