"""Who of the people from another folder is who here."""

import os
from collections.abc import Collection
from itertools import count
from sqlite3 import Connection
from typing import NamedTuple

from ..formats.export import Contents
from .game_rows import FIRST_PERSON, Person
from .players import LONGEST_NAME, tidy_name
from .schema import put

OWNED = ("studies", "old_counts", "solved", "bookmarks", "drills")  # Besides games.
_UNNAMED = "You"


class _Player(NamedTuple):
    name: str = ""
    removed: bool = False

    @property
    def key(self) -> str:
        return (self.name or _UNNAMED).casefold()


class Matched(NamedTuple):
    here: dict[Person, Person | None]  # None for one who has no name and has done nothing.
    namesakes: dict[Person, str]  # Those whom nothing but their name makes somebody here.
    newcomers: list[str]  # The names that were not here.


def merge_players(
    contents: Contents, strangers: Collection[Person], database: Connection
) -> Matched:
    rows = database.execute("SELECT id, name, removed FROM players ORDER BY rowid")
    local = {FIRST_PERSON: _Player()} | {
        it: _Player(str(name), bool(gone)) for it, name, gone in rows
    }
    arriving = {
        it["id"]: _Player(tidy_name(it["name"]), bool(it["removed"])) for it in contents["players"]
    }
    here, namesakes, newcomers = _recognised(contents, local.keys(), database), {}, []
    owners = {it["person"] for kind in OWNED for it in contents[kind]}
    owners |= {it[seat] for it in contents["games"] for seat in ("challenger", "defender")}
    is_vacant = not local[FIRST_PERSON].name and not _owns_anything(FIRST_PERSON, database)
    taken = {*here.values()}
    free = {
        local[it].key: it
        for it in sorted(local.keys() - taken, key=lambda it: not local[it].removed)
    }
    for person, player in sorted(arriving.items(), key=lambda it: it[1].removed):
        if person in here:
            continue
        if not player.name and person not in owners:
            here[person] = None
            continue
        namesake = free.pop(player.key, None)
        if is_vacant and (namesake or person) == FIRST_PERSON and FIRST_PERSON not in taken:
            here[person] = FIRST_PERSON
            free.pop(_Player().key, None)
        elif namesake and person not in strangers:
            here[person], namesakes[person] = namesake, player.name
        else:
            here[person] = os.urandom(6).hex() if person == FIRST_PERSON else person
        taken.add(here[person])
    keys = {it.key for it in local.values()}
    for person, player in arriving.items():
        if (ours := here[person]) is None:
            continue
        old = local.get(ours)
        if old and (old.name or not player.name):
            player = player._replace(name=old.name)
        else:
            keys -= {old.key} if old else set()
            keys.add((player := _renamed(player, keys)).key)
            newcomers.append(player.name)
        if (player := player._replace(removed=player.removed and (not old or old.removed))) != old:
            put(database, "players", id=ours, **player._asdict())
            local[ours] = player
    return Matched(here, namesakes, newcomers)


def _recognised(
    contents: Contents, local: Collection[Person], database: Connection
) -> dict[Person, Person | None]:
    """By their id, or by a game that counts on both sides. Every first person has the same id."""
    arriving = {it["id"] for it in contents["players"]}
    here: dict[Person, Person | None] = {it: it for it in arriving - {FIRST_PERSON} if it in local}
    twin = "SELECT challenger, defender FROM games WHERE id = :id AND saved = :saved AND in_record"
    for row in contents["games"]:
        seats = row["challenger"], row["defender"]
        if row["in_record"] and any(it in arriving and it not in here for it in seats):
            found = database.execute(twin, row).fetchone() or ()
            for theirs, ours in zip(seats, found, strict=False):
                if theirs in arriving and ours in local:
                    here.setdefault(theirs, ours)
    return here


def _owns_anything(person: Person, database: Connection) -> bool:
    queries = [f"SELECT 1 FROM {kind} WHERE person = ?" for kind in OWNED]
    queries.append("SELECT 1 FROM games WHERE ? IN (challenger, defender)")
    return any(database.execute(query, [person]).fetchone() for query in queries)


def _renamed(player: _Player, taken: set[str]) -> _Player:
    """`Ann 2`, if there is an Ann."""
    stem, numbers = player.name or _UNNAMED, count(2)
    while player.key in taken:
        ending = f" {next(numbers)}"
        player = player._replace(name=stem[: LONGEST_NAME - len(ending)].strip() + ending)
    return player
