from dataclasses import replace

from game.logic.coach.puzzles import load_puzzles
from game.logic.coach.review import review
from game.logic.rules.board import BOARDS
from game.logic.rules.notation import parse_position
from tools.bench import coach as bench_coach


def test_it_reports_reviews_hints_and_verdicts(monkeypatch, capsys):
    monkeypatch.setattr(bench_coach, "BOARDS", {"3x3": BOARDS["3x3"]})
    bench_coach.main(["mixed", "puzzles", "--games", "2", "--puzzles", "1"])
    _, reviews, hints, verdicts = (line.split() for line in capsys.readouterr().out.splitlines())
    empty = len(load_puzzles()[0].position.empty_squares)
    assert reviews[:3] == ["review", "3x3", "2"]
    assert hints[:2] == ["hint", "3x3"]
    assert verdicts[:2] == ["judge", str(empty)]  # The first puzzle is a win in 1.


def test_a_losing_move_counts_only_if_the_better_one_is_not_lost_too():
    game = parse_position("3x3 a1 b2 c3 b1 a2 b3")
    done = review(game)
    assert done.decisive == 4 and bench_coach.names_the_losing_move(game, done)
    judged = done.moves[4]
    as_bad = replace(judged.reason, better_line=(game.board.square_named["c2"],))
    moves = (*done.moves[:4], replace(judged, reason=as_bad), done.moves[5])
    assert not bench_coach.names_the_losing_move(game, replace(done, moves=moves))
    assert not bench_coach.names_the_losing_move(game, replace(done, decisive=None))
