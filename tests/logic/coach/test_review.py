import pickle
import re
from functools import cache
from random import Random

import pytest

from game.logic.coach.move_review import Deed, Mistake, MoveReview, Remark
from game.logic.coach.review import decisive_mistake, deepening_reviews, review
from game.logic.engine.analysis import Limit, analyse
from game.logic.engine.books import book_value
from game.logic.engine.budget import CancelledError
from game.logic.engine.proof_store import forget_proofs
from game.logic.engine.values import Value, own_moves
from game.logic.rules.board import BOARDS
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Position
from game.text.coach import move_words, summary_words, turning_words, uphill_words
from tests.brute_force import forces_win
from tests.logic.coaching import (
    COLOURS,
    careless_game,
    exact_value,
    is_plain,
    wins,
    wins_by_threats,
)
from tests.reference import reference
from tools.bench.coach import names_the_losing_move
from tools.bench.sparring import safe_moves
from tools.verify.puzzles import Referee

RANK = [Value.LOSS, Value.DRAW, Value.WIN].index
DELAYING_THREAT = "4x4x4 3b4 3a3 3b1 4a4 1a3 2a4 2b3 2a2"


@pytest.fixture
def by_force_only(monkeypatch):
    """What a review guarantees must not depend on its search for quiet wins."""
    monkeypatch.setattr("game.logic.coach.review.SEARCHES", (0,))
    monkeypatch.setattr("game.logic.coach.review.REPLY_NODES", 0)
    monkeypatch.setattr("game.logic.coach.move_review.DEFENCE_NODES", 0)


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr("game.logic.coach.review.SEARCHES", (0, 3_000))
    monkeypatch.setattr("game.logic.coach.move_review.DEFENCE_NODES", 10_000)


def checked(game):
    """The review of a game, checked for what every review promises."""
    done = review(game)
    assert tuple(each.move for each in done.moves) == game.moves
    for index, result in enumerate(done.moves):
        why = move_words(game, done, index)
        assert is_plain(why, lines=9) and not re.search("Red|Blue", why)
        assert "opponent" not in move_words(game, done, index, COLOURS)
        if result.mistake:
            assert result.better == result.mistake.better_line[0] != result.move
            assert game.board.square_name(result.better) in why
            assert game.after(index).play_all(result.mistake.better_line).moves
            assert game.after(index + 1).play_all(result.mistake.punishment).moves
        else:
            assert result.better is None
    assert is_plain(turning_words(game, done)) and ". " not in turning_words(game, done)
    for side in (0, 1):
        told = [move_words(game, done, index) for index in range(side, len(game.moves), 2)]
        assert " ".join(told).count("already lost") <= 1
    return done


def reviewed(position, move):
    return checked(position.play(move)).moves[-1]


def some_moves(position, names, chance):
    """One of the named squares, and one of the rest if there are any."""
    named = [position.board.square_named[name] for name in names.split()]
    rest = [square for square in position.empty_squares if square not in named]
    return [(chance.choice(moves), moves is named) for moves in (named, rest) if moves]


@cache
def value_by_trying_everything(board, mine, theirs):
    if any(theirs.issuperset(row) for row in board.rows):
        return Value.LOSS
    empty = set(board.squares) - mine - theirs
    values = (value_by_trying_everything(board, theirs, mine | {at}).opposite for at in empty)
    return max(values, key=RANK, default=Value.DRAW)


def test_on_3x3_the_values_are_those_of_plain_minimax():
    def value(position):
        sides = (position.moves[side::2] for side in (position.to_move, 1 - position.to_move))
        return value_by_trying_everything(position.board, *map(frozenset, sides))

    for game in (careless_game("3x3", seed) for seed in range(20)):
        for count, result in enumerate(review(game).moves):
            assert result.before is value(game.after(count))
            assert result.after is value(game.after(count + 1)).opposite
            assert bool(result.mistake) == (result.before is not result.after)


