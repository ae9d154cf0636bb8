"""Text in any script: how it is drawn, measured and cut."""

import random
import subprocess
import sys

import pygame
import pytest

from game.ui.fonts import FALLBACKS, letter_edges, letters
from game.ui.text import fitting_height, printable, render, shorten, text_width, wrap
from game.ui.theme import BLACK
from tests.games import ROOT

NAMES = ["さくら", "王小龙", "김민준", "أميرة", "שָׂרָה", "Nguyễn", "लक्ष्मी", "ნინო"]


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.font.init()
    window = pygame.Window()
    window.get_surface()
    yield
    window.destroy()


def ink(image):
    return pygame.image.tobytes(image, "RGBA")[3::4]


def pixels(text):
    return ink(render(text, 16, BLACK))


def from_the_left(text):
    edges = letter_edges(text, 16)
    return "".join(text[at] for at in sorted(range(len(text)), key=lambda at: min(edges[at])))


def test_each_script_has_letters_of_its_own_and_the_size_of_the_pixel_fonts():
    for name in NAMES:
        assert len({pixels(it) for it in [*letters(name), "?"]}) == len(set(letters(name))) + 1
        for height in (16, 48):
            image = render(name, height, BLACK)
            assert image.width == text_width(name, height)
            assert 0.6 * height <= image.get_bounding_rect().height <= 1.25 * height
    assert pixels("สม😀") == pixels("???")


def test_pixel_letters_are_as_wide_as_measured_at_every_height():
    for height in {fitting_height(room) for room in range(300)}:
        assert render("Red", height, BLACK).width == text_width("Red", height), height


def test_letters_join_and_accents_stay_on_their_letter():
    assert text_width("علي", 32) < text_width("ع\u200cل\u200cي", 32)
    assert text_width("क्ष", 32) < text_width("कष", 32)
    assert text_width("ọ\u0301", 32) < 1.5 * text_width("o", 32)
    assert pixels("Nguye\u0302\u0303n") == pixels("Nguyễn")


def test_tails_and_marks_far_from_the_line_are_drawn_whole():
    font = pygame.Font(FALLBACKS[1], 14)
    font.set_script("Arab")
    font.set_direction(pygame.DIRECTION_RTL)
    for word in ("علي", "جِ", "أَ"):
        assert sum(ink(render(word, 14, BLACK))) == sum(ink(font.render(word, True, BLACK)))


def test_pixel_letters_beside_others_are_the_same_pixels():
    mixed = render("Red さ", 16, BLACK)
    beside = mixed.subsurface(0, (mixed.height - 16) // 2, 24, 16)
    assert ink(beside) == pixels("Red")


def test_hebrew_and_arabic_run_from_the_right_and_numbers_do_not():
    for text, seen in {
        "Hello, אב גד!": "Hello, דג בא!",
        "אב beat גד 3 times": "בא beat דג 3 times",
        "אב 2b3, גד 12.5!": "!12.5 דג ,2b3 בא",
        "اب ١٢": "١٢ با",
    }.items():
        assert from_the_left(text) == seen
    line = render("אב (ג", 16, BLACK)
    for place, letter in enumerate("ג) בא"):
        assert ink(line.subsurface(8 * place, 0, 8, 16)) == pixels(letter)


def test_wrapped_and_cut_lines_fit_and_lose_nothing():
    chance = random.Random(1)
    words = [*NAMES, "Blue", "2b3", "\u0301", "\u200d", "(", "😀", " ", " ", " ", "\0"]
    for _ in range(60):
        text, width = "".join(chance.choices(words, k=14)), chance.randrange(60, 300)
        lines = wrap(text, 16, width)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        for line in (*lines, shorten(text, 16, width)):
            assert render(line, 16, BLACK).width <= width, (text, line)


def test_odd_spaces_are_spaces_and_unseen_marks_are_left_out():
    assert printable("a\xa0b\u3000c\td\u200e\ufeff\0") == "a b c d?"


def test_the_first_frame_opens_none_of_the_other_fonts(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    code = """from tools.drive.driver import Driver
from game.ui import fonts
Driver().close()
print(fonts._index.cache_info().currsize, fonts._noto_font.cache_info().currsize)"""
    opened = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT)
    assert opened.split()[-2:] == [b"1", b"0"]
