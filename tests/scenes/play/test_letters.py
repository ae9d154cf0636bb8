"""Games by mail, between two data folders and through what mail programs do to a text."""

import textwrap
from random import Random

import pygame
import pytest

from game.logic.rules.board import BOARDS
from game.logic.rules.notation import format_position
from game.scenes.board_scene import Note
from game.scenes.scene import Screen
from game.session.incoming_games_and_mail import check_letter, letter_of, receive_letter
from game.storage.formats.pasted_text import parse_game_text
from game.text.translation import LANGUAGES
from tests.faults import refused
from tests.games import ROOT, TIED, kept_games, said
from tests.storage.test_transfer import bring

LETTER = (ROOT / "tests/storage/released/3/letter.txt").read_text(encoding="utf-8")
MAILERS = [
    str,
    str.upper,
    lambda text: text.replace("\n", "  \r\n").replace(" ", "\N{NO-BREAK SPACE}"),
    lambda text: textwrap.fill(text, 30, break_long_words=False),
    lambda text: textwrap.indent(text, "> "),
    lambda text: f"Subject: Re: our 4x4x4 game\n\n```\n{text}\n```\n-- \nGran xoxo",
]


def read(model, text):
    check_letter(letter := parse_game_text(text), model.history)
    return receive_letter(model.session, model.history, model.people, letter)


def move(model, name):
    model.session.play(model.session.series.board.square_named[name])
    return letter_of(model.session, model.people)


def results(model):
    return [(*map(model.people.name, it.seats), it.result) for it in kept_games(model)]


def note(window):
    return next(it.words for it in window.desktop.scene.widgets if isinstance(it, Note))


def copied(window):
    window.press("ctrl+c")
    return pygame.scrap.get_text()


@pytest.fixture
def ann_and_ben(start, copy, tmp_path):
    """Ann, at the window, has opened with b2. Ben has answered a1, and she has read it."""
    window, ben = start("--board 3x3"), copy(tmp_path / "ben")
    window.model.people.rename("you", "Ann")
    ben.people.rename("you", "Ben")
    window.choose("two-players")
    window.push("By mail")
    window.click("b2")
    read(ben, copied(window))
    window.paste(move(ben, "a1"))
    return window, ben


@pytest.fixture
def pair(copy, tmp_path):
    models = copy(tmp_path / "a"), copy(tmp_path / "b")
    for model, name in zip(models, ("Ann", "B2 #1 END"), strict=True):
        model.people.rename("you", name)
    return models


@pytest.mark.parametrize("seed", range(3))
def test_three_games_at_once_end_right_for_both(pair, seed):
    rng, (ann, ben) = Random(seed), pair
    lines = {"4x4x4": "1a1 2b2 4d1 1d1 1a2 3b2 1a3 4b2 1a4", "5x5": " ".join(TIED), "3x3": "b2 a1"}
    mailbox, old = [], []
    for (board, line), (sender, reader) in zip(
        lines.items(), (pair, pair, pair[::-1]), strict=True
    ):
        first, *rest = line.split()
        sender.session.new_series(BOARDS[board], 2, by_mail=True)
        mailbox.append((reader, sender, move(sender, first), rest, ""))
    while mailbox:
        reader, sender, letter, rest, quoted = mailbox.pop(rng.randrange(len(mailbox)))
        text = f"{letter}\nYou wrote:\n{textwrap.indent(quoted, '> ')}"
        for mailer in rng.sample(MAILERS, 2):
            text = mailer(text)
        assert read(reader, text) and not read(reader, text), text
        game_id, session = reader.session.game.id, reader.session
        old.append(letter)
        late = rng.choice(old)  # It may be the reader's own.
        assert not (reader.history.find(parse_game_text(late).game.id) and read(reader, late))
        session.resume(reader.history.find(game_id))
        if not session.game.is_over:
            if not rest:
                (session.declare_tie if session.game.is_tied else session.give_up)()
            answer = move(reader, rest[0]) if rest else letter_of(session, reader.people)
            mailbox.append((sender, reader, answer, rest[1:], letter))
    for model, other, expected in ((ann, ben, "won won drawn"), (ben, ann, "lost lost drawn")):
        games = {it.series.board.name: it.result for it in kept_games(model)}
        assert [games[it] for it in ("4x4x4", "3x3", "5x5")] == expected.split()
        (score,) = model.history.head_to_head("you")
        assert model.people.name(score.rival).upper() == other.people.name("you").upper()
        assert score.games.total() == 3 and model.people.everybody == ["you"]
    bring(ann, ben.store.folder)
    (score,) = ann.history.head_to_head("you")
    assert score.games == {"won": 2, "drawn": 1} and len(ann.people.everybody) == 2


