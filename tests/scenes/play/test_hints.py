from tests.games import note, take

FORCING = "4x4x4 2a1 1b2 2d1 3d3 2b3 4a2 2c4 4c3"


def test_a_hint_marks_a_square_then_shows_the_sequence_and_following_it_wins(start):
    window = start("--level master")
    window.paste(FORCING)
    window.press("ctrl+h")
    window.settle()
    picture = window.board.picture
    assert "keep Red blocking" in note(window) and not picture.sequence
    assert len(picture.rows) == 1 and picture.star in picture.rows[0]
    window.push("Hint")
    assert window.board.picture.sequence[0] == picture.star
    while not window.session.game.is_over:
        window.press("ctrl+h")
        window.settle()
        take(window, window.board.picture.star)
        assert window.board.picture.star is None
    assert window.title.endswith("Blue wins") and window.session.game.helped


def test_show_threats_marks_both_sides_threats_and_splits(start):
    window = start()
    window.paste("3x3 a1 b2 b1")
    assert window.board.picture.dangers == {}
    window.choose("show-threats")
    assert [(it.colour, it.is_threat) for it in window.board.picture.dangers[2]] == [("blue", True)]
    window.paste("3x3 a1 b2 c3 b1")
    assert 6 not in window.board.picture.dangers, "Blue must block, so a split there would lose"
    window.paste("3x3 a1 b1 b3 b2")
    dangers = window.board.picture.dangers
    assert [(it.colour, it.is_threat) for it in dangers[6]] == [("blue", False)]
    window.point(window.where("a3"))
    assert "Blue would make a split here" in window.status
    assert window.board.picture.rows == window.board.board.rows_named("a1-a3 a3-c3")


def test_the_square_under_a_closed_dialog_is_not_lit_beside_the_hint(start):
    window = start("--board 3x3")
    window.push("Hint")
    at = window.button("Yes, help me").rect.center
    window.push("Yes, help me")
    window.settle()
    assert window.board.picture.pointer is None and "the square with the star" in window.status
    window.point(at)
    assert window.board.picture.ghost == window.board.square_at(at) is not None
