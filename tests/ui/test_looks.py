"""Every screen, at every kind of size: nothing clipped, overlapping, faint or without help."""

from collections import Counter
from itertools import combinations

import pygame
import pytest

from game.help.panels import panels
from game.scenes.panels.displays import Note
from game.scenes.panels.tiles import Tile
from game.storage.settings import TextSize
from game.ui import text
from game.ui.button import Button
from game.ui.theme import GREYED_ON_FACE, SHORTEST_WINDOW
from tools.tour import tour


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (pygame.Color(one), pygame.Color(other))))
    return (lighter + 0.05) / (darker + 0.05)


class Spy(pygame.Surface):
    """Notes each word that is drawn on it, with the colour that most of its ground had."""

    def __init__(self, size, inks):
        super().__init__(size)
        self.inks, self.words = inks, []

    def blit(self, image, where, *more):
        if image in self.inks and (rect := pygame.Rect(where).clip(self.get_clip())):
            spots = [
                (x, y)
                for x in range(rect.left, rect.right, 3)
                for y in (rect.top, rect.centery, rect.bottom - 1)
            ]
            ground = Counter(tuple(self.get_at(spot)) for spot in spots).most_common(1)[0][0]
            self.words.append((*self.inks[image], ground, pygame.Rect(where)))
        return super().blit(image, where, *more)


@pytest.mark.parametrize(
    ("size", "monochrome", "text_size", "language"),
    [
        ((800, 600), False, "normal", "en"),
        (SHORTEST_WINDOW, True, "large", "en"),
        ((1920, 1080), False, "large", "en"),
        ((800, 1280), True, "small", "en"),
        *(((800, 600), False, "normal", code) for code in ("de", "es", "ru")),
        *(((1100, 768), True, "large", code) for code in ("de", "es", "ru")),
    ],
)
def test_every_screen_fits_and_can_be_read(
    start, monkeypatch, size, monochrome, text_size, language
):
    monkeypatch.setenv("LANGUAGE", language)
    inks, render = {}, text.render

    def noting_render(words, height, colour):
        image = render(words, height, colour)
        inks[image] = words, colour
        return image

    monkeypatch.setattr(text, "render", noting_render)
    window = start()
    window.model.preferences.change(text_size=TextSize(text_size))
    window.resize(size)
    if monochrome:
        window.choose("monochrome")
    for name in tour(window):
        view, area = window.desktop.front, window.app.gui.area
        for one, other in combinations(view.widgets, 2):
            assert not one.rect.colliderect(other.rect), name
        for widget in view.widgets:
            assert area.contains(widget.rect) and widget.rect.height > 20, name
            assert (widget.topic or view.topic) in panels(), name
            if isinstance(widget, Note):
                assert len(widget.lines) * view.theme.line <= widget.rect.height, (
                    name,
                    widget.lines,
                )
            if isinstance(widget, Button) and not isinstance(widget, Tile):
                needed = len(widget.label) * text.letter_width(view.theme.text)
                assert needed + view.theme.px(8) <= widget.rect.width, (name, widget.label)
        scene = window.desktop.scene
        news = text.wrap(
            scene.status.partition("\n")[0], view.theme.text, area.width - view.theme.px(16)
        )
        assert len(news) <= scene.status_lines, (name, news)
        greyed = [
            it.rect
            for each in (window.desktop.scene, *window.desktop.dialogs)
            for it in each.widgets
            if not it.can_focus
        ]
        screen = Spy(area.size, inks)
        window.desktop.is_stale = True
        window.desktop.draw(screen)
        assert len(screen.words) > 10
        for words, ink, ground, rect in screen.words:
            assert area.contains(rect), (name, words)
            assert "…" not in words or name in ("open", "save-as"), (name, words)
            if ink == GREYED_ON_FACE:
                assert rect.collidelist(greyed) >= 0, (name, words, "a caption, grey on grey")
            is_shadow = words == "FOURFOLD"
            assert is_shadow or contrast(ink, ground) >= 4.5, (name, words, ink, ground)


def test_monochrome_has_no_colour_and_its_pieces_are_white_and_black(start):
    window = start("--board 3x3 --players 2")
    window.click("a1", "b2")
    window.choose("monochrome")
    window.wait(1)
    shot = window.screenshot
    assert all(
        len(set(shot.get_at((x, y))[:3])) == 1 for x in range(0, 800, 7) for y in range(0, 600, 7)
    )
    assert shot.get_at(window.where("b2"))[0] > 240
    assert shot.get_at(window.where("a1"))[0] < 70


def test_f11_goes_to_full_screen_and_back(start):
    window = start("--board 3x3 --players 2")
    window.press("f11")
    window.wait()
    assert window.app.gui.area.size == pygame.display.get_desktop_sizes()[0]
    window.click("c3")
    window.press("f11")
    window.wait()
    assert (window.app.gui.area.size, window.moves) == ((800, 600), ["c3"])


@pytest.mark.parametrize("hostile", ["\0", "\udcff", "\u200b", "\u0301", "<img src=x>", "😀", ""])
def test_any_text_can_be_drawn(start, hostile):
    start()
    assert text.render(f"{hostile}", 16, (0, 0, 0)).get_height() <= 18


def test_redrawing_only_the_board_gives_the_same_picture_as_redrawing_all(start):
    window = start("--board 4x4x4 --players 2")
    window.click("1a1", "2b2")
    window.point(window.button("Undo").rect.center)
    window.press("shift+left")
    for _ in range(8):
        window.wait(0.07)
        partial = window.screenshot
        window.desktop.is_stale = True
        window.wait()
        assert pygame.image.tobytes(partial, "RGB") == pygame.image.tobytes(
            window.screenshot, "RGB"
        )
