"""Adds to raw events what every control wants to know, and drops what none should get."""

import sys
from pathlib import Path

import pygame

from .keys import ARROWS, chord

_UNDO_AND_REDO = ("ctrl+z", "ctrl+y", "ctrl+shift+z")
_MAY_REPEAT = {*ARROWS, "pageup", "pagedown", "tab", "shift+tab", *_UNDO_AND_REDO}
_NEVER_REPEATS = {"enter", "space", "escape", "f1", "f10", "f11"}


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
