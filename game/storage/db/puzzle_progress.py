"""Each person's puzzles: those solved, those begun, and those from their own games."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from sqlite3 import Connection

from ...logic.coach.puzzles import Puzzle, Stars, format_puzzle, parse_puzzle
from .database import Database
from .game_rows import Person
from .schema import put

_FORGET_BOOKMARK = "DELETE FROM bookmarks WHERE person = ? AND key = ?"


@dataclass(frozen=True, slots=True)
class Bookmark:
    """Where a puzzle was left."""

    moves: str = ""  # The names of the squares taken since its start.
    stars: Stars = Stars.CLEAN  # What solving it can still earn.


class PuzzleProgress:
    def __init__(self, database: Database) -> None:
        self._database = database

    def solved(self, person: Person) -> dict[str, Stars]:
        """By key, in the order of solving. Lessons are among them."""
        query = "SELECT key, stars FROM solved WHERE person = ? ORDER BY rowid"
        return {str(key): _stars(stars) for key, stars in self._database.rows(query, person)}

    def mark_solved(self, person: Person, key: str, stars: Stars) -> None:
        """The best result stands."""

        def change(database: Connection) -> None:
            query = "SELECT 1 FROM solved WHERE person = ? AND key = ? AND stars >= ?"
            if not database.execute(query, (person, key, stars)).fetchall():
                put(database, "solved", person=person, key=key, stars=stars)
            database.execute(_FORGET_BOOKMARK, (person, key))

        self._database.change(change)

    def bookmarks(self, person: Person) -> dict[str, Bookmark]:
        """By key, the latest last."""
        query = "SELECT key, moves, stars FROM bookmarks WHERE person = ? ORDER BY rowid"
        rows = self._database.rows(query, person)
        return {str(key): Bookmark(str(moves), _stars(stars)) for key, moves, stars in rows}

    def set_bookmark(self, person: Person, key: str, bookmark: Bookmark) -> None:
        def change(database: Connection) -> None:
            database.execute(_FORGET_BOOKMARK, (person, key))
            if bookmark != Bookmark():
                put(database, "bookmarks", person=person, key=key, **asdict(bookmark))

        self._database.change(change)

    def drilled(self, person: Person) -> dict[str, tuple[int, int]]:
        """By key: the right answers in a row, and the ordinal of the day of the last answer."""
        query = """SELECT key, max(0, CAST(box AS INTEGER)), CAST(day AS INTEGER) FROM drills
            WHERE person = ?"""
        rows = self._database.rows(query, person)
        return {str(key): (box or 0, day or 0) for key, box, day in rows}

    def mark_drilled(self, person: Person, key: str, box: int, day: int) -> None:
        self._database.put("drills", person=person, key=key, box=box, day=day)

    def examined_games(self, person: Person) -> set[str]:
        query = "SELECT game FROM examined_games WHERE person = ?"
        return {game for (game,) in self._database.rows(query, person)}

    def mark_examined(self, person: Person, game_id: str, found: Puzzle | None) -> None:
        line = format_puzzle(found) if found else ""
        self._database.put("examined_games", person=person, game=game_id, puzzle=line)

    def own_puzzles(self, person: Person) -> list[Puzzle]:
        """The oldest first. A mistake that was made twice is there once."""
        query = "SELECT puzzle FROM examined_games WHERE person = ? AND puzzle != '' ORDER BY rowid"
        found = {}
        for (line,) in self._database.rows(query, person):
            with suppress(ValueError):
                puzzle = parse_puzzle(str(line))
                if puzzle.is_own and not puzzle.position.is_over:
                    found[puzzle.key] = puzzle
        return list(found.values())


def _stars(stored: object) -> Stars:
    """Damage never costs a player stars."""
    return next((stars for stars in Stars if stars == stored), Stars.CLEAN)
