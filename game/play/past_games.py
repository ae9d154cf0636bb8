"""The kept games that pass a filter, the latest first. Only those on show are ever read."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..storage.kept_game import KeptGame
from ..storage.ledger import Filter, Ledger


class PastGames:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._numbered = lru_cache(maxsize=64)(ledger.numbered)
        self.filter = Filter()
        self._numbers = ledger.numbers(self.filter)

    def __len__(self) -> int:
        return len(self._numbers)

    def at(self, index: int) -> KeptGame | None:
        """None if there is no such game, or another window has deleted it."""
        return self._numbered(self._numbers[-1 - index]) if 0 <= index < len(self) else None

    def narrow(self, **changes: Any) -> None:
        self.filter = replace(self.filter, **changes)
        self._numbers = self._ledger.numbers(self.filter)
        self._numbered.cache_clear()
