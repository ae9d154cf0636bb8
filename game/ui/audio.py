"""Plays the sounds. The device is held only around them, since a stream keeps a laptop awake."""

from collections.abc import Mapping
from pathlib import Path

import pygame

VOICES = 3  # No sound peaks above a third of the range, so that even all at once cannot clip.
LINGERS = 15.0  # Seconds. Reopening for every move would be slow, and some speakers pop.
RETRIES_AFTER = 60.0  # Looking for a device that is not there can be slow too.
_FAULTS = (pygame.error, OSError, NotImplementedError)  # The last: built without a mixer.


class Audio:
    def __init__(self, files: Mapping[str, Path]) -> None:
        self.is_available = True  # Until a device has been looked for in vain.
        self.is_open = False
        self._files = files
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._volume = 0.0
        self._now = self._used_at = 0.0

    def update(self, now: float, volume: float) -> None:
        """Call on every frame, with a volume from 0 to 1."""
        was_silent, self._volume, self._now = not self._volume, volume, now
        if volume and was_silent:
            self._open()  # So that the Sound switch can say if there is no device.
        elif not volume or now - self._used_at > LINGERS:
            self.close()

    def play(self, name: str) -> None:
        may_try = self.is_available or self._now - self._used_at > RETRIES_AFTER
        if not (self._volume and may_try and self._open()):
            return
        try:
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(self._files[name])
            self._sounds[name].set_volume(self._volume)
            self._sounds[name].play()
        except _FAULTS:
            self.close()

    def close(self) -> None:
        """The next sound opens whichever device is the usual one by then."""
        if self.is_open:
            self.is_open = False
            self._sounds.clear()
            pygame.mixer.quit()

    def _open(self) -> bool:
        self._used_at = self._now
        if not self.is_open:
            try:
                pygame.mixer.init(frequency=22050, channels=1, buffer=1024)
                pygame.mixer.set_num_channels(VOICES)
                self.is_open = True
            except _FAULTS:
                pass
            self.is_available = self.is_open
        return self.is_open
