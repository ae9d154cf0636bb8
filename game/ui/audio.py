"""Plays the sounds, or keeps silent where there is no audio device."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import pygame


class Audio:
    def __init__(self, files: Mapping[str, Path]) -> None:
        self._files = files
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        with suppress(pygame.error, OSError, NotImplementedError):
            pygame.mixer.init(frequency=22050, channels=1, buffer=1024)
            self._sounds = {name: pygame.mixer.Sound(path) for name, path in self._files.items()}

    @property
    def is_available(self) -> bool:
        return bool(self._sounds)

    def play(self, name: str) -> None:
        if self.is_available:
            self._sounds[name].play()

    def silence(self) -> None:
        if self.is_available:
            pygame.mixer.stop()
