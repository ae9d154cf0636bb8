import pygame
import pytest

from game import __version__
from game.help.topics import INDEX, LINK, Diagram, Paragraph, read_panels
from game.logic.engine.opponents.move_choice import choose
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.level import Level
from game.logic.rules.position import Position
from game.shell.commands import COMMANDS, MENUS


def shown(window):
    return window.desktop.front.shown


def test_every_link_leads_to_a_panel_and_every_panel_has_related_ones():
    for topic, panel in read_panels(MENUS).items():
        texts = [block.text for block in panel.blocks if isinstance(block, Paragraph)]
        links = {target for text in texts for _, target in LINK.findall(text)}
        assert links | set(panel.related) <= {*read_panels(MENUS), INDEX}, topic
        assert panel.related and panel.title, topic
        assert not any(text.startswith(("@", ">", "=")) for text in texts), topic


def test_every_command_has_help_and_every_key_is_in_keys_help():
    keys = {
        block.lead for block in read_panels(MENUS)["keys"].blocks if isinstance(block, Paragraph)
    }
    for command in COMMANDS.values():
        assert read_panels(MENUS)[command.name].tip.endswith(".")
        assert not command.key or command.key in keys


def test_every_panel_is_in_the_index_opens_from_it_and_fits_its_page(start):
    window = start()
    window.press("alt+h", "i")
    visited = set()
    for _ in read_panels(MENUS):
        window.press("enter")
        visited.add(shown(window))
        page = window.desktop.front.page
        inked = (
            image.get_bounding_rect().move(rect.topleft) for image, rect in page.typeset.pieces
        )
        assert all(rect.right <= page.inner.width for rect in inked if rect), shown(window)
        window.press("escape", "down")
    assert visited == set(read_panels(MENUS))


def test_the_index_narrows_as_you_type(start):
    window = start()
    window.press("alt+h", "i")
    assert window.desktop.front.search.text == "", "the menu's letter is not typed"
    window.type("CUBE")
    assert window.desktop.front.index.lines == ["Reading the cube", "Turning the cube"]
    window.press("down", "enter")
    assert shown(window) == "turning"


@pytest.mark.parametrize(
    ("words", "topic"),
    [("new computer", "export"), ("backup", "export"), ("mail", "mail"), ("email", "mail")],
)
def test_the_index_knows_a_parent_s_words(start, words, topic):
    window = start()
    window.press("alt+h", "i")
    window.type(words)
    window.press("enter")
    assert shown(window) == topic


def test_what_help_claims_about_perfect_play_agrees_with_the_engine():
    claims = [claim for panel in read_panels(MENUS).values() for claim in panel.claims]
    assert {position.board.name for position, _ in claims} == set(BOARDS)
    for position, value in claims:
        assert choose(position, Level.MASTER, 1).value is value
    for free in range(25):
        value = choose(Position(BOARDS["5x5-free"].with_free(free)), Level.MASTER, 1).value
        assert value is (Value.DRAW if free in (0, 4, 20, 24) else Value.WIN)
    assert choose(Position(BOARDS["3x3x3"]), Level.MASTER, 1).move == 13


def test_the_strategy_diagrams_show_the_threats_that_their_captions_name():
    for block in read_panels(MENUS)["strategy"].blocks:
        if isinstance(block, Diagram):
            position = block.position
            threats = position.threats(1 - position.to_move)
            assert {row for rows in threats.values() for row in rows} == set(block.rows)
            assert all(position.board.square_name(square) in block.caption for square in threats)


def test_links_are_followed_by_mouse_and_by_keys_and_escape_goes_back(start):
    window = start("--board 3x3")
    window.press("f1", "tab", "tab", "enter")
    assert shown(window) == "board-3x3x3"
    page = window.desktop.front.page
    window.click_at(page.links[0].words[0].move(page.inner.topleft).center)
    assert shown(window) == "cube"
    window.resize((1366, 768))
    window.press("escape")
    assert shown(window) == "board-3x3x3"
    window.press("escape", "escape")
    assert window.desktop.dialogs == []


@pytest.mark.parametrize(
    ("keys", "topic"),
    [
        ([], "general"),
        (["alt+g", "down"], "give-up"),
        (["shift+tab"], "start-screen"),
        (["ctrl+o"], "open-dialog"),
        (["ctrl+s", "tab", "tab", "tab"], "cancel-button"),
        (["alt+h", "p"], "product-dialog"),
        (["f1"], "using"),
    ],
)
def test_f1_explains_whatever_is_highlighted(start, keys, topic):
    window = start("--board 3x3")
    window.press(*keys, "f1")
    assert shown(window) == topic


def test_a_request_to_close_closes_help_first_and_then_the_program(start):
    window = start()
    window.press("f1", "tab", "enter")
    window.post(pygame.QUIT)
    window.press("alt+f4")  # Windows sends both for one key press.
    assert window.desktop.is_running and not window.desktop.dialogs
    window.wait(1)
    window.press("alt+f4")
    assert not window.desktop.is_running


def test_product_information_names_the_version(start):
    window = start()
    window.choose("product-information")
    assert __version__ in window.desktop.front.text
    window.push("OK")
    assert window.desktop.dialogs == []


def test_resting_on_a_button_brings_its_tooltip(start):
    window = start("--board 3x3")
    window.point(window.button("New Game").rect.center)
    assert window.desktop.tooltip.text == ""
    window.wait(1)
    assert window.desktop.tooltip.text == "Starts the next game of the series."


def test_the_wheel_and_the_scroll_bar_move_a_long_panel(start):
    window = start()
    window.choose("keys-help")
    page = window.desktop.front.page
    window.point(page.rect.center)
    window.post(pygame.MOUSEWHEEL, x=0, y=-1)
    window.wait()
    assert page.offset > 0
    x, y = page.inner.right + 8, page.inner.centery
    window.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, clicks=1)
    window.wait()
    window.point((x + 40, page.inner.bottom + 30))
    assert page.offset == page.content_height - page.inner.height
