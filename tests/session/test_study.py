import time

import pytest

from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.errors import InputError
from game.logic.rules.level import Level
from game.logic.rules.notation import parse_position
from game.logic.rules.series import Colour
from game.session.study import Study
from game.storage.db.game_history import Filter
from game.storage.formats.saved_game import format_saved_game, parse_saved_game

LOST = (4, 1, 0, 8, 6, 3, 2)  # On 3x3, by the second move.


@pytest.fixture
def model(copy):
    model = copy()
    model.session.new_series(BOARDS["3x3"], players=2)
    for square in LOST:
        model.session.play(square)
    return model


def settle(model, study):
    study.advance()
    while model.jobs.has_work:
        time.sleep(0.002)
        model.advance(0)
        study.advance()


def try_lines(study, *lines):
    for line in lines:
        study.go_to_game(-1)
        assert all(study.play(square) for square in line)


def test_only_new_lines_become_variations_and_they_outlive_a_restart(model, copy):
    before = model.history.find(model.session.game.id), model.session.series
    try_lines(Study(model, model.session.saved), LOST[:3], (4, 0), (4, 0, 8), (4, 0), (5,))
    again = copy()
    assert list(Study(again, again.session.saved).saved.variations) == [(4, 0, 8), (5,)]
    assert (again.history.find(again.session.game.id), again.session.series) == before
    assert len(again.history.numbers(Filter())) == 1


def test_a_try_that_ends_an_unfinished_game_is_no_result(copy):
    model = copy()
    model.session.choose_level(Level.MASTER)
    model.session.play(4)
    record = model.history.record()
    try_lines(Study(model, model.session.saved), LOST)
    assert (
        model.history.record() == record
        and not model.history.find(model.session.game.id).game.is_over
    )
    assert model.history.lines_tried(model.session.game) == (LOST,)


def test_stepping_back_out_of_a_variation_rejoins_the_game(model):
    study = Study(model, model.session.saved)
    try_lines(study, (4, 1, 2))
    assert study.is_off_game and not study.play(2)
    study.step(-1)
    study.step(1)
    assert study.position.moves == LOST[:3]


def test_a_deleted_try_stays_deleted(model):
    study = Study(model, model.session.saved)
    try_lines(study, (5,), (4, 0))
    study.delete()
    assert list(Study(model, model.session.saved).saved.variations) == [(5,)]


def test_values_go_before_the_review_which_still_comes(model):
    study = Study(model, model.session.saved)
    study.advance()
    study.go_to(0)
    study.shows_values = True
    settle(model, study)
    assert len(study.values) == 8 and study.own_mistakes == [1] and not study.is_valuing


def test_variations_in_a_file_may_be_wrapped_and_must_be_legal(model):
    study = Study(model, model.session.saved)
    try_lines(study, (4, 0, 8), (5,))
    text = format_saved_game(study.saved)
    assert (
        parse_saved_game(text.replace(" / ", "\n/ ").replace("a1 c3\n", "a1\nc3\n")) == study.saved
    )
    with pytest.raises(InputError):
        parse_saved_game(text.replace("/ c2", "/ c2 c2"))


def test_after_undo_the_game_as_it_first_ended_is_a_variation(model):
    model.session.undo()
    model.session.play(7)
    assert list(Study(model, model.session.saved).saved.variations) == [LOST]


def test_a_square_with_a_value_can_be_explained_at_once_by_the_line_that_it_showed(model):
    study = Study(model, model.session.saved)
    study.go_to(0)
    study.shows_values = True
    settle(model, study)
    line = study.values[3].line
    study.play(3)
    study.ask_why()
    assert study.judged is None and study.take_explanation().line == line[1:]


def test_values_never_call_unproved_what_the_review_beside_them_has_proved(model):
    game = parse_position(
        "4x4x4 3b2 4a4 1a4 4d1 4a1 1a1 4d4 1d4 1d1 1c3 1b2 2b1 3c1 2a2 3a3 2d3 3d2 2c4 3b4 4c2"
        " 4b3 3d4 4b2 2b2 4c3"
    )
    model.session.set_up(game, Colour.BLUE)
    study = Study(model, model.session.saved)
    study.go_to_game(2)
    study.toggle_values()
    settle(model, study)
    assert study.values[game.moves[3]].value is study.review.moves[3].after is Value.LOSS
