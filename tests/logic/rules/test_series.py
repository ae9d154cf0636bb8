import random

import pytest

from game.logic.rules.board import BOARDS
from game.logic.rules.errors import InputError
from game.logic.rules.game import TIE, Role
from game.logic.rules.level import Level
from game.logic.rules.notation import parse_position
from game.logic.rules.series import Colour, First, Series
from game.storage.saved_game import SavedGame, format_saved_game, parse_game_text
from game.wording.faults import cause_of
from tests.faults import refused
from tests.games import DRAWN, OPENER_WINS, TIED

CHALLENGER, DEFENDER = Role
FIVE_OPENER_WINS = ["a1", "a2", "b1", "b2", "c1", "c2", "d1"]


def played(series, names):
    for name in names:
        step = TIE if name == "tie" else series.board.square_named[name]
        series = series.with_game(series.game.take(step))
    return series


def random_series(rng):
    """Some way into some game of a series, with undos on the way."""
    board = rng.choice(list(BOARDS.values()))
    board = board.with_free(rng.randrange(25)) if board.has_free_square else board
    first = rng.choice(list(First))
    series = Series.begin(board, rng.choice((1, 2)), first, rng.choice(list(Colour)))
    for _ in range(rng.randrange(70)):
        game = series.game
        if series.person_has_moved and rng.random() < 0.05:
            series = series.undo()
        elif game.is_over:
            series = series.next_game(board, first)
        else:
            step = TIE if game.is_tied else rng.choice(game.position.empty_squares)
            series = series.with_game(game.take(step))
    return series


@pytest.mark.parametrize(
    ("board", "players", "first", "moves", "openers"),
    [
        ("3x3", 1, First.PLAYER, OPENER_WINS, [CHALLENGER, CHALLENGER]),
        ("3x3", 1, First.COMPUTER, OPENER_WINS, [DEFENDER, DEFENDER]),
        ("3x3", 1, First.LOSER, OPENER_WINS, [CHALLENGER, DEFENDER]),
        ("3x3", 1, First.LOSER, DRAWN, [CHALLENGER, DEFENDER]),
        ("3x3", 1, First.LOSER, ["b2"], [CHALLENGER, CHALLENGER]),
        ("3x3", 2, First.COMPUTER, OPENER_WINS, [CHALLENGER, DEFENDER]),
        ("5x5", 1, First.PLAYER, FIVE_OPENER_WINS, [CHALLENGER, DEFENDER]),
        ("5x5", 1, First.COMPUTER, FIVE_OPENER_WINS, [DEFENDER, CHALLENGER]),
        ("5x5", 1, First.COMPUTER, ["c3", "b2"], [DEFENDER, DEFENDER]),
        ("5x5", 2, First.PLAYER, [*TIED, "tie"], [CHALLENGER, DEFENDER]),
        ("5x5", 2, First.PLAYER, [*TIED, "a3", "tie"], [CHALLENGER, CHALLENGER]),
    ],
)
def test_who_opens(board, players, first, moves, openers):
    series = Series.begin(BOARDS[board], players, first, Colour.BLUE)
    following = played(series, moves).next_game(BOARDS[board], first)
    assert [series.game.opener, following.game.opener] == openers


def test_who_starts_cannot_erase_a_move_that_was_only_undone():
    series = played(Series.begin(BOARDS["5x5"], 1, First.PLAYER, Colour.RED), ["c3"]).undo()
    assert series.opened_by(First.COMPUTER) == series


def test_on_classic_boards_the_challenger_is_blue():
    assert Series.begin(BOARDS["3x3"], 1, First.PLAYER, Colour.RED).challenger is Colour.BLUE


