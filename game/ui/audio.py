"""Plays the sounds, or keeps silent where there is no audio device."""

from contextlib import suppress

import pygame

from ..paths import SOUNDS
from ..play.session import Cue


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[Cue, pygame.mixer.Sound] = {}

    def open(self) -> None:
        with suppress(pygame.error, OSError, NotImplementedError):
            pygame.mixer.init(frequency=22050, channels=1, buffer=1024)
            self._sounds = {cue: pygame.mixer.Sound(SOUNDS / f"{cue}.wav") for cue in Cue}

    @property
    def is_available(self) -> bool:
        return bool(self._sounds)

    def play(self, cue: Cue) -> None:
        if self.is_available:
            self._sounds[cue].play()

    def silence(self) -> None:
        if self.is_available:
            pygame.mixer.stop()
