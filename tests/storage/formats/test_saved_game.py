import random
from dataclasses import replace

import pytest

from game.logic.rules.board import BOARDS
from game.logic.rules.errors import InputError
from game.logic.rules.game import Role
from game.logic.rules.level import Level
from game.logic.rules.notation import parse_position
from game.logic.rules.series import Colour, First, Series, Terms
from game.storage.formats.pasted_text import parse_game_text
from game.storage.formats.saved_game import SavedGame, format_saved_game
from game.text.faults import cause_of
from tests.faults import refused
from tests.games import played, random_series


def test_save_then_open_changes_nothing():
    rng = random.Random(3)
    for _ in range(300):
        series = random_series(rng)
        hand, gave_up = (rng.choice([*Role, None, None]) for _ in range(2))
        game = replace(series.game, gave_up=None if series.game.is_over else gave_up)
        series = replace(series, game=game, terms=Terms(helping_hand=hand))
        text = format_saved_game(saved := SavedGame(series, rng.choice(list(Level))))
        assert parse_game_text(text) == saved
        assert ("format 3" if hand or game.gave_up else "format 2") in text


def test_a_spoiled_file_gives_a_legal_game_or_our_own_error():
    rng = random.Random(4)
    errors = 0
    sound = [format_saved_game(SavedGame(random_series(rng), Level.MASTER)) for _ in range(150)]
    for text in map(list, sound * 10):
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
        ("3x3 b2", "3x3 a1 a2 b1 b2 c1\ngave-up: challenger", "after the game was over"),
        ("players: 1", "players: 3", "line 4: '3' is not one of 1, 2"),
        ("end\n", "", "cut short"),
        ("saved game", "savd game", "must begin with the line 'Fourfold saved game, format 2'"),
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
    with refused("format 4"):
        parse_game_text(SOUND.replace("format 2", "format 4"))


@pytest.mark.parametrize(
    "text", ["3x3 b2 a1", "My game\n\n3x3 b2 a1\n", "3x3 against Ann\n3x3\n1. b2\n a1"]
)
def test_a_lone_position_line_may_have_a_title_and_be_wrapped(text):
    assert parse_game_text(text) == parse_position("3x3 b2 a1")


@pytest.mark.parametrize("first", ["3x3 b2", "3x3 b2 b2"])
def test_two_positions_in_one_file_are_refused_rather_than_guessed_at(first):
    with refused("two different games: .3x3 b2. and .3x3 a1.|b2 is already taken"):
        parse_game_text(f"{first}\n3x3 a1")
