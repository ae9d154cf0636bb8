"""Each person's puzzles: those solved, those begun, and those from their own games.

All are facts. A value that makes no sense is taken for one that is not there.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection

from ..logic.coach.picking import Stars
from ..logic.coach.puzzles import Puzzle, format_puzzle, parse_puzzle
from .database import Database
from .kept_game import Person
from .schema import facts, set_fact

# Progress from before there were stars has no value, and counts in full.
_WORDS = {Stars.CLEAN: "", Stars.SLIPPED: "slipped", Stars.HINTED: "hinted"}
_STARS = {word: stars for stars, word in _WORDS.items()}


@dataclass(frozen=True, slots=True)
class Bookmark:
    """Where a puzzle was left."""

    moves: str = ""  # The names of the squares taken since its start.
    stars: Stars = Stars.CLEAN  # What solving it can still earn.


class Training:
    def __init__(self, database: Database) -> None:
        self._database = database

    def solved(self, person: Person) -> dict[str, Stars]:
        """By key, in the order of solving. Lessons are among them."""
        done = self._facts(f"done {person}")
        return {key: _STARS.get(word, Stars.CLEAN) for key, word in done.items()}

    def mark_solved(self, person: Person, key: str, stars: Stars) -> None:
        """The best result stands."""

        def change(database: Connection) -> None:
            earlier = facts(database, f"done {person}").get(key)
            if earlier is None or stars > _STARS.get(earlier, Stars.CLEAN):
                set_fact(database, f"done {person}", key, _WORDS[stars])
            _forget(database, f"begun {person}", key)

        self._database.change(change)

    def bookmarks(self, person: Person) -> dict[str, Bookmark]:
        """By key, the latest last."""
        begun = {key: text.partition("|") for key, text in self._facts(f"begun {person}").items()}
        return {
            key: Bookmark(moves, _STARS.get(word, Stars.CLEAN))
            for key, (moves, _, word) in begun.items()
        }

    def set_bookmark(self, person: Person, key: str, bookmark: Bookmark) -> None:
        def change(database: Connection) -> None:
            _forget(database, f"begun {person}", key)
            if bookmark != Bookmark():
                text = f"{bookmark.moves}|{_WORDS[bookmark.stars]}"
                set_fact(database, f"begun {person}", key, text)

        self._database.change(change)

    def examined_games(self, person: Person) -> set[str]:
        return set(self._facts(f"examined {person}"))

    def mark_examined(self, person: Person, game_id: str, found: Puzzle | None) -> None:
        line = format_puzzle(found) if found else ""
        self._database.change(
            partial(set_fact, topic=f"examined {person}", key=game_id, value=line)
        )

    def own_puzzles(self, person: Person) -> list[Puzzle]:
        """The oldest first. A mistake that was made twice is there once."""
        found = {}
        for line in filter(None, self._facts(f"examined {person}").values()):
            with suppress(ValueError):
                puzzle = parse_puzzle(line)
                if puzzle.is_own and not puzzle.position.is_over:
                    found[puzzle.key] = puzzle
        return list(found.values())

    def _facts(self, topic: str) -> dict[str, str]:
        return self._database.ask(partial(facts, topic=topic))


def _forget(database: Connection, topic: str, key: str) -> None:
    database.execute("DELETE FROM facts WHERE topic = ? AND key = ?", (topic, key))
