"""Searches are limited by the nodes that they visit, so that every machine plays alike."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf

ASK_EVERY = 256  # Nodes between two questions to `should_stop`.


class CancelledError(Exception):
    """Raised out of a search whose answer is no longer wanted."""


ShouldStop = Callable[[], bool]  # Searches ask it every few hundred nodes.


def never() -> bool:
    return False


class _OutOfNodesError(Exception):
    pass


class Budget:
    """Counts the nodes of one answer. It is endless, except within `limited`."""

    def __init__(self, should_stop: ShouldStop = never) -> None:
        self.spent = 0
        self._limit = inf
        self._should_stop = should_stop
        self._next_question = 0

    @contextmanager
    def limited(self, nodes: int) -> Iterator[None]:
        """Leave the block, wherever it has got to, once it has spent so many nodes."""
        outer, self._limit = self._limit, min(self._limit, self.spent + nodes)
        try:
            with suppress(_OutOfNodesError):
                yield
        finally:
            self._limit = outer

    def ask(self) -> None:
        """Raise CancelledError if the answer is no longer wanted."""
        self._next_question = self.spent + ASK_EVERY
        if self._should_stop():
            raise CancelledError

    def spend(self, nodes: int = 1) -> None:
        self.spent += nodes
        if self.spent >= self._next_question:
            self.ask()
        if self.spent > self._limit:
            raise _OutOfNodesError