def test_small_boards_flag_exactly_the_moves_that_lower_the_reference_value():
    chance = Random(1)
    for line, value, good_moves in reference("exact")[::83]:
        position = parse_position(line)
        for move, is_good in some_moves(position, good_moves, chance):
            result = reviewed(position, move)
            assert result.before == value
            if is_good or not position.threats(position.to_move):  # Else slow wins are unlisted.
                assert bool(result.mistake) != is_good, line
            if result.mistake:
                assert position.board.square_name(result.better) in good_moves.split()


@pytest.mark.parametrize("board", ["3x3x3", "5x5", "5x5-free"])
def test_a_mistake_on_a_small_board_is_shown_by_its_lines(board):
    games, mistakes = [careless_game(board, seed) for seed in range(3)], 0
    for position, result in (
        (game.after(count), result)
        for game in games
        for count, result in enumerate(checked(game).moves)
    ):
        after = position.play(result.move)
        assert bool(result.mistake) == (RANK(result.after) < RANK(result.before))
        if result.mistake:
            mistakes += 1
            assert exact_value(position.play(result.better)).opposite is result.before
            assert exact_value(after.play(result.mistake.punishment[0])) is result.after
            assert wins(position, result.mistake.better_line) == (result.before is Value.WIN)
            assert wins(after, result.mistake.punishment) == (result.after is Value.LOSS)
    assert mistakes


def test_on_the_cube_a_missed_forcing_win_is_flagged_and_a_kept_one_is_not(by_force_only):
    chance = Random(1)
    for line, length, good_moves in reference("forcing")[::20]:
        position = parse_position(line)
        for move, is_good in some_moves(position, good_moves, chance):
            result = reviewed(position, move)
            assert (result.before, bool(result.mistake)) == (Value.WIN, not is_good), line
            if is_good:
                assert result.after is Value.WIN
            else:
                assert wins_by_threats(position, result.mistake.better_line)
                assert own_moves(result.mistake.better_line) == int(length)


def test_on_the_cube_a_forcing_win_needlessly_allowed_is_flagged(by_force_only):
    chance = Random(1)
    for line, _, safe in reference("defence")[::34]:
        position = parse_position(line)
        for move, is_safe in some_moves(position, safe, chance):
            after, result = position.play(move), reviewed(position, move)
            if not is_safe:
                assert (bool(result.mistake), result.after) == (True, Value.LOSS)
                assert wins_by_threats(after, result.mistake.punishment)
                assert position.board.square_name(result.better) in safe.split()
            elif not after.threats(position.to_move):
                assert not result.mistake


def test_a_threat_that_only_puts_the_loss_off_is_the_mistake(by_force_only):
    game = parse_position(DELAYING_THREAT)
    position, move = game.after(-1), game.moves[-1]
    result = reviewed(position, move)
    assert move in safe_moves(position)
    assert (bool(result.mistake), result.after) == (True, Value.LOSS)
    assert wins(game, result.mistake.punishment)


def test_a_forcing_win_that_nothing_could_avoid_is_no_mistake(by_force_only):
    game = parse_position(DELAYING_THREAT)
    position = game.play(*game.threats(1 - game.to_move))
    for move in position.empty_squares[::8]:
        result = reviewed(position, move)
        assert (result.before, result.after, result.mistake) == (Value.LOSS, Value.LOSS, None)


def test_nothing_is_claimed_for_quiet_moves_that_prove_nothing(hurried):
    game = parse_position("4x4x4 1b1 1a1 4b1")
    done = checked(game)
    last = done.moves[-1]
    assert (last.before, last.after, last.mistake) == (Value.UNKNOWN, Value.UNKNOWN, None)
    assert "cannot tell who is winning" in move_words(game, done, 2)


