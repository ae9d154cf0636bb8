"""The player's settings, with what the command line has chosen for this run."""

from dataclasses import replace
from typing import Any

from ..storage.documents import Settings
from ..storage.store import Store


class Preferences:
    def __init__(self, store: Store, muted: bool = False) -> None:
        self._stored = store.settings
        self._muted = muted

    @property
    def settings(self) -> Settings:
        return self._stored.value

    @property
    def sound_is_on(self) -> bool:
        return self.settings.sound and not self._muted

    def toggle_sound(self) -> None:
        self.change(sound=not self.sound_is_on)
        self._muted = False

    def change(self, **changes: Any) -> None:
        self._stored.change(lambda settings: replace(settings, **changes))
