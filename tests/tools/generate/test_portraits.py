import pygame

from game.logic.rules.level import Level
from tools.generate.portraits.__main__ import SHEET, draw_sheet


def test_the_shipped_sheet_is_the_generators():
    shipped = pygame.image.load(SHEET)
    assert shipped.get_size() == (32 * len(Level), 32 * 4)
    assert pygame.image.tobytes(shipped, "RGBA") == pygame.image.tobytes(draw_sheet(), "RGBA")


def test_every_opponent_and_mood_differs_even_in_grey():
    sheet = pygame.transform.grayscale(draw_sheet())
    cells = [sheet.subsurface(32 * x, 32 * y, 32, 32) for x in range(12) for y in range(4)]
    assert len({pygame.image.tobytes(cell, "RGBA") for cell in cells}) == 48
    assert all(cell.get_at((0, 0)).a == 0 for cell in cells)