def test_an_altered_letter_names_the_move(pair):
    ann, ben = pair
    ann.session.new_series(BOARDS["3x3"], 2, by_mail=True)
    read(ben, move(ann, "b2"))
    read(ann, move(ben, "a1"))
    letter = move(ann, "c3")
    no_picture = letter.partition("\n\n")[0] + "\nend of letter"
    for text, cause in (
        (letter.replace("a1 c3", "a2 c3"), "move 2: a2 is not in the letter's picture"),
        (
            no_picture.replace("a1 c3", "a2 c3"),
            "move 2: the letter has a2, but in your game it was a1",
        ),
        (letter.replace("b2 a1 c3", "c3 a1 b2"), "move 1: the letter has c3, but .* was b2"),
        (no_picture.replace("a1 c3", "a1 c3 b1 c1"), "move 4: the letter has b1 for you"),
        (letter.replace("1 O . .", "1 O . X"), "picture does not match"),
        (letter.replace("O to move", "X won"), "'x won' does not fit"),
        (letter.replace("\nend", "\nI take c1\nend"), "picture of the board is not clear"),
        (letter[:-20], "part of the letter is missing"),
        (letter.replace("format 1", "format 2"), "newer Fourfold"),
        (f"{letter}I take c1", "'c1' stands apart"),
        (letter + no_picture.replace("game: ", "game: 2"), "one letter at a time"),
        (letter + no_picture.replace("a1 c3", "a1 c1"), "one letter at a time"),
        (letter + letter.replace("a1 c3", "a1 c3 b1").partition("game:")[0], "part of the letter"),
    ):
        with refused(cause):
            read(ben, text)
    assert format_position(ben.session.game.position) == "3x3 b2 a1" and read(ben, letter)


def test_a_first_letter_pasted_in_1p_starts_a_game_against_its_sender(start):
    window = start("--board 3x3 --players 1")
    window.paste(LETTER)
    window.press("enter")  # The name that the letter has for its reader.
    window.settle()
    assert results(window.model) == [("Gran", "Жанна", "abandoned")]
    assert window.moves == ["1a1", "2b2"] and "Your turn" in window.status
    window.click("4d4", "1b1")
    assert window.moves == ["1a1", "2b2", "4d4"] and "not your turn" in window.status
    window.push("Copy")
    assert "position: 4x4x4 1a1 2b2 4d4\nnow: O to move" in pygame.scrap.get_text()
    window = start()
    window.paste("4x4x4 1a1 2b2 4d4 1b1")
    assert window.session.game.by_mail and not window.button("Undo").is_enabled()
    window.paste(LETTER.replace("2b2", "2b3"))
    assert "move 2: 2b3" in said(window)[0] and len(window.moves) == 4


def test_a_game_by_mail_is_begun_in_the_dialog_and_the_next_is_by_mail_too(start):
    window = start("--board 5x5")
    window.choose("two-players")
    window.push("By mail")
    window.type("Ann")
    window.press("enter", "ctrl+n")
    window.click("c3")
    window.press("ctrl+c")
    assert "X: Ann\nO:\nposition: 5x5 c3\n" in pygame.scrap.get_text()
    window.press("ctrl+z")
    assert window.moves == [] and window.session.game.by_mail
    window.choose("board-3x3")
    assert window.session.game.by_mail
    window.choose("two-players")
    window.push("Play together")
    assert not window.session.game.by_mail


def test_with_bare_lines_the_game_that_was_lost_is_kept_as_lost(start):
    window, line = start("--board 4x4x4 --players 2"), "4x4x4"
    for theirs, ours in (("1a1", "2b2"), ("4d1", "1d1"), ("1a2", "3b2"), ("1a3", "4b2")):
        window.paste(f"{line} {theirs}")
        window.click(ours)
        line += f" {theirs} {ours}"
    window.paste(f"{line.replace('1d1', '1d2')} 1a4")
    assert "move 4 is different" in window.status
    window.paste(f"{line} 1a4")
    assert results(window.model) == [("", "", "lost")] and window.title.endswith("Blue wins")


