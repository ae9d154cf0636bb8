"""Key presses as plain names, such as `ctrl+n`, the same on every keyboard layout;
and the filter that drops the events which no control should get.
"""

import sys
import unicodedata
from collections.abc import Collection
from pathlib import Path
from string import ascii_lowercase

import pygame

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
CONFIRM = ("enter", "space")
_NAMED = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_F1: "f1",
    pygame.K_F2: "f2",
    pygame.K_F3: "f3",
    pygame.K_F4: "f4",
    pygame.K_F10: "f10",
    pygame.K_F11: "f11",
}
_KEYPAD = {  # With Num Lock, and without.
    pygame.K_KP0: ("0", ""),
    pygame.K_KP1: ("1", "end"),
    pygame.K_KP2: ("2", "down"),
    pygame.K_KP3: ("3", "pagedown"),
    pygame.K_KP4: ("4", "left"),
    pygame.K_KP5: ("5", ""),
    pygame.K_KP6: ("6", "right"),
    pygame.K_KP7: ("7", "home"),
    pygame.K_KP8: ("8", "up"),
    pygame.K_KP9: ("9", "pageup"),
}
_LETTER_AT = dict(enumerate(ascii_lowercase, start=pygame.KSCAN_A))
_DIGIT_AT = dict(enumerate("1234567890", start=pygame.KSCAN_1))
_KEY_OF_CYRILLIC = dict(zip("фисвуапршолдьтщзйкыегмцчня", ascii_lowercase, strict=True))
_LAST_LATIN_LETTER = 0x24F
_THE_DESKTOPS = ("h", "m")  # With Cmd they hide and minimise.


def chord(event: pygame.Event) -> str:
    """The name of a key press, or '' if it is none of ours."""
    name = _key_name(event)
    command = bool(event.mod & pygame.KMOD_GUI)
    if not name or (command and (sys.platform != "darwin" or name in _THE_DESKTOPS)):
        return ""
    held = {
        "ctrl": command or event.mod & pygame.KMOD_CTRL,
        "alt": event.mod & pygame.KMOD_ALT,
        "shift": event.mod & pygame.KMOD_SHIFT and not name.isdigit(),  # AZERTY shifts its digits.
    }
    return "+".join([*(modifier for modifier, is_held in held.items() if is_held), name])


def key_of(letter: str) -> str:
    """The Latin key that stands for a letter: itself, itself without its accent, or its place."""
    return _KEY_OF_CYRILLIC.get(letter) or unicodedata.normalize("NFD", letter)[:1]


def meant_letter(event: pygame.Event, letters: Collection[str]) -> str:
    """Which underlined letter a key press means: the one typed, else the one on that key."""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return ""
    engraved = chr(event.key) if 0 < event.key <= sys.maxunicode else ""
    name, place = _key_name(event), _LETTER_AT.get(event.scancode)
    meanings = [
        engraved,
        event.unicode.lower(),
        name,
        *(it for it in letters if it in _KEY_OF_CYRILLIC and key_of(it) == (place or name)),
        *(it for it in letters if it not in _KEY_OF_CYRILLIC and key_of(it) == name),
    ]
    return next((it for it in meanings if it and it in letters), "")


def _key_name(event: pygame.Event) -> str:
    if event.key in _NAMED:
        return _NAMED[event.key]
    if event.key in _KEYPAD:
        has_digits = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # A Mac has no lock.
        return _KEYPAD[event.key][not has_digits]
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    # A layout without Latin letters: go by where the key is.
    if event.scancode in _LETTER_AT and not 0 < event.key <= _LAST_LATIN_LETTER:
        return _LETTER_AT[event.scancode]
    return _DIGIT_AT.get(event.scancode, "")


_UNDO_AND_REDO = ("ctrl+z", "ctrl+y", "ctrl+shift+z")
_MAY_REPEAT = {*ARROWS, "pageup", "pagedown", "tab", "shift+tab", *_UNDO_AND_REDO}
_NEVER_REPEATS = {"enter", "space", "escape", "f1", "f2", "f3", "f4", "f10", "f11"}


class EventFilter:
    """Gives a key press its `chord`, and a mouse press its `is_second` (of a double click)."""

    def __init__(self) -> None:
        self._held_keys: set[tuple[int, int]] = set()
        self._key_receiver: object = None
        self._click_receiver: object = None  # Of the last click, unless a key has come since.
        # macOS sends each argument again at the start, as if it had been dropped on the window.
        self._echoes = [Path(it).name for it in sys.orig_argv] if sys.platform == "darwin" else []

    def admits(self, event: pygame.Event, receiver: object) -> bool:
        if event.type == pygame.DROPFILE and (name := Path(event.file).name) in self._echoes:
            self._echoes.remove(name)
            return False
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.WINDOWFOCUSLOST):
            self._echoes.clear()
        if event.type == pygame.KEYDOWN:
            self._key_receiver = receiver
            return self._admits_key(event)
        if event.type == pygame.TEXTINPUT:
            # The letter that ran a menu item must not be typed into the dialog that it opened.
            typed_to, self._key_receiver = self._key_receiver, None
            return typed_to is None or typed_to is receiver
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._admits_press(event, receiver)
        if event.type == pygame.KEYUP:
            self._key_receiver = None
            self._held_keys.discard((event.scancode, event.key))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held_keys.clear()
        return True

    def _admits_key(self, event: pygame.Event) -> bool:
        """A held Enter must not answer a dialog and then take a square."""
        event.chord = name = chord(event)
        self._click_receiver = None
        is_repeat = (event.scancode, event.key) in self._held_keys
        self._held_keys.add((event.scancode, event.key))
        acts_once = name in _NEVER_REPEATS or name.startswith(("ctrl+", "alt+"))
        return not is_repeat or name in _MAY_REPEAT or not acts_once

    def _admits_press(self, event: pygame.Event, receiver: object) -> bool:
        """The second half of a double click must not land on what the first half uncovered."""
        event.is_second = False
        if event.button != pygame.BUTTON_LEFT:
            return bool(event.button == pygame.BUTTON_RIGHT)
        before, self._click_receiver = self._click_receiver, receiver
        event.is_second = event.clicks % 2 == 0 and before is not None
        return receiver is before or not event.is_second
