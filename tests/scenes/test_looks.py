"""Every screen, at every kind of size: nothing clipped, overlapping, faint or without help."""

from collections import Counter
from itertools import combinations

import pygame
import pytest

from game.scenes.board_scene import Note
from game.scenes.dialogs.file_picker import FilePicker
from game.scenes.play.scoreboard import TurnCard
from game.scenes.tiles import Tile
from game.storage.db.players import LONGEST_NAME
from game.storage.db.settings import TextSize
from game.ui import text
from game.ui.button import Button
from game.ui.scroller_and_list import Scroller
from game.ui.theme import BLACK, GREYED_ON_FACE, SHORTEST_WINDOW
from tests.games import OPENER_WINS
from tools.drive.tour import tour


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


@pytest.fixture
def inks(monkeypatch):
    """The words and the colour of each picture of text."""
    noted, render = {}, text.render

    def noting_render(words, height, colour):
        image = render(words, height, colour)
        noted[image] = words, colour
        return image

    monkeypatch.setattr(text, "render", noting_render)
    return noted


def misplaced(window, places):
    """`places` holds where each control was when it was first seen."""
    view, area = window.desktop.front, window.app.gui.area
    theme = view.theme
    for one, other in combinations(view.widgets, 2):
        if one.rect.colliderect(other.rect):
            yield "overlap", one, other
    for widget in view.widgets:
        if not (area.contains(widget.rect) and widget.rect.height > 20):
            yield "no room", widget
        if (widget.topic or view.topic) not in window.desktop.help_panels:
            yield "no help", widget.topic
        is_control = widget.can_focus or isinstance(widget, Button | Scroller)
        if is_control and places.setdefault(widget, widget.rect.copy()) != widget.rect:
            yield "moved", widget
        if isinstance(widget, Note) and len(widget.lines) * theme.small_text > widget.rect.height:
            yield "too long", widget.lines
        if isinstance(widget, Button) and not isinstance(widget, Tile | TurnCard):
            needed = len(widget.label) * text.letter_width(theme.text) + theme.px(8)
            if needed > widget.rect.width:
                yield "too wide", widget.label


def unreadable(window, inks):
    desktop, area = window.desktop, window.app.gui.area
    widgets = [it for view in (desktop.scene, *desktop.dialogs) for it in view.widgets]
    greyed = [it.rect for it in widgets if not it.can_focus]
    screen, desktop.is_stale = Spy(area.size, inks), True
    desktop.draw(screen)
    assert len(screen.words) > 8
    for words, ink, ground, rect in screen.words:
        is_a_path = isinstance(desktop.front, FilePicker)
        if not area.contains(rect) or ("…" in words and not is_a_path):
            yield "cut", words
        if ink == GREYED_ON_FACE and rect.collidelist(greyed) < 0:
            yield "a caption, grey on grey", words
        if contrast(ink, ground) < 4.5 and words != "FOURFOLD":  # That one has a shadow.
            yield "faint", words, ink, ground
    for button in (it for it in desktop.front.widgets if isinstance(it, Button)):
        screen.words.clear()
        button.draw_label(screen, button.rect, BLACK)
        yield from (("spills", it[0]) for it in screen.words if not button.rect.contains(it[-1]))


@pytest.mark.parametrize(
    ("size", "monochrome", "text_size", "language"),
    [
        (SHORTEST_WINDOW, True, "large", "en"),
        ((1920, 1080), False, "large", "en"),
        ((800, 1280), True, "small", "en"),
        ((1100, 768), True, "large", "de"),
        *(((800, 600), False, "normal", code) for code in ("de", "es", "ru")),
    ],
)
def test_every_screen_fits_can_be_read_and_keeps_its_controls_still(
    start, monkeypatch, inks, size, monochrome, text_size, language
):
    monkeypatch.setenv("LANGUAGE", language)
    window = start()
    window.model.preferences.change(text_size=TextSize(text_size))
    window.resize(size)
    if monochrome:
        window.prefer("monochrome")
    if size != SHORTEST_WINDOW:  # Each stop is drawn below; the frames between, in one tour only.
        monkeypatch.setattr(window.app, "draw", lambda: None)
    places, found = {}, []
    for name in tour(window):
        found += [(name, *it) for it in (*misplaced(window, places), *unreadable(window, inks))]
    assert found == []


def test_the_widest_name_is_shortened_rather_than_spilt(start, inks):
    window = start("--board 3x3")
    window.model.people.rename(window.model.person, "長" * LONGEST_NAME)
    window.choose("two-players")
    found = [*unreadable(window, inks)]
    window.press("enter")
    found += unreadable(window, inks)
    assert {kind for kind, *_ in found} == {"cut"}


def test_monochrome_has_no_colour_and_its_pieces_are_white_and_black(start):
    window = start("--board 3x3 --players 2")
    window.click("a1", "b2")
    window.prefer("monochrome")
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


def test_no_button_moves_at_the_end_of_a_game_and_only_five_square_has_its_own(start):
    for board, moves in (("3x3", OPENER_WINS), ("5x5", [*OPENER_WINS, "c2", "d1"])):
        window = start(f"--board {board} --players 2")
        before = {
            it.topic: it.rect for it in window.desktop.scene.widgets if isinstance(it, Button)
        }
        window.click(*moves)
        card = window.desktop.scene.ending.widgets
        after = [it for it in window.desktop.scene.widgets if it not in card]
        assert {it.topic: it.rect for it in after if isinstance(it, Button)} == before
        assert ({"players-1", "board-5x5", "declare-tie"} <= set(before)) == (board == "5x5")


def test_a_status_that_is_too_long_shows_that_it_was_cut(start, monkeypatch):
    window, drawn, render = start("--board 3x3"), [], text.render
    monkeypatch.setattr(
        text, "render", lambda words, *how: drawn.append(words) or render(words, *how)
    )
    window.desktop.say("word " * 60 + "end")
    window.wait()
    assert any("…" in it and it.endswith("end") for it in drawn)
