import io
import re

import pytest
from babel.messages.mofile import read_mo

from game.logic.rules.series import Colour
from game.text.names import colour_name
from game.text.translation import ENGLISH, FOLDER, LANGUAGES, desktop_language, set_language
from tests.games import answers, run
from tools.generate import translations

CODES = [code for code in LANGUAGES if code != ENGLISH]


@pytest.fixture(scope="module")
def texts():
    return translations.english()


@pytest.mark.parametrize("code", CODES)
def test_every_text_is_translated_and_compiled(code, texts):
    catalog = translations.read(code)
    assert list(translations.faults(catalog, texts)) == []
    shipped, fresh = (FOLDER / f"{code}.mo").read_bytes(), translations.compiled(catalog)
    old, new = (
        [it.string for it in read_mo(io.BytesIO(data)) if it.id] for data in (shipped, fresh)
    )
    assert old == new


@pytest.mark.parametrize(
    ("text", "spoilt", "fault"),
    [
        ("Play again", "", "missing"),
        ("{name} wins!", "{Name} gewinnt!", "wrong places"),
        ("&Redo", "Wiederholen", "wrong underline"),
        ("&Redo", None, "underlined twice"),
    ],
)
def test_a_spoilt_translation_is_found(texts, text, spoilt, fault):
    catalog = translations.read("de")
    catalog[text].string = catalog["&Undo"].string if spoilt is None else spoilt
    assert [fault in it for it in translations.faults(catalog, texts)] == [True]


@pytest.mark.parametrize(
    ("environment", "system", "code"),
    [
        ({"LANG": "de_DE.UTF-8"}, [], "de"),
        ({"LANGUAGE": "fr:es_MX:de", "LANG": "ru_RU.UTF-8"}, [], "es"),
        ({"LC_ALL": "en_GB", "LANG": "de_DE"}, ["de"], "en"),
        ({}, ["ja", "ru"], "ru"),  # Windows and macOS set no variable.
        ({"LANG": "C", "LANGUAGE": "de"}, [], "en"),
        ({"LC_ALL": "C", "LANG": "de_DE"}, ["de"], "en"),
    ],
)
def test_the_desktops_language_is_followed(monkeypatch, environment, system, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert desktop_language(system) == code


def test_preferences_change_the_language_at_once_and_for_good(start):
    window = start("--board 3x3 --players 2")
    window.choose("preferences")
    window.push_on("language")
    window.press("end", "enter", "escape")
    for each in (window, None):
        each = each or start("--board 3x3")
        assert re.search("[а-я]", each.title)
        each.press("f1")
        assert re.search("[а-я]", each.desktop.front.title)


def test_the_text_commands_stay_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    assert answers(run("engine", stdin=b"3x3 b2 b2"))[0]["error"] == "move 2: b2 is already taken"


@pytest.mark.parametrize("data", [b"", b"\xde\x12\x04\x95" + bytes(9)])
def test_a_damaged_language_is_spoken_as_english(tmp_path, monkeypatch, data):
    (tmp_path / "de.mo").write_bytes(data)
    monkeypatch.setattr("game.text.translation.FOLDER", tmp_path)
    set_language("de")
    assert colour_name(Colour.RED) == "Red"
