import random
import subprocess
import sys
from collections import Counter
from itertools import product

import pytest

from game.logic.rules.board import BOARDS
from game.logic.rules.errors import InputError
from game.logic.rules.move_tree import Annotation
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Position
from game.logic.rules.series import Colour
from game.logic.rules.symmetry import symmetries
from game.scenes.study.explorer import move_groups
from game.scenes.study.set_up import Impossible, SetUp
from game.session.study import Study
from game.storage.db.game_rows import Result
from game.storage.formats.saved_game import format_saved_game, parse_saved_game
from tests.games import ROOT

SMALL, CUBE = BOARDS["3x3"], BOARDS["4x4x4"]


def named(model, line="3x3"):
    study = Study.of_moves(model, parse_position(line))
    study.notebook.keep("Mine")
    return study


def reopened(model):
    (study_id,) = model.store.studies.ids()
    return Study(model, model.store.studies.find(study_id).saved)


def test_a_set_up_is_possible_exactly_if_a_game_reaches_it():
    reached, positions = set(), [Position(SMALL)]
    while positions:
        position = positions.pop()
        if (pieces := frozenset(position.owners.items())) not in reached:
            reached.add(pieces)
            positions += [] if position.is_over else map(position.play, position.empty_squares)
    for sides in random.Random(1).sample(list(product((0, 1, None), repeat=9)), 3000):
        owners = {square: side for square, side in enumerate(sides) if side is not None}
        set_up = SetUp(SMALL, {at: list(Colour)[it] for at, it in owners.items()}, Colour.RED)
        either = {frozenset((at, it ^ swap) for at, it in owners.items()) for swap in (0, 1)}
        assert isinstance(set_up.outcome, Position) == bool(either & reached)
        if isinstance(position := set_up.outcome, Position):
            assert sorted(position.moves[::2]) == set_up.held_by(set_up.opener)


@pytest.mark.parametrize(
    ("blue", "red", "cause"),
    [
        ((0, 1, 2, 3), (5, 6, 7, 8), Impossible.BOTH_WON),
        ((0, 1, 2, 3), (5, 6, 7, 10, 20), Impossible.PLAYED_ON),
        ((0, 1, 2, 3, 20, 21, 22, 23), (5, 6, 7, 10, 11, 14, 19), Impossible.WON_TWICE),
    ],
)
def test_an_impossible_set_up_has_its_cause(blue, red, cause):
    pieces = dict.fromkeys(blue, Colour.BLUE) | dict.fromkeys(red, Colour.RED)
    assert SetUp(BOARDS["5x5"], pieces, Colour.BLUE).outcome is cause


def test_the_cube_has_2_first_moves_and_12_replies_and_a_game_counts_in_every_image():
    assert [len(it.squares) for it in move_groups(Position(CUBE), [])] == [16, 48]
    games = [(Position(CUBE, (it[0], it[5])), Result.WON) for it in symmetries(CUBE)]
    groups = move_groups(Position(CUBE, (0,)), games)
    assert len(groups) == 12
    assert [(5 in it.squares, it.results) for it in groups if it.results] == [
        (True, Counter(won=192))
    ]


def test_two_windows_on_one_study_lose_nothing_of_each_others(copy):
    one = named(copy(), "3x3 b2 a1 c3")
    two = reopened(copy())
    one.annotate(Annotation("One"))
    two.follow((4, 0, 8))
    two.annotate(Annotation("Two", ((0, 1),)))
    one.follow((4, 1))
    two.follow((5,))
    two.notebook.keep("Renamed")
    one.delete()
    again = reopened(copy())
    assert (again.notebook.name, again.tree.ends) == ("Renamed", [(4, 0, 8), (5,)])
    assert again.tree.places[4, 0, 8] == Annotation("Two / One", ((0, 1),))


def test_an_older_file_takes_nothing_away_however_often_it_is_opened(copy):
    study = named(model := copy())
    study.annotate(Annotation("Old"))
    older = study.saved
    study.annotate(Annotation("New"))
    for _ in range(2):
        Study(model, older).notebook.keep()
    assert reopened(model).annotation.comment == "New / Old"


def test_a_file_that_was_edited_onto_another_board_is_another_study(copy):
    text = format_saved_game(named(model := copy(), "3x3 b2").saved)
    for _ in range(2):
        Study(model, parse_saved_game(text.replace("3x3", "5x5"))).notebook.keep()
    kept = map(model.store.studies.find, model.store.studies.ids())
    assert [it.study.tree.ends for it in kept] == [[(6,)], [(4,)]]


def test_a_comment_on_a_game_comes_back_with_it_and_a_deleted_try_does_not(copy):
    model = copy()
    model.session.new_series(SMALL, players=2)
    model.session.play(4)
    study = Study(model, model.session.saved)
    study.follow((0,))
    assert not model.store.studies.ids()
    study.follow((4,))
    study.annotate(Annotation("The centre"))
    study.follow((0,))
    study.delete()
    model.session.play(8)
    again = Study(model := copy(), model.session.saved)
    assert again.tree.ends == [(4, 8)] and again.tree.places[4,].comment == "The centre"


def test_a_study_never_grows_too_large_to_be_opened(copy):
    study = named(model := copy())
    with pytest.raises(InputError):
        study.annotate(Annotation("日" * 120_000))
    assert study.annotation == reopened(model).annotation == Annotation()
    text = format_saved_game(study.saved).replace("check", "moves: a1" + " ( b1 )" * 10_000 + "\n#")
    with pytest.raises(InputError, match="10,000 moves"):
        parse_saved_game(text)


def test_two_windows_together_cannot_make_a_study_too_large_to_be_opened(copy):
    one = named(copy(), "3x3 b2")
    two = reopened(copy())
    two.follow((0,))
    one.annotate(long := Annotation("日" * 60_000))
    with pytest.raises(InputError, match="1 MB"):
        two.annotate(long)
    assert [*filter(lambda it: it.comment, reopened(copy()).tree.places.values())] == [long]


WRITER = """
import itertools, pathlib, sys
from tests.session.test_study_notebook import Annotation, named
from game.session.model import Model
study = named(Model(pathlib.Path(sys.argv[1])), "3x3 b2")
for count in itertools.count():
    study.annotate(Annotation(str(count)))
    print(count, flush=True)
"""


def test_a_kill_loses_no_change_that_was_made(copy, data_folder):
    command = [sys.executable, "-c", WRITER, str(data_folder)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as writer:
        said = [writer.stdout.readline() for _ in range(20)]
        writer.kill()
        last = int([*said, *writer.stdout][-1])
    assert int(reopened(copy()).tree.places[4,].comment) in (last, last + 1)
