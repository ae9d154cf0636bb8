"""Draws assets/portraits.png: a column for each rung, and a row for each mood."""

import pygame

from game import ASSETS
from game.boards.portraits_and_medals import Expression
from tools.generate.portraits.canvas import PALETTE, SIZE, Canvas
from tools.generate.portraits.machines import MACHINES

SHEET = ASSETS / "portraits.png"


def draw_sheet() -> pygame.Surface:
    sheet = pygame.Surface((SIZE * len(MACHINES), SIZE * len(Expression)), pygame.SRCALPHA)
    for column, draw_body in enumerate(MACHINES):
        for mood in Expression:
            canvas = Canvas()
            face = draw_body(canvas)
            canvas.outline()
            face.draw(canvas, mood)
            cell = sheet.subsurface(SIZE * column, SIZE * mood, SIZE, SIZE)
            for point, colour in canvas.pixels.items():
                cell.set_at(point, PALETTE[colour])
    return sheet


if __name__ == "__main__":
    pygame.image.save(draw_sheet(), SHEET)
