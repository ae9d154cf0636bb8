"""The people who share this computer. The first is there from the start, and has no name yet."""

import os
import unicodedata
from collections.abc import Iterable

from ...logic.rules.errors import N_, InputError
from ...logic.rules.level import Level
from .database import Database
from .game_rows import FIRST_PERSON, Person

LONGEST_NAME = 12


def tidy_name(given: str) -> str:
    """One that comes from another computer is made to fit."""
    words = unicodedata.normalize("NFC", given).split()
    kept = (it for it in " ".join(words) if unicodedata.category(it) not in ("Cc", "Cs"))
    return "".join(kept)[:LONGEST_NAME].strip()


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._names: dict[Person, str] = {}
        self._removed: set[Person] = set()
        self.refresh()

    def refresh(self) -> None:
        """Another window may have added somebody."""
        rows = self._database.rows("SELECT id, name, removed FROM players ORDER BY rowid")
        self._names = {FIRST_PERSON: ""} | {str(person): str(name) for person, name, _ in rows}
        self._removed = {person for person, _, is_removed in rows if is_removed}

    @property
    def everybody(self) -> list[Person]:
        return [person for person in self._names if person not in self._removed]

    def name(self, person: Person) -> str:
        """Empty for a guest, and for the first person until they choose one."""
        return self._names.get(person, "")

    def add(self, typed: str) -> Person:
        """A removed person's name brings them back. Raises InputError."""
        name = self._checked(typed)
        person = self.called(name, self._removed) or os.urandom(6).hex()
        self._set(person, name=name, removed=False)
        return person

    def called(self, name: str, among: Iterable[Person]) -> Person | None:
        same = (it for it in among if name and self.name(it).casefold() == name.casefold())
        return next(same, None)

    def correspondent(self, name: str, of: Person) -> Person:
        """One who is new here is not on the list of those who play on this computer."""
        others = [it for it in (*self.everybody, *sorted(self._removed)) if it != of]
        if (person := self.called(name, others)) is None:
            self._set(person := os.urandom(6).hex(), name=name, removed=True)
        return person

    def rename(self, person: Person, typed: str) -> None:
        """Raises InputError."""
        self._set(person, name=self._checked(typed, person))

    def remove(self, person: Person) -> None:
        """From the list only. Their games stay, under their name."""
        self._set(person, removed=True)

    def opponent(self, person: Person, board_name: str) -> Level | None:
        query = "SELECT level FROM opponents WHERE person = ? AND board = ?"
        rows = self._database.rows(query, person, board_name)
        return next((level for level in Level if (level,) in rows), None)

    def choose_opponent(self, person: Person, board_name: str, level: Level) -> None:
        self._database.put("opponents", person=person, board=board_name, level=level)

    def _checked(self, typed: str, own: Person | None = None) -> str:
        name = " ".join(unicodedata.normalize("NFC", typed).split())
        if not name:
            raise InputError(N_("Type a name first."))
        if len(name) > LONGEST_NAME:
            raise InputError(N_("A name can have up to {most} letters."), most=LONGEST_NAME)
        if self.called(name, (it for it in self.everybody if it != own)):
            raise InputError(N_("There is a player called {word} already."), word=name)
        return name

    def _set(self, person: Person, **columns: object) -> None:
        self._database.put("players", id=person, **columns)
        self.refresh()
