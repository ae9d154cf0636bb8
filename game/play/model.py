"""All that the window shows and changes, put together."""

from functools import partial
from pathlib import Path

from ..storage.log import log_error
from ..storage.store import Store
from .cues import Cue
from .preferences import Preferences
from .session import Session
from .thinker import Thinker


class Model:
    def __init__(self, folder: Path | None, seed: int | None = None, muted: bool = False) -> None:
        self.store = Store(folder)
        self.preferences = Preferences(self.store, muted)
        self.thinker = Thinker(partial(log_error, folder))
        self.cues: list[Cue] = []  # Whoever wants a sound adds it; the main loop plays it.
        self.session = Session(self.store, self.preferences, self.thinker, self.cues, seed)

    def close(self) -> None:
        self.thinker.close()
        self.store.catch_up()
