import gettext
import re

from game.logic.rules.notation import parse_position
from game.text.translation import use_language
from tests.faults import refused


class Shouting(gettext.NullTranslations):
    def gettext(self, text):
        return re.sub(
            r"\{\w+}|\]\([\w-]+\)|(\w)", lambda it: it[1].upper() if it[1] else it[0], text
        )

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def test_a_language_reaches_buttons_status_errors_help_and_lessons(start):
    window = start("--board 4x4x4 --players 2")
    use_language(Shouting())
    window.click("1a1")
    window.point(window.where("4d4"))
    assert window.status == "RED TO MOVE.\nRED CAN STILL MAKE 6 ROWS THROUGH THIS SQUARE."
    window.push("NEW GAME")
    window.paste("3x3 b2 b2")
    assert "MOVE 2: b2 IS ALREADY TAKEN" in window.desktop.front.text
    assert (
        window.desktop.help_panels["hint"].tip.isupper()
        and window.desktop.help_panels["hint"].title.isupper()
    )
    window.press("enter", "alt+c", "l", "enter")
    assert window.desktop.scene.comment().isupper()


def test_braces_in_a_players_text_stay_text():
    with refused(re.escape("'{0}{x}' is not a square")):
        parse_position("3x3 {0}{x}")