def test_the_words_of_a_short_game():
    game = parse_position("3x3 b2 a2 a1 c3 b1 c1 b3")
    done = checked(game)
    why = [move_words(game, done, index, COLOURS) for index in range(7)]
    assert [index for index, each in enumerate(done.moves) if each.mistake] == [1]
    assert why[1].startswith("a2 loses. Now Blue can win with one threat after another")
    assert why[4] == "b1 makes two threats at once, on c1 and b3. It keeps the win."
    assert why[6] == "b3 completes a row and wins."
    assert turning_words(game, done, COLOURS) == "a2 let Blue start a winning attack at a1."
    assert uphill_words(done) == ""
    assert pickle.loads(pickle.dumps(done)) == done


@pytest.mark.parametrize("line", [line for line, _ in reference("quiet-losses")])
def test_a_loss_to_quiet_moves_is_traced_to_one_move(line, hurried):
    game = parse_position(line)
    done = checked(game)
    assert names_the_losing_move(game, done)
    later = done.moves[done.decisive + 2 :: 2]
    assert {(each.before, each.mistake) for each in later} == {(Value.LOSS, None)}
    assert wins(game.after(done.decisive + 1), done.moves[done.decisive].mistake.punishment)


@pytest.mark.parametrize(
    "line",
    [
        "4x4x4 1a1 1b1 1d1 1c1 1a4 1a2 1d4 2b1 1b4 1c4 1d2 1d3 1c2 2c1 1b3",
        "5x5 free=c3 b2 a5 d4 a1 e5",
    ],
)
def test_a_loser_who_moved_second_hears_that_it_was_uphill_and_of_a_longer_defence(line, hurried):
    game = parse_position(line)
    done = checked(game)
    index, better = done.defence.index, done.defence.better
    assert "Whoever starts this game can always win" in uphill_words(done)
    assert game.board.square_name(game.moves[index]) in summary_words(game, done)
    assert done.deepest_cause == index and index % 2 == 1
    defended = analyse(game.after(index).play(better), Limit(0, 200_000, any_move=True))
    assert defended.value is not Value.WIN or index + 1 + len(defended.line) > len(game.moves)


