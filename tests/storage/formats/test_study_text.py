import random
import textwrap
from dataclasses import replace

import pytest

from game.logic.rules.board import BOARDS
from game.logic.rules.errors import InputError
from game.logic.rules.level import Level
from game.logic.rules.move_tree import Annotation, MoveTree
from game.logic.rules.position import Position
from game.logic.rules.series import Colour, First, Series
from game.storage.formats.pasted_text import parse_game_text
from game.storage.formats.saved_game import SavedGame, format_saved_game
from game.storage.formats.study_text import SavedStudy
from tests.faults import refused

AWKWARD = [
    *"\n\r\t\0 #:;,'\"()&@%^+*_~`>|\\ßİΣς×—\u00ad\ufeff\udc80🙂",
    *("Good move!", "Ход Ёж", "Über", "e\u0301", "日本語", "%41", "\nend\n", "3x3 b2 a1", "{name}"),
    *("X O .\n. X .\nO . .", "<img src=x>", "Fourfold saved game, format 9", "x.o" * 30),
]


def random_study(rng):
    def words():
        return "".join(rng.choices(AWKWARD, k=rng.choice((0, 1, 3, 12))))

    board = BOARDS[rng.choice(["3x3", "5x5", "3x3x3", "4x4x4"])]
    tree = MoveTree()
    for _ in range(rng.randrange(25)):
        here = Position(board, rng.choice(list(tree.places)))
        if not here.is_over:
            tree = tree.with_lines([(*here.moves, rng.choice(here.empty_squares))])
        place = rng.choice(list(tree.places))
        drawn = [tuple(rng.choices(board.squares[:3], k=2))] * rng.randrange(2)
        tree = tree.annotated(place, Annotation(words(), tuple(drawn))).promoted(place)
    series = Series.begin(board, 2, First.PLAYER, Colour.BLUE).set_up(Position(board), Colour.RED)
    series = series.with_game(replace(series.game, id="abc"))
    return SavedGame(series, Level.MASTER).with_study(SavedStudy(tree, words(), 0))


def mailed(text):
    lines = (textwrap.wrap(it, 52, break_on_hyphens=False) for it in text.splitlines())
    return "Look!\r\n\r\n" + "".join(f"> > {line}  \r\n" for each in lines for line in each)


def test_a_study_comes_back_whole_whatever_its_words_and_however_it_is_sent():
    rng = random.Random(1)
    for _ in range(60):
        text = format_saved_game(saved := random_study(rng))
        assert text.startswith("Fourfold saved game, format 3")
        assert [parse_game_text(it) for it in (text, mailed(text), text.upper())] == [saved] * 3


def test_a_study_that_has_lost_a_line_or_a_letter_is_never_taken_for_whole():
    rng = random.Random(2)
    for _ in range(100):
        text = format_saved_game(saved := random_study(rng))
        at = rng.randrange(text.index("id: abc") + 20, text.index("check:") + 4)
        try:
            read = parse_game_text(text[:at] + text[at + rng.choice((1, 1, 1, 3)) :])
        except InputError:
            continue
        assert read.study.tree == saved.study.tree and read.study.name == saved.study.name


TYPED = """Fourfold saved game, format 3
position: 3x3 b2 a1
opener: challenger
players: 2
level: master
challenger: blue
earlier-wins: 0 0
name: &^the+centre
moves: b2 @b2 &^best. a1 ( b1 @a1-c3 &^loses%2c+as a1 ) c3
end"""


def test_a_study_may_be_typed_without_its_check():
    study = parse_game_text(TYPED).study
    assert (study.name, study.tree.ends) == ("The centre", [(4, 1, 0), (4, 0, 8)])
    assert study.tree.places[4, 1] == Annotation("Loses, as", ((0, 8),))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (" ) ", " ", "line 9: the brackets"),
        ("( b1", "( b2", "b2 is already taken"),
        ("@a1-c3", "@a1-d4", "off the board"),
        ("%2c", "%ff", "not part of a saved game"),
        ("\nend", "\ncheck: 00000000\nend", "changed on its way"),
    ],
)
def test_a_wrong_study_names_its_cause(old, new, cause):
    with refused(cause):
        parse_game_text(TYPED.replace(old, new))
