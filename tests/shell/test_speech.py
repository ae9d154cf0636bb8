"""Play by ear. The player here has the keys and what is said, and nothing else."""

import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.shell.voice import pronounced
from game.text.translation import set_language
from tests.games import ROOT, play_well

SQUARE = r"(?:\d )?(?:eigh|[B-E]) \d"


class RecordingVoice:
    def __init__(self):
        self.said, self.interruptions, self.is_gone = [], 0, False

    def create_best(self):
        if self.is_gone:
            raise ValueError("Invalid or unsupported backend")
        return self

    def speak(self, text, interrupt):
        if self.is_gone:
            raise OSError
        self.said.append(text)
        self.interruptions += interrupt

    def stop(self):
        self.interruptions += 1


@pytest.fixture
def voice(monkeypatch):
    voice = RecordingVoice()
    monkeypatch.setitem(
        sys.modules, "prism", SimpleNamespace(Context=lambda: voice, PrismError=OSError)
    )
    return voice


@pytest.fixture
def listen(start, voice):
    """Starts the game. Gives a function that presses keys, waits, and returns what was said."""

    def listen(command_line=""):
        window = start(f"--speak {command_line}")

        def hear(*keys):
            window.press(*keys)
            window.settle()
            said, voice.said = " ".join(voice.said), []
            return said

        hear.window = window
        return hear

    return listen


def seek(hear, key, words):
    assert any(words in hear(key) for _press in range(40)), words


def keys_for(square):
    return square.replace("eigh", "a").replace(" ", "").lower()


def needs(hear, squares):
    """What each side lacks in the rows through these squares, the shortest first."""
    said = " ".join(hear(*keys_for(square), "f4") for square in squares)
    rows = [(re.findall(SQUARE, it), side) for side, it in re.findall(r"(\w+) needs (.*?)\.", said)]
    return sorted(rows, key=lambda row: (len(row[0]), row[1]))


def best_square(hear):
    """Win, block, or go on with the fullest row."""
    pieces = re.findall(SQUARE, " ".join(re.findall(r"has (.*?)\.", hear("f3"))))
    rows = needs(hear, pieces)
    return next(lack[0] for lack, side in rows if side == "Blue" or len(lack) == 1)


def test_the_cube_is_chosen_and_won_and_a_puzzle_solved_by_ear(listen):
    hear = listen()
    assert "Start here!" in hear()
    seek(hear, "tab", "4 by 4 by 4")
    assert "New Game: Blue plays first." in hear("enter")
    said = hear("home", "enter")
    while "Your turn!" in said:
        assert re.search(f"Blue takes {SQUARE}. Red takes {SQUARE}.", said)
        said = hear(*keys_for(best_square(hear)), "enter")
    assert "You win! A new medal!" in said and "Winning row: " in said

    hear("f10")
    seek(hear, "right", "Coach menu")
    seek(hear, "down", "Learn")
    hear("enter")
    seek(hear, "tab", "Puzzle of the day")
    assert "You are Blue." in hear("enter")
    assert "Solved! " in hear(*keys_for(best_square(hear)), "enter")


def test_a_square_is_said_with_what_is_on_it_and_again_at_an_edge(listen):
    hear = listen("--board 3x3 --players 2")
    hear()
    assert hear("right") == "B 1, empty."
    assert hear("enter") == "Blue takes B 1. Red to move."
    assert hear("up") == "B 1, Blue."
    for _twice in range(2):
        assert hear("enter") == "That square is taken. Pick an empty one."
    assert hear("down") == "B 2, empty."
    hear.window.wait(10)
    assert hear() == ""
    assert hear("ctrl+z").startswith("Taken off: B 1.")


def test_threats_are_said_only_while_they_are_shown(listen):
    hear = listen("--board 3x3x3 --players 2")
    assert "would win" not in hear(*"1a1", "enter", *"2b1", "enter", *"1b1", "enter", "f3")
    assert "Blue would win at 1 C 1." in hear("alt+c", "t")
    assert hear(*"1c1") == "1 C 1, empty. Blue would win here."
    assert hear("pagedown", "shift+f3").endswith("Layer 2. Red has 2 B 1.")


def test_a_hint_names_its_square_and_the_goal_is_not_said_again(listen):
    hear = listen("--board 3x3 --players 2")
    assert "The first to get 3" in hear(*"a1", "enter", *"b2", "enter", *"b1", "enter")
    assert re.search("Block here.* Star: C 1. Marked row: eigh 1, B 1 and C 1.", hear("ctrl+h"))
    assert hear(*"c1") == "C 1, empty, Star, Marked row."
    assert hear("enter") == "Red takes C 1. Blue to move."


