import pygame

from game.logic.rules.planes import Lie, planes_of


def test_every_plane_can_be_picked_and_its_squares_take_clicks_where_they_are_drawn(start):
    window = start("--board 4x4x4 --players 2")
    window.press("ctrl+p")
    board = window.board
    for plane in planes_of(board.board):
        window.click_at(board.plane_view.tiles[plane].center)
        assert board.picture.plane == plane and not board.maps
        cells = board.plane_view.grid.cells
        assert [board.square_at(cells[it].center) for it in plane.squares] == [*plane.squares]
    window.click_at(window.where("4a4", on_map=True))
    window.click_at(board.plane_view.close_box.center)
    assert window.moves == ["4a4"] and len(board.maps) == 4 and board.picture.plane is None


def test_keys_step_through_the_planes_and_keep_the_cursor_in_one(start):
    window = start("--board 4x4x4 --players 2")
    window.press("p", "p", "p", "shift+p", "down", "down", "right", "enter")
    assert window.moves == ["2b2"]


def test_a_hint_shows_a_square_and_a_row_first_and_then_its_plane_without_a_picker(start):
    window = start("--players 2")
    window.paste("4x4x4 1a1 1b2 1d1 3d2 4a4 2a3")
    window.press("ctrl+h")
    window.settle()
    first = window.board.picture
    assert first.plane is None and any(first.star in row for row in first.rows)
    window.press("ctrl+h")
    view = window.board.plane_view
    assert view.grid.plane.lie is Lie.SLANTING and first.star in view.grid.plane and not view.tiles
    window.click_at(view.close_box.center)
    assert window.board.picture.plane is None and window.board.picture.star == first.star


def test_pointing_can_trace_the_rows_that_the_other_side_has_begun(start):
    window = start("--board 4x4x4 --players 2")
    window.click("4a1")
    window.point(window.where("2a1"))
    assert len(window.board.picture.rows) == 3
    window.prefer("both-rows")
    window.point(window.where("2a1"))
    picture = window.board.picture
    assert len(picture.rows) == 4 and picture.their_rows == window.board.board.rows_named("1a1-4a1")


def test_a_plane_on_show_follows_a_change_of_language(start):
    window = start("--board 4x4x4 --players 2")
    window.press("p")
    title = window.board.plane_view.title_bar
    english = pygame.image.tobytes(window.screenshot.subsurface(title), "RGB")
    window.model.preferences.change(language="de")
    window.desktop.follow_language()
    window.press("f1", "escape")
    assert window.board.plane_view.title_bar == title
    assert pygame.image.tobytes(window.screenshot.subsurface(title), "RGB") != english
