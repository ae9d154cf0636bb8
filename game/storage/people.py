"""The people who share this computer. The first is there from the start, and has no name yet."""

import os
import unicodedata
from enum import Enum, auto
from functools import partial

from ..logic.rules.errors import InputError
from .database import Database
from .kept_game import FIRST_PERSON, Person
from .schema import facts, set_fact

LONGEST_NAME = 12
_HERE, _REMOVED = "person", "removed"


class NameFault(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    TAKEN = auto()


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._names: dict[Person, str] = {}
        self._removed: set[Person] = set()
        self.refresh()

    def refresh(self) -> None:
        """Another window may have added somebody."""
        self._names = {FIRST_PERSON: ""} | self._database.ask(partial(facts, topic=_HERE))
        removed = self._database.ask(partial(facts, topic=_REMOVED))
        self._removed = {person for person, is_removed in removed.items() if is_removed}

    @property
    def everybody(self) -> list[Person]:
        return [person for person in self._names if person not in self._removed]

    def name(self, person: Person) -> str:
        """Empty for a guest, and for the first person until they choose one."""
        return self._names.get(person, "")

    def add(self, typed: str) -> Person:
        """A removed person's name brings them back. Raises InputError."""
        name = self._checked(typed)
        same = (it for it in self._removed if self.name(it).casefold() == name.casefold())
        person = next(same, None) or os.urandom(6).hex()
        self._set(_HERE, person, name)
        self._set(_REMOVED, person, "")
        return person

    def rename(self, person: Person, typed: str) -> None:
        """Raises InputError."""
        self._set(_HERE, person, self._checked(typed, person))

    def remove(self, person: Person) -> None:
        """From the list only. Their games stay, under their name."""
        self._set(_REMOVED, person, "yes")

    def _checked(self, typed: str, own: Person | None = None) -> str:
        name = " ".join(unicodedata.normalize("NFC", typed).split())
        if not name:
            raise InputError(NameFault.EMPTY)
        if len(name) > LONGEST_NAME:
            raise InputError(NameFault.TOO_LONG, most=LONGEST_NAME)
        if any(self.name(it).casefold() == name.casefold() for it in self.everybody if it != own):
            raise InputError(NameFault.TAKEN, word=name)
        return name

    def _set(self, topic: str, person: Person, value: str) -> None:
        self._database.change(partial(set_fact, topic=topic, key=person, value=value))
        self.refresh()
