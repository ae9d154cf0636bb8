import pygame
import pytest

from game.logic.rules.move_tree import Annotation
from game.logic.rules.series import Colour
from game.scenes.board_scene import Note
from game.scenes.scene import Screen
from tests.games import ROOT, note

COMMENT = '<img src=x> {name} "Ёж" #1; 3x3 b2 (a1) 100%'


@pytest.fixture
def window(start):
    """With the tools, on an empty 3x3."""
    window = start()
    window.choose("study-board")
    window.press("enter")
    window.push("Tools")
    return window


def write(window, button, text):
    window.push(button)
    window.type(text)
    window.press("enter")


def lines(window):
    name = window.board.board.square_name
    return [" ".join(map(name, line)) for line in window.desktop.scene.study.tree.ends]


def test_a_position_from_a_book_is_annotated_saved_and_opened_on_a_fresh_data_folder(
    window, start, home, monkeypatch
):
    window.push("Set up")
    window.click("b2")
    window.push("Red")
    window.click("b2", "a1")
    assert "only one piece more" in note(window) and not window.button("Done").is_enabled()
    window.click("a1")
    window.push("Done")
    assert window.board.picture.on_turn is Colour.BLUE and not window.button("◀ Move").is_enabled()
    window.click("a1", "c3")
    window.press("home")
    window.click("b1")
    write(window, "Comment", COMMENT)
    window.push("Arrow")
    window.click("b2", "a1")
    window.push("Make main")
    write(window, "Name", "From the book")
    window.push("Save as")
    window.press("enter")
    saved = window.desktop.scene.study.saved
    monkeypatch.setenv("FOURFOLD_HOME", str(home / "other"))
    start(str(next(home.rglob("fourfold-From-the-book.txt"))))
    window = start()
    window.choose("past-games")
    window.push("Studies")
    window.press("enter", "right")
    assert window.desktop.scene.study.saved == saved and saved.study.name == "From the book"
    assert (window.moves, window.board.picture.drawings) == (["b2", "b1"], ((4, 0),))
    assert note(window).startswith(COMMENT) and window.board.picture.owner(4) is Colour.RED
    window.press("down")
    assert window.moves == ["b2", "a1"] and not window.session.has_game


def test_undo_brings_back_a_deleted_variation_and_keeps_what_was_played_since(window):
    window.click("b2", "a1", "c3")
    window.click_at(window.desktop.scene.moves.rect.move(0, -40).midtop)  # The note.
    window.type("Gone?")
    window.press("enter")
    window.press("left")
    window.push("Delete move")
    window.click("b1")
    assert lines(window) == ["b2 b1"]
    window.choose("undo")
    window.press("end")
    assert lines(window) == ["b2 a1 c3", "b2 b1"] and note(window) == "Gone?"


def test_the_list_shows_a_variation_under_the_move_that_it_replaces_and_further_in(window):
    window.click("b2", "a1", "c3")
    window.press("left", "left")
    window.click("b1", "a1")
    window.press("left")
    window.click("c1")
    cells = [
        window.desktop.scene.moves.cell(it)
        for it in [(4, 0), (4, 1), (4, 1, 0), (4, 1, 2), (4, 0, 8)]
    ]
    assert [it.top for it in cells] == sorted({it.top for it in cells})
    assert cells[0].left < cells[1].left and cells[4].left < cells[2].left < cells[3].left


def test_drawing_by_keys_and_by_a_drag_plays_no_move_and_the_same_again_takes_it_off(window):
    while window.desktop.scene.focus is not window.button("Ring"):
        window.press("shift+tab")
    window.press("enter", "c", "1", "enter")
    for drawings in (((2, 2), (0, 8)), ((2, 2),)):
        window.post(pygame.MOUSEMOTION, pos=window.where("a1"), rel=(0, 0), buttons=(0, 0, 0))
        window.post(pygame.MOUSEBUTTONDOWN, pos=window.where("a1"), button=1, clicks=1)
        window.post(pygame.MOUSEBUTTONUP, pos=window.where("c3"), button=1, clicks=1)
        window.wait()
        assert (window.moves, window.board.picture.drawings) == ([], drawings)


def test_paste_loads_on_the_study_board_a_line_as_moves_and_a_diagram_as_pieces(window):
    window.paste("4x4x4 1a1 2b2 4d1")
    window.choose("copy-diagram")
    window.press("home")
    assert window.moves == [] and lines(window) == ["1a1 2b2 4d1"]
    window.press("ctrl+v", "home")
    assert sorted(window.moves) == ["1a1", "2b2", "4d1"]
    assert window.desktop.screen is Screen.REVIEW and not window.session.has_game


@pytest.mark.parametrize(
    ("text", "placed"),
    [
        ("3x3\nX: b2 c3\nO: a1", 3),
        ("{\\rtf1 X..\\par .O.\\par ...\\par}", 2),
        ("3x3 a1 b2\nX..\n.O.\n...", 0),
    ],
)
def test_pieces_in_no_order_are_set_up_and_moves_beside_a_picture_are_played(window, text, placed):
    window.paste(text)
    window.press("home")
    assert len(window.moves) == placed and lines(window) != [""]


