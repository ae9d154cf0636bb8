"""The lines that have been tried beside a game. They are kept with it, if it is kept anywhere."""

from collections.abc import Iterator

from ..logic.engine.values import Line
from ..logic.rules.game import TIE, Game
from ..storage.ledger import Ledger


def shared_moves(line: Line, other: Line) -> int:
    """How far two lines go together."""
    pairs = enumerate(zip(line, other, strict=False))
    return next((at for at, (one, two) in pairs if one != two), min(len(line), len(other)))


def starts_with(line: Line, start: Line) -> bool:
    return line[: len(start)] == start


class Variations:
    """Each runs from the first move, and none is only the start of another or of the game."""

    def __init__(self, game: Game, ledger: Ledger) -> None:
        self._game, self._ledger = game, ledger if game.id else None
        self._lines: list[Line] = []
        # Undo makes other lines too: the moves taken back, and the game as it first ended.
        kept = ledger.find(game.id)
        taken_back = game.known_steps, kept.game.known_steps if kept else ()
        for steps in (*taken_back, *ledger.lines_tried(game)):
            self._hold(tuple(step for step in steps if step != TIE))

    def __iter__(self) -> Iterator[Line]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)

    def through(self, moves: Line) -> Line:
        """The game or the latest variation that starts so. If there is none, there is one now."""
        if self._hold(moves) and self._ledger:
            self._ledger.keep_variations(self._game, [moves])
        lines = (self._game.position.moves, *reversed(self._lines))
        return next(line for line in lines if starts_with(line, moves))

    def drop(self, line: Line) -> None:
        self._lines.remove(line)
        if self._ledger:
            self._ledger.drop_variation(self._game, line)

    def _hold(self, moves: Line) -> bool:
        if any(starts_with(line, moves) for line in (self._game.position.moves, *self._lines)):
            return False
        self._lines = [*(line for line in self._lines if not starts_with(moves, line)), moves]
        return True
