"""The studies that are kept, each as a saved game."""

import time
from dataclasses import replace
from functools import lru_cache, partial
from sqlite3 import Connection
from typing import NamedTuple

from ...logic.rules.errors import InputError
from ...logic.rules.move_tree import MoveTree
from ..files import SIZE_LIMIT
from ..formats.saved_game import SavedGame, format_saved_game, parse_saved_game
from ..formats.study_text import MOST_MOVES, TOO_LARGE, SavedStudy
from .database import Database
from .game_rows import Person, as_damage
from .schema import put


class KeptStudy(NamedTuple):
    saved: SavedGame
    study: SavedStudy  # That of `saved`.
    person: Person
    changed: int  # Seconds since 1970.

    @property
    def id(self) -> str:
        """A study of a game has that game's."""
        return self.saved.game.id


class Studies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ids(self) -> list[str]:
        """The one that was changed last comes first."""
        query = "SELECT id FROM studies ORDER BY changed DESC, rowid DESC"
        return [str(it) for (it,) in self._database.rows(query)]

    def find(self, study_id: str) -> KeptStudy | None:
        return self._database.ask(partial(_find, study_id))

    def keep(self, person: Person, saved: SavedGame, base: str = "") -> str:
        """Gives its text, as the next `base`. What another window has changed since is kept too.

        Raises InputError for a study that could not be opened again.
        """
        text, study_id, now = format_saved_game(saved), saved.game.id, int(time.time())
        fits = not _is_too_large(text, saved)

        def change(database: Connection) -> None:
            nonlocal fits
            statement = """UPDATE studies SET saved = ?, changed = max(changed, ?)
                WHERE id = ? AND saved = ?"""
            if not database.execute(statement, [text, now, study_id, base]).rowcount:
                fits = _keep(person, saved, parse_saved_game(base) if base else None, now, database)

        if fits:
            self._database.change(change)
        if not fits:
            raise InputError(TOO_LARGE)
        return text

    def delete(self, study_id: str) -> None:
        statement = "DELETE FROM studies WHERE id = ?"
        self._database.change(lambda database: database.execute(statement, [study_id]))


@lru_cache(maxsize=4)  # Opening a study asks for it several times.
def parse_study(text: object, person: object, changed: object) -> KeptStudy:
    """Raises DamageError."""
    with as_damage():
        saved = parse_saved_game(str(text))
        if saved.study is None or not 0 <= int(str(changed)) < 2**34:  # Else it has no date.
            raise ValueError(text)
        return KeptStudy(saved, saved.study, str(person), int(str(changed)))


def merge_study(arriving: KeptStudy, database: Connection) -> bool:
    """The later version, with all that only the other has. True if that changes anything here."""
    kept = _find(arriving.id, database)
    earlier, later = sorted(
        (kept or arriving, arriving), key=lambda it: (it.changed, format_saved_game(it.saved))
    )
    saved, is_new = later.saved, kept is None
    if earlier.saved.start == saved.start:
        tree = later.study.tree.merged(earlier.study.tree, MoveTree())
        both = saved.with_study(replace(later.study, tree=tree))
        saved = saved if _is_too_large(format_saved_game(both), both) else both
    else:  # A file of it was edited into another study.
        is_new = merge_study(earlier._replace(saved=earlier.saved.with_own_id()), database)
    text = format_saved_game(saved)
    put(database, "studies", id=later.id, person=later.person, changed=later.changed, saved=text)
    return is_new or bool(kept and text != format_saved_game(kept.saved))


def _is_too_large(text: str, saved: SavedGame) -> bool:
    size = len(text.encode()) + text.count("\n")  # With the line ends of Windows.
    return size > SIZE_LIMIT or bool(saved.study and len(saved.study.tree.places) > MOST_MOVES + 1)


def _find(study_id: str, database: Connection) -> KeptStudy | None:
    query = "SELECT saved, person, changed FROM studies WHERE id = ?"
    row = database.execute(query, [study_id]).fetchone()
    return parse_study(*row) if row else None


def _keep(
    person: Person, saved: SavedGame, base: SavedGame | None, now: int, database: Connection
) -> bool:
    """False if, together with what is kept of it, it is too large."""
    study_id, ours = saved.game.id, saved.study
    assert ours
    if kept := _find(study_id, database):
        old = base.study if base and base.study else SavedStudy(MoveTree())
        name = kept.study.name if ours.name == old.name else ours.name
        tree = ours.tree.merged(kept.study.tree, old.tree)
        saved = saved.with_study(replace(ours, name=name, tree=tree))
        # An import goes by the time, so a clock that is set back must not make it look older.
        person, now = kept.person, max(now, kept.changed)
    if _is_too_large(text := format_saved_game(saved), saved):
        return False
    put(database, "studies", id=study_id, person=person, changed=now, saved=text)
    return True