def test_a_key_cuts_speech_off_but_not_the_computers_move(listen, voice):
    hear = listen("--board 3x3")
    hear.window.wait(5)
    assert "Red takes" in hear("home", "enter")
    before = voice.interruptions
    hear.window.press("right")
    assert voice.interruptions == before
    hear.window.wait(5)
    hear.window.press("down")
    assert voice.interruptions > before


def test_menus_forms_lists_fields_and_help_speak(listen):
    hear = listen()
    hear()
    assert hear("alt+g") == "Game menu. New, Ctrl+N."
    assert hear("down") == "Give up, greyed."
    assert hear("right", "r").endswith("Preferences. Each change works at once. Volume. 80%.")
    assert hear("down", "down") == "Speech. On, chosen. Animation. On, chosen."
    assert hear("left", "space") == "Off. Off, chosen."
    hear("down", "down")
    assert hear("enter") == "Language. List. The same as the computer, 1 of 5."
    assert hear("down") == "English, 2 of 5."
    assert "Offers a list to pick from." in hear("f1")
    assert hear("tab") == "Filter buttons, link."
    hear("escape", "escape", "escape")
    assert "Text field. empty." in hear("ctrl+o")
    assert hear(*"xy") == "x. y."
    assert "Cannot" in hear("/", "enter")
    assert hear("f2").startswith("Open. Cannot")


def test_medals_cups_and_ticks_are_said_though_only_pictures_show_them(listen):
    hear = listen("--board 3x3 --level master")
    play_well(hear.window)
    hear.window.choose("opponents")
    assert "Old Iron, Level 12, Master, medal won" in hear()
    hear("escape")
    hear.window.choose("learn")
    hear.window.push("3 x 3")
    seek(hear, "tab", "Your first row, skipped")
    seek(hear, "tab", "Play Old Iron, done")
    hear.window.choose("start-screen")
    hear.window.push("Trophies")
    assert "The 3 by 3 cup. 3 by 3: Old Iron. 0 stars." in hear()


def test_a_position_is_set_up_and_drawn_on_by_ear(listen):
    hear = listen("--board 3x3 --players 2")
    hear(*"b2", "enter")
    hear.window.choose("study-board")
    hear.window.push_on("tools-button")
    hear.window.push("Arrow")
    hear.window.click("a1", "c1")
    assert "Arrow: from eigh 1 to C 1." in hear()
    hear.window.push("Set up")
    assert "Blue has B 2." in hear()
    hear(*"c3")
    assert hear("enter").startswith("C 3, Blue.")
    assert hear("f4") == "Blue has B 2 and C 3."
    assert hear("enter").startswith("C 3, empty.")


def test_the_setting_is_kept_and_the_flag_is_not(start, voice):
    assert start("--speak").desktop.narrator
    window = start()
    assert not window.desktop.narrator
    window.prefer("speech")
    voice.said.clear()
    start().prefer("speech", 0)
    assert voice.said[0].startswith("Fourfold.")
    assert not start().desktop.narrator


def test_without_the_package_the_setting_says_how_to_get_it(start, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "prism", None)
    window = start()
    window.choose("preferences")
    window.push_on("speech", 1)
    assert "play.sh --speak" in window.desktop.front.text
    assert "prismatoid" in capsys.readouterr().err
    assert not window.settings.speech


def test_a_voice_that_is_gone_gets_a_message_and_the_game_goes_on(listen, voice):
    hear = listen("--board 3x3 --players 2")
    voice.is_gone = True
    hear("right")
    assert "No voice answers" in hear.window.desktop.front.text
    hear("escape", "enter")
    assert hear.window.moves == ["b1"]
    assert "No voice answers" in listen().window.desktop.front.text


def test_notation_and_signs_are_pronounced_in_each_language():
    assert pronounced("4a1 on 4 x 4 x 4, 2 : 0. ← Turn") == (
        "4 eigh 1 on 4 by 4 by 4, 2 to 0. left Turn"
    )
    set_language("ru")
    assert pronounced("2c3") == "2 цэ 3"


def test_with_speech_off_none_of_it_is_imported():
    code = "import sys, tools.drive.driver as it; it.Driver().close(); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert "game.shell.desktop" in run.stdout
    assert not re.search("narrator|voice|boards.description|prism", run.stdout)