def test_moves_are_numbered_from_1_after_a_set_up(window):
    window.paste("X..\n.O.\n..X")
    window.click("b1", "b3", "a3")
    scene = window.desktop.scene
    assert scene.moves.words == "1. b1, b3, 2. a3"
    assert "2. a3: Red" in "".join(it.words for it in scene.widgets)


def test_a_full_study_says_why_it_takes_no_more_moves(window, monkeypatch):
    monkeypatch.setattr("game.storage.db.studies.MOST_MOVES", 2)
    write(window, "Name", "Full")
    window.click("b2", "a1", "c3")
    assert window.moves == ["b2", "a1"] and "10,000 moves" in window.desktop.front.text


def test_a_file_that_is_too_large_to_be_kept_says_so(start, monkeypatch):
    monkeypatch.setattr("game.storage.db.studies.MOST_MOVES", 2)
    window = start("", str(ROOT / "tests/storage/released/3/study.txt"))
    assert "10,000 moves" in window.desktop.front.text


def test_a_new_set_up_replaces_only_a_study_that_has_nothing_but_its_pieces(window):
    studies = window.model.store.studies
    for square, name in (("a1", ""), ("b2", "Page 1"), ("c3", "")):
        window.push("Set up")
        window.push("Clear the board")
        window.click(square)
        window.push("Done")
        if name:
            write(window, "Name", name)
    kept = [studies.find(it).study for it in studies.ids()]
    assert [(it.name, it.tree.ends) for it in kept] == [("", [(8,)]), ("Page 1", [(4,)])]


def test_editing_a_comment_that_is_longer_than_the_field_keeps_its_end(window):
    study = window.desktop.scene.study
    study.annotate(Annotation("word " * 300 + "end"))
    window.push("Comment")
    window.press("home", "delete", "enter")
    assert study.annotation.comment == "ord " + "word " * 299 + "end"


def test_a_study_on_the_board_of_the_waiting_game_is_help(start):
    window = start("--board 3x3 --players 2")
    window.click("b2")
    window.choose("start-screen")
    window.choose("study-board")
    window.press("down", "enter")
    assert not window.session.game.helped
    window.paste("3x3 b2")
    assert window.session.game.helped


def test_the_explorer_counts_the_players_games_in_any_orientation(start):
    window = start("--board 3x3 --players 2")
    window.click("c3", "b3", "b2", "a3", "a1")
    window.choose("start-screen")
    window.choose("study-board")
    window.press("enter")
    window.push("Explorer")
    window.settle()
    explorer = window.desktop.scene.explorer
    assert explorer.lines == ["= a1 ×4  1-0-0", "= b1 ×4", "= b2"]
    window.click_at(explorer.inner.move(9, 9).topleft)
    window.point((0, 0))
    window.settle()
    assert window.moves == ["a1"] and explorer.lines[:2] == ["= b2", "▼ b1 ×2  1-0-0"]


def test_a_picture_is_saved_with_its_drawings(window, home):
    window.push("Ring")
    window.click("b2")
    window.choose("save-picture")
    window.type("ring")
    window.press("enter")
    image = pygame.image.load(next(home.rglob("ring.png")))
    assert pygame.mask.from_threshold(image, (32, 192, 72), (2, 2, 2)).count() > 1000


def test_a_real_study_file_of_format_3_opens_whole(start):
    window = start("", str(ROOT / "tests/storage/released/3/study.txt"))
    study = window.desktop.scene.study
    assert (study.notebook.name, window.status.count("Opened")) == ("Book, page 12", 1)
    assert (len(window.moves), window.board.picture.on_turn) == (6, Colour.RED)
    window.press("end")
    assert study.annotation.comment == "Red blocks first, and Blue builds in layer 2."
    window.press("down", "end")
    assert window.moves[6:] == ["1b1", "1a4", "1a2"]
    assert study.annotation.comment == 'Too slow: "1a2" is answered. ber, Ёж! ü'
    assert study.annotation.drawings == ((0, 12), (21, 21))


@pytest.mark.parametrize("shows_tools", [True, False])
def test_a_note_is_cut_only_in_the_comment_and_points_to_a_button_on_show(window, shows_tools):
    window.click("b2", "b1")
    if not shows_tools:
        window.push("Tools")
    scene = window.desktop.scene
    widget = next(it for it in scene.widgets if isinstance(it, Note))
    for count in range(1, 90):
        scene.study.annotate(Annotation("word " * count + "end"))
        assert len(widget.lines) * widget.theme.small_text <= widget.rect.height - 8
        is_cut = widget.lines[-1].startswith("(")
        assert is_cut != ("end" in " ".join(widget.lines).split())
    assert ("Comment" if shows_tools else "Tools") in widget.lines[-1]
