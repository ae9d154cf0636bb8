"""This window's settings. Another copy's changes are stored too, but never reach this one."""

from dataclasses import replace
from typing import Any

from ..storage.store import Store


class Preferences:
    def __init__(self, store: Store, muted: bool = False) -> None:
        self.settings = store.settings()
        self._store = store
        self._muted = muted

    @property
    def sound_is_on(self) -> bool:
        return self.settings.sound and not self._muted

    def toggle_sound(self) -> None:
        self.change(sound=not self.sound_is_on)
        self._muted = False

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._store.change_settings(changes)