@pytest.mark.parametrize(
    ("answer", "moves", "aside"),
    [("Use the letter", "b2 a1 c3 b1", "b2 a1 c1"), ("Keep mine", "b2 a1 c1", "b2 a1 c3 b1")],
)
def test_a_move_taken_back_after_it_was_sent_jams_nothing(ann_and_ben, answer, moves, aside):
    window, ben = ann_and_ben
    window.click("c3")
    read(ben, copied(window))
    window.press("ctrl+z")
    assert "Redo" in note(window)
    window.click("c1")
    changed = copied(window)
    window.choose("board-5x5")
    window.paste(reply := move(ben, "b1"))
    assert (
        "3 x 3 with Ben (move 3: the letter has c3, but in your game it was c1" in said(window)[0]
    )
    window.push(answer)
    assert window.moves == moves.split()
    assert window.model.history.variations(window.session.game.id) == [aside]
    if answer == "Keep mine":
        receive_letter(ben.session, ben.history, ben.people, parse_game_text(changed))
    else:
        window.click("c1")
        read(ben, copied(window))
    window.paste(f"{move(ben, 'a3')}{changed}{reply}")
    assert window.session.game.steps == ben.session.game.steps and not said(window)
    assert results(window.model) == [("Ann", "Ben", "abandoned")]


def test_a_new_letter_is_taken_from_among_old_ones_of_other_games(ann_and_ben):
    window, ben = ann_and_ben
    window.paste(f"{LETTER}You wrote:\n{textwrap.indent(copied(window), '> ')}")
    assert window.moves == ["1a1", "2b2"] and not said(window)
    ben.session.give_up()
    window.paste(LETTER + letter_of(ben.session, ben.people))
    assert window.title.endswith("3x3 - Blue wins")


def test_undo_in_a_resumed_game_by_mail_takes_back_the_move(ann_and_ben):
    window, _ = ann_and_ben
    window.click("c3")
    letter = copied(window)
    window.choose("two-players")
    window.push("Play alone")
    window.click("a2")
    window.paste(letter)
    window.press("ctrl+z")
    assert window.moves == ["b2", "a1"]
    window.paste(letter)
    assert len(window.moves) == 3 and results(window.model)[0][:2] == ("Ann", "Ben")


def test_after_the_winning_move_the_big_button_copies_the_letter(ann_and_ben):
    window, ben = ann_and_ben
    window.click("b1")
    read(ben, copied(window))
    window.paste(move(ben, "a2"))
    window.click("b3")
    window.click_at(window.desktop.scene.ending.big.rect.center)
    assert read(ben, pygame.scrap.get_text()) and results(ben) == [("Ben", "Ann", "lost")]


def test_by_mail_from_home_asks_for_the_game_and_says_each_step(start):
    window = start()
    window.model.people.rename("you", "Ann")
    window.push("2P")
    window.push("By mail")
    window.press("down", "enter")
    assert "3x3x3" in window.title and "by mail: you are X" in note(window)
    window.click("1a1")
    assert note(window).startswith("Press Copy")
    window.desktop.show(Screen.START)
    assert "by mail" in window.status
    window.push_on("board-5x5")
    assert "5x5" in window.title and "by mail" in note(window)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_advice_above_a_letter_is_passed_over_in_every_language(ann_and_ben, language):
    window, _ = ann_and_ben
    window.model.preferences.change(language=language)
    window.desktop.follow_language()
    advice, _, letter = (text := copied(window)).partition("\n\n")
    assert "Fourfold" in advice and "\n" not in advice
    assert all(parse_game_text(it(text)).game == parse_game_text(letter).game for it in MAILERS)


@pytest.mark.parametrize("mailer", MAILERS)
def test_a_letter_cut_at_any_line_is_refused(mailer):
    lines = LETTER.splitlines(keepends=True)
    for cut in range(1, len(lines)):
        for part in (lines[:cut], lines[cut:], lines[1:4], lines[3:5], lines[5:-1]):
            with refused("part of the letter is missing"):
                parse_game_text(mailer("".join(part)))


def test_the_screen_says_which_colour_is_x(start):
    window = start("--board 3x3 --players 2")
    window.paste("O . .\n. X .\n. . O")
    assert "X is Red, and O is Blue." in window.status
    window.choose("copy-diagram")
    assert "X is always the side that moved first: Blue." in window.status


def test_news_of_a_copy_does_not_run_into_what_undo_brings_back(start):
    window = start("--board 3x3 --players 2")
    window.click("c3")
    window.paste("3x3 a1 b2")
    window.press("ctrl+c")
    assert window.status.splitlines()[0] == 'Copied "3x3 a1 b2".'