@pytest.mark.parametrize("most", [0, 3_000, 30_000])
def test_a_review_that_runs_out_of_nodes_claims_less_and_nothing_else(most, monkeypatch):
    games = [careless_game("5x5-free", 2), careless_game("4x4x4", 2)]
    monkeypatch.setattr("game.logic.coach.review.SEARCHES", (0, 2_000))
    monkeypatch.setattr("game.logic.coach.review.REPLY_NODES", 2_000)
    full = [review(game) for game in games]
    monkeypatch.setattr("game.logic.coach.review.MOST_NODES", most)
    monkeypatch.setattr("game.logic.coach.review.KEPT_NODES", most // 5)
    forget_proofs()
    for game, known in zip(games, full, strict=True):
        for short, long in zip(checked(game).moves, known.moves, strict=True):
            assert short.before in (long.before, Value.UNKNOWN)


def made_up(story):
    """Reviews from words such as `WD!`: won before, drawn after, a mistake."""
    values = {value[0].upper(): value for value in Value}
    mistake, remark = Mistake((1,), (), None, None, False), Remark(Deed.QUIET)
    return [
        MoveReview(0, values[word[0]], values[word[1]], mistake if "!" in word else remark)
        for word in story.split()
    ]


@pytest.mark.parametrize(
    ("story", "index"),
    [
        ("", None),
        ("DD DD DD", None),
        ("WW LL WW", None),
        ("DL! WW LL WW", 0),
        ("DL! WD! DD DD", 1),
        ("DL! WD! DL! WW", 2),
        ("UL! WU! UU UU", 1),
        ("UL! WW! LL WW", 0),  # The winner dawdled, but never let go.
        ("UL! WU! UU UW LL WW", None),  # The winner got the win back without a mistake to name.
        ("LL! WW LL! WW", None),
        ("UL! WW LL! WW", 0),
    ],
)
def test_the_turning_point(story, index):
    assert decisive_mistake(made_up(story)) == index


def test_a_review_can_be_cancelled():
    with pytest.raises(CancelledError):
        review(careless_game("4x4x4", 1), lambda: True)


def test_a_game_with_no_moves_has_no_reviews():
    assert review(Position(BOARDS["3x3"])).moves == ()


def test_a_position_is_lost_if_the_book_beats_its_last_defence(by_force_only):
    game = parse_position("4x4x4 2c3 4a1 3c3 1a4 3b3 4d1")
    last = checked(game).moves[-1]
    assert book_value(game.after(-1)) is Value.UNKNOWN
    assert last.before is Value.LOSS
    assert book_value(game.after(-1).play(last.better)) is Value.WIN


def test_with_no_mistake_to_name_the_longest_defence_is_the_exact_one():
    game = parse_position("5x5 free=c3 b2 a5 d4 a1 e5")
    done = checked(game)
    assert not any(each.mistake for each in done.moves)
    index, better = done.defence.index, done.defence.better
    played, defended = (Referee(game.after(index).play(at)) for at in (game.moves[index], better))
    assert any(played.wins_within(n) and not defended.wins_within(n) for n in range(1, 5))


@pytest.mark.parametrize(
    ("line", "words", "shown"),
    [
        ("5x5 a1 b2 e5 c2 a5 d2 a2 e2", "a5 let Red make two threats at once, at d2.", "d2 a2 e2"),
        ("3x3 b2 a2 a1 b1 c3", "b1 left a row open for Blue to finish at c3.", "c3"),
        ("3x3 a1 a2 b1 b2 c3 c2", "c3 missed the chance to win with c1.", "c2"),
        (
            "5x5 e4 d5 a4 e1 b5 a5 d1 c3 b1 d4 c1 a1 b2 d2 d3 b4",
            "c1 missed a win at c2, and gave Red one at a1.",
            "a1 b2 d2 d3 b4",
        ),
        (
            "4x4x4 1a1 2b1 1b1 3d2 1c1 4a2 1d1",
            "4a2 left a row open for Blue to finish at 1d1.",
            "1d1",
        ),
    ],
)
def test_the_turning_point_is_the_simplest_cause_and_shows_what_happened(
    line, words, shown, by_force_only
):
    game = parse_position(line)
    done = checked(game)
    assert turning_words(game, done, COLOURS) == words
    punishment = done.lessons[done.turning_point].mistake.punishment
    assert " ".join(map(game.board.square_name, punishment)) == shown


@pytest.mark.parametrize("board", ["3x3", "5x5-free"])
def test_an_oversight_could_have_been_avoided(board):
    games = [careless_game(board, seed) for seed in range(4, 7)]
    found = [(game, oversight) for game in games if (oversight := review(game).oversight)]
    for game, oversight in found:
        moves, position = oversight.reason.allowed.moves, game.after(oversight.index)
        assert forces_win(game.after(oversight.index + 1), moves)
        defended = position.play(oversight.better)
        assert defended.is_over or not forces_win(defended, moves)
    assert found


def test_a_sure_win_that_was_passed_up_is_named(by_force_only):
    game = parse_position("4x4x4 1b1")
    done = checked(game)
    name = game.board.square_name(done.moves[0].sure_win)
    assert f"{name} was sure to win" in move_words(game, done, 0)
    assert book_value(parse_position(f"4x4x4 {name}")) is Value.LOSS


def test_a_review_that_thinks_on_proves_more_each_time_and_then_ends(monkeypatch):
    monkeypatch.setattr("game.logic.coach.review.SEARCHES", (0, 10))
    monkeypatch.setattr("game.logic.coach.review.EFFORTS", (1, 2, 4000))
    monkeypatch.setattr("game.logic.coach.review.REPLY_NODES", 0)
    game = parse_position("4x4x4 2b2 1d4 3a2 1d1 1a3 4d1 2d3 4a1")
    unproved = [
        {at for at, judged in enumerate(done.moves) if judged.before is Value.UNKNOWN}
        for done in deepening_reviews(game)
    ]
    assert len(unproved) == 2 and unproved[1] < unproved[0]
    assert len(list(deepening_reviews(parse_position("3x3 b2 a2")))) == 1
