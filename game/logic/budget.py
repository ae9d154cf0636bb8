"""Searches are limited by the nodes that they visit, so that every machine plays alike."""

from math import inf

from .levels import CancelledError, ShouldStop, never

ASK_EVERY = 256  # Nodes between two questions to `should_stop`.


class OutOfNodesError(Exception):
    """Raised out of a search that has spent its budget."""


class Budget:
    def __init__(self, should_stop: ShouldStop = never, nodes: float = inf) -> None:
        self.spent = 0
        self._limit = nodes
        self._should_stop = should_stop
        self._next_question = 0

    def allow(self, nodes: float) -> None:
        """From now on, so many more nodes may be spent."""
        self._limit = self.spent + nodes

    def spend(self, nodes: int = 1) -> None:
        self.spent += nodes
        if self.spent >= self._next_question:
            self._next_question = self.spent + ASK_EVERY
            if self._should_stop():
                raise CancelledError
        if self.spent > self._limit:
            raise OutOfNodesError