def test_a_set_up_game_leaves_score_and_opening_as_they_were():
    series = played(Series.begin(BOARDS["3x3"], 2, First.PLAYER, Colour.BLUE), OPENER_WINS)
    pasted = played(series.set_up(parse_position("3x3 a1 a2 b1 b2")), ["c1"])
    assert (pasted.colours[0], pasted.score) == (Colour.BLUE, (1, 0))
    following = pasted.next_game(BOARDS["3x3"], First.PLAYER)
    assert (following.game.opener, following.score) == (DEFENDER, (1, 0))


@pytest.mark.parametrize("line", ["5x5 c3", "5x5 c3 b2"])
def test_in_1p_the_person_takes_the_side_on_turn_in_their_own_colour(line):
    series = Series.begin(BOARDS["5x5"], 1, First.PLAYER, Colour.RED).set_up(parse_position(line))
    assert series.person_on_turn
    assert series.colour(series.game.on_turn) is Colour.RED


def test_undo_then_redo_changes_nothing():
    rng = random.Random(2)
    tried = [it for it in (random_series(rng) for _ in range(300)) if it.person_has_moved]
    for series in tried:
        undone = series.undo()
        assert undone.person_on_turn
        assert len(undone.game.steps) < len(series.game.steps)
        redone = undone.redo()
        if not (series.computer_on_turn and series.game.undone):
            assert (redone.game.steps, redone.score) == (series.game.steps, series.score)
    assert len(tried) > 200


def test_save_then_open_changes_nothing():
    rng = random.Random(3)
    for _ in range(300):
        saved = SavedGame(random_series(rng), rng.choice(list(Level)))
        assert parse_game_text(format_saved_game(saved)) == saved


def test_a_spoiled_file_gives_a_legal_game_or_our_own_error():
    rng = random.Random(4)
    errors = 0
    for _ in range(1500):
        text = list(format_saved_game(SavedGame(random_series(rng), Level.MASTER)))
        at = rng.randrange(len(text))
        text[at : at + rng.choice((1, 1, 9))] = rng.choice(["", "1", "a", "\n", " tie", "²", "-"])
        try:
            parse_game_text("".join(text))
        except InputError as error:
            errors += 1
            assert cause_of(error).isprintable()
    assert errors > 1000


SOUND = format_saved_game(
    SavedGame(
        played(Series.begin(BOARDS["3x3"], 1, First.PLAYER, Colour.BLUE), ["b2"]), Level.EXPERT
    )
)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("3x3 b2", "3x3 b2 b2", "line 2: move 2: b2 is already taken"),
        ("players: 1", "players: 3", "line 4: '3' is not one of 1, 2"),
        ("end\n", "", "cut short"),
        ("saved game", "savd game", "must begin with the line 'Fourfold saved game, format 1'"),
        ("end\n", "undone: b2\nend", "line 8: b2 is already taken"),
        ("end\n", "flags: tie-declared\nend", "line 8: a tie is declared where"),
        ("end\n", "level: master\nend", "'level' is given twice"),
        ("end\n", "colour: green\nend", "'colour' is not part of a saved game"),
        ("level: expert\n", "", "'level:' is missing"),
    ],
)
def test_a_wrong_file_names_its_line_and_cause(old, new, cause):
    with refused(cause):
        parse_game_text(SOUND.replace(old, new))


def test_a_newer_format_is_told_apart_from_damage():
    with refused("format 2"):
        parse_game_text(SOUND.replace("format 1", "format 2"))


@pytest.mark.parametrize(
    "text", ["3x3 b2 a1", "My game\n\n3x3 b2 a1\n", "3x3 against Ann\n3x3\n1. b2\n a1"]
)
def test_a_lone_position_line_may_have_a_title_and_be_wrapped(text):
    assert parse_game_text(text) == parse_position("3x3 b2 a1")


@pytest.mark.parametrize("first", ["3x3 b2", "3x3 b2 b2"])
def test_two_positions_in_one_file_are_refused_rather_than_guessed_at(first):
    with refused("lines 1 and 2 each hold a position"):
        parse_game_text(f"{first}\n3x3 a1")
