"""Several running copies on one data folder, against a plain list of what was played."""

from collections import Counter
from random import Random

import pytest

from game.logic.coach.hints import hint
from game.logic.rules.board import BOARDS
from game.logic.rules.level import Level
from game.session.computer_turn import BEAT
from game.session.incoming_games_and_mail import OpenedAs, receive
from game.storage.db.game_rows import Entry, Result
from game.storage.formats.pasted_text import parse_game_text
from game.storage.formats.saved_game import format_saved_game, step_names
from tests.games import kept_games, kept_lines


def let_computer_move(model):
    while model.session.series.computer_on_turn:
        model.advance(0)
        model.session.advance(BEAT)


def test_two_windows_on_one_game_count_it_once_whoever_ends_it(copy):
    one = copy()
    one.session.new_series(BOARDS["3x3"], players=1)
    one.session.choose_level(Level.MASTER)
    one.session.play(0)
    let_computer_move(one)
    other = copy()
    while not other.session.game.is_over:
        other.session.play(other.session.game.position.empty_squares[0])
        let_computer_move(other)
    ended = kept_lines(other)
    third = copy()
    one.session.play(8)
    for model in (one, other, third):
        model.session.new_game()
    assert copy().record == {Entry("3x3", Level.MASTER, Result.LOST, False): 1}
    assert kept_lines(one) == ended


def test_a_level_is_saved_at_once_and_stays_in_its_own_window(copy):
    one = copy()
    one.session.new_series()
    one.session.choose_level(Level.EXPERT)
    other = copy()
    assert other.history.waiting().saved.level is Level.EXPERT
    other.session.choose_level(Level.MASTER)
    one.preferences.toggle_sound()
    one.session.play(0)
    assert one.session.level is Level.EXPERT
    assert copy().preferences.settings.sound is False


class PlainList:
    """What the test itself has seen. It knows a game by the first id that it had."""

    def __init__(self):
        self.lines = {}  # Every line of play since a game's last Undo.
        self.results = {}

    def note_move(self, session):
        game = session.game
        self.lines.setdefault(game.id, set()).add(game.steps)
        if game.counts and session.series.players == 1:
            self.results.setdefault(game.id, "abandoned")
            if game.is_over and self.results[game.id] == "abandoned":
                mover = (
                    "won"
                    if len(game.position.moves) % 2 == (game.opener == "challenger")
                    else "lost"
                )
                self.results[game.id] = mover if game.position.winning_rows else "drawn"

    def check(self, model):
        kept = {it.game.id: it.game for it in kept_games(model)}
        assert kept.keys() == self.lines.keys()
        for game_id, lines in self.lines.items():
            board = kept[game_id].position.board
            stored = [
                step_names(board, kept[game_id].known_steps),
                *model.history.variations(game_id),
            ]
            assert all(
                any(it.startswith(step_names(board, line)) for it in stored) for line in lines
            )
        record = Counter(entry.result for entry in model.history.record().elements())
        assert record == Counter(self.results.values())


@pytest.mark.usefixtures("each_text_replayed_once")
@pytest.mark.parametrize("seed", range(4))
def test_every_game_is_there_and_the_record_is_the_first_results(copy, jobs, monkeypatch, seed):
    monkeypatch.setattr("game.session.model.JobQueue", lambda log: jobs)  # One worker for all.
    monkeypatch.setattr(jobs, "close", lambda: None)
    rng, seen, models, files = Random(seed), PlainList(), [copy(), copy()], []

    def move(model):
        session = model.session
        if session.series.person_on_turn:
            position = session.game.position
            session.play(
                hint(position).move if rng.random() < 0.6 else rng.choice(position.empty_squares)
            )
            seen.note_move(session)
        if session.series.computer_on_turn and rng.random() < 0.9:
            let_computer_move(model)
            if session.game.id in seen.lines:
                seen.note_move(session)

    def paste(model):
        position = rng.choice(models).session.game.position
        if not position.is_over:
            position = position.play(rng.choice(position.empty_squares))
        if (
            receive(model.session, model.history, position) is OpenedAs.CONTINUED
            and model.session.game.played
        ):
            seen.note_move(model.session)

    def restart(model):
        model.close()
        models[models.index(model)] = copy()

    actions = {
        move: 90,
        lambda it: it.session.can_undo and it.session.undo(): 8,
        lambda it: it.session.game.undone and it.session.redo(): 3,
        lambda it: it.session.new_game(): 6,
        lambda it: it.session.new_series(
            BOARDS[rng.choice(["3x3", "3x3x3"])], rng.choice((1, 1, 2))
        ): 3,
        lambda it: files.append(format_saved_game(it.session.saved)): 5,
        lambda it: files and receive(it.session, it.history, parse_game_text(rng.choice(files))): 5,
        paste: 3,
        lambda it: it.session.choose_level(rng.choice([*Level][:2])): 3,
        restart: 4,
    }
    for _ in range(300):
        rng.choices(list(actions), list(actions.values()))[0](rng.choice(models))
        seen.check(rng.choice(models))
    assert sum(result != "abandoned" for result in seen.results.values()) >= 3
