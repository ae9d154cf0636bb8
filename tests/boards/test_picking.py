import itertools
from dataclasses import replace

import pygame
import pytest

from game.boards.geometry import Stack
from game.logic.rules.board import BOARDS
from tests.games import draw_only_new_screens


@pytest.mark.parametrize("size", [(800, 600), (1280, 900)])
@pytest.mark.parametrize("name", BOARDS)
def test_a_click_on_any_square_takes_that_square(start, name, size):
    window = start(f"--board {name} --players 2", size=size)
    board = window.session.series.board
    if size != (800, 600):
        draw_only_new_screens(window)
    for _ in range(4 if board.is_cube else 1):
        for square, on_map in itertools.product(board.square_named, range(1 + board.is_cube)):
            window.click_at(window.where(square, on_map))
            is_free = board.square_named[square] == board.free
            assert window.moves == ([] if is_free else [square])
            if not is_free:
                window.session.undo()
        window.press("shift+left")
        window.wait(1)


@pytest.mark.parametrize("name", ["3x3x3", "4x4x4"])
@pytest.mark.parametrize("area", [(500, 530), (1300, 950), (300, 1100)])
def test_no_plate_or_piece_hides_a_square_at_any_angle(name, area):
    board = BOARDS[name]
    for sixteenths in range(16):
        stack = replace(Stack.fitted(board, pygame.Rect((0, 0), area)), turns=sixteenths / 4)
        for square in board.squares:
            others = tuple(other for other in board.squares if other != square)
            assert stack.square_at(stack.centre(square), taken=others) == square
            assert {stack.square_at(corner) for corner in stack.polygon(square, 0.02)} == {square}


def test_what_lights_up_is_what_a_click_takes(start):
    window = start("--board 4x4x4 --players 2")
    plain = window.screenshot
    x, y = window.where("2b3")
    window.point((x, y))
    lit = window.screenshot
    map_x, map_y = window.where("2b3", on_map=True)
    for spot in ((x + 24, y - 3), (map_x - 11, map_y - 11)):
        assert lit.get_at(spot) != plain.get_at(spot)
    assert len(window.board.picture.rows) == 7
    assert "Blue can still make 7 rows through this square" in window.status


def test_rows_that_the_other_side_has_entered_are_not_traced(start):
    window = start("--board 4x4x4 --players 2")
    window.click("1a1")
    window.point(window.where("4d4"))
    assert len(window.board.picture.rows) == 6


def test_a_click_on_a_piece_never_takes_the_square_behind_it(start):
    window = start("--board 4x4x4 --players 2")
    window.click("2c3")
    stack = window.board.stack
    x, y = stack.piece_centre(window.session.game.position.moves[0])
    window.click_at((round(x), round(y - stack.piece_size * 0.45)))
    assert window.moves == ["2c3"]


def test_right_drag_and_the_buttons_turn_the_cube(start):
    window = start("--board 4x4x4 --players 2")
    corner = window.where("1a1")
    window.post(pygame.MOUSEBUTTONDOWN, pos=(300, 300), button=3, clicks=1)
    window.point((240, 300))
    window.post(pygame.MOUSEBUTTONUP, pos=(240, 300), button=3, clicks=1)
    window.wait()
    window.wait(1)
    assert window.where("1a4") == corner
    window.push("Turn →")
    window.wait(0.2)
    assert 0 < window.board.angle < 1
    window.wait(1)
    assert window.where("1a1") == corner
    assert window.moves == []


def test_resizing_in_mid_turn_loses_nothing(start):
    window = start("--board 4x4x4 --players 2")
    window.click("1a1")
    window.press("shift+right")
    window.wait(0.15)
    window.resize((800, 1200))
    window.click("3b2")
    window.wait(1)
    window.click("4d1")
    assert (window.moves, window.board.angle) == (["1a1", "3b2", "4d1"], -1)
