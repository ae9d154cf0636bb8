import random
import sys

import pytest

from game.scenes.dialogs.file_picker import FilePicker
from tests.games import OPENER_WINS, drop, play_to_the_end, record_of, save_as


def in_the_second_game(start):
    window = start("--board 3x3 --players 2 --level expert")
    window.click(*OPENER_WINS)
    window.press("ctrl+n")
    window.click("b2", "a1", "c3")
    window.press("ctrl+z")
    return window


def test_a_saved_game_opens_with_its_series_by_dialog_drop_and_command_line(start, home):
    window = in_the_second_game(start)
    saved = window.session.saved
    save_as(window, "mine")
    window = start("--board 4x4x4 --players 1 --level beginner")
    window.press("ctrl+o")
    window.type("mine")
    window.press("enter")
    assert (window.session.saved, window.title) == (saved, "Fourfold - 3x3 - Red to move")
    window = start("--board 5x5")
    drop(window, home / "mine.txt")
    assert window.session.saved == saved
    start("--board 5x5")
    assert start("", str(home / "mine.txt")).session.saved == saved


def test_saving_over_a_file_asks_first(start, home):
    (home / "old.txt").write_text("precious")
    window = start("--board 3x3")
    save_as(window, "old")
    window.press("enter")
    assert (home / "old.txt").read_text() == "precious"
    window.press("enter")
    window.push("Replace")
    assert (home / "old.txt").read_text().startswith("Fourfold saved game, format 2")
    assert window.desktop.dialogs == []


@pytest.mark.parametrize("name", ["no/such/folder", "x" * 400])
def test_a_save_that_fails_says_why_and_the_dialog_stays(start, name):
    window = start("--board 3x3")
    save_as(window, name)
    assert "cannot be written" in window.desktop.front.text
    window.press("enter")
    assert isinstance(window.desktop.front, FilePicker)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems forbid such names")
@pytest.mark.parametrize("name", ["<b>a&b ü.txt", "pygame-gui.OK", "caf\udce9.txt"], ids=ascii)
def test_an_odd_file_name_is_shown_as_it_is_and_opens(start, home, name):
    (home / name).write_text("3x3 b2 a1")
    window = start()
    window.press("ctrl+o", "down", "down")
    assert window.desktop.front.files.lines == ["[..]", name]
    assert window.desktop.front.name.text == name.replace("\udce9", "?")
    window.push("Open")
    assert window.moves == ["b2", "a1"] and name in window.status


def test_the_picker_walks_through_folders(start, home):
    (home / "games").mkdir()
    (home / "games" / "one.txt").write_text("3x3 c3 a1")
    window = start()
    window.press("ctrl+o")
    files = window.desktop.front.files
    for _ in range(2):
        window.click_at((files.inner.centerx, files.inner.top + 30), times=2)
    assert window.moves == ["c3", "a1"]


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.upper().replace("\n", "  \r\r").encode(),
        lambda text: f"Zoë's best game\n\n{text}".encode("cp1252"),
    ],
)
def test_files_as_people_save_them_open_the_same(start, home, respell):
    window = in_the_second_game(start)
    saved = window.session.saved
    save_as(window, "game")
    (home / "game.txt").write_bytes(respell((home / "game.txt").read_text()))
    window = start("--board 5x5")
    drop(window, home / "game.txt")
    assert window.session.saved == saved


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"title\n3x3 b2 b2", "line 2: move 2: b2 is already taken"),
        (b"", "it is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "it is not a text file"),
        (b" " * (1024 * 1024 + 1), "it is over 1 MB"),
        (None, "no such file"),
    ],
    ids=["illegal", "empty", "binary", "huge", "missing"],
)
def test_a_bad_file_names_the_cause_and_the_game_stays(start, home, capsys, content, cause):
    series = in_the_second_game(start).session.series
    if content is not None:
        (home / "bad.txt").write_bytes(content)
    window = start("", str(home / "bad.txt"))
    assert cause in window.desktop.front.text and cause in capsys.readouterr().err
    assert window.session.series == series


def test_arbitrary_bytes_give_a_game_or_a_clear_error(start, home):
    window, rng = start("--board 3x3 --players 2"), random.Random(5)
    for _ in range(120):
        lead = rng.choice(
            [b"", b"\xff\xfe", b"\xff\xfe\0\0", b"3x3 ", b"Fourfold saved game, format 1\n"]
        )
        (home / "any").write_bytes(lead + rng.randbytes(rng.choice((0, 1, 7, 300))))
        drop(window, home / "any")
        said = window.desktop.front.text if window.desktop.dialogs else window.status
        assert said.startswith(("any cannot be opened: ", "Opened any."))
        window.press("escape")


def test_copy_then_paste_keeps_the_board_and_its_moves(start):
    window, rng = start("--players 2"), random.Random(6)
    for name in ["3x3", "3x3x3", "4x4x4", "5x5", *["5x5-free"] * 4]:
        window = start(f"--board {name} --players 2")
        for _ in range(rng.randrange(5)):
            position = window.session.game.position
            window.click(position.board.square_name(rng.choice(position.empty_squares)))
        position = window.session.game.position
        window.press("ctrl+c")
        window.choose("beginner")
        window.press("ctrl+v")
        assert window.session.game.position == position


def test_a_wrong_paste_names_the_cause_and_changes_nothing(start):
    window = in_the_second_game(start)
    series = window.session.series
    window.paste("<img src=x> b2")
    assert "'<img'" in window.desktop.front.text and window.session.series == series


def test_opening_a_finished_game_never_counts_it_again(start, home):
    window = start("--board 3x3 --level master")
    play_to_the_end(window)
    save_as(window, "lost")
    for _ in range(2):
        window.press("ctrl+n")
        drop(window, home / "lost.txt")
    assert record_of(window) == ["3x3 master lost"]
    assert window.session.series.score == (0, 1)


def test_players_on_the_command_line_apply_to_a_position_file_but_not_to_a_bad_one(start, home):
    series = in_the_second_game(start).session.series
    (home / "line.txt").write_text("3x3 b2 b2")
    assert start("--players 1", str(home / "line.txt")).session.series == series
    (home / "line.txt").write_text("3x3 b2")
    window = start("--players 1", str(home / "line.txt"))
    assert (window.session.series.players, window.title) == (1, "Fourfold - 3x3 - Blue to move")


def test_opening_a_save_of_the_current_game_keeps_its_result_and_its_later_moves(start, home):
    window = start("--board 3x3 --level master")
    window.click("a2")
    window.settle()
    save_as(window, "early")
    play_to_the_end(window)
    save_as(window, "late")
    moves = window.moves
    drop(window, home / "early.txt")
    assert window.moves == moves[:2] and window.session.game.undone
    drop(window, home / "late.txt")
    window.press("ctrl+n")
    assert record_of(window) == ["3x3 master lost"]


def test_a_game_that_is_left_and_opened_from_its_file_is_counted_once(start, home):
    window = start("--board 3x3 --level master")
    window.click("a2")
    window.settle()
    save_as(window, "game")
    window = start("--board 5x5")
    drop(window, home / "game.txt")
    play_to_the_end(window)
    assert record_of(window) == ["3x3 master lost"]
