"""Draws assets/icon.png with the game's own pieces."""

import pygame

from game import ICON
from game.boards.sprites import flat_piece, put
from game.logic.rules.series import Colour
from game.ui.theme import BLACK, COLOUR, WHITE, Theme
from game.ui.widget_and_view import columns

SIZE = 256


def draw_icon() -> pygame.Surface:
    """Two by two, which is as much as can be told apart at 16 pixels."""
    icon = pygame.Surface((SIZE, SIZE), pygame.SRCALPHA)
    pygame.draw.rect(icon, BLACK, icon.get_rect(), border_radius=28)
    pygame.draw.rect(icon, COLOUR.desk, icon.get_rect().inflate(-8, -8), border_radius=24)
    strips = columns(icon.get_rect().inflate(-40, -40), 2, 8)
    for row, down in enumerate(strips):
        for column, across in enumerate(strips):
            cell = pygame.Rect(across.left, down.left, across.width, across.width)
            icon.fill(COLOUR.glow if row == column else WHITE, cell)
            colour = Colour.BLUE if row == column else Colour.RED
            put(icon, flat_piece(Theme(), colour, 80), cell.center)
    return icon


if __name__ == "__main__":
    pygame.image.save(draw_icon(), ICON)
