"""Key presses as plain names, such as `ctrl+n`, the same on every keyboard layout."""

import sys
import unicodedata
from collections.abc import Collection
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


def own_key(event: pygame.Event) -> int:
    """The key that a press stands for, for code that knows neither the keypad nor other layouts."""
    name = _key_name(event)
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and len(name) == 1:
        return ord(name)
    return next((key for key, it in _NAMED.items() if it == name), int(event.key))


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
